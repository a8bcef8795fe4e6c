/* Ascon's rounds as a loop. TEMP is twice their number. */
#include "ascon_round.inc"

begin_function ascon_rounds_small
    push {lr}
    adr lr, .Lend_of_constants
    sub lr, TEMP
    b .Lnext_round
.Lround:
    eors E2, SPARE_E
    eors O2, SPARE_O
    round
.Lnext_round:
    ldrb SPARE_E, [lr], #1
    ldrb SPARE_O, [lr], #1
    cmp SPARE_E, #0
    bne .Lround
    pop {pc}

    .irp number, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
        split_round_constant \number
        .byte .Leven, .Lodd
    .endr
.Lend_of_constants:
    .byte 0, 0
end_function ascon_rounds_small
