/* Ascon's rounds, on the registers of ascon_state.inc. The loop has two rounds, or one with
 * ASCON_SMALL.
 *
 * The S-box is 15 gates if an AND or OR may take a complemented input, as with Zbb. Without Zbb,
 * x2, x3 and x4 enter it complemented, so that each such gate becomes a plain AND or OR. Of the
 * results only y3 is then complemented, and stays so, because diffusion XORs three terms. That
 * leaves three NOTs a round: two for x4, and one for the half of x2 that gets no constant. */
#include "ascon_state.inc"

/* The S-box on one half of each word. With p = x1 ^ x2, q = x3 ^ x4 and r = x0 ^ x4:
 *
 *     y0 = q ^ (x1 | (p ^ r))     y1 = r ^ (p | (x1 ^ x3))     y2 = ~(p ^ (q & ~x3))
 *     y3 = p ^ (x0 | q)           y4 = q ^ (x1 & ~r)
 *
 * The results y0 to y4 are left in x2, x3, x4, x0 and spare. */
.macro substitute_half x0, x1, x2, x3, x4, spare, or1, and_not, xor_not
    xor \x2, \x2, \x1    /* p */
    xor \spare, \x3, \x4 /* q */
    xor TEMP, \x0, \x4   /* r */

    \and_not \x4, \spare, \x3
    \xor_not \x4, \x4, \x2

    xor \x3, \x3, \x1
    \or1 \x3, \x3, \x2
    xor \x3, \x3, TEMP

    or \x0, \x0, \spare
    xor \x0, \x0, \x2

    xor \x2, \x2, TEMP
    or \x2, \x2, \x1
    xor \x2, \x2, \spare

    \and_not \x1, \x1, TEMP
    xor \spare, \spare, \x1
.endm

.macro substitute gates:vararg
    substitute_half A0, A1, A2, A3, A4, SPARE_A, \gates
    substitute_half B0, B1, B2, B3, B4, SPARE_B, \gates
.endm

/* to = with ^ the low half of ((high, low) >> bits) */
.macro xor_shifted to, with, low, high, bits
    srli TEMP, \low, \bits
    xor \to, \with, TEMP
    slli TEMP, \high, 32 - \bits
    xor \to, \to, TEMP
.endm

/* (a, b) = (with_a, with_b) ^ ((from_a, from_b) >>> bits), as 64-bit words. */
.macro xor_rotated_word a, b, with_a, with_b, from_a, from_b, bits
#ifdef __riscv_zbb
    .if \bits % 2
        with_rotated xor, \a, \with_a, \from_b, \bits / 2, TEMP
        with_rotated xor, \b, \with_b, \from_a, \bits / 2 + 1, TEMP
    .else
        with_rotated xor, \a, \with_a, \from_a, \bits / 2, TEMP
        with_rotated xor, \b, \with_b, \from_b, \bits / 2, TEMP
    .endif
#else
    .if \bits < 32
        xor_shifted \a, \with_a, \from_a, \from_b, \bits
        xor_shifted \b, \with_b, \from_b, \from_a, \bits
    .else
        xor_rotated_word \a, \b, \with_a, \with_b, \from_b, \from_a, (\bits - 32)
    .endif
#endif
.endm

.macro diffuse a, b, from_a, from_b, first, second
    xor_rotated_word \a, \b, \from_a, \from_b, \from_a, \from_b, \first
    xor_rotated_word \a, \b, \a, \b, \from_a, \from_b, \second
.endm

/* Each word returns to its own registers, which the line before has just set free. */
.macro diffuse_words
    diffuse A1, B1, A3, B3, 61, 39
    diffuse A3, B3, A0, B0, 10, 17
    diffuse A0, B0, A2, B2, 19, 28
    diffuse A2, B2, A4, B4, 1, 6
    diffuse A4, B4, SPARE_A, SPARE_B, 7, 41
.endm

#ifdef ASCON_SMALL
ROUNDS_A_PASS = 1
#else
ROUNDS_A_PASS = 2
#endif

#ifdef __riscv_zbb

/* ROUND comes as the offset of the first constant from the table's end. */
begin_function ascon_rounds
    lla ROUNDS_END, ascon_round_constants + 2 * ROUNDS
    add ROUND, ROUND, ROUNDS_END
.Lpass:
    .set .Lround, 0
    .rept ROUNDS_A_PASS
        lbu SPARE_A, 2 * .Lround(ROUND)
        lbu SPARE_B, 2 * .Lround + 1(ROUND)
        xor A2, A2, SPARE_A
        xor B2, B2, SPARE_B
        substitute or, andn, xnor
        diffuse_words
        .set .Lround, .Lround + 1
    .endr
    addi ROUND, ROUND, 2 * ROUNDS_A_PASS
    bne ROUND, ROUNDS_END, .Lpass
    ret
end_function ascon_rounds

begin_table ascon_round_constants
    .set .Lround, 0
    .rept ROUNDS
        split_round_constant .Lround
        .byte .Leven, .Lodd
        .set .Lround, .Lround + 1
    .endr
end_table ascon_round_constants

#else

/* ROUND is the complement of the round's constant. */
begin_function ascon_rounds
    li ROUNDS_END, ~ROUND_CONSTANT(ROUNDS)
.Lpass:
    .rept ROUNDS_A_PASS
        xor A2, A2, ROUND
        complement B2
        substitute and, and, xor
        complement SPARE_A, SPARE_B
        diffuse_words
        addi ROUND, ROUND, ROUND_CONSTANT(0) - ROUND_CONSTANT(1)
    .endr
    bne ROUND, ROUNDS_END, .Lpass
    ret
end_function ascon_rounds

#endif
