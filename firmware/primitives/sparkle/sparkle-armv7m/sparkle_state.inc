/* The registers of sparkle384_steps. The x words are in low registers, where adding a box's
 * constant takes 16 bits of flash. */
#include "armv7m.inc"

#define X0 r0
#define X1 r1
#define X2 r2
#define Y0 r8
#define Y1 r9
#define Y2 r10
#define LEFT X0, Y0, X1, Y1, X2, Y2
#define RIGHT r3, r11, r4, r12, r5, lr
#define TEMP r6
#define SPARE r7

/* Applies the steps from 0 to TEMP, which is 6 or 10. The state needs lr, so the address to return
 * to is in SPARE. */
.macro permute
    adr SPARE, .Lreturn\@ + 1
    b sparkle384_steps
.Lreturn\@:
.endm
