/* The steps of a Xoodoo round on one column in registers, with plane 1 complemented. The file that
 * includes this sets TEMP to the low register of a free pair, and ZERO to its high register. */

/* A lane is named by the register of its byte 0. The others follow cyclically within an aligned
 * group of four, so TURNED names the same registers as a lane rotated by 16 bits. */
#define BYTE(lane, i) (((lane) & ~3) + (((lane) + (i)) & 3))
#define TURNED(lane) ((lane) ^ 2)

.macro copy to, from
    for_i 2, movw BYTE(\to, 2 * i), BYTE(\from, 2 * i)
.endm

/* to ^= from <<< 8 * bytes */
.macro xor to, from, bytes=0
    for_i 4, eor BYTE(\to, i), BYTE(\from, i - \bytes)
.endm

.macro rotate_left lane, bits
    .rept \bits
        lsl BYTE(\lane, 0)
        for_i 3, rol BYTE(\lane, i + 1)
        adc BYTE(\lane, 0), ZERO
    .endr
.endm

/* One bit to the right, with TEMP supplying the bit that wraps round. */
.macro shift_right lane
    lsr TEMP
    for_i 4, ror BYTE(\lane, 3 - i)
.endm

/* effect = parity <<< 14 ^ parity <<< 5, which are 16 - 2 and 8 - 3 bits. Destroys the parity. */
.macro fold effect, parity
    mov TEMP, BYTE(\parity, 0)
    shift_right \parity
    shift_right \parity
    copy \effect, TURNED(\parity)
    shift_right \parity
    xor \effect, \parity, 1
.endm

/* Adds the effect to the lanes of a column and takes the parity that they had, without a copy: the
 * lane `moved` ends up in place of the effect, and the parity in place of that lane. */
.macro theta effect, moved, second, third
    xor \second, \effect
    xor \third, \effect
    xor \effect, \moved
    xor \moved, \second
    xor \moved, \third
.endm

/* Chi on one byte of each plane, where `b` and its copy `old_b` are complemented. The new a goes to
 * b and the new b to a. The last line may use the new a, which is the old one where it matters. */
.macro chi_byte a, b, c, old_b
    and \b, \c
    eor \b, \a
    com \c
    and \a, \c
    eor \a, \old_b
    or \old_b, \b
    eor \c, \old_b
.endm

/* Chi, with the rotations of rho-west before it and of rho-east after it. Planes 0 and 1 change
 * places, and plane 2 comes out in TURNED(plane2). Needs and leaves ZERO at zero. */
.macro rho_chi_rho plane0, plane1, plane2
    rotate_left \plane2, 3
    .irp n, 0, 2
        movw TEMP, BYTE(\plane1, \n)
        chi_byte BYTE(\plane0, \n), BYTE(\plane1, \n), BYTE(\plane2, \n - 1), TEMP
        chi_byte BYTE(\plane0, \n + 1), BYTE(\plane1, \n + 1), BYTE(\plane2, \n), (TEMP + 1)
    .endr
    clr ZERO
    rotate_left \plane0, 1
.endm
