/* Arithmetic and the status register. */
#ifndef ALU_H
#define ALU_H

#include <stdbool.h>
#include <stdint.h>

/* Each flag is kept in the form that is cheapest to compute, since few are ever read. */
struct flags {
    unsigned c;       /* 0 or 1 */
    unsigned nonzero; /* Z is set when this is 0 */
    unsigned n, v, s; /* in bit 7 */
    unsigned h;       /* in bit 4 */
    unsigned t_and_i; /* in bits 6 and 7, as in SREG */
};

enum { FLAG_C, FLAG_Z, FLAG_T = 6, FLAG_I };

static inline uint8_t flags_pack(const struct flags *f) {
    return (uint8_t)(f->c | !f->nonzero << 1 | (f->n >> 5 & 4) | (f->v >> 4 & 8) |
                     (f->s >> 3 & 16) | (f->h << 1 & 32) | f->t_and_i);
}

static inline struct flags flags_unpack(unsigned sreg) {
    return (struct flags){sreg & 1,  ~sreg & 2, sreg << 5,  sreg << 4,
                          sreg << 3, sreg >> 1, sreg & 0xC0};
}

static inline bool flag(const struct flags *f, unsigned bit) {
    return bit == FLAG_Z ? !f->nonzero : bit == FLAG_C ? f->c : flags_pack(f) >> bit & 1u;
}

static inline uint8_t with_bit(unsigned byte, unsigned bit, bool value) {
    return (uint8_t)((byte & ~(1u << bit)) | (unsigned)value << bit);
}

static inline void set_flag(struct flags *f, unsigned bit, bool value) {
    if (bit >= FLAG_T)
        f->t_and_i = with_bit(f->t_and_i, bit, value);
    else
        *f = flags_unpack(with_bit(flags_pack(f), bit, value));
}

/* Sets Z, N, V and S. Bit 7 of `overflow` is V. */
static inline uint8_t alu_result(struct flags *f, unsigned result, unsigned overflow) {
    f->nonzero = result & 0xFF;
    f->n = result;
    f->v = overflow;
    f->s = result ^ overflow;
    return (uint8_t)result;
}

static inline uint8_t alu_add(struct flags *f, unsigned a, unsigned b, unsigned carry) {
    unsigned sum = a + b + carry;
    f->c = sum >> 8;
    f->h = a ^ b ^ sum;
    return alu_result(f, sum, (a ^ sum) & (b ^ sum));
}

static inline uint8_t alu_sub(struct flags *f, unsigned a, unsigned b, unsigned borrow) {
    unsigned difference = a - b - borrow;
    f->c = difference >> 31;
    f->h = a ^ b ^ difference;
    return alu_result(f, difference, (a ^ b) & (a ^ difference));
}

/* Subtraction with carry can clear Z but not set it. */
static inline uint8_t alu_sbc(struct flags *f, unsigned a, unsigned b) {
    unsigned nonzero = f->nonzero;
    uint8_t difference = alu_sub(f, a, b, f->c);
    f->nonzero |= nonzero;
    return difference;
}

/* `top` is the new bit 7, in its place. */
static inline uint8_t alu_shift_right(struct flags *f, unsigned a, unsigned top) {
    f->c = a & 1;
    return alu_result(f, a >> 1 | top, top ^ a << 7);
}

/* ADIW and SBIW, given the result with its carry in bit 16 and V in bit 15 of `overflow`. */
static inline unsigned alu_word(struct flags *f, unsigned result, unsigned overflow) {
    alu_result(f, result >> 8, overflow >> 8);
    f->nonzero = result & 0xFFFF;
    f->c = result >> 16 & 1;
    return result;
}

/* The fractional multiplications shift by 1, the others by 0. */
static inline unsigned alu_multiply(struct flags *f, int a, int b, unsigned shift) {
    unsigned product = (unsigned)(a * b);
    f->c = product >> 15 & 1;
    return f->nonzero = product << shift & 0xFFFF;
}

#endif
