/* What C++ needs of its library, under the names that the Itanium ABI gives it. Each is weak, so
 * that the code may bring some of its own. */
#include <stdlib.h>

#define WEAK __attribute__((weak))
#if __SIZEOF_SIZE_T__ == __SIZEOF_INT__
#define SIZE "j"
#else
#define SIZE "m"
#endif

WEAK void *new_object(size_t size) __asm__("_Znw" SIZE),
    *new_array(size_t size) __asm__("_Zna" SIZE);
WEAK void delete_object(void *block) __asm__("_ZdlPv"), delete_array(void *block) __asm__("_ZdaPv");
WEAK void delete_sized(void *block) __asm__("_ZdlPv" SIZE);
WEAK void delete_sized_array(void *block) __asm__("_ZdaPv" SIZE);

/* clang-format off */
void *new_object(size_t size)        { return malloc(size); }
void *new_array(size_t size)         { return malloc(size); }
void delete_object(void *block)      { free(block); }
void delete_array(void *block)       { free(block); }
void delete_sized(void *block)       { free(block); }
void delete_sized_array(void *block) { free(block); }
/* clang-format on */

WEAK void __cxa_pure_virtual(void) {
    for (;;)
        continue;
}

/* The firmware never ends, so no destructor of a static object need be remembered. */
WEAK int atexit(void (*destructor)(void)) {
    (void)destructor;
    return 0;
}
