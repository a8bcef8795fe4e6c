#include "device.h"

#include <string.h>

static const struct device devices[] = {
    {
        .name = "atxmega128d4",
        .timing = &timing_avrxm,
        .peripherals = &xmega_peripherals,
        .flash_bytes = (128 + 8) * 1024, /* with the boot section */
        .ram_start = 0x2000,
        .ram_bytes = 8192,
    },
    {
        .name = "atmega328p",
        .timing = &timing_avre,
        .peripherals = &mega_peripherals,
        .flash_bytes = 32 * 1024,
        .ram_start = 0x100,
        .ram_bytes = 2048,
        .io_start = 0x20,
        .timer_vector = 13,
    },
    {
        .name = "atmega2560",
        .timing = &timing_avre,
        .peripherals = &mega_peripherals,
        .flash_bytes = 256 * 1024,
        .ram_start = 0x200,
        .ram_bytes = 8192,
        .io_start = 0x20,
        .timer_vector = 20,
    },
    {
        .name = "atmega4809",
        .timing = &timing_avrxt,
        .peripherals = &mega0_peripherals,
        .flash_bytes = 48 * 1024,
        .flash_start = 0x4000,
        .ram_start = 0x2800,
        .ram_bytes = 6144,
    },
};

const struct device *device_named(const char *name) {
    for (size_t i = 0; i < sizeof devices / sizeof *devices; i++)
        if (!strcmp(devices[i].name, name))
            return &devices[i];
    return NULL;
}
