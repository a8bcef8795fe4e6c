/* Arm's procedure call standard for 64 bits. x9 to x11 hold no argument and need not be kept. */
#include "guard.h"

#define KEPT_FLOATS d8, d9, d10, d11, d12, d13, d14, d15
#define KEPT_WORDS x19, x20, x21, x22, x23, x24, x25, x26, x27, x28, x29

    .bss
    .balign 8
    .global guard_target, guard_changes
guard_changes:  .space 8 * KEPT_COUNT
way_back:       .space 8
guard_target:   .space 8

/* Copies between any two of those registers, sp and x9 to x11. */
.macro copy to, from, float
    .ifb \float
    mov \to, \from
    .else
    fmov \to, \from
    .endif
.endm

.macro mark kept, float
    str \kept, [sp, #-16]!
    add x9, x9, #1
    copy \kept, x9, \float
.endm

.macro remember kept, float
    copy x10, \kept, \float
    str x10, [x9], #8
.endm

.macro compare_and_restore kept, float
    ldr x10, [x9]
    copy x11, \kept, \float
    eor x11, x11, x10
    str x11, [x9], #8
    copy \kept, x10, \float
.endm

.macro for_each action, further:vararg
    .irp kept, KEPT_FLOATS
    \action \kept, float
    .endr
    .irp kept, KEPT_WORDS, \further
    \action \kept
    .endr
.endm

    .text
    .global guard_run, guard_entry
guard_run:
    ldr x9, =0xC0DE5A00C0DE5A00
    for_each mark, x30
    mov x9, x0
    mov x0, x1
    mov x1, x2
    blr x9
    .irp kept, x30, x29, x28, x27, x26, x25, x24, x23, x22, x21, x20, x19, d15, d14, d13, d12, d11, d10, d9, d8
    ldr \kept, [sp], #16
    .endr
    ret

guard_entry:
    ldr x9, =guard_changes
    for_each remember, sp, x30
    ldr x9, [x9] /* guard_target follows way_back */
    blr x9

    ldr x9, =guard_changes
    for_each compare_and_restore, sp
    ldr x30, [x9]
    ret
