/* The emulator starts at the first byte of flash. */
    .section .start, "ax"
    .global _start
#if defined(__riscv)
_start:
    la sp, __ram_end
    j hal_start
#elif defined(__XTENSA__)
_start:
    nop
    j 1f
    .literal_position
1:  movi sp, __ram_end
    call0 hal_start
#else
    .thumb_func
_start:
    ldr r0, =__ram_end
    mov sp, r0
    bl hal_start
#endif
