/* Sparkle384, on the registers of sparkle_state.inc. The last instructions of each box write to
 * where the branch is wanted next, so the halves change places without a move. */
#include "sparkle_state.inc"

/* x += y >>> r; y ^= x >>> t; x ^= c. The 16s allow for the rotation of the Y registers. */
.macro alzette_pass new_x, new_y, x, y, c, r, t
    with_rotated add, \x, \x, \y, \r + 16, TEMP
    with_rotated xor, \new_y, \y, \x, \t + 16, TEMP
    xor \new_x, \x, \c
.endm

.macro alzette new_x, new_y, x, y, c
    alzette_pass \x, \y, \x, \y, \c, 31, 24
    alzette_pass \x, \y, \x, \y, \c, 17, 17
    alzette_pass \x, \y, \x, \y, \c, 0, 31
    alzette_pass \new_x, \new_y, \x, \y, \c, 24, 16
.endm

.macro xor3 to, a, b, c
    xor \to, \a, \b
    xor \to, \to, \c
.endm

/* STEPS_END comes in as the number of steps times STEP_BYTES. */
begin_function sparkle384_steps
    lla STEP, sparkle_step_constants
    add STEPS_END, STEPS_END, STEP
.Lstep:
    each_word lw, STEP, 0, SPARE_X, SPARE_Y
    xor Y0, Y0, SPARE_X
    xor Y1, Y1, SPARE_Y

    alzette SPARE_X, SPARE_Y, X3, Y3, C3
    alzette X3, Y3, X0, Y0, C0
    alzette X0, Y0, X4, Y4, C4
    alzette X4, Y4, X1, Y1, C1
    alzette X1, Y1, X5, Y5, C5
    alzette X5, Y5, X2, Y2, C2

    /* Branch 2 is free, and holds the two cross terms until its own turn. */
    xor3 Y2, X3, X4, X5
    xor3 X2, Y3, Y4, Y5
    cross_terms Y2, X2
    xor3 X0, X0, X4, X2
    xor3 Y0, Y0, Y4, Y2
    xor3 X1, X1, X5, X2
    xor3 Y1, Y1, Y5, Y2
    xor3 X2, X2, X3, SPARE_X
    xor3 Y2, Y2, Y3, SPARE_Y

    addi STEP, STEP, STEP_BYTES
    bne STEP, STEPS_END, .Lstep
    ret
end_function sparkle384_steps

#define BOX_CONSTANTS 0xB7E15162, 0xBF715880, 0x38B4DA56, 0x324E7738, 0xBB1185EB, 0x4F7C7B57

    .global sparkle_box_constants
begin_table sparkle_box_constants
    .word BOX_CONSTANTS
end_table sparkle_box_constants

/* What each step adds to Y0 and Y1: constant number (step mod 8), and the step, both rotated. */
begin_table sparkle_step_constants
    .set .Lnumber, 0
    .irp constant, BOX_CONSTANTS, 0xCFBFA1C8, 0xC2B3293D, BOX_CONSTANTS
        .if .Lnumber < BIG_STEPS
            .half \constant >> 16, \constant & 0xFFFF
            .half 0, .Lnumber
        .endif
        .set .Lnumber, .Lnumber + 1
    .endr
end_table sparkle_step_constants
