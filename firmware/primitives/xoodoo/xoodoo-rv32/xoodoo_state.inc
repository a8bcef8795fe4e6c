/* The registers of xoodoo_rounds. Ayx is lane x of plane y. */
#include "rv32.inc"

#define A00 a3
#define A01 a4
#define A02 a5
#define A03 a6
#define A10 a7
#define A11 t0
#define A12 t1
#define A13 t2
#define A20 t3
#define A21 t4
#define A22 t5
#define A23 t6
#define STATE_WORDS A00, A01, A02, A03, A10, A11, A12, A13, A20, A21, A22, A23

/* Overwritten by xoodoo_rounds. Its caller saves those in XOODOO_SAVED. */
#define SPARE0 a0
#define SPARE1 a1
#define SPARE2 a2
#define TEMP s0
#define CONSTANTS s1
#define CONSTANTS_END s2
#define XOODOO_SAVED s0, s1, s2

/* Turns the true state into what the registers hold, or back. Without Zbb, plane 2 is held
 * complemented. */
.macro convert_state
#ifndef __riscv_zbb
    complement A20, A21, A22, A23
#endif
.endm
