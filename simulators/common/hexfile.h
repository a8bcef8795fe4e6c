/* Intel HEX files. */
#ifndef HEXFILE_H
#define HEXFILE_H

#include <stdint.h>
#include <stdio.h>

struct flash {
    uint8_t *bytes;
    uint32_t origin, size;
    uint32_t used; /* up to the last byte that the file sets */
};

/* Returns NULL, or what is wrong with the file. */
const char *hexfile_read(FILE *file, struct flash *flash);

#endif
