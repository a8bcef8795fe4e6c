/* Xoodoo's twelve rounds, on the registers of xoodoo_state.inc.
 *
 * Without Zbb, chi needs no NOT: plane 2 is always complemented, and plane 0 after every other
 * round. Theta does not mind, for the complement cancels between the two rotations of a parity.
 * The shifts of the planes only change which register an instruction writes. */
#include "xoodoo_state.inc"

.macro parity to, a, b, c
    xor \to, \a, \b
    xor \to, \to, \c
.endm

/* Adds theta's effect to the column (a, b, c), given the parity of the column before it. */
.macro theta_column parity, a, b, c, new_b
    rotate_left SPARE2, \parity, 5, TEMP
    with_rotated xor, SPARE2, SPARE2, \parity, -14, TEMP
    xor \a, \a, SPARE2
    xor \new_b, \b, SPARE2
    xor \c, \c, SPARE2
.endm

/* lane ^= left GATE right */
.macro chi_lane lane, gate, left, right
    \gate TEMP, \left, \right
    xor \lane, \lane, TEMP
.endm

/* On three bits, chi gives the same result when a lane is updated from lanes already updated. */
.macro chi_column index, a, b, c
#ifdef __riscv_zbb
    chi_lane \a, andn, \c, \b
    chi_lane \b, andn, \a, \c
    chi_lane \c, andn, \b, \a
#else
    .if \index == 0
        chi_lane \b, and, \a, \c
        chi_lane \a, or, \c, \b /* complements a */
        chi_lane \c, and, \b, \a
    .else
        chi_lane \c, and, \b, \a
        chi_lane \a, or, \c, \b /* restores a */
        chi_lane \b, and, \a, \c
    .endif
#endif
.endm

.macro round index
    /* Theta goes backwards, so that each parity is that of an unchanged column. */
    parity SPARE0, A02, A12, A22
    parity SPARE1, A01, A11, A21
    theta_column SPARE1, A02, A12, A22, A12
    parity SPARE1, A00, A10, A20
    theta_column SPARE1, A01, A11, A21, A11
    parity SPARE1, A03, A13, A23
    theta_column SPARE1, A00, A10, A20, A10
    theta_column SPARE0, A03, A13, A23, SPARE0

    /* Rho-west and iota. Three lanes move to spare registers, to make room for rho-east. */
    lhu SPARE1, 2 * \index(CONSTANTS)
    rotate_left A22, A22, 11, TEMP
    rotate_left A23, A23, 11, TEMP
    xor A00, A00, SPARE1
    rotate_left SPARE1, A20, 11, TEMP
    rotate_left SPARE2, A21, 11, TEMP

    chi_column \index, A00, SPARE0, SPARE1
    chi_column \index, A01, A10, SPARE2
    chi_column \index, A02, A11, A22
    chi_column \index, A03, A12, A23

    /* Rho-east returns each lane to its own register. */
    rotate_left A13, A12, 1, TEMP
    rotate_left A12, A11, 1, TEMP
    rotate_left A11, A10, 1, TEMP
    rotate_left A10, SPARE0, 1, TEMP
    rotate_left A20, A22, 8, TEMP
    rotate_left A21, A23, 8, TEMP
    rotate_left A22, SPARE1, 8, TEMP
    rotate_left A23, SPARE2, 8, TEMP
.endm

#define ROUNDS 12

begin_function xoodoo_rounds
    lla CONSTANTS, xoodoo_round_constants
    addi CONSTANTS_END, CONSTANTS, 2 * ROUNDS
.Ltwo_rounds:
    round 0
    round 1
    addi CONSTANTS, CONSTANTS, 4
    bne CONSTANTS, CONSTANTS_END, .Ltwo_rounds
    ret
end_function xoodoo_rounds

begin_table xoodoo_round_constants
    .half 0x058, 0x038, 0x3C0, 0x0D0, 0x120, 0x014, 0x060, 0x02C, 0x380, 0x0F0, 0x1A0, 0x012
end_table xoodoo_round_constants
