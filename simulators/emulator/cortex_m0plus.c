/* Cycles from section 3.3 of the Cortex-M0+ Technical Reference Manual (DDI 0484), with the fast
 * multiplier and without wait states. */
#include "thumb.h"

static struct instruction jump(enum class class, unsigned cycles, bool conditional) {
    return (struct instruction){class, .cycles = (uint8_t)cycles, .taken_cycles = 1, conditional};
}

static struct instruction narrow(uint32_t code) {
    bool is_it = bits(code, 15, 8) == 0xBF && bits(code, 3, 0);
    if (is_it || (code & 0xF500) == 0xB100) /* IT, CBZ and CBNZ came with ARMv7-M */
        return (struct instruction){ABSENT, .cycles = 1};
    if (bits(code, 15, 6) == 0x10D)
        return (struct instruction){MULTIPLY, .cycles = 1};
    if (bits(code, 15, 8) == 0x47) /* BX and BLX */
        return jump(bits(code, 7, 7) || bits(code, 6, 3) == LR ? CALL : BRANCH, 1, false);
    if ((code & 0xFD87) == 0x4487) /* ADD and MOV to the PC */
        return jump(BRANCH, 1, false);
    if (bits(code, 15, 8) == 0xBD) /* POP with the PC */
        return (struct instruction){LOAD, .taken_cycles = 2};
    if (code >= 0xD000)
        return jump(BRANCH, 1, code < 0xE000);
    return (struct instruction){ALU, .cycles = 1};
}

/* ARMv6-M has only BL, MSR, MRS and the barriers. */
static struct instruction wide(uint32_t first, uint32_t second) {
    if (bits(first, 15, 11) == 0x1E && (second & 0xD000) == 0xD000)
        return jump(CALL, 2, false);
    bool is_system = (first & 0xFF80) == 0xF380 && (second & 0xD000) == 0x8000;
    bool is_hint = bits(first, 6, 4) == 2;
    return (struct instruction){is_system && !is_hint ? ALU : ABSENT, .cycles = 3};
}

static struct instruction decode(uint32_t code) {
    bool is_wide = thumb_is_wide(code);
    struct instruction found = is_wide ? wide(code & 0xFFFF, code >> 16) : narrow(code & 0xFFFF);
    thumb_describe(&found, code);

    struct operand *operand = &found.operand;
    if (found.class == ABSENT) {
        *operand = (struct operand){0};
    } else if (operand->bytes) { /* a cycle more for each register, and every access is aligned */
        found.class = operand->stores ? STORE : LOAD;
        found.cycles = 1 + (operand->bytes + 3) / 4;
        operand->alignment = operand->bytes < 4 ? operand->bytes : 4;
    }
    return found;
}

const struct core cortex_m0plus = {"cortex-m0plus", THUMB_CORE(UC_CPU_ARM_CORTEX_M0),
                                   .decode = decode};
