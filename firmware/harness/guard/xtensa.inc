/* For the CALL0 convention, which has no register windows. */
#include "guard.h"

    .bss
    .balign 4
    .global guard_target, guard_changes
guard_changes:  .space 4 * KEPT_COUNT
way_back:       .space 4
guard_target:   .space 4

    .text
    .global guard_run, guard_entry
    .literal_position
    .balign 4
guard_run:
    addi sp, sp, -32
    s32i a0, sp, 0
    movi a8, 0xC0DE5A00
    .irp n, 12, 13, 14, 15
    s32i a\n, sp, 4 * (\n - 11)
    addi a\n, a8, \n
    .endr
    mov a8, a2
    mov a2, a3
    mov a3, a4
    callx0 a8
    .irp n, 12, 13, 14, 15
    l32i a\n, sp, 4 * (\n - 11)
    .endr
    l32i a0, sp, 0
    addi sp, sp, 32
    ret

    .balign 4
guard_entry:
    movi a8, guard_changes
    .irp n, KEPT_REGISTERS, 0
    s32i a\n, a8, 0
    addi a8, a8, 4
    .endr
    l32i a8, a8, 0
    callx0 a8

    movi a8, guard_changes
    .irp n, KEPT_REGISTERS
    l32i a9, a8, 0
    xor a10, a9, a\n
    s32i a10, a8, 0
    mov a\n, a9
    addi a8, a8, 4
    .endr
    l32i a0, a8, 0
    ret
