/* From reset.S to main(). The emulator has cleared the RAM. */
#include <stddef.h>
#include <string.h>

extern char __ram_start[], __data_end[], __data_load[];
extern void (*const __constructors_start[])(void), (*const __constructors_end[])(void);
int main(void);

void hal_start(void) {
    memcpy(__ram_start, __data_load, (size_t)(__data_end - __ram_start));
    for (ptrdiff_t i = 0; i < __constructors_end - __constructors_start; i++)
        __constructors_start[i]();
    main();
}
