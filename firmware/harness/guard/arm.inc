/* Only the instructions of ARMv6-M, so that it serves every Cortex-M, and those of an FPU. It is
 * valid ARM code too, which the oldest Raspberry Pis need. */
#include "guard.h"

#define KEPT_FLOATS s16, s17, s18, s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30, s31

    .syntax unified
#ifdef __thumb__
    .thumb
#endif
    .bss
    .balign 4
    .global guard_target, guard_changes
guard_changes:  .space 4 * KEPT_COUNT
way_back:       .space 4
guard_target:   .space 4

    .text
    .global guard_run, guard_entry
    .balign 4
    .type guard_run, %function
guard_run:
    push {r3-r7, lr}
    mov r4, r8
    mov r5, r9
    mov r6, r10
    mov r7, r11
    push {r4-r7}
    ldr r3, =0xC0DE5A00
    .irp kept, r4, r5, r6, r7, r8, r9, r10, r11
    adds r3, #1
    mov \kept, r3
    .endr
#ifdef __ARM_FP
    vpush {s16-s31}
    .irp kept, KEPT_FLOATS
    adds r3, #1
    vmov \kept, r3
    .endr
#endif
    mov r3, r0
    mov r0, r1
    mov r1, r2
    blx r3
#ifdef __ARM_FP
    vpop {s16-s31}
#endif
    pop {r4-r7}
    mov r8, r4
    mov r9, r5
    mov r10, r6
    mov r11, r7
    pop {r3-r7, pc}

    .type guard_entry, %function
guard_entry:
    mov r12, r0
    ldr r0, =guard_changes
    stmia r0!, {r4-r7}
    .irp kept, r8, r9, r10, r11, sp
    mov r4, \kept
    stmia r0!, {r4}
    .endr
#ifdef __ARM_FP
    vstmia r0!, {s16-s31}
#endif
    mov r4, lr
    stmia r0!, {r4}
    ldr r4, [r0]
    mov lr, r4
    ldr r0, =guard_changes
    ldr r4, [r0]
    mov r0, r12
    mov r12, lr
    blx r12

    ldr r1, =guard_changes
    .irp kept, r4, r5, r6, r7, r8, r9, r10, r11, sp
    ldr r2, [r1]
    mov r3, \kept
    eors r3, r2
    stmia r1!, {r3}
    mov \kept, r2
    .endr
#ifdef __ARM_FP
    .irp kept, KEPT_FLOATS
    ldr r2, [r1]
    vmov r3, \kept
    eors r3, r2
    stmia r1!, {r3}
    vmov \kept, r2
    .endr
#endif
    ldr r1, [r1]
    bx r1
