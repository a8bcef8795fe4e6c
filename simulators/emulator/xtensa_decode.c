/* Encodings from the opcode maps of the Xtensa Instruction Set Architecture Reference Manual, whose
 * names the fields and the groups keep. */
#include "xtensa.h"

typedef struct xtensa_instruction decoded;

struct fields {
    unsigned t, s, r, op1, op2;
};

static decoded of(enum xtensa_action action, unsigned result, unsigned a, unsigned b) {
    return (decoded){action, (uint8_t)result, (uint8_t)a, (uint8_t)b, .bytes = 0};
}

static decoded illegal(void) {
    return of(X_ILLEGAL, NOWHERE, ZERO, ZERO);
}

static decoded nothing(void) {
    return of(X_OR, NOWHERE, ZERO, ZERO);
}

static decoded with(enum xtensa_action action, unsigned result, unsigned a, int32_t immediate) {
    decoded found = of(action, result, a, IMMEDIATE);
    found.immediate = immediate;
    return found;
}

static decoded shifted(decoded found, unsigned shift) {
    found.shift = (uint8_t)shift;
    return found;
}

static decoded access(enum xtensa_action action, struct fields f, unsigned bytes, unsigned index) {
    decoded found = action == X_STORE ? of(action, NOWHERE, f.s, f.t) : of(action, f.t, f.s, ZERO);
    found.data_bytes = (uint8_t)bytes, found.offset = (int32_t)(bytes * index);
    return found;
}

static decoded by(decoded found, int32_t offset, bool inverts) {
    found.offset = offset, found.inverts = inverts;
    return found;
}

static decoded st0(struct fields f) {
    enum { RET = 8, JX = 10, CALLX0 = 12, SYNCS_AND_NOP = 0xB00F };
    if (f.r == 0 && (f.t == RET || f.t == JX || f.t == CALLX0))
        return of(X_JUMP_TO_A, f.t == CALLX0 ? A0 : NOWHERE, f.t == RET ? A0 : f.s, ZERO);
    return f.r == 2 && SYNCS_AND_NOP >> f.t & 1 ? nothing() : illegal();
}

static decoded st1(struct fields f) {
    switch (f.r) {
    case 0:  return of(X_SET_RIGHT, SAR, f.s, ZERO);
    case 1:  return of(X_SET_LEFT, SAR, f.s, ZERO);
    case 2:  return shifted(of(X_SET_RIGHT, SAR, f.s, ZERO), 3);
    case 3:  return shifted(of(X_SET_LEFT, SAR, f.s, ZERO), 3);
    case 4:  return with(X_OR, SAR, ZERO, (int32_t)((f.t & 1) << 4 | f.s));
    case 14: return of(X_NSA, f.t, f.s, ZERO);
    case 15: return of(X_NSAU, f.t, f.s, ZERO);
    }
    return illegal();
}

static decoded rst0(struct fields f) {
    if (f.op2 >= 8)
        return shifted(of(f.op2 < 12 ? X_ADD : X_SUB, f.r, f.s, f.t), f.op2 % 4);
    switch (f.op2) {
    case 0: return st0(f);
    case 1: return of(X_AND, f.r, f.s, f.t);
    case 2: return of(X_OR, f.r, f.s, f.t);
    case 3: return of(X_XOR, f.r, f.s, f.t);
    case 4: return st1(f);
    case 6: return f.s < 2 ? of(f.s ? X_ABS : X_SUB, f.r, ZERO, f.t) : illegal();
    }
    return illegal();
}

static decoded rst1(struct fields f) {
    unsigned high = (f.op2 & 1) << 4;
    switch (f.op2) {
    case 0:
    case 1:  return shifted(of(X_OR, f.r, f.s, ZERO), (32 - (high | f.t)) % 32);
    case 2:
    case 3:  return shifted(of(X_SRAI, f.r, f.t, ZERO), high | f.s);
    case 4:  return shifted(with(X_EXTRACT, f.r, f.t, -1), f.s);
    case 8:  return of(X_FUNNEL, f.r, f.s, f.t);
    case 9:  return of(X_FUNNEL, f.r, ZERO, f.t);
    case 10: return of(X_FUNNEL, f.r, f.s, ZERO);
    case 11: return of(X_SRA, f.r, f.t, ZERO);
    case 12: return of(X_MUL16U, f.r, f.s, f.t);
    case 13: return of(X_MUL16S, f.r, f.s, f.t);
    }
    return illegal();
}

/* Of the special registers, only the shift amount is there. */
static decoded rst3(struct fields f) {
    if (f.op2 < 2 && f.r == 0 && f.s == 3)
        return f.op2 ? with(X_AND, SAR, f.t, 63) : of(X_OR, f.t, SAR, ZERO);
    if (f.op2 / 4 != 2)
        return illegal();
    return by(of(f.op2 < 10 ? X_MOVE_IF_ZERO : X_MOVE_IF_NEGATIVE, f.r, f.s, f.t), 0, f.op2 & 1);
}

