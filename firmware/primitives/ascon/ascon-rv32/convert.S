/* With Zbb, turns SPARE_A and SPARE_B from low and high halves into even and odd bits, and back.
 * Each stage exchanges one bit of a bit's place with the choice of register. */
#include "ascon_state.inc"

.macro stage bits
    li ROUND, STAGE_MASK(\bits)
    exchange \bits, ROUND
.endm

.macro converter name, stages:vararg
begin_function \name
    .irp bits, \stages
        stage \bits
    .endr
    ret
end_function \name
.endm

#ifdef __riscv_zbb
converter ascon_split, 16, 8, 4, 2, 1
converter ascon_join, 1, 2, 4, 8, 16
#endif
