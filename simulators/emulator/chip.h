/* A core with flash, RAM and I/O registers. It counts the cycles of the steps that the core
 * reports. */
#ifndef CHIP_H
#define CHIP_H

#include "core.h"
#include "hexfile.h"
#include "registers.h"
#include "symbols.h"
#include "waits.h"
#include "watch.h"

enum { LINE_BYTES = 4096 }; /* that can wait in each direction */

struct tally {
    uint64_t cycles, instructions;
};

struct site {
    struct instruction instruction;
    struct tally profile; /* while the trigger is high */
};

/* The last way to an instruction that needed no check. It is small, since every step reads one. */
struct way {
    uint32_t came_from;
    uint8_t cycles; /* of the way and of the instruction */
    bool is_plain;  /* whether those cycles are all that there is to note of it in a timed call */
};

struct line {
    uint8_t bytes[LINE_BYTES];
    size_t count, taken;
};

struct chip {
    const struct core *core;
    const struct registers *registers;
    struct symbols symbols;
    struct flash flash;
    struct site *sites; /* one for each address at which an instruction can lie */
    struct way *ways;   /* one for each byte of flash */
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
    uint32_t ram_start, ram_bytes;
    uint32_t pc;
    uint64_t cycles;
    struct tally triggered;
    bool trigger;
    uint32_t stack_top, stack_low; /* at the last rise of the trigger, and the lowest since */
    struct watch watch;
    struct line incoming, outgoing;
    uint32_t stored[MOST_STORED]; /* the values of the registers */
    double wired_hz, wired_baud;  /* what the host expects */
    bool has_polled;              /* whether the last access was to the port's status */
};

/* Runs the firmware from a reset until `stopped` is set. */
void chip_run(struct chip *chip);

/* The rest is for what runs the core. The first fault's message stays. */
__attribute__((format(printf, 2, 3))) void chip_fault(struct chip *chip, const char *format, ...);
void chip_refuse(struct chip *chip);
void chip_stray(struct chip *chip, const char *access, uint32_t address);

uint32_t chip_code_at(const struct chip *chip, uint32_t address);

void chip_arrive(struct chip *chip, uint32_t address);

static inline struct site *chip_site(const struct chip *chip, uint32_t address) {
    return &chip->sites[(address - chip->flash.origin) >> chip->core->code_shift];
}

static inline void chip_count(struct chip *chip, struct site *site, unsigned cycles,
                              unsigned instructions) {
    chip->cycles += cycles;
    if (chip->trigger) {
        chip->triggered.cycles += cycles, chip->triggered.instructions += instructions;
        site->profile.cycles += cycles, site->profile.instructions += instructions;
    }
}

/* Most instructions are reached the same way as the last time, and need only be counted. Call this
 * before each instruction, and then chip_arrive() if it returns false. */
static inline bool chip_step_as_before(struct chip *chip, uint32_t address) {
    uint32_t offset = address - chip->flash.origin;
    if (offset >= chip->flash.used || chip->stopped || chip->cycles >= chip->until)
        return false;
    const struct way *way = &chip->ways[offset];
    if (way->came_from != chip->pc || (chip->trigger && !way->is_plain))
        return false;
    chip->pc = address;
    if (__builtin_expect(chip->trigger, 0))
        chip_count(chip, chip_site(chip, address), way->cycles, 1);
    else
        chip->cycles += way->cycles;
    return true;
}

/* Both together. It returns false if the chip has stopped. */
static inline bool chip_step(struct chip *chip, uint32_t address) {
    if (!chip_step_as_before(chip, address))
        chip_arrive(chip, address);
    return !chip->stopped;
}

#endif