static decoded qrst(struct fields f) {
    int32_t mask = (2 << f.op2) - 1;
    switch (f.op1) {
    case 0: return rst0(f);
    case 1: return rst1(f);
    case 2: return f.op2 == 8 ? of(X_MULL, f.r, f.s, f.t) : illegal();
    case 3: return rst3(f);
    case 4:
    case 5: return shifted(with(X_EXTRACT, f.r, f.t, mask), (f.op1 & 1) << 4 | f.s);
    }
    return illegal();
}

static decoded lsai(struct fields f, uint32_t byte) {
    if (f.r < 7 && f.r != 3)
        return access(f.r < 4 ? X_LOAD : X_STORE, f, 1u << f.r % 4, byte);
    switch (f.r) {
    case 9:  return access(X_LOAD_SIGNED, f, 2, byte);
    case 10: return with(X_OR, f.t, ZERO, signed_bits(f.s << 8 | byte, 11, 0));
    case 12: return with(X_ADD, f.t, f.s, signed_bits(byte, 7, 0));
    case 13: return with(X_ADD, f.t, f.s, 256 * signed_bits(byte, 7, 0));
    }
    return illegal();
}

static decoded si(struct fields f, uint32_t code) {
    static const int32_t constants[16] = {-1, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 32, 64, 128, 256};
    unsigned n = f.t % 4, m = f.t / 4;
    enum xtensa_action test = m < 2 ? X_IF_EQUAL : X_IF_LESS;
    int32_t near = signed_bits(code, 23, 16), bound = f.r < 2 ? 32768 << f.r : constants[f.r];
    switch (n) {
    case 0: return by(of(X_JUMP, NOWHERE, ZERO, ZERO), signed_bits(code, 23, 6), false);
    case 1: return by(of(test, NOWHERE, f.s, ZERO), signed_bits(code, 23, 12), m & 1);
    case 2: return by(with(test, NOWHERE, f.s, constants[f.r]), near, m & 1);
    }
    return m < 2 ? illegal() : by(with(X_IF_BELOW, NOWHERE, f.s, bound), near, m & 1);
}

static decoded branch(struct fields f, int32_t offset) {
    static const uint8_t tests[6] = {X_IF_NONE,  X_IF_EQUAL, X_IF_LESS,
                                     X_IF_BELOW, X_IF_ALL,   X_IF_BIT_CLEAR};
    if (f.r % 8 < 6)
        return by(of(tests[f.r % 8], NOWHERE, f.s, f.t), offset, f.r >= 8);
    return by(with(X_IF_BIT_CLEAR, NOWHERE, f.s, (int32_t)((f.r & 1) << 4 | f.t)), offset,
              f.r >= 8);
}

static decoded st2(struct fields f) {
    int32_t value = (int32_t)(f.t << 4 | f.r);
    if (f.t < 8)
        return with(X_OR, f.s, ZERO, value < 96 ? value : value - 128);
    return by(of(X_IF_EQUAL, NOWHERE, f.s, ZERO), value % 64, f.t >= 12);
}

static decoded st3(struct fields f) {
    if (f.r == 0)
        return of(X_OR, f.t, f.s, ZERO);
    if (f.r == 15 && f.t == 0)
        return of(X_JUMP_TO_A, NOWHERE, A0, ZERO);
    return f.r == 15 && f.t == 3 ? nothing() : illegal();
}

static decoded literal(struct fields f, uint32_t index) {
    decoded found = by(of(X_LOAD_LITERAL, f.t, ZERO, ZERO), 4 * ((int32_t)index - 65536), false);
    found.data_bytes = 4;
    return found;
}

static decoded by_op0(uint32_t code) {
    struct fields f = {bits(code, 7, 4), bits(code, 11, 8), bits(code, 15, 12), bits(code, 19, 16),
                       bits(code, 23, 20)};
    decoded call = by(of(X_CALL, A0, ZERO, ZERO), 4 * signed_bits(code, 23, 6), false);
    switch (bits(code, 3, 0)) {
    case 0:  return qrst(f);
    case 1:  return literal(f, bits(code, 23, 8));
    case 2:  return lsai(f, bits(code, 23, 16));
    case 5:  return f.t % 4 ? illegal() : call; /* the other calls turn a register window */
    case 6:  return si(f, code);
    case 7:  return branch(f, signed_bits(code, 23, 16));
    case 8:  return access(X_LOAD, f, 4, f.r);
    case 9:  return access(X_STORE, f, 4, f.r);
    case 10: return of(X_ADD, f.r, f.s, f.t);
    case 11: return with(X_ADD, f.r, f.s, f.t ? (int32_t)f.t : -1);
    case 12: return st2(f);
    case 13: return st3(f);
    }
    return illegal();
}

decoded xtensa_decode(uint32_t code) {
    decoded found = by_op0(code);
    found.bytes = bits(code, 3, 3) ? 2 : 3;
    return found;
}
