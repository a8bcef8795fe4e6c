/* A core: how Unicorn runs it, and a model of the cycles that it takes. */
#ifndef CORE_H
#define CORE_H

#include <stdbool.h>
#include <stdint.h>
#include <unicorn/unicorn.h>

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

struct core {
    const char *name;
    uc_arch arch;
    uc_mode mode;
    int cpu_model;
    unsigned stack_pointer; /* its number */
    unsigned entry_bits;    /* of the address at which it starts */

    uint32_t (*read_register)(uc_engine *engine, unsigned number);
    /* `code` is the next four bytes. */
    struct instruction (*decode)(uint32_t code);
    /* The cycles that `now` gains or loses by following `before` without a jump. */
    int (*pairing)(const struct instruction *before, const struct instruction *now);
    /* Carries out an instruction that Unicorn lacks. May be NULL, or return false. */
    bool (*complete)(uc_engine *engine, uint32_t code);
    /* Undoes what Unicorn has left wrong by calling a hook amid an instruction. May be NULL. */
    void (*after_hook)(uc_engine *engine);
};

extern const struct core cortex_m3, rv32i, rv32i_zbb;

static inline uint32_t bits(uint32_t code, unsigned high, unsigned low) {
    return code >> low & ((2u << (high - low)) - 1);
}

#endif
