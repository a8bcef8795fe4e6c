/* What sets one chip apart from another. */
#ifndef DEVICE_H
#define DEVICE_H

#include "timing.h"

#include <stdbool.h>
#include <stddef.h>

struct machine;

/* Read and write return false for a register that is not modelled. */
struct peripherals {
    size_t state_bytes; /* of machine->io, which is zero after a reset */
    bool (*read)(struct machine *m, uint16_t address, uint8_t *value);
    bool (*write)(struct machine *m, uint16_t address, uint8_t value);
    bool (*is_timer)(uint16_t address);
    /* NULL without interrupts. The cycle at which one is next requested; and its vector. */
    uint64_t (*interrupt_due)(struct machine *m);
    unsigned (*take_interrupt)(struct machine *m);
};

struct device {
    const char *name;
    const struct timing *timing;
    const struct peripherals *peripherals;
    uint32_t flash_bytes;
    uint16_t ram_start, ram_bytes;
    uint16_t io_start;    /* the data address of I/O register 0; below it are r0 to r31 */
    uint16_t flash_start; /* the data address of flash, or 0 if it has none */
    uint8_t timer_vector;
};

extern const struct peripherals xmega_peripherals, mega_peripherals, mega0_peripherals;

/* NULL if there is no such device. */
const struct device *device_named(const char *name);

static inline bool device_has_rampz(const struct device *device) {
    return device->flash_bytes > 0x10000;
}

static inline bool device_maps_flash_at(const struct device *device, uint16_t address) {
    return device->flash_start && (uint32_t)(address - device->flash_start) < device->flash_bytes;
}

static inline unsigned device_return_bytes(const struct device *device) {
    return device->flash_bytes > 0x20000 ? 3 : 2;
}

#endif
