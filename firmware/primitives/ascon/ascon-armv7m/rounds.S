/* Ascon's rounds in a straight line, with an entry for each number of rounds in use. */
#include "ascon_round.inc"

.macro rounds numbers:vararg
    .irp number, \numbers
        split_round_constant \number
        eor E2, E2, #.Leven
        eor O2, O2, #.Lodd
        round
    .endr
.endm

.macro entry name
    .global \name
    .type \name, %function
\name:
.endm

begin_function ascon_rounds_12
    rounds 0, 1, 2, 3
entry ascon_rounds_8
    rounds 4, 5
entry ascon_rounds_6
    rounds 6, 7, 8, 9, 10, 11
    bx lr
end_function ascon_rounds_12
