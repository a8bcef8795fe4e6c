/* Xoodoo[12], on the state that xoodoo_state.inc lays out.
 *
 * A round is one sweep over the columns, which takes each through all five steps while it is in
 * registers. A column needs two things from the one before it: the effect of its parity, and its
 * lane of plane 1. The sweep therefore takes only the parity of column 0 and only theta of column
 * 1, does columns 2 and 3 in full, and then finishes 0 and 1, whose results stay in registers for
 * the next round. Rotations by whole bytes and shifts of planes only rename registers. */
#include "xoodoo_state.inc"
#include "xoodoo_steps.inc"

/* The groups, named apart from what they hold between rounds. */
P = A00
Q = A10
R = A01
S = A11
T = A21
U = A22
V = A23

/* A pair of registers, which brings the round constant and also serves chi. */
TEMP = 28
ZERO = 29

.macro load lane, offset
    for_i 4, ldd BYTE(\lane, i), Z + \offset + i
.endm

.macro store offset, lane
    for_i 4, std Z + \offset + i, BYTE(\lane, i)
.endm

.macro push_lane lane
    for_i 4, push BYTE(\lane, i)
.endm

.macro pop_lane lane
    for_i 4, pop BYTE(\lane, 3 - i)
.endm

/* Keeps Z, and changes every other register. */
    .section .text.xoodoo_rounds, "ax", @progbits
    .global xoodoo_rounds
    .type xoodoo_rounds, @function
xoodoo_rounds:
    .irp constant, 0x058, 0x038, 0x3C0, 0x0D0, 0x120, 0x014, 0x060, 0x02C, 0x380, 0x0F0, 0x1A0
        ldi TEMP, lo8(\constant)
        .if \constant > 0xFF || \constant == 0x058 /* a round leaves the high byte at zero */
            ldi TEMP + 1, hi8(\constant)
        .endif
        rcall .Lround
    .endr
    ldi TEMP, 0x012

.Lround:
    /* Column 0 gives its parity, takes the constant early, and waits on the stack with A23. */
    push_lane Q
    xor Q, P
    eor P, TEMP
    eor P + 1, TEMP + 1
    clr ZERO
    push_lane P
    load P, AT_A20
    push_lane P
    xor Q, P
    push_lane V

    /* Column 1 goes through theta. Its planes 0 and 2 then wait in R and TURNED(V). */
    fold TURNED(V), Q
    theta TURNED(V), T, R, S

    /* Column 2, with plane 1 from S. */
    fold P, T
    load T, AT_A02
    load Q, AT_A12
    theta P, T, Q, U
    rho_chi_rho P, S, U
    store AT_A02, S
    store AT_A12, P
    store AT_A20, TURNED(U)
    copy S, R

    /* Column 3, with plane 1 from Q. */
    fold P, T
    load R, AT_A03
    load U, AT_A13
    pop_lane TURNED(T)
    theta P, U, R, TURNED(T)
    rho_chi_rho R, Q, TURNED(T)
    store AT_A03, Q
    store AT_A13, R

    /* Column 0, with plane 1 from P. No group is free for its own, which joins the effect in R. */
    fold R, U
    pop_lane TURNED(U)
    pop_lane Q
    xor TURNED(U), R
    xor Q, R
    .irp n, 3, 2, 1, 0
        pop TEMP
        eor R + \n, TEMP
    .endr
    rho_chi_rho Q, P, TURNED(U)

    /* The rest of column 1. */
    rho_chi_rho S, R, TURNED(V)
    ret
    .size xoodoo_rounds, . - xoodoo_rounds
