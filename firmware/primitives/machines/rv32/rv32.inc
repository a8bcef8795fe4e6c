/* What the RV32 assembly shares: functions, stack frames, and rotations with and without Zbb. */
#ifndef RV32_INC
#define RV32_INC

.macro begin_function name
    .section .text.\name, "ax", @progbits
    .balign 4
    .global \name
    .type \name, @function
\name:
.endm

.macro end_function name
    .size \name, . - \name
.endm

.macro begin_table name
    .section .rodata.\name, "a", @progbits
    .balign 4
    .type \name, @object
\name:
.endm

.macro end_table name
    .size \name, . - \name
.endm

/* Applies lw or sw to the registers and consecutive words, the first at offset(base). */
.macro each_word op, base, offset, registers:vararg
    .set .Loffset, \offset
    .irp register, \registers
        \op \register, .Loffset(\base)
        .set .Loffset, .Loffset + 4
    .endr
.endm

/* Makes a frame with local_bytes at sp and the registers saved above them. */
.macro enter local_bytes, registers:vararg
    .set .Llocal_bytes, \local_bytes
    .set .Lframe_bytes, \local_bytes
    .irp register, \registers
        .set .Lframe_bytes, .Lframe_bytes + 4
    .endr
    .set .Lframe_bytes, (.Lframe_bytes + 15) & -16
    addi sp, sp, -.Lframe_bytes
    each_word sw, sp, .Llocal_bytes, \registers
.endm

/* Undoes the last enter and returns. */
.macro leave registers:vararg
    each_word lw, sp, .Llocal_bytes, \registers
    addi sp, sp, .Lframe_bytes
    ret
.endm

.macro complement registers:vararg
    .irp register, \registers
        not \register, \register
    .endr
.endm

/* to = from <<< bits, for 1 to 31 bits. */
.macro rotate_left to, from, bits, temp
#ifdef __riscv_zbb
    rori \to, \from, 32 - (\bits)
#else
    srli \temp, \from, 32 - (\bits)
    slli \to, \from, \bits
    or \to, \to, \temp
#endif
.endm

/* to = with OP (from >>> bits), where OP is add or xor, `to` is not `from`, and bits count modulo
 * 32. The two shifted parts have no bit in common, so they can go in one at a time. */
.macro with_rotated op, to, with, from, bits, temp
    .set .Lbits, (\bits) & 31
    .if .Lbits == 0
        \op \to, \with, \from
    .else
#ifdef __riscv_zbb
        rori \temp, \from, .Lbits
        \op \to, \with, \temp
#else
        srli \temp, \from, .Lbits
        \op \to, \with, \temp
        slli \temp, \from, 32 - .Lbits
        \op \to, \to, \temp
#endif
    .endif
.endm

#endif
