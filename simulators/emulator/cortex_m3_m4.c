/* Cycles from section 3.3 of the Cortex-M3 Technical Reference Manual (DDI 0337), and from
 * sections 3.3 and 7.2 of the Cortex-M4's (DDI 0439), without wait states. */
#include "thumb.h"

/* Refilling the pipeline takes longer the later the target is known. */
enum { FROM_IMMEDIATE = 1, FROM_REGISTER = 2, FROM_MEMORY = 3 };

static struct instruction plain(enum class class, unsigned cycles) {
    return (struct instruction){class, .cycles = (uint8_t)cycles};
}

static struct instruction jump(enum class class, unsigned cycles, unsigned refill) {
    return (struct instruction){class, .cycles = (uint8_t)cycles, .taken_cycles = (uint8_t)refill};
}

static struct instruction branch(bool conditional) {
    return (struct instruction){BRANCH, .cycles = 1, FROM_IMMEDIATE, conditional};
}

/* `index` is the bit of the offset's register, if it has one. */
static struct instruction single(bool loads, unsigned data, unsigned base, uint32_t index) {
    if (loads && data == PC)
        return jump(LOAD, 2, FROM_MEMORY);
    if (!loads && !index)
        return plain(STORE, 1);
    return (struct instruction){loads ? LOAD : STORE, .cycles = 2, .pairs = true,
                                .reads = 1u << base | index, .writes = loads ? 1u << data : 0};
}

static struct instruction multiple(bool loads, uint32_t list, bool has_pc) {
    unsigned cycles = 1 + (unsigned)__builtin_popcount(list);
    return jump(loads ? LOAD : STORE, cycles, loads && has_pc ? FROM_MEMORY : 0);
}

static struct instruction narrow(uint32_t code) {
    bool loads = bits(code, 11, 11);
    unsigned data = bits(code, 2, 0), base = bits(code, 5, 3);

    if (bits(code, 15, 6) == 0x10D)
        return plain(MULTIPLY, 1);
    if (bits(code, 15, 8) == 0x47) /* BX and BLX */
        return jump(bits(code, 7, 7) || bits(code, 6, 3) == 14 ? CALL : BRANCH, 1, FROM_REGISTER);
    if ((code & 0xFD87) == 0x4487) /* ADD and MOV to the PC */
        return jump(BRANCH, 1, FROM_REGISTER);
    if (bits(code, 15, 11) == 0x09)
        return single(true, bits(code, 10, 8), PC, 0);
    if (bits(code, 15, 12) == 0x5)
        return single(bits(code, 11, 9) > 2, data, base, 1u << bits(code, 8, 6));
    if (bits(code, 15, 13) == 0x3 || bits(code, 15, 12) == 0x8)
        return single(loads, data, base, 0);
    if (bits(code, 15, 12) == 0x9)
        return single(loads, bits(code, 10, 8), SP, 0);
    if ((code & 0xF600) == 0xB400) /* PUSH and POP */
        return multiple(loads, bits(code, 8, 0), bits(code, 8, 8));
    if (bits(code, 15, 12) == 0xC)
        return multiple(loads, bits(code, 7, 0), false);
    if ((code & 0xF500) == 0xB100 || code >= 0xD000) /* CBZ, CBNZ and B */
        return branch(code < 0xE000);
    return plain(ALU, 1);
}

static struct instruction wide(uint32_t first, uint32_t second) {
    /* SMULL, SDIV, UMULL, UDIV, SMLAL and UMLAL. The operands can make each end sooner. */
    static const uint8_t at_most[8] = {5, 12, 5, 12, 7, 0, 7, 0};
    bool loads = bits(first, 4, 4);
    unsigned data = bits(second, 15, 12), base = bits(first, 3, 0);

    if ((first & 0xFE40) == 0xE800)
        return multiple(loads, second, bits(second, 15, 15));
    if (bits(first, 15, 4) == 0xE8D && bits(second, 15, 5) == 0x780) /* TBB and TBH */
        return jump(BRANCH, 3, FROM_MEMORY);
    if ((first & 0xFE40) == 0xE840) /* LDRD and STRD, or an exclusive access */
        return plain(loads ? LOAD : STORE, first & 0x0120 ? 3 : 2);
    if (bits(first, 15, 11) == 0x1E && second & 0x8000 &&
        (second & 0x1000 || bits(first, 9, 7) != 7))
        return second & 0x4000 ? jump(CALL, 1, FROM_IMMEDIATE) : branch(!(second & 0x1000));
    if (bits(first, 15, 9) == 0x7C) {
        bool indexed = !bits(first, 7, 7) && !bits(second, 11, 6) && base != PC;
        return single(loads, data, base, indexed ? 1u << bits(second, 3, 0) : 0);
    }
    if (bits(first, 15, 7) == 0x1F6) /* MUL, or with an accumulator MLA and MLS */
        return plain(MULTIPLY, data == PC ? 1 : 2);
    if (bits(first, 15, 7) == 0x1F7)
        return plain(MULTIPLY, at_most[bits(first, 6, 4)]);
    return plain(ALU, 1);
}

static struct instruction decode_m3(uint32_t code) {
    bool is_wide = thumb_is_wide(code);
    struct instruction found = is_wide ? wide(code & 0xFFFF, code >> 16) : narrow(code & 0xFFFF);
    thumb_describe(&found, code);
    return found;
}

static struct instruction floating(struct instruction found, uint32_t first, uint32_t second) {
    bool computes = bits(first, 15, 8) == 0xEE && !bits(second, 4, 4);
    unsigned operation = first & 0xB0;
    bool is_root = (first & 0xBF) == 0xB1 && bits(second, 7, 6) == 3;
    if (found.operand.bytes) {
        found.class = found.operand.stores ? STORE : LOAD;
        found.cycles = 1 + found.operand.bytes / 4;
    } else if (bits(first, 15, 8) == 0xEC) { /* VMOV of two registers */
        found.cycles = 2;
    } else if (computes && (operation == 0x80 || is_root)) {
        found.cycles = 14;
    } else if (computes && operation != 0x20 && operation != 0x30 && operation != 0xB0) {
        found.class = MULTIPLY, found.cycles = 3; /* it multiplies and adds */
    }
    return found;
}

/* Every multiplication takes one cycle, and there is a floating-point unit. */
static struct instruction decode_m4(uint32_t code) {
    struct instruction found = decode_m3(code);
    uint32_t first = code & 0xFFFF;
    bool divides = (first & 0xFFD0) == 0xFB90;
    if (found.class == MULTIPLY && !divides)
        found.cycles = 1;
    return bits(first, 15, 10) == 0x3B ? floating(found, first, code >> 16) : found;
}

/* A single load hides a cycle of the next access, unless that needs the value for its address. */
static int pairing(const struct instruction *before, const struct instruction *now) {
    return before->writes && now->pairs && !(before->writes & now->reads) ? -1 : 0;
}

const struct core cortex_m3 = {"cortex-m3", THUMB_CORE(UC_CPU_ARM_CORTEX_M3), .decode = decode_m3,
                               .pairing = pairing};
const struct core cortex_m4 = {"cortex-m4", THUMB_CORE(UC_CPU_ARM_CORTEX_M4), .decode = decode_m4,
                               .pairing = pairing};
