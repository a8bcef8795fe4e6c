#include "symbols.h"

#include <inttypes.h>
#include <string.h>

void symbols_read(struct symbols *symbols, FILE *listing) {
    char line[1024];
    while (symbols->count < MAX_SYMBOLS && fgets(line, sizeof line, listing)) {
        struct symbol *s = &symbols->all[symbols->count];
        if (line[0] != ' ' &&
            sscanf(line, "%" SCNx32 " %c %63s", &s->address, &s->type, s->name) == 3 &&
            s->name[0] != '.') /* newer binutils list the assembler's local labels too */
            symbols->count++;
    }
}

uint32_t symbols_address(const struct symbols *symbols, const char *name) {
    for (size_t i = 0; i < symbols->count; i++)
        if (!strcmp(symbols->all[i].name, name))
            return symbols->all[i].address;
    return 0;
}

const char *symbols_function(const struct symbols *symbols, uint32_t address) {
    const char *name = "an unnamed function";
    for (size_t i = 0; i < symbols->count && symbols->all[i].address <= address; i++)
        if (strchr("Tt", symbols->all[i].type))
            name = symbols->all[i].name;
    return name;
}
