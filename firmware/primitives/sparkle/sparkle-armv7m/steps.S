/* Sparkle384 (Beierle et al.), with every rotation as the shifted operand of another instruction.
 *
 * A step writes the new left half over the right one, so the halves change registers and nothing
 * moves. The loop is therefore two steps long. The number of steps is odd, and the first one moves
 * the halves back. */
#include "sparkle_constants.inc"
#include "sparkle_state.inc"

/* The frame, below the address to return to. */
STEP = 0
LAST_STEP = 4

.macro alzette x, y, c
    add \x, \x, \y, ror #31
    eor \y, \y, \x, ror #24
    eors \x, \c
    add \x, \x, \y, ror #17
    eor \y, \y, \x, ror #17
    eors \x, \c
    add \x, \y
    eor \y, \y, \x, ror #31
    eors \x, \c
    add \x, \x, \y, ror #24
    eor \y, \y, \x, ror #16
    eors \x, \c
.endm

/* Two at a time, because a second load in a row takes only one cycle. */
.macro boxes first, x0, y0, x1, y1, others:vararg
    ldr TEMP, .Lconstants + 4 * \first
    ldr SPARE, .Lconstants + 4 * \first + 4
    alzette \x0, \y0, TEMP
    alzette \x1, \y1, SPARE
    .ifnb \others
        boxes (\first + 2), \others
    .endif
.endm

/* TEMP = ell(a ^ b ^ c), but for a rotation by 16 bits. */
.macro ell_of_sum a, b, c
    eor TEMP, \a, \b
    eors TEMP, \c
    eor TEMP, TEMP, TEMP, lsl #16
.endm

/* The linear layer on the x or the y words. The new left words replace the right ones. */
.macro mix_in_place left0, left1, left2, right0, right1, right2
    eor SPARE, \right0, \left0
    eor \right0, \right1, \left1
    eor \right1, \right2, \left2
    eor \right0, \right0, TEMP, ror #16
    eor \right1, \right1, TEMP, ror #16
    eor \right2, SPARE, TEMP, ror #16
.endm

/* The same, but each half ends up in its own registers. */
.macro mix_and_move left0, left1, left2, right0, right1, right2
    eor SPARE, \right0, \left0
    mov \right0, \left0
    eor \left0, \right1, \left1
    mov \right1, \left1
    eor \left1, \right2, \left2
    mov \right2, \left2
    eor \left0, \left0, TEMP, ror #16
    eor \left1, \left1, TEMP, ror #16
    eor \left2, SPARE, TEMP, ror #16
.endm

.macro first_step x0, y0, x1, y1, x2, y2, x3, y3, x4, y4, x5, y5
    ldr TEMP, .Lconstants
    eor \y0, TEMP
    boxes 0, \x0, \y0, \x1, \y1, \x2, \y2, \x3, \y3, \x4, \y4, \x5, \y5
    ell_of_sum \x0, \x1, \x2
    mix_and_move \y0, \y1, \y2, \y3, \y4, \y5
    ell_of_sum \y3, \y4, \y5
    mix_and_move \x0, \x1, \x2, \x3, \x4, \x5
.endm

/* TEMP is the number of the step. */
.macro step x0, y0, x1, y1, x2, y2, x3, y3, x4, y4, x5, y5
    adr SPARE, .Lconstants
    ldr SPARE, [SPARE, TEMP, lsl #2]
    eor \y0, SPARE
    eor \y1, TEMP
    boxes 0, \x0, \y0, \x1, \y1, \x2, \y2, \x3, \y3, \x4, \y4, \x5, \y5
    ell_of_sum \x0, \x1, \x2
    mix_in_place \y0, \y1, \y2, \y3, \y4, \y5
    ell_of_sum \y0, \y1, \y2
    mix_in_place \x0, \x1, \x2, \x3, \x4, \x5
.endm

begin_function sparkle384_steps
    push {r5, TEMP, SPARE} /* The first only makes room. */
    first_step LEFT, RIGHT
    movs TEMP, #0
.Ltwo_steps:
    adds SPARE, TEMP, #2
    str SPARE, [sp, #STEP]
    adds TEMP, #1
    step LEFT, RIGHT
    ldr TEMP, [sp, #STEP]
    step RIGHT, LEFT
    ldr TEMP, [sp, #STEP]
    ldr SPARE, [sp, #LAST_STEP]
    cmp TEMP, SPARE
    bne .Ltwo_steps
    pop {TEMP, SPARE, pc}

    .balign 4
.Lconstants:
    step_constants
end_function sparkle384_steps
