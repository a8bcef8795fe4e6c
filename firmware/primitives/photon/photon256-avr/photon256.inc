/* Where the PHOTON-256 state lives. It is bit-sliced and fills all 32 registers.
 *
 * A row is four bytes, its planes. Plane p holds bit p of the row's eight cells, with column 0 in
 * bit 7. Rows 2k and 2k + 1 are interleaved, so that one MOVW copies a plane of both:
 *
 *     r0 - r7     r8 - r15    r16 - r23   r24 - r31
 *     rows 6, 7   rows 4, 5   rows 2, 3   rows 0, 1
 */
#define PLANE(row, p) (24 - 8 * ((row) / 2) + 2 * (p) + (row) % 2)

#define FIRST_COLUMN 0x80
#define LAST_COLUMN 0x01
