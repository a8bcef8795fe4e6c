/* Turns eight bytes, as two little-endian loads give them, into the halves of a word and back. The
 * file that includes this defines ASCON_LITTLE_ENDIAN. */
#include "ascon_state.inc"

PAD = 0x80 - 0x7F * ASCON_LITTLE_ENDIAN

.macro reverse_if_big_endian first, second
    .if !ASCON_LITTLE_ENDIAN
        rev TEMP, \first
        rev \first, \second
        mov \second, TEMP
    .endif
.endm

/* Each stage exchanges one bit of a bit's place with the choice of register. */
.macro split_inline first, second
    reverse_if_big_endian \first, \second
    exchange_halfwords \first, \second, TEMP
    exchange \first, \second, 8, 0x00FF00FF, TEMP
    exchange \first, \second, 4, 0x0F0F0F0F, TEMP
    exchange \first, \second, 2, 0x33333333, TEMP
    exchange \first, \second, 1, 0x55555555, TEMP
.endm

.macro join_inline first, second
    exchange \first, \second, 1, 0x55555555, TEMP
    exchange \first, \second, 2, 0x33333333, TEMP
    exchange \first, \second, 4, 0x0F0F0F0F, TEMP
    exchange \first, \second, 8, 0x00FF00FF, TEMP
    exchange_halfwords \first, \second, TEMP
    reverse_if_big_endian \first, \second
.endm
