/* Ascon's permutation on ten words, which are the even and then the odd half of each of x0 to x4.
 *
 * Only the low registers can compute. The even halves take the S-box there and then change places
 * with the odd ones, which wait in r8 to r12. The linear layer puts both back. */
#include "ascon_halves.inc"
#include "thumb.inc"

#define T r5
#define U r6
#define AMOUNT r7

/* The S-box on one half of each word. With p = x1 ^ x2, q = x3 ^ x4 and r = x0 ^ x4:
 *
 *     y0 = q ^ (x1 | (p ^ r))     y1 = r ^ (p | (x1 ^ x3))     y2 = ~(p ^ (x4 & q))
 *     y3 = p ^ (x0 | q)           y4 = q ^ (x1 & ~r)
 *
 * The results y0 to y4 are left in x2, x3, x4, x0 and x1. */
.macro substitute_half x0, x1, x2, x3, x4, q=T, r=AMOUNT
    eors \x2, \x1
    movs \q, \x3
    eors \q, \x4
    movs \r, \x0
    eors \r, \x4

    eors \x3, \x1
    orrs \x3, \x2
    eors \x3, \r

    ands \x4, \q
    eors \x4, \x2
    mvns \x4, \x4

    orrs \x0, \q
    eors \x0, \x2

    eors \x2, \r
    orrs \x2, \x1
    eors \x2, \q

    bics \x1, \r
    eors \x1, \q
.endm

/* Rotates a 64-bit word right. After an odd number of bits, its halves are in each other's place. */
.macro rotate even, odd, bits
    .if (\bits) >> 1
        movs AMOUNT, #(\bits) >> 1
        rors \odd, AMOUNT
    .endif
    .if (\bits) & 1
        movs AMOUNT, #((\bits) >> 1) + 1
    .endif
    rors \even, AMOUNT
.endm

/* x = y ^ (t >>> first), where t = y ^ (y >>> (second - first)). The odd half of y is in `low` and
 * its even half in `high`, and those of x go the other way round. */
.macro diffuse low, high, first, second
    mov T, \high
    movs U, \low
    rotate T, U, (\second - \first)
    mov AMOUNT, \high
    .if (\second - \first) & 1
        finish \low, \high, U, T, \first
    .else
        finish \low, \high, T, U, \first
    .endif
.endm

.macro finish low, high, even, odd, bits
    eors \even, AMOUNT
    eors \odd, \low
    rotate \even, \odd, \bits
    .if \bits & 1
        put_back \low, \high, \odd, \even
    .else
        put_back \low, \high, \even, \odd
    .endif
.endm

.macro put_back low, high, even, odd
    eors \odd, \low
    mov \low, \high
    eors \low, \even
    mov \high, \odd
.endm

/* Moves each register into the one before it. */
.macro shift_registers to, from, others:vararg
    mov \to, \from
    .ifnb \others
        shift_registers \from, \others
    .endif
.endm

.macro load_word low, high
    ldm T!, {\low, U}
    mov \high, U
.endm

.macro store_word low, high
    mov U, \high
    stm T!, {\low, U}
.endm

.macro each_word action
    \action r0, r8
    \action r1, r9
    \action r2, r10
    \action r3, r11
    \action r4, r12
.endm

.macro rounds numbers:vararg
    .irp number, \numbers
        split_round_constant \number
        movs T, #.Leven
        movs U, #.Lodd
        bl .Lround
    .endr
.endm

/* void ascon_permute_halves(uint32_t state[10], int rounds), for 8 or 12 rounds. */
begin_function ascon_permute_halves
    save_registers_v6m
    push {r0}
    movs T, r0
    cmp r1, #8
    each_word load_word
    beq .Leight_rounds
    rounds 0, 1, 2, 3
.Leight_rounds:
    rounds 4, 5, 6, 7, 8, 9, 10, 11
    pop {T}
    each_word store_word
    restore_and_return_v6m

.Lround:
    eors r2, T
    substitute_half r0, r1, r2, r3, r4
    shift_registers T, r8, r2, r12, r1, r11, r0, r10, r4, r9, r3, T
    eors r0, U
    substitute_half r3, r4, r0, r1, r2
    diffuse r0, r8, 19, 28
    diffuse r1, r9, 39, 61
    diffuse r2, r10, 1, 6
    diffuse r3, r11, 10, 17
    diffuse r4, r12, 7, 41
    bx lr
end_function ascon_permute_halves
