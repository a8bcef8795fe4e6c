/* void crypto_permute(void *state): seven steps on twelve words, x0 and y0 first. */
#include "sparkle_state.inc"

/* Without Zbb, the cheapest way to rotate y is to move its halves one by one. */
.macro load_branch j, x, y
#ifdef __riscv_zbb
    lw \y, 8 * \j + 4(a0)
    lw \x, 8 * \j(a0)
    rori \y, \y, 16
#else
    lhu TEMP, 8 * \j + 4(a0)
    lhu \y, 8 * \j + 6(a0)
    lw \x, 8 * \j(a0)
    slli TEMP, TEMP, 16
    or \y, \y, TEMP
#endif
.endm

.macro store_branch j, x, y
#ifdef __riscv_zbb
    rori \y, \y, 16
    sw \y, 8 * \j + 4(a0)
#else
    srli TEMP, \y, 16
    sh TEMP, 8 * \j + 4(a0)
    sh \y, 8 * \j + 6(a0)
#endif
    sw \x, 8 * \j(a0)
.endm

.macro each_branch action
    \action 0, X0, Y0
    \action 1, X1, Y1
    \action 2, X2, Y2
    \action 3, X3, Y3
    \action 4, X4, Y4
    \action 5, X5, Y5
.endm

begin_function crypto_permute
    enter 4, ra, SPARKLE_SAVED
    sw a0, 0(sp)
    each_branch load_branch
    load_box_constants
    sparkle384 SLIM_STEPS
    lw a0, 0(sp)
    each_branch store_branch
    leave ra, SPARKLE_SAVED
end_function crypto_permute
