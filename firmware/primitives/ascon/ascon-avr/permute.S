/* ascon_permute() for callers in C: moves the state to where ascon_rounds wants it, and back. */
#include "ascon_state.inc"

STATE = 24
ROUNDS = 22

    .section .text.ascon_permute, "ax", @progbits
    .global ascon_permute
    .type ascon_permute, @function
ascon_permute:
    save_registers
    push STATE
    push STATE + 1
    movw ZL, STATE
    ldi CONSTANT, CONSTANT_STEP
    mul CONSTANT, ROUNDS
    ldi CONSTANT, CONSTANT_END
    add CONSTANT, r0
    for_i 24, ld X0 + i, Z+
    .rept STACKED_BYTES
        ld r0, Z+
        push r0
    .endr

    call ascon_rounds

    get_stack_pointer PAIR_Z
    ldd YH, Z + STACKED_BYTES + 1
    ldd YL, Z + STACKED_BYTES + 2
    for_i 24, st Y+, X0 + i
    .irp n, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0
        pop r0
        std Y + \n, r0
    .endr
    pop r0
    pop r0
    restore_registers
    ret
    .size ascon_permute, . - ascon_permute
