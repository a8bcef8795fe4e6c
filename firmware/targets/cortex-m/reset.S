/* A real Cortex-M starts from a table of vectors. No interrupt is ever taken, so the table ends
 * after the core's own exceptions. */
    .syntax unified
    .section .start, "ax"
    .word __ram_end, _start
    .rept 14
    .word on_fault
    .endr

    .global _start
    .thumb_func
_start:
    ldr r0, =__ram_end /* a loader that jumps here has a stack of its own */
    mov sp, r0
    bl hal_start

    .thumb_func
on_fault:
    ldr r0, =__ram_end
    mov sp, r0
    bl hal_fault
