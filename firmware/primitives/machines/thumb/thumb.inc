/* What all of the Cortex-M assembly shares: functions and tables. */
#ifndef THUMB_INC
#define THUMB_INC

    .syntax unified
    .thumb

.macro begin_function name
    .section .text.\name, "ax", %progbits
    .balign 4
    .global \name
    .type \name, %function
\name:
.endm

.macro end_function name
    .ltorg
    .size \name, . - \name
.endm

/* ARMv6-M can push and pop only r0 to r7 and the return address. */
.macro save_registers_v6m
    push {r4-r7, lr}
    mov r4, r8
    mov r5, r9
    mov r6, r10
    mov r7, r11
    push {r4-r7}
.endm

.macro restore_and_return_v6m
    pop {r4-r7}
    mov r8, r4
    mov r9, r5
    mov r10, r6
    mov r11, r7
    pop {r4-r7, pc}
.endm

#endif
