/* void sparkle384_permute(uint32_t state[12], uint8_t steps), for 7 or 11 steps. */
#include "sparkle_state.inc"

begin_function sparkle384_permute
    push {r0, r4-r11, lr}
    subs TEMP, r1, #1
    mov SPARE, r0
    each_word ldr, SPARE, LEFT, RIGHT
    permute
    ldr SPARE, [sp]
    each_word str, SPARE, LEFT, RIGHT
    pop {r0, r4-r11, pc}
end_function sparkle384_permute
