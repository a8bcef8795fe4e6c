/* What the harness needs inline, as a Linux process. */
#ifndef TARGET_H
#define TARGET_H

#include <stdint.h>

#ifdef __x86_64__
#define HAL_RETURN_BYTES 8
#else
#define HAL_RETURN_BYTES 0 /* a call keeps it in a register */
#endif

/* The free RAM is this much of the process's own stack. */
enum { HAL_FREE_BYTES = 512 * 1024 };

static inline uint8_t *hal_free_start(void) {
    extern uintptr_t hal_stack_floor;
    return (uint8_t *)hal_stack_floor;
}

__attribute__((always_inline)) static inline uint8_t *hal_free_end(void) {
    uint8_t *sp;
#ifdef __x86_64__
    __asm__ volatile("mov %%rsp, %0" : "=r"(sp));
#else
    __asm__ volatile("mov %0, sp" : "=r"(sp));
#endif
    return sp;
}

/* Both count from some time in the past. The cycles stay 0 if the kernel offers no counter. */
#define HAL_HAS_CLOCKS
uint64_t hal_nanoseconds(void), hal_cycles(void);

#endif
