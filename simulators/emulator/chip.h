/* A core with flash, RAM and the three registers of firmware/targets/emulated/hal.c. It counts the
 * cycles of the steps that the core reports. */
#ifndef CHIP_H
#define CHIP_H

#include "core.h"
#include "hexfile.h"
#include "symbols.h"
#include "waits.h"
#include "watch.h"

enum { LINE_BYTES = 4096 }; /* that can wait in each direction */
enum { REGISTERS_BYTES = 4096 };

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
    struct site *sites; /* one for each address at which an instruction can lie */
    struct waits waits;
    uint32_t harness_start; /* the code from here on meets no wait states */

    /* Called with "idle" when the firmware waits for the host, and with "running" at the cycle
     * `until`. The chip goes on when it returns, unless `stopped` is set by then. */
    void (*pause)(struct chip *chip, const char *state);
    uint64_t until;
    const char *stopped; /* NULL, "endless", "fault", or a word of the caller's */
    char message[200];   /* the cause of a fault */

    void *engine; /* whatever runs the core keeps its state here */
    uint8_t *ram;
    uint32_t ram_start, ram_bytes, registers_start;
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

/* The rest is for what runs the core. The first fault's message stays. */
__attribute__((format(printf, 2, 3))) void chip_fault(struct chip *chip, const char *format, ...);
void chip_refuse(struct chip *chip);
void chip_stray(struct chip *chip, const char *access, uint32_t address);

uint32_t chip_code_at(const struct chip *chip, uint32_t address);
uint32_t chip_read_register(struct chip *chip, uint32_t offset);
void chip_write_register(struct chip *chip, uint32_t offset, uint32_t value);

void chip_arrive(struct chip *chip, uint32_t address);

static inline struct site *chip_site(const struct chip *chip, uint32_t address) {
    return &chip->sites[(address - chip->flash.origin) >> chip->core->code_shift];
}

/* Call this before each instruction. It returns false if the chip has stopped. Most instructions
 * follow the last in a straight line, untimed. */
static inline bool chip_step(struct chip *chip, uint32_t address) {
    const struct site *before = chip_site(chip, chip->pc);
    uint64_t cycles = chip->cycles + before->next_cycles;
    bool straight = before->next_cycles && address == chip->pc + before->instruction.bytes;
    if (straight && !chip->trigger && !chip->stopped && cycles < chip->until) {
        chip->pc = address, chip->cycles = cycles;
        return true;
    }
    chip_arrive(chip, address);
    return !chip->stopped;
}

#endif
