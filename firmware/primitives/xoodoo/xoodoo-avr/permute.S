/* void xoodoo_permute_words(uint32_t state[12])
 *
 * xoodoo_rounds wants lanes A02, A03, A12, A13 and A20 next to each other. The last three already
 * are, and the first two move to the places of A10 and A11, which are in registers meanwhile. */
#include "xoodoo_state.inc"

PLANE1 = 16
SHIFTED = PLANE1 - AT_A02 /* from the state to where Z points during the rounds */
TEMP = 28

.macro move_byte to, from
    ldd TEMP, Z + \from + i
    std Z + \to + i, TEMP
.endm

.macro complement_in_memory
    ldd TEMP, Z + PLANE1 + 8 + i
    com TEMP
    std Z + PLANE1 + 8 + i, TEMP
.endm

.macro each_lane action
    for_i 4, \action A00, 0
    for_i 4, \action A01, 4
    for_i 4, \action A10, PLANE1
    for_i 4, \action A11, (PLANE1 + 4)
    for_i 4, \action A21, 36
    for_i 4, \action A22, 40
    for_i 4, \action A23, 44
.endm

.macro load lane, offset
    ldd \lane + i, Z + \offset + i
.endm

.macro store lane, offset
    std Z + \offset + i, \lane + i
.endm

    .section .text.xoodoo_permute_words, "ax", @progbits
    .global xoodoo_permute_words
    .type xoodoo_permute_words, @function
xoodoo_permute_words:
    save_registers
    movw ZL, r24
    each_lane load
    for_i 8, move_byte PLANE1, 8
    rcall .Lcomplement_plane1
    adiw ZL, SHIFTED
    call xoodoo_rounds
    sbiw ZL, SHIFTED
    rcall .Lcomplement_plane1
    for_i 8, move_byte 8, PLANE1
    each_lane store
    restore_registers
    ret

.Lcomplement_plane1:
    for_i 4, com A10 + i
    for_i 4, com A11 + i
    for_i 8, complement_in_memory
    ret
    .size xoodoo_permute_words, . - xoodoo_permute_words
