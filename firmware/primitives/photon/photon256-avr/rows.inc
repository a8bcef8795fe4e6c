/* SubCells and ShiftRows. Each macro works on two interleaved rows, which start at the register
 * `rows`, and may overwrite the register pair `spare`. */

.macro on_both op, to, from
    \op \to, \from
    \op \to + 1, \from + 1
.endm

/* The S-box is that of PRESENT. These are the 14 gates of Albrecht, Courtois, Hulme and Song,
 * scheduled for two-operand instructions at the price of four copies.
 * Planes 0, 1, 2, 3 arrive in a, b, c, d and leave in d, b, c, a. */
.macro sbox a, b, c, d, spare
    on_both eor, \b, \c
    movw \spare, \c
    on_both and, \c, \b
    on_both eor, \c, \d
    movw \d, \b
    on_both and, \b, \c
    on_both eor, \b, \spare
    movw \spare, \a
    on_both eor, \a, \b
    com \a
    com \a + 1
    on_both or, \b, \spare
    on_both eor, \spare, \c
    on_both eor, \d, \spare
    on_both eor, \b, \d
    on_both or, \d, \a
    on_both eor, \c, \d
    movw \d, \spare
    on_both eor, \a, \b
.endm

.macro substitute rows, spare
    sbox \rows, (\rows + 2), (\rows + 4), (\rows + 6), \spare
.endm

.macro rotate_left byte, zero
    lsl \byte
    adc \byte, \zero
.endm

/* `copy` holds the same value as `byte`, and is used up bit by bit. */
.macro rotate_right byte, copy
    lsr \copy
    ror \byte
.endm

/* Row i turns left by i bits. SWAP turns it by four. */
.macro shift_rows_0_1 spare
    clr \spare
    .irp p, 0, 1, 2, 3
        rotate_left PLANE(1, \p), \spare
    .endr
.endm

.macro shift_rows_2_to_7 spare
    .irp p, 0, 1, 2, 3
        swap PLANE(3, \p)
        mov \spare, PLANE(3, \p)
        rotate_right PLANE(3, \p), \spare

        movw \spare, PLANE(6, \p)
        rotate_right PLANE(6, \p), \spare
        rotate_right PLANE(6, \p), \spare
        rotate_right PLANE(7, \p), (\spare + 1)
    .endr
    clr \spare
    .irp p, 0, 1, 2, 3
        rotate_left PLANE(2, \p), \spare
        rotate_left PLANE(2, \p), \spare

        swap PLANE(4, \p)

        swap PLANE(5, \p)
        rotate_left PLANE(5, \p), \spare
    .endr
.endm
