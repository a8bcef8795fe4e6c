/* From a reset to main(). The emulator starts at the first byte of flash, with RAM cleared. */
#include <stddef.h>
#include <string.h>

extern char __ram_start[], __data_end[], __data_load[];
extern void (*const __constructors_start[])(void), (*const __constructors_end[])(void);
int main(void);

static __attribute__((used)) void run(void) {
    memcpy(__ram_start, __data_load, (size_t)(__data_end - __ram_start));
    for (ptrdiff_t i = 0; i < __constructors_end - __constructors_start; i++)
        __constructors_start[i]();
    main();
}

__attribute__((naked, section(".start"))) void _start(void) {
#ifdef __riscv
    __asm__("la sp, __ram_end\n j run");
#else
    __asm__("ldr sp, =__ram_end\n b run");
#endif
}
