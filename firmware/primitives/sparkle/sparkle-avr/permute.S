/* void sparkle384_permute(uint32_t state[12], uint8_t steps), for 7 or 11 steps.
 *
 * sparkle384_absorb only permutes if its block is zeros. An odd number of steps leaves each half
 * in the other's place. */
#include "avr.inc"

BLOCK_BYTES = 16
HALF_BYTES = 24

    .section .text.sparkle384_permute, "ax", @progbits
    .global sparkle384_permute
    .type sparkle384_permute, @function
sparkle384_permute:
    save_registers
    movw ZL, r24
    movw YL, r24
    adiw YL, HALF_BYTES
    for_i BLOCK_BYTES, push r1
    get_stack_pointer PAIR_X
    adiw XL, 1
    mov r24, r22
    dec r24
    swap r24
    call sparkle384_absorb

    ldi r24, HALF_BYTES
1:  ld r0, Y
    ld r1, Z
    st Y+, r1
    st Z+, r0
    dec r24
    brne 1b

    get_stack_pointer PAIR_X
    adiw XL, BLOCK_BYTES
    set_stack_pointer PAIR_X, r0
    restore_registers
    ret
    .size sparkle384_permute, . - sparkle384_permute
