/* From reset.S to main(). */
#include <stddef.h>
#include <string.h>

extern char __ram_start[], __data_end[], __data_load[], __bss_end[];
extern void (*const __constructors_start[])(void), (*const __constructors_end[])(void);
int main(void);

void hal_start(void) {
    memcpy(__ram_start, __data_load, (size_t)(__data_end - __ram_start));
    memset(__data_end, 0, (size_t)(__bss_end - __data_end));
    for (ptrdiff_t i = 0; i < __constructors_end - __constructors_start; i++)
        __constructors_start[i]();
    main();
}
