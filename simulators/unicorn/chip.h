/* A core in Unicorn, with flash, RAM and the three registers of firmware/targets/emulated/hal.c. */
#ifndef CHIP_H
#define CHIP_H

#include "core.h"
#include "hexfile.h"
#include "symbols.h"
#include "watch.h"

enum { LINE_BYTES = 4096 }; /* that can wait in each direction */

struct tally {
    uint64_t cycles, instructions;
};

struct site {
    struct instruction instruction;
    uint8_t next_cycles;  /* of the instruction after it, once that has followed it */
    struct tally profile; /* while the trigger is high */
};

struct line {
    uint8_t bytes[LINE_BYTES];
    size_t count, taken;
};

struct chip {
    const struct core *core;
    struct symbols symbols;
    struct flash flash;
    struct site *sites; /* one for each two bytes of flash */

    /* Called with "idle" when the firmware waits for the host, and with "running" at the cycle
     * `until`. The chip goes on when it returns, unless `stopped` is set by then. */
    void (*pause)(struct chip *chip, const char *state);
    uint64_t until;
    const char *stopped; /* NULL, "endless", "fault", or a word of the caller's */
    char message[200];   /* the cause of a fault */

    uc_engine *engine;
    uc_context *at_reset;
    uint8_t *ram;
    uint32_t ram_start, ram_bytes;
    uint32_t pc;
    uint64_t cycles;
    struct tally triggered;
    bool trigger;
    uint32_t stack_top, stack_low; /* at the last rise of the trigger, and the lowest since */
    struct watch watch;
    struct line incoming, outgoing;
};

/* Runs the firmware from a reset until `stopped` is set. */
void chip_run(struct chip *chip);

#endif
