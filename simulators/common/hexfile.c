#include "hexfile.h"
#include "hex.h"

#include <string.h>

enum { DATA, END_OF_FILE, SEGMENT_BASE, SEGMENT_START, LINEAR_BASE, LINEAR_START };

const char *hexfile_read(FILE *file, struct flash *flash) {
    char line[600];
    uint32_t base = 0;

    while (fgets(line, sizeof line, file)) {
        uint8_t record[sizeof line / 2] = {0}, sum = 0;
        size_t length = hex_read(line + 1, record, sizeof record), count = record[0];
        if (line[0] != ':' || length != count + 5)
            return "a line is not an Intel HEX record";
        for (size_t i = 0; i < length; i++)
            sum += record[i];
        if (sum)
            return "a record has a wrong checksum";

        uint64_t address = (uint64_t)base + (unsigned)(record[1] << 8 | record[2]);
        uint32_t value = (uint32_t)(record[4] << 8 | record[5]);
        switch (record[3]) {
        case DATA:
            if (address < flash->origin || (address -= flash->origin) + count > flash->size)
                return "it does not fit the flash";
            memcpy(flash->bytes + address, record + 4, count);
            if (flash->used < address + count)
                flash->used = (uint32_t)(address + count);
            break;
        case END_OF_FILE:   return NULL;
        case SEGMENT_BASE:  base = value << 4; break;
        case LINEAR_BASE:   base = value << 16; break;
        case SEGMENT_START:
        case LINEAR_START:  break;
        default:            return "a record has an unknown type";
        }
    }
    return "it has no end record";
}
