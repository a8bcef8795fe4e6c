/* MixColumnsSerial, in place and with nothing but EOR.
 *
 * A pass replaces the top row v0 by 2 v0 + 4 v1 + 2 v2 + B v3 + 2 v4 + 8 v5 + 5 v6 + 6 v7. Every
 * factor is a power of z, so that the sum is
 *
 *     z (v0 + v2 + v4) + z^2 v1 + z^3 v5 + z^5 v7 + z^7 v3 + z^8 v6.
 *
 * Horner's rule in 1/z starts at v0, and can therefore build the sum in the registers of v0.
 * A division by z is one EOR and a renaming of the planes, which `.Lturns` counts.
 */

/* The S-box leaves planes 0 and 3 in each other's register, and a pass puts them back. */
#define SUBSTITUTED(row, p) PLANE(row, (0x0213 >> (4 * (p))) & 3)
#define SUM(p) SUBSTITUTED(.Ltop, ((p) + .Lturns) % 4)

.macro add_row distance
    .irp p, 0, 1, 2, 3
        .if .Ltop + \distance < 8
            eor SUM(\p), SUBSTITUTED(.Ltop + \distance, \p)
        .else
            eor SUM(\p), PLANE(.Ltop + \distance - 8, \p)
        .endif
    .endr
.endm

.macro divide_by_z times=1
    .rept \times
        eor SUM(1), SUM(0)
        .set .Lturns, .Lturns + 1
    .endr
.endm

/* Leaves planes 0, 1, 2, 3 in SUM(0), SUM(2), SUM(3), SUM(1). After seven turns, these are the
 * registers that PLANE names. */
.macro multiply_by_z8
    eor SUM(1), SUM(3)
    eor SUM(0), SUM(2)
    eor SUM(3), SUM(0)
    eor SUM(2), SUM(1)
.endm

.macro mix_columns
    .set .Ltop, 0
    .rept 8
        .set .Lturns, 0
        add_row 2
        add_row 4
        divide_by_z
        add_row 1
        divide_by_z
        add_row 5
        divide_by_z 2
        add_row 7
        divide_by_z 2
        add_row 3
        divide_by_z
        add_row 6
        multiply_by_z8
        .set .Ltop, .Ltop + 1
    .endr
.endm
