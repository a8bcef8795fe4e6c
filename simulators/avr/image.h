/* The firmware: flash, its decoded instructions, and the names of its functions. */
#ifndef IMAGE_H
#define IMAGE_H

#include "device.h"
#include "symbols.h"

#include <stdio.h>

enum {
    MAX_FLASH_BYTES = 256 * 1024,
    OVERSHOOT_WORDS = 4, /* how far a skip at the program's end can get */
};

struct image {
    uint8_t flash[MAX_FLASH_BYTES + 2 * OVERSHOOT_WORDS + 2];
    struct instruction program[MAX_FLASH_BYTES / 2 + OVERSHOOT_WORDS];
    uint32_t program_words; /* up to the last that the file sets */
    uint32_t stack_floor;   /* the lowest address that the stack may use */
    struct symbols symbols;
};

/* Reads Intel HEX. Returns NULL, or what is wrong with the file. */
const char *image_load(struct image *image, const struct device *device, FILE *hex);

/* Reads the output of `avr-nm -n`: the functions, and where static data ends. */
void image_load_symbols(struct image *image, FILE *listing);

static inline uint16_t image_word(const struct image *image, uint32_t address) {
    return (uint16_t)(image->flash[2 * address] | image->flash[2 * address + 1] << 8);
}

#endif
