/* What the AVR assembly shares: loops, the calling convention, register pairs and the stack. */
#include <avr/io.h>

/* Assembles a statement `count` times, with the symbol i counting from 0. */
.macro for_i count, statement:vararg
    i = 0
    .rept \count
        \statement
        i = i + 1
    .endr
.endm

.macro save_registers
    .irp n, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
        push \n
    .endr
.endm

.macro restore_registers
    .irp n, 29, 28, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2
        pop \n
    .endr
    clr r1
.endm

/* The pointer registers by number, for the macros that take the low register of a pair. */
PAIR_X = 26
PAIR_Y = 28
PAIR_Z = 30

.macro push_pair low
    push \low + 1
    push \low
.endm

.macro pop_pair low
    pop \low
    pop \low + 1
.endm

/* From and to a variable at an offset from a pointer. */
.macro load_pair low, variable, pointer=Z
    ldd \low, \pointer + \variable
    ldd \low + 1, \pointer + \variable + 1
.endm

.macro store_pair variable, low, pointer=Z
    std \pointer + \variable, \low
    std \pointer + \variable + 1, \low + 1
.endm

.macro get_stack_pointer low
    in \low, _SFR_IO_ADDR(SPL)
    in \low + 1, _SFR_IO_ADDR(SPH)
.endm

.macro set_stack_pointer low, temp
    in \temp, _SFR_IO_ADDR(SREG)
    cli
    out _SFR_IO_ADDR(SPL), \low
    out _SFR_IO_ADDR(SPH), \low + 1
    out _SFR_IO_ADDR(SREG), \temp
.endm
