/* A core: what runs its code, and a model of the cycles that it takes. */
#ifndef CORE_H
#define CORE_H

#include <stdbool.h>
#include <stdint.h>

enum class { UNDECODED, ABSENT, ALU, MULTIPLY, LOAD, STORE, BRANCH, CALL, CLASS_COUNT };

enum { NO_REGISTER = 0xFF, PROGRAM_COUNTER = 0xFE };

/* The memory that an instruction reads or writes, at base + (index << shift) + offset. */
struct operand {
    uint8_t bytes;     /* 0 if it has none */
    uint8_t alignment; /* without which the core faults, or 0 */
    bool stores;
    uint8_t base, index, shift;
    int32_t offset;
};

struct instruction {
    uint8_t class, bytes;
    uint8_t cycles;         /* on its own */
    uint8_t taken_cycles;   /* more, if it jumps; 0 unless it can */
    bool conditional;       /* it may also fall through */
    bool pairs;             /* the core's pairing rule has a case for it */
    uint32_t reads, writes; /* a bit for each register that matters to that rule */
    bool may_move_stack;
    struct operand operand;
};

struct chip;

struct core {
    const char *name;
    unsigned stack_pointer; /* its number */
    unsigned code_shift;    /* the low bits of an instruction's address that are always zero */

    /* Runs the chip from a reset until it has stopped, and reports each step to it. */
    void (*run)(struct chip *chip);
    const struct unicorn_model *unicorn; /* if that is what runs it */
    /* For PROGRAM_COUNTER, it gives the base of a literal's address. */
    uint32_t (*read_register)(const struct chip *chip, unsigned number);

    /* `code` is the next four bytes. */
    struct instruction (*decode)(uint32_t code);
    /* The cycles that `now` gains or loses by following `before` without a jump. May be NULL. */
    int (*pairing)(const struct instruction *before, const struct instruction *now);
    /* Whether a jump costs a cycle more if its target lies across two words. */
    bool minds_split_target;
};

extern const struct core cortex_m0plus, cortex_m3, cortex_m4, rv32i, rv32i_zbb, lx106, lx7;

static inline uint32_t bits(uint32_t code, unsigned high, unsigned low) {
    return code >> low & ((2u << (high - low)) - 1);
}

static inline int32_t signed_bits(uint32_t code, unsigned high, unsigned low) {
    uint32_t sign = 1u << (high - low);
    return (int32_t)(bits(code, high, low) ^ sign) - (int32_t)sign;
}

#endif
