/* The registers of xoodoo_rounds. Ax, Bx and Cx are lane x of planes 0, 1 and 2. Planes 1 and 2 are
 * held without the rotation of rho-east, which the next instruction to read them does for free. */
#include "armv7m.inc"

#define A0 r0
#define A1 r1
#define A2 r2
#define A3 r3
#define PLANE_A A0, A1, A2, A3
#define PLANE_B r4, r5, r6, r7
#define PLANE_C r8, r9, r10, r11
#define B0 r4
#define C3 r11

/* The bits by which a register has yet to be rotated left. */
B_LAG = 1
C_LAG = 8
