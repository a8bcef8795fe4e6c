/* The System V convention. */
#include "guard.h"

    .bss
    .balign 8
    .global guard_target, guard_changes
guard_changes:  .space 8 * KEPT_COUNT
way_back:       .space 8
guard_target:   .space 8

    .text
    .global guard_run, guard_entry
guard_run:
    movabs $0xC0DE5A00C0DE5A00, %rax
    .irp kept, rbx, rbp, r12, r13, r14, r15
    push %\kept
    inc %rax
    mov %rax, %\kept
    .endr
    push %rax /* a call needs a stack that is aligned to 16 bytes */
    mov %rdi, %rax
    mov %rsi, %rdi
    mov %rdx, %rsi
    call *%rax
    .irp kept, rax, r15, r14, r13, r12, rbp, rbx
    pop %\kept
    .endr
    ret

/* The target's return address takes the place of ours, so its arguments stay where they are. */
guard_entry:
    popq way_back(%rip)
    .set slot, 0
    .irp kept, KEPT_REGISTERS
    mov %\kept, guard_changes + slot(%rip)
    .set slot, slot + 8
    .endr
    call *guard_target(%rip)

    .set slot, 0
    .irp kept, KEPT_REGISTERS
    mov guard_changes + slot(%rip), %rcx
    xor %\kept, guard_changes + slot(%rip)
    mov %rcx, %\kept
    .set slot, slot + 8
    .endr
    pushq way_back(%rip)
    ret
