/* Xoodoo[12] as a loop over the columns of a state in memory, for a third of the flash.
 *
 * A column needs two things from the one before it: the effect of its parity, and its lane of plane
 * 1 after theta. So a round first runs columns 2 and 3 as far as theta without storing them, and
 * then all four in full. Plane 2 is stored back where it came from. Its shift by two lanes comes
 * for free, as X goes round it six lanes a round, and twelve rounds bring it home. */
#include "avr.inc"
#include "xoodoo_steps.inc"

PLANE0 = 0
PLANE1 = 4 /* after theta, the parity */
PLANE2 = 8
EFFECT = 12 /* after theta, the column's own lane of plane 1 */
WEST = 16 /* the lane of plane 1 from the column before */
TEMP = 20
ZERO = 21
COLUMN = 22 /* -2 to 3 */
STATE_END = 23 /* the low byte of its address */

PLANE_BYTES = 16

    .section .progmem.xoodoo_constants, "a", @progbits
.Lconstants:
    .word 0x058, 0x038, 0x3C0, 0x0D0, 0x120, 0x014, 0x060, 0x02C, 0x380, 0x0F0, 0x1A0, 0x012
.Lconstants_end:

/* Permutes the 48 bytes at Y, in which plane 1 is complemented. Keeps Y, r24, r25 and the T flag,
 * and changes every other register. */
    .section .text.xoodoo_rounds_small, "ax", @progbits
    .global xoodoo_rounds_small
    .type xoodoo_rounds_small, @function
xoodoo_rounds_small:
    ldi ZL, lo8(.Lconstants)
    ldi ZH, hi8(.Lconstants)
    clr ZERO
    movw XL, YL
    adiw XL, 2 * PLANE_BYTES + 8
    ldi STATE_END, 3 * PLANE_BYTES
    add STATE_END, YL
.Lround:
    adiw YL, 8
    ldi COLUMN, -3
    rjmp .Lcolumn

.Lskip_column:
    adiw YL, 4
    sbrc COLUMN, 0
    sbiw YL, PLANE_BYTES
.Lnext_column:
    copy WEST, EFFECT
    fold EFFECT, PLANE1
.Lcolumn:
    for_i 4, ldd PLANE0 + i, Y + i
    for_i 4, ldd PLANE1 + i, Y + PLANE_BYTES + i
    cp XL, STATE_END
    brne .Lplane2
    sbiw XL, PLANE_BYTES
.Lplane2:
    for_i 4, ld PLANE2 + i, X+
    theta EFFECT, PLANE1, PLANE0, PLANE2
    inc COLUMN
    brmi .Lskip_column

    brne .Lchi
    .irp n, 0, 1 /* iota */
        lpm TEMP, Z+
        eor PLANE0 + \n, TEMP
    .endr
.Lchi:
    rho_chi_rho PLANE0, WEST, PLANE2
    for_i 4, std Y + PLANE_BYTES + i, PLANE0 + i
    for_i 4, st Y+, WEST + i
    sbiw XL, 4
    for_i 4, st X+, BYTE(TURNED(PLANE2), i)
    cpi COLUMN, 3
    breq .Lround_done
    rjmp .Lnext_column

.Lround_done:
    sbiw YL, PLANE_BYTES
    cpi ZL, lo8(.Lconstants_end)
    breq .Ldone
    rjmp .Lround
.Ldone:
    ret
    .size xoodoo_rounds_small, . - xoodoo_rounds_small
