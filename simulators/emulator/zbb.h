/* The 18 instructions of Zbb, which Unicorn hands back as illegal. The tests compare each with
 * QEMU. */
#ifndef ZBB_H
#define ZBB_H

#include <stdbool.h>
#include <stdint.h>

static inline uint32_t rotate_right(uint32_t value, uint32_t count) {
    return value >> (count & 31) | value << (-count & 31);
}

static inline uint32_t or_combine(uint32_t value) {
    for (uint32_t byte = 0xFF; byte; byte <<= 8)
        value |= value & byte ? byte : 0;
    return value;
}

/* `a` and `b` are the values of rs1 and rs2. Returns false for any other instruction. */
static inline bool zbb_result(uint32_t code, uint32_t a, uint32_t b, uint32_t *result) {
    switch (code & 0xFE00707F) {
    case 0x40007033: return *result = a & ~b, true;                          /* andn */
    case 0x40006033: return *result = a | ~b, true;                          /* orn */
    case 0x40004033: return *result = ~(a ^ b), true;                        /* xnor */
    case 0x0A004033: return *result = (int32_t)a < (int32_t)b ? a : b, true; /* min */
    case 0x0A005033: return *result = a < b ? a : b, true;                   /* minu */
    case 0x0A006033: return *result = (int32_t)a > (int32_t)b ? a : b, true; /* max */
    case 0x0A007033: return *result = a > b ? a : b, true;                   /* maxu */
    case 0x60001033: return *result = rotate_right(a, -b), true;             /* rol */
    case 0x60005033: return *result = rotate_right(a, b), true;              /* ror */
    case 0x60005013: return *result = rotate_right(a, code >> 20), true;     /* rori */
    }
    switch (code & 0xFFF0707F) {
    case 0x60001013: return *result = a ? (uint32_t)__builtin_clz(a) : 32, true; /* clz */
    case 0x60101013: return *result = a ? (uint32_t)__builtin_ctz(a) : 32, true; /* ctz */
    case 0x60201013: return *result = (uint32_t)__builtin_popcount(a), true;     /* cpop */
    case 0x60401013: return *result = (uint32_t)(int8_t)a, true;                 /* sext.b */
    case 0x60501013: return *result = (uint32_t)(int16_t)a, true;                /* sext.h */
    case 0x08004033: return *result = (uint16_t)a, true;                         /* zext.h */
    case 0x28705013: return *result = or_combine(a), true;                       /* orc.b */
    case 0x69805013: return *result = __builtin_bswap32(a), true;                /* rev8 */
    }
    return false;
}

#endif
