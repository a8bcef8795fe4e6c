/* Encodings from chapter A5 of the ARMv7-M Architecture Reference Manual (DDI 0403). */
#include "thumb.h"

static struct operand at(bool loads, unsigned bytes, unsigned base, int32_t offset) {
    uint8_t from = base == PC ? PROGRAM_COUNTER : (uint8_t)base;
    return (struct operand){(uint8_t)bytes, .stores = !loads, from, NO_REGISTER, .offset = offset};
}

static struct operand indexed(struct operand operand, unsigned index, unsigned shift) {
    operand.index = (uint8_t)index, operand.shift = (uint8_t)shift;
    return operand;
}

/* Only single loads and stores may be unaligned (section A3.2.1). */
static struct operand aligned(struct operand operand) {
    operand.alignment = operand.bytes < 4 ? operand.bytes : 4;
    return operand;
}

static struct operand multiple(bool loads, unsigned base, uint32_t list, bool downwards) {
    int bytes = 4 * __builtin_popcount(list);
    return aligned(at(loads, (unsigned)bytes, base, downwards ? -bytes : 0));
}

static int32_t with_sign(uint32_t offset, bool adds) {
    return adds ? (int32_t)offset : -(int32_t)offset;
}

static struct operand narrow(uint32_t code) {
    static const uint8_t sizes[8] = {4, 2, 1, 1, 4, 2, 1, 2}; /* STR to LDRSH */
    bool loads = bits(code, 11, 11);
    unsigned base = bits(code, 5, 3), form = bits(code, 11, 9);
    int32_t steps = (int32_t)bits(code, 10, 6), words = (int32_t)bits(code, 7, 0);

    switch (bits(code, 15, 12)) {
    case 0x4: return loads ? at(true, 4, PC, 4 * words) : (struct operand){0};
    case 0x5: return indexed(at(form > 2, sizes[form], base, 0), bits(code, 8, 6), 0);
    case 0x6: return at(loads, 4, base, 4 * steps);
    case 0x7: return at(loads, 1, base, steps);
    case 0x8: return at(loads, 2, base, 2 * steps);
    case 0x9: return at(loads, 4, SP, 4 * words);
    case 0xC: return multiple(loads, bits(code, 10, 8), bits(code, 7, 0), false);
    }
    if ((code & 0xF600) == 0xB400) /* PUSH and POP */
        return multiple(loads, SP, bits(code, 8, 0), !loads);
    return (struct operand){0};
}

/* LDRD and STRD, the exclusive accesses, and the table branches. */
static struct operand dual(uint32_t first, uint32_t second) {
    bool loads = bits(first, 4, 4), before = bits(first, 8, 8), adds = bits(first, 7, 7);
    unsigned base = bits(first, 3, 0), halves = bits(second, 4, 4), offset = 4 * bits(second, 7, 0);
    if (before || bits(first, 5, 5))
        return aligned(at(loads, 8, base, before ? with_sign(offset, adds) : 0));
    if (!adds)
        return aligned(at(loads, 4, base, (int32_t)offset));
    if (bits(second, 6, 6))
        return aligned(at(loads, 1 + halves, base, 0));
    return indexed(at(true, 1 + halves, base, 0), bits(second, 3, 0), halves);
}

static struct operand single(uint32_t first, uint32_t second) {
    bool loads = bits(first, 4, 4), adds = bits(first, 7, 7);
    unsigned bytes = 1u << bits(first, 6, 5), base = bits(first, 3, 0);
    if (adds || base == PC)
        return at(loads, bytes, base, with_sign(bits(second, 11, 0), adds));
    if (!bits(second, 11, 11))
        return indexed(at(loads, bytes, base, 0), bits(second, 3, 0), bits(second, 5, 4));
    int32_t offset = with_sign(bits(second, 7, 0), bits(second, 9, 9));
    return at(loads, bytes, base, bits(second, 10, 10) ? offset : 0);
}

/* VLDR and VSTR, or else VLDM and VSTM. */
static struct operand floats(uint32_t first, uint32_t second) {
    bool loads = bits(first, 4, 4), before = bits(first, 8, 8), adds = bits(first, 7, 7);
    unsigned base = bits(first, 3, 0), bytes = 4 * bits(second, 7, 0);
    if (before && !bits(first, 5, 5))
        return aligned(at(loads, 4u << bits(second, 8, 8), base, with_sign(bytes, adds)));
    return aligned(at(loads, bytes, base, before ? -(int32_t)bytes : 0));
}

static struct operand wide(uint32_t first, uint32_t second) {
    if (thumb_moves_floats(first))
        return floats(first, second);
    if ((first & 0xFE40) == 0xE800)
        return multiple(bits(first, 4, 4), bits(first, 3, 0), second, bits(first, 8, 8));
    if ((first & 0xFE40) == 0xE840)
        return dual(first, second);
    return bits(first, 15, 9) == 0x7C ? single(first, second) : (struct operand){0};
}

void thumb_describe(struct instruction *instruction, uint32_t code) {
    uint32_t first = code & 0xFFFF, second = code >> 16;
    if (thumb_is_wide(code)) {
        instruction->bytes = 4;
        instruction->operand = wide(first, second);
        instruction->may_move_stack =
            bits(first, 3, 0) == SP || bits(second, 11, 8) == SP || bits(second, 15, 12) == SP;
    } else {
        instruction->bytes = 2;
        instruction->operand = narrow(first);
        instruction->may_move_stack = bits(first, 15, 12) == 0xB || (first & 0xFC87) == 0x4485;
    }
}

uint32_t thumb_read_register(const struct chip *chip, unsigned number) {
    if (number == PROGRAM_COUNTER)
        return (chip->pc + 4) & ~3u;
    int name = number == SP ? UC_ARM_REG_SP : UC_ARM_REG_R0 + (int)number;
    uint32_t value = 0;
    uc_reg_read(chip->engine, number == LR ? UC_ARM_REG_LR : name, &value);
    return value;
}

void thumb_forget_condition(uc_engine *engine) {
    enum { IT_BITS = 0x0600FC00 };
    uint32_t status = 0;
    uc_reg_read(engine, UC_ARM_REG_CPSR, &status);
    if (status & IT_BITS)
        uc_reg_write(engine, UC_ARM_REG_CPSR, &(uint32_t){status & ~(uint32_t)IT_BITS});
}
