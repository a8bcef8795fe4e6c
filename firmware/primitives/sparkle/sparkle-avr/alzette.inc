/* The ARX-box Alzette. A word is four consecutive registers, named by the number of the lowest.
 * A rotation by whole bytes only changes which registers an instruction names. */
#include "sparkle_constants.inc"

/* Holds 0x7F. Comparing it with a byte copies the byte's top bit into the carry. */
#define below_top_bit 25

.macro load_constant to, index
    .irp i, 0, 1, 2, 3
        ldi \to + \i, (.Lconstant\index >> (8 * \i)) & 0xFF
    .endr
.endm

.macro copy_word to, from
    movw \to, \from
    movw \to + 2, \from + 2
.endm

/* to ^= from >>> bits, for a multiple of 8 bits. */
.macro xor_word to, from, bits=0
    .irp i, 0, 1, 2, 3
        eor \to + \i, \from + (\i + \bits / 8) % 4
    .endr
.endm

/* to += from >>> bits, likewise. With first=adc, the carry is added too. */
.macro add_word to, from, bits=0, first=add
    \first \to, \from + \bits / 8
    .irp i, 1, 2, 3
        adc \to + \i, \from + (\i + \bits / 8) % 4
    .endr
.endm

/* to = from >>> 1 */
.macro copy_turned_right to, from
    mov \to, \from
    lsr \to
    copy_word \to, \from
    .irp i, 3, 2, 1, 0
        ror \to + \i
    .endr
.endm

/* to = from <<< 1 */
.macro copy_turned_left to, from
    copy_word \to, \from
    cp below_top_bit, \from + 3
    .irp i, 0, 1, 2, 3
        rol \to + \i
    .endr
.endm

/* 76 cycles. The word c holds the constant, and t is overwritten. */
.macro alzette x, y, t, c
    cp below_top_bit, \y + 3 /* y >>> 31 is y + y + the top bit of y. */
    add_word \x, \y, first=adc
    add_word \x, \y
    xor_word \y, \x, 24
    xor_word \x, \c

    copy_turned_right \t, \y
    add_word \x, \t, 16
    copy_turned_right \t, \x
    xor_word \y, \t, 16
    xor_word \x, \c

    add_word \x, \y
    copy_turned_left \t, \x
    xor_word \y, \t
    xor_word \x, \c

    add_word \x, \y, 24
    xor_word \y, \x, 16
    xor_word \x, \c
.endm
