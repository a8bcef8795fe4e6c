#ifndef HEX_H
#define HEX_H

#include <ctype.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* Reads pairs of digits until something else comes. Returns the number of bytes. */
static inline size_t hex_read(const char *text, uint8_t *bytes, size_t most) {
    size_t count = 0;
    for (; count < most && isxdigit((uint8_t)text[0]) && isxdigit((uint8_t)text[1]); text += 2)
        bytes[count++] = (uint8_t)strtoul((char[]){text[0], text[1], 0}, NULL, 16);
    return count;
}

static inline void hex_print(const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        putchar("0123456789abcdef"[bytes[i] >> 4]);
        putchar("0123456789abcdef"[bytes[i] & 15]);
    }
}

#endif
