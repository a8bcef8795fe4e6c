/* void photon256_permute(uint8_t state[32]), without a table.
 *
 * Each row of eight cells is a register, so shifting a row is a rotation, and mixing works on all
 * columns at once. For the S-box, four rows at a time are turned into four bit planes and back. */
#include "armv7m.inc"

#define ROWS r0, r1, r2, r3, r4, r5, r6, r8
#define TEMP r7
#define SUM r9
#define CONSTANTS lr

/* Exchanges the two bits of a row's number with the two of a bit's place in its cell. */
.macro transpose a, b, c, d
    exchange \a, \b, 1, 0x55555555, TEMP
    exchange \c, \d, 1, 0x55555555, TEMP
    exchange \a, \c, 2, 0x33333333, TEMP
    exchange \b, \d, 2, 0x33333333, TEMP
.endm

/* PRESENT's S-box on bits a to d, least significant first, by the circuit of Albrecht, Courtois,
 * Hulme and Song. */
.macro substitute_planes a, b, c, d
    eors \b, \c
    and TEMP, \c, \b
    eors \d, TEMP
    and TEMP, \b, \d
    eors \c, TEMP
    eor SUM, \a, \c
    orr TEMP, \a, \c
    eors \a, \d
    eor \c, \b, \a
    eor \b, TEMP, \c
    orn \c, \c, SUM
    eors \c, \d
    eor \d, SUM, \b
    mvns \d, \d
.endm

.macro substitute rows:vararg
    transpose \rows
    substitute_planes \rows
    transpose \rows
.endm

/* to = row + z * from, in each cell, modulo z^4 + z + 1. Overwrites `from`. */
.macro times_z_plus to, from, row
    and TEMP, \from, #0x88888888
    eor \from, TEMP
    eor \to, \row, \from, lsl #1
    eor \to, \to, TEMP, lsr #3
    eor \to, \to, TEMP, lsr #2
.endm

/* Each pass replaces the oldest row by the sum of the rows times (2, 4, 2, 11, 2, 8, 5, 6). That is
 * Horner's rule in z, on the rows whose factors have each of the four bits. */
.macro mix passes, v0, v1, v2, v3, v4, v5, v6, v7
    eor SUM, \v3, \v5
    times_z_plus SUM, SUM, \v1
    eor SUM, \v6
    eor SUM, \v7
    eors \v0, \v2
    eors \v0, \v3
    eors \v0, \v4
    eors \v0, \v7
    times_z_plus SUM, SUM, \v0
    times_z_plus \v0, SUM, \v3
    eors \v0, \v6
    .if \passes > 1
        mix (\passes - 1), \v1, \v2, \v3, \v4, \v5, \v6, \v7, \v0
    .endif
.endm

.macro add_constant row, own
    eors \row, TEMP
    .if \own
        eor \row, \row, #\own
    .endif
.endm

/* TEMP is the round's constant. */
.macro round v0, v1, v2, v3, v4, v5, v6, v7
    add_constant \v0, 0
    add_constant \v1, 1
    add_constant \v2, 3
    add_constant \v3, 7
    add_constant \v4, 15
    add_constant \v5, 14
    add_constant \v6, 12
    add_constant \v7, 8
    substitute \v0, \v1, \v2, \v3
    substitute \v4, \v5, \v6, \v7
    .set .Lbits, 4
    .irp row, \v1, \v2, \v3, \v4, \v5, \v6, \v7
        ror \row, \row, #.Lbits
        .set .Lbits, .Lbits + 4
    .endr
    mix 8, \v0, \v1, \v2, \v3, \v4, \v5, \v6, \v7
.endm

begin_function photon256_permute
    push {r4-r9, lr}
    mov r12, r0
    each_word ldr, r12, ROWS
    adr CONSTANTS, .Lconstants
    b .Lnext_round
.Lround:
    round ROWS
.Lnext_round:
    ldrb TEMP, [CONSTANTS], #1
    cmp TEMP, #0
    bne .Lround
    each_word str, r12, ROWS
    pop {r4-r9, pc}

.Lconstants:
    .byte 1, 3, 7, 14, 13, 11, 6, 12, 9, 2, 5, 10, 0
    .balign 2
end_function photon256_permute
