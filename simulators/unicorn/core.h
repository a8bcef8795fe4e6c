/* A core: how Unicorn runs it, and a model of the cycles that it takes. */
#ifndef CORE_H
#define CORE_H

#include <stdbool.h>
#include <stdint.h>
#include <unicorn/unicorn.h>

enum class { UNDECODED, ABSENT, ALU, MULTIPLY, LOAD, STORE, BRANCH, CALL, CLASS_COUNT };

struct instruction {
    uint8_t class, bytes;
    uint8_t cycles;         /* on its own */
    uint8_t taken_cycles;   /* more, if it jumps; 0 unless it can */
    bool conditional;       /* it may also fall through */
    bool pairs;             /* the core's pairing rule has a case for it */
    uint32_t reads, writes; /* a bit for each register that matters to that rule */
};

struct core {
    const char *name;
    uc_arch arch;
    uc_mode mode;
    int cpu_model, stack_pointer;
    unsigned entry_bits; /* of the address at which it starts */

    /* `code` is the next four bytes. */
    struct instruction (*decode)(uint32_t code);
    /* The cycles that `now` gains or loses by following `before` without a jump. */
    int (*pairing)(const struct instruction *before, const struct instruction *now);
    /* Carries out an instruction that Unicorn lacks. May be NULL, or return false. */
    bool (*complete)(uc_engine *engine, uint32_t code);
};

extern const struct core cortex_m3, rv32i, rv32i_zbb;

static inline uint32_t bits(uint32_t code, unsigned high, unsigned low) {
    return code >> low & ((2u << (high - low)) - 1);
}

#endif
