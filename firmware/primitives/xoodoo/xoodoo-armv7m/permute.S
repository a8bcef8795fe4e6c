/* void xoodoo_permute_words(uint32_t state[12]) */
#include "xoodoo_state.inc"

.macro rotate_right bits, registers:vararg
    .irp register, \registers
        rors \register, \register, #\bits
    .endr
.endm

begin_function xoodoo_permute_words
    push {r0, r4-r11, lr}
    ldm r0, {r0-r11}
    rotate_right B_LAG, PLANE_B
    rotate_right C_LAG, PLANE_C
    bl xoodoo_rounds
    rotate_right (32 - B_LAG), PLANE_B
    rotate_right (32 - C_LAG), PLANE_C
    ldr r12, [sp]
    stm r12, {r0-r11}
    pop {r0, r4-r11, pc}
end_function xoodoo_permute_words
