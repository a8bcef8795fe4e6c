#include "device.h"
#include "instruction.h"

enum { X = 26, Y = 28, Z = 30 };

/* Where an instruction keeps its operands. */
enum format {
    NONE,
    RD,        /* r is given by the table */
    RD_RR,     /* two of r0 to r31 */
    RD_K,      /* r16 to r31, and a byte */
    RD_BIT,    /* a register and a bit */
    RD_OFFSET, /* a register and a 6-bit displacement */
    RD_DIRECT, /* a register, and an address in the next word */
    RD_IO,
    RD_STEP, /* LPM and ELPM: k says whether Z moves on */
    PAIRS,
    PAIR_K,
    UPPER_16,
    UPPER_8,
    IO_BIT,
    FLAG,
    BRANCH,
    RELATIVE,
    ABSOLUTE,
};

/* The first match wins. */
static const struct pattern {
    uint16_t mask, bits;
    uint8_t op, format, r;
} patterns[] = {
    /* clang-format off */
    {0xFFFF, 0xFFFF, OP_ERASED, NONE, 0},
    {0xFFFF, 0x0000, OP_NOP, NONE, 0},
    {0xFF00, 0x0100, OP_MOVW, PAIRS, 0},
    {0xFF00, 0x0200, OP_MULS, UPPER_16, 0},
    {0xFF88, 0x0300, OP_MULSU, UPPER_8, 0},
    {0xFF88, 0x0308, OP_FMUL, UPPER_8, 0},
    {0xFF88, 0x0380, OP_FMULS, UPPER_8, 0},
    {0xFF88, 0x0388, OP_FMULSU, UPPER_8, 0},
    {0xFC00, 0x0400, OP_CPC, RD_RR, 0},
    {0xFC00, 0x0800, OP_SBC, RD_RR, 0},
    {0xFC00, 0x0C00, OP_ADD, RD_RR, 0},
    {0xFC00, 0x1000, OP_CPSE, RD_RR, 0},
    {0xFC00, 0x1400, OP_CP, RD_RR, 0},
    {0xFC00, 0x1800, OP_SUB, RD_RR, 0},
    {0xFC00, 0x1C00, OP_ADC, RD_RR, 0},
    {0xFC00, 0x2000, OP_AND, RD_RR, 0},
    {0xFC00, 0x2400, OP_EOR, RD_RR, 0},
    {0xFC00, 0x2800, OP_OR, RD_RR, 0},
    {0xFC00, 0x2C00, OP_MOV, RD_RR, 0},
    {0xF000, 0x3000, OP_CPI, RD_K, 0},
    {0xF000, 0x4000, OP_SBCI, RD_K, 0},
    {0xF000, 0x5000, OP_SUBI, RD_K, 0},
    {0xF000, 0x6000, OP_ORI, RD_K, 0},
    {0xF000, 0x7000, OP_ANDI, RD_K, 0},
    {0xFE0F, 0x8000, OP_LD, RD, Z},
    {0xFE0F, 0x8008, OP_LD, RD, Y},
    {0xFE0F, 0x8200, OP_ST, RD, Z},
    {0xFE0F, 0x8208, OP_ST, RD, Y},
    {0xD208, 0x8000, OP_LDD, RD_OFFSET, Z},
    {0xD208, 0x8008, OP_LDD, RD_OFFSET, Y},
    {0xD208, 0x8200, OP_STD, RD_OFFSET, Z},
    {0xD208, 0x8208, OP_STD, RD_OFFSET, Y},
    {0xFE0F, 0x9000, OP_LDS, RD_DIRECT, 0},
    {0xFE0F, 0x9001, OP_LD_INC, RD, Z},
    {0xFE0F, 0x9002, OP_LD_DEC, RD, Z},
    {0xFE0E, 0x9004, OP_LPM, RD_STEP, 0},
    {0xFE0E, 0x9006, OP_ELPM, RD_STEP, 0},
    {0xFE0F, 0x9009, OP_LD_INC, RD, Y},
    {0xFE0F, 0x900A, OP_LD_DEC, RD, Y},
    {0xFE0F, 0x900C, OP_LD, RD, X},
    {0xFE0F, 0x900D, OP_LD_INC, RD, X},
    {0xFE0F, 0x900E, OP_LD_DEC, RD, X},
    {0xFE0F, 0x900F, OP_POP, RD, 0},
    {0xFE0F, 0x9200, OP_STS, RD_DIRECT, 0},
    {0xFE0F, 0x9201, OP_ST_INC, RD, Z},
    {0xFE0F, 0x9202, OP_ST_DEC, RD, Z},
    {0xFE0C, 0x9204, OP_ABSENT, NONE, 0}, /* XCH, LAS, LAC, LAT: only XMEGAs with USB */
    {0xFE0F, 0x9209, OP_ST_INC, RD, Y},
    {0xFE0F, 0x920A, OP_ST_DEC, RD, Y},
    {0xFE0F, 0x920C, OP_ST, RD, X},
    {0xFE0F, 0x920D, OP_ST_INC, RD, X},
    {0xFE0F, 0x920E, OP_ST_DEC, RD, X},
    {0xFE0F, 0x920F, OP_PUSH, RD, 0},
    {0xFE0F, 0x9400, OP_COM, RD, 0},
    {0xFE0F, 0x9401, OP_NEG, RD, 0},
    {0xFE0F, 0x9402, OP_SWAP, RD, 0},
    {0xFE0F, 0x9403, OP_INC, RD, 0},
    {0xFE0F, 0x9405, OP_ASR, RD, 0},
    {0xFE0F, 0x9406, OP_LSR, RD, 0},
    {0xFE0F, 0x9407, OP_ROR, RD, 0},
    {0xFE0F, 0x940A, OP_DEC, RD, 0},
    {0xFF0F, 0x940B, OP_ABSENT, NONE, 0}, /* DES: only XMEGAs with the crypto engine */
    {0xFE0E, 0x940C, OP_JMP, ABSOLUTE, 0},
    {0xFE0E, 0x940E, OP_CALL, ABSOLUTE, 0},
    {0xFF8F, 0x9408, OP_BSET, FLAG, 0},
    {0xFF8F, 0x9488, OP_BCLR, FLAG, 0},
    {0xFFFF, 0x9409, OP_IJMP, NONE, 0},
    {0xFFFF, 0x9419, OP_EIJMP, NONE, 0},
    {0xFFFF, 0x9508, OP_RET, NONE, 0},
    {0xFFFF, 0x9509, OP_ICALL, NONE, 0},
    {0xFFFF, 0x9518, OP_RETI, NONE, 0},
    {0xFFFF, 0x9519, OP_EICALL, NONE, 0},
    {0xFFFF, 0x9588, OP_NOP, NONE, 0}, /* SLEEP, which is never enabled here */
    {0xFFFF, 0x9598, OP_NOP, NONE, 0}, /* BREAK, without a debugger */
    {0xFFFF, 0x95A8, OP_NOP, NONE, 0}, /* WDR, with the watchdog off */
    {0xFFFF, 0x95C8, OP_LPM, NONE, 0},
    {0xFFFF, 0x95D8, OP_ELPM, NONE, 0},
    {0xFFEF, 0x95E8, OP_SPM, NONE, 0},
    {0xFF00, 0x9600, OP_ADIW, PAIR_K, 0},
    {0xFF00, 0x9700, OP_SBIW, PAIR_K, 0},
    {0xFF00, 0x9800, OP_CBI, IO_BIT, 0},
    {0xFF00, 0x9900, OP_SBIC, IO_BIT, 0},
    {0xFF00, 0x9A00, OP_SBI, IO_BIT, 0},
    {0xFF00, 0x9B00, OP_SBIS, IO_BIT, 0},
    {0xFC00, 0x9C00, OP_MUL, RD_RR, 0},
    {0xF800, 0xB000, OP_IN, RD_IO, 0},
    {0xF800, 0xB800, OP_OUT, RD_IO, 0},
    {0xF000, 0xC000, OP_RJMP, RELATIVE, 0},
    {0xF000, 0xD000, OP_RCALL, RELATIVE, 0},
    {0xF000, 0xE000, OP_LDI, RD_K, 0},
    {0xFC00, 0xF000, OP_BRBS, BRANCH, 0},
    {0xFC00, 0xF400, OP_BRBC, BRANCH, 0},
    {0xFE08, 0xF800, OP_BLD, RD_BIT, 0},
    {0xFE08, 0xFA00, OP_BST, RD_BIT, 0},
    {0xFE08, 0xFC00, OP_SBRC, RD_BIT, 0},
    {0xFE08, 0xFE00, OP_SBRS, RD_BIT, 0},
    {0x0000, 0x0000, OP_INVALID, NONE, 0},
    /* clang-format on */
};

