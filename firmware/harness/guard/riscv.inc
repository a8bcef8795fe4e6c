#include "guard.h"

#define SAVED s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, gp, tp

    .bss
    .balign 4
    .global guard_target, guard_changes
guard_changes:  .space 4 * KEPT_COUNT
way_back:       .space 4
guard_target:   .space 4

    .text
    .global guard_run, guard_entry
guard_run:
    addi sp, sp, -64
    .set at, 0
    .irp kept, ra, SAVED
    sw \kept, at(sp)
    .set at, at + 4
    .endr
    li t0, 0xC0DE5A00
    .irp kept, s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11
    addi t0, t0, 1
    mv \kept, t0
    .endr
    mv t1, a0
    mv a0, a1
    mv a1, a2
    jalr t1
    .set at, 0
    .irp kept, ra, SAVED
    lw \kept, at(sp)
    .set at, at + 4
    .endr
    addi sp, sp, 64
    ret

guard_entry:
    .option norelax /* gp may be lost */
    la t0, guard_changes
    .irp n, KEPT_REGISTERS, 1
    sw x\n, (t0)
    addi t0, t0, 4
    .endr
    lw t1, (t0)
    jalr t1

    la t0, guard_changes
    .irp n, KEPT_REGISTERS
    lw t1, (t0)
    xor t2, t1, x\n
    sw t2, (t0)
    mv x\n, t1
    addi t0, t0, 4
    .endr
    lw ra, (t0)
    ret
