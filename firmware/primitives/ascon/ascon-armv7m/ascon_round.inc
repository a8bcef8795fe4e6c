/* A round of Ascon after its constant, in 50 instructions. */
#include "ascon_state.inc"

/* The S-box on one half of each word. With p = x1 ^ x2, q = x3 ^ x4 and r = x0 ^ x4:
 *
 *     y0 = q ^ (x1 | (p ^ r))     y1 = r ^ (p | (x1 ^ x3))     y2 = p ^ (x3 | ~x4)
 *     y3 = p ^ (x0 | q)           y4 = q ^ (x1 & ~r)
 *
 * The results y0 to y4 are left in x2, x3, x4, x0 and q. */
.macro substitute_half x0, x1, x2, x3, x4, q
    eors \x2, \x1
    eor \q, \x3, \x4
    eor TEMP, \x0, \x4

    orn \x4, \x3, \x4
    eors \x4, \x2

    eors \x3, \x1
    orrs \x3, \x2
    eors \x3, TEMP

    orrs \x0, \q
    eors \x0, \x2

    eors \x2, TEMP
    orrs \x2, \x1
    eors \x2, \q

    bics \x1, TEMP
    eors \q, \x1
.endm

/* (even, odd) = (with_even, with_odd) ^ ((from_even, from_odd) >>> bits), as 64-bit words. */
.macro xor_rotated_word even, odd, with_even, with_odd, from_even, from_odd, bits
    .if (\bits) & 1
        with_rotated eor, \even, \with_even, \from_odd, ((\bits) >> 1)
        with_rotated eor, \odd, \with_odd, \from_even, (((\bits) >> 1) + 1)
    .else
        with_rotated eor, \even, \with_even, \from_even, ((\bits) >> 1)
        with_rotated eor, \odd, \with_odd, \from_odd, ((\bits) >> 1)
    .endif
.endm

/* x = y ^ (t >>> first), where t = y ^ (y >>> (second - first)). Each half of t waits in the
 * register of x that needs it. */
.macro diffuse even, odd, y_even, y_odd, first, second
    .set .Ldistance, (\second - \first) & 63
    .if \first & 1
        xor_rotated_word \odd, \even, \y_even, \y_odd, \y_even, \y_odd, .Ldistance
        xor_rotated_word \even, \odd, \y_even, \y_odd, \odd, \even, \first
    .else
        xor_rotated_word \even, \odd, \y_even, \y_odd, \y_even, \y_odd, .Ldistance
        xor_rotated_word \even, \odd, \y_even, \y_odd, \even, \odd, \first
    .endif
.endm

.macro round
    substitute_half E0, E1, E2, E3, E4, SPARE_E
    substitute_half O0, O1, O2, O3, O4, SPARE_O

    /* Each word returns to its own registers, which the line before has just set free. */
    diffuse E1, O1, E3, O3, 39, 61
    diffuse E3, O3, E0, O0, 10, 17
    diffuse E0, O0, E2, O2, 19, 28
    diffuse E2, O2, E4, O4, 6, 1
    diffuse E4, O4, SPARE_E, SPARE_O, 7, 41
.endm
