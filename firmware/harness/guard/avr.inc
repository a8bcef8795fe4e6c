#include "guard.h"

#ifdef __AVR_3_BYTE_PC__
#define RETURN_BYTES 0, 1, 2
#define RETURN_BYTES_BACKWARDS 2, 1, 0
#else
#define RETURN_BYTES 0, 1
#define RETURN_BYTES_BACKWARDS 1, 0
#endif

    .section .bss
    .global guard_target, guard_changes
guard_target:   .space 2
guard_changes:  .space KEPT_COUNT
way_back:       .space 3

    .text
    .global guard_run, guard_entry
guard_run:
    .irp n, KEPT_REGISTERS
    push r\n
    ldi r26, 0xC0 + \n
    mov r\n, r26
    .endr
    clr r1
    movw r30, r24
    movw r24, r22
    movw r22, r20
    icall
    .irp n, 29, 28, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1
    pop r\n
    .endr
    ret

/* r8 to r17 may hold arguments, so the marks are guard_run's and not this function's. */
guard_entry:
    .irp n, RETURN_BYTES
    pop r0
    sts way_back + \n, r0
    .endr
    ldi r26, lo8(guard_changes)
    ldi r27, hi8(guard_changes)
    .irp n, KEPT_REGISTERS
    st X+, r\n
    .endr

    lds r30, guard_target
    lds r31, guard_target + 1
    icall

    ldi r26, lo8(guard_changes)
    ldi r27, hi8(guard_changes)
    .irp n, KEPT_REGISTERS
    ld r0, X
    eor r\n, r0
    st X+, r\n
    mov r\n, r0
    .endr
    .irp n, RETURN_BYTES_BACKWARDS
    lds r0, way_back + \n
    push r0
    .endr
    ret
