/* Calls that survive code which breaks the calling convention, and that tell which registers it
 * has failed to restore. Both functions take the same time whatever the code has done. */
#ifndef GUARD_H
#define GUARD_H

/* The registers that a function must restore, in rising order, and a bit for each of them. */
#if defined(__AVR__)
#define KEPT_REGISTERS 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
#define KEPT_COUNT 19
#define KEPT_MASK 0x3003FFFE
#elif defined(__arm__) && defined(__ARM_FP)
#define KEPT_COUNT 25 /* r4 to r11, sp, and s16 to s31 */
#define KEPT_MASK 0xFFFF2FF0
#elif defined(__arm__)
#define KEPT_COUNT 9 /* r4 to r11, and sp */
#define KEPT_MASK 0x00002FF0
#elif defined(__aarch64__)
#define KEPT_COUNT 20 /* d8 to d15, x19 to x29, and sp */
#define KEPT_MASK 0xBFF8FF00
#elif defined(__x86_64__)
#define KEPT_REGISTERS rbx, rsp, rbp, r12, r13, r14, r15
#define KEPT_COUNT 7
#define KEPT_MASK 0x0000F038
#elif defined(__riscv)
#define KEPT_REGISTERS 2, 3, 4, 8, 9, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27
#define KEPT_COUNT 15
#define KEPT_MASK 0x0FFC031C
#elif defined(__XTENSA__)
#define KEPT_REGISTERS 1, 12, 13, 14, 15
#define KEPT_COUNT 5
#define KEPT_MASK 0x0000F002
#endif

#ifndef __ASSEMBLER__
#include "adapter.h"

#ifdef __AVR__
typedef uint8_t register_value;
#else
typedef uintptr_t register_value;
#endif

/* Calls function(first, second) with a mark in each kept register, and restores them all. */
void guard_run(entry_point function, const void *first, const void *second);

/* Stands for guard_target, whatever its arguments, and takes no stack of its own. Afterwards,
 * guard_changes is zero for each kept register that the target has restored. */
void guard_entry(void);
extern entry_point guard_target;
extern register_value guard_changes[KEPT_COUNT];
#endif

#endif
