/* The PHOTON-256 permutation (Guo, Peyrin, Poschmann) on a state that fills the register file.
 *
 * Column mixing, which is half of the work, needs no other register. The other stages borrow
 * some from rows that they are not working on, and keep their contents on the stack meanwhile.
 */
#include "avr.inc"
#include "photon256.inc"
#include "mix.inc"
#include "rows.inc"

#ifdef __AVR_3_BYTE_PC__
#define RETURN_ADDRESS_BYTES 3
#else
#define RETURN_ADDRESS_BYTES 2
#endif

#define ROUNDS 12
#define ROW_CONSTANTS 0x8CEF7310 /* a nibble for each row, row 0 lowest */

/* Borrowed from rows 0 and 1. `lfsr` holds the round constant mirrored: bit p is in bit 7 - p. */
#define lfsr PLANE(1, 2)
#define spare PLANE(0, 3) /* the pair Z */
#define BORROWED 3
#define SAVED_LFSR (1 + BORROWED + RETURN_ADDRESS_BYTES)

/* The round constants come from a shift register that feeds back the XNOR of its top two bits. */
.macro next_round_constant
    lsr lfsr
    sbrc lfsr, 3
    subi lfsr, 0x80
    sbrs lfsr, 4
    subi lfsr, 0x80
.endm

.set .Llast_lfsr, 0
.rept ROUNDS
    .set .Llast_lfsr, (.Llast_lfsr >> 1) | ((~(.Llast_lfsr ^ (.Llast_lfsr >> 1)) & 0x10) << 3)
.endr

/* Flips column 0 of plane p in the rows whose constant has `bit` there, if they are not lent. */
.macro flip_rows p, bit
    .irp row, 0, 1, 2, 3, 4, 5, 6, 7
        .if (((ROW_CONSTANTS >> (4 * \row + \p)) & 1) == \bit) && (PLANE(\row, \p) < lfsr)
            eor PLANE(\row, \p), spare
        .endif
    .endr
.endm

/* The branches depend on the round alone. */
.macro add_constants
    ldi spare, FIRST_COLUMN
    .irp p, 0, 1, 2, 3
        sbrs lfsr, 7 - \p
        rjmp 1f
        flip_rows \p, 0
        rjmp 2f
1:      flip_rows \p, 1
2:
    .endr
.endm

/* The borrowed registers get their constants as they come back. Their row constant bits are 0. */
.macro give_back
    .irp row, 1, 0
        pop PLANE(\row, 3)
        sbrc lfsr, 7 - 3
        subi PLANE(\row, 3), FIRST_COLUMN
    .endr
    andi lfsr, 1 << (7 - 2)
    pop PLANE(1, 2)
    breq 1f
    subi PLANE(1, 2), FIRST_COLUMN
1:
.endm

/* Permutes r0 - r31. The byte on top of the caller's stack must be 0, and is overwritten. */
    .section .text.photon256_permute, "ax", @progbits
    .global photon256_permute
    .type photon256_permute, @function
photon256_permute:
    clt /* T marks the last round. */
.Lround:
    push lfsr
    push spare
    push spare + 1
    get_stack_pointer PAIR_Z
    ldd lfsr, Z + SAVED_LFSR
    next_round_constant
    std Z + SAVED_LFSR, lfsr
    cpi lfsr, .Llast_lfsr
    brne 1f
    set
1:  add_constants
    .irp row, 2, 4, 6
        substitute PLANE(\row, 0), spare
    .endr
    shift_rows_2_to_7 spare
    give_back

    push r0
    push r1
    substitute PLANE(0, 0), 0
    shift_rows_0_1 0
    pop r1
    pop r0

    mix_columns
    brts 1f
    rjmp .Lround
1:  ret
    .size photon256_permute, . - photon256_permute
