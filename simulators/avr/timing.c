#include "timing.h"

#include <stdbool.h>

/* Calls and returns are given for a 2-byte return address. Whatever is in no table takes 1. */
/* clang-format off */
static const uint8_t on_every_core[OP_COUNT] = {
    [OP_ADIW] = 2, [OP_SBIW] = 2,
    [OP_MUL] = 2, [OP_MULS] = 2, [OP_MULSU] = 2, [OP_FMUL] = 2, [OP_FMULS] = 2, [OP_FMULSU] = 2,
    [OP_LD] = 2, [OP_LD_INC] = 2, [OP_POP] = 2, [OP_STS] = 2, [OP_LPM] = 3, [OP_ELPM] = 3,
    [OP_HANG] = 2,
    [OP_RJMP] = 2, [OP_IJMP] = 2, [OP_EIJMP] = 2, [OP_JMP] = 3, [OP_RET] = 4, [OP_RETI] = 4,
};

const struct timing timing_avre = {
    .cycles = {
        [OP_LD_DEC] = 2, [OP_LDD] = 2, [OP_LDS] = 2,
        [OP_ST] = 2, [OP_ST_INC] = 2, [OP_PUSH] = 2, [OP_ST_DEC] = 2, [OP_STD] = 2,
        [OP_RCALL] = 3, [OP_ICALL] = 3, [OP_EICALL] = 3, [OP_CALL] = 4,
        [OP_SBI] = 2, [OP_CBI] = 2, [OP_SBIC] = 1, [OP_SBIS] = 1,
    },
};

const struct timing timing_avrxm = {
    .cycles = {
        [OP_LD_DEC] = 3, [OP_LDD] = 3, [OP_LDS] = 3,
        [OP_ST] = 1, [OP_ST_INC] = 1, [OP_PUSH] = 1, [OP_ST_DEC] = 2, [OP_STD] = 2,
        [OP_RCALL] = 2, [OP_ICALL] = 2, [OP_EICALL] = 2, [OP_CALL] = 3,
        [OP_SBI] = 1, [OP_CBI] = 1, [OP_SBIC] = 2, [OP_SBIS] = 2,
    },
    .io_load_saving = 1,
};

const struct timing timing_avrxt = {
    .cycles = {
        [OP_LD_DEC] = 2, [OP_LDD] = 2, [OP_LDS] = 3,
        [OP_ST] = 1, [OP_ST_INC] = 1, [OP_PUSH] = 1, [OP_ST_DEC] = 1, [OP_STD] = 1,
        [OP_RCALL] = 2, [OP_ICALL] = 2, [OP_EICALL] = 2, [OP_CALL] = 3,
        [OP_SBI] = 1, [OP_CBI] = 1, [OP_SBIC] = 1, [OP_SBIS] = 1,
    },
    .flash_load_cost = 1, /* the manual's minimum */
};
/* clang-format on */

uint8_t timing_cycles(const struct timing *timing, enum op op, unsigned return_bytes) {
    unsigned cycles = timing->cycles[op] ? timing->cycles[op] : on_every_core[op];
    bool moves_return_address = op >= OP_RCALL && op <= OP_RETI;
    return (uint8_t)((cycles ? cycles : 1) + (moves_return_address ? return_bytes - 2 : 0));
}
