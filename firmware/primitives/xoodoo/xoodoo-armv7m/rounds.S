/* Xoodoo[12] in a straight line, at 49 instructions a round. Every rotation is the shifted operand
 * of another instruction, and the shift of a plane only renames its registers. */
#include "xoodoo_state.inc"

/* to = with OP (from <<< bits) */
.macro with_left op, to, with, from, bits
    with_rotated \op, \to, \with, \from, (-(\bits))
.endm

/* The effect of a column's parity on the next column, but for a rotation by 5 bits. */
.macro fold effect, a, b, c
    with_left eor, \effect, \a, \b, B_LAG
    with_left eor, \effect, \effect, \c, C_LAG
    with_left eor, \effect, \effect, \effect, (14 - 5)
.endm

.macro add_effect effect, a, b, c
    with_left eor, \a, \a, \effect, 5
    with_left eor, \b, \b, \effect, (5 - B_LAG)
    with_left eor, \c, \c, \effect, (5 - C_LAG)
.endm

/* With the rotation of rho-west. On three bits, chi may use each new bit at once. */
.macro chi a, b, c
    .set .Lc_lag, C_LAG + 11
    with_left bic, r12, \c, \b, (B_LAG - .Lc_lag)
    with_left eor, \a, \a, r12, .Lc_lag
    with_left bic, r12, \a, \c, .Lc_lag
    with_left eor, \b, r12, \b, B_LAG
    bic r12, \b, \a
    with_left eor, \c, r12, \c, .Lc_lag
.endm

/* A round for each constant. After four, the planes are back in their own registers. */
.macro rounds b0, b1, b2, b3, c0, c1, c2, c3, constant, others:vararg
    fold r12, A3, \b3, \c3
    fold lr, A0, \b0, \c0
    add_effect r12, A0, \b0, \c0
    fold r12, A1, \b1, \c1
    add_effect lr, A1, \b1, \c1
    fold lr, A2, \b2, \c2
    add_effect r12, A2, \b2, \c2
    add_effect lr, A3, \b3, \c3
    eor A0, A0, #\constant
    chi A0, \b3, \c0
    chi A1, \b0, \c1
    chi A2, \b1, \c2
    chi A3, \b2, \c3
    .ifnb \others
        rounds \b3, \b0, \b1, \b2, \c2, \c3, \c0, \c1, \others
    .endif
.endm

/* Overwrites r12. */
begin_function xoodoo_rounds
    push {lr}
    rounds PLANE_B, PLANE_C, \
        0x058, 0x038, 0x3C0, 0x0D0, 0x120, 0x014, 0x060, 0x02C, 0x380, 0x0F0, 0x1A0, 0x012
    pop {pc}
end_function xoodoo_rounds
