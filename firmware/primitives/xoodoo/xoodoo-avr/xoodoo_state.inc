/* Where xoodoo_rounds keeps the state. Ayx is lane x of plane y, least significant byte first.
 * Plane 1 is held complemented, which spares chi two of its three NOTs. */
#include "avr.inc"

/* Seven lanes fill r0 to r27. */
A00 = 0
A10 = 4
A01 = 8
A11 = 12
A21 = 16
A22 = 20
A23 = 24

/* Five lanes are in memory, at these offsets from Z. They start at 1 so that Z may equal SP. */
AT_A02 = 1
AT_A03 = 5
AT_A12 = 9
AT_A13 = 13
AT_A20 = 17
MEMORY_BYTES = 20