static uint32_t field(uint16_t word, unsigned lowest, unsigned width) {
    return word >> lowest & ((1u << width) - 1);
}

static uint32_t signed_field(uint16_t word, unsigned lowest, unsigned width) {
    uint32_t sign = 1u << (width - 1);
    return (field(word, lowest, width) ^ sign) - sign;
}

static bool exists(const struct device *device, enum op op) {
    if (op == OP_EIJMP || op == OP_EICALL)
        return device_return_bytes(device) == 3;
    return op != OP_ELPM || device_has_rampz(device);
}

struct instruction decode(const struct device *device, uint32_t address, uint16_t w,
                          uint16_t next) {
    const struct pattern *p = patterns;
    while ((w & p->mask) != p->bits)
        p++;

    uint32_t op = exists(device, p->op) ? p->op : OP_ABSENT;
    uint32_t d = field(w, 4, 5), r = p->r, k = 0, words = 1;
    switch ((enum format)p->format) {
    case NONE:      d = 0; break;
    case RD:        break;
    case RD_RR:     r = field(w, 9, 1) << 4 | field(w, 0, 4); break;
    case RD_K:      d |= 16, k = field(w, 8, 4) << 4 | field(w, 0, 4); break;
    case RD_BIT:    r = field(w, 0, 3); break;
    case RD_OFFSET: k = field(w, 13, 1) << 5 | field(w, 10, 2) << 3 | field(w, 0, 3); break;
    case RD_DIRECT: k = next, words = 2; break;
    case RD_IO:     k = device->io_start + (field(w, 9, 2) << 4 | field(w, 0, 4)); break;
    case RD_STEP:   k = field(w, 0, 1); break;
    case PAIRS:     d = 2 * field(w, 4, 4), r = 2 * field(w, 0, 4); break;
    case PAIR_K:    d = 24 + 2 * field(w, 4, 2), k = field(w, 6, 2) << 4 | field(w, 0, 4); break;
    case UPPER_16:  d = 16 + field(w, 4, 4), r = 16 + field(w, 0, 4); break;
    case UPPER_8:   d = 16 + field(w, 4, 3), r = 16 + field(w, 0, 3); break;
    case IO_BIT:    k = device->io_start + field(w, 3, 5), r = field(w, 0, 3); break;
    case FLAG:      r = field(w, 4, 3); break;
    case BRANCH:    k = address + 1 + signed_field(w, 3, 7), r = field(w, 0, 3); break;
    case RELATIVE:  k = address + 1 + signed_field(w, 0, 12); break;
    case ABSOLUTE:  k = (field(w, 4, 5) << 1 | field(w, 0, 1)) << 16 | next, words = 2; break;
    }
    if ((op == OP_RJMP || op == OP_JMP) && k == address)
        op = OP_HANG;

    return (struct instruction){
        .op = (uint8_t)op,
        .cost = 1 + CYCLE * timing_cycles(device->timing, op, device_return_bytes(device)),
        .d = (uint8_t)d,
        .r = (uint8_t)r,
        .k = k & 0xFFFFFF,
        .words = (uint8_t)words,
    };
}
