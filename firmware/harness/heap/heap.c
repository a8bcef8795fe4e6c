/* Follows the C library's own malloc, so that its code and its time are those of real firmware. */
#include "heap.h"
#include "hal.h"
#include "simpleserial.h"
#include "status.h"

#include <stddef.h>

extern uint8_t __heap_start[];
uint8_t *heap_peak = __heap_start;

/* Little code copes with a null pointer, so it never gets one. */
static _Noreturn void give_up(void) {
    simpleserial_send('e', &(uint8_t){STATUS_NO_HEAP}, 1);
    for (;;)
        hal_read();
}

#ifdef __AVR__
/* avr-libc has no sbrk(). The linker sends the calls of malloc() and realloc() here. */
extern uint8_t *__brkval;
void *__real_malloc(size_t size), *__real_realloc(void *block, size_t size);

static void *noted(void *block, size_t size) {
    if (!block && size)
        give_up();
    if (__brkval > heap_peak)
        heap_peak = __brkval;
    return block;
}

void *__wrap_malloc(size_t size) {
    return noted(__real_malloc(size), size);
}

void *__wrap_realloc(void *block, size_t size) {
    return noted(__real_realloc(block, size), size);
}
#else
enum { MALLOC_STACK_BYTES = 64 }; /* that the library may still need below this frame */

void *sbrk(ptrdiff_t more) {
    uint8_t *start = heap_peak;
    if (more > hal_free_end() - MALLOC_STACK_BYTES - start)
        give_up();
    heap_peak += more;
    return start;
}

void *_sbrk(ptrdiff_t more) __attribute__((alias("sbrk"))); /* newlib's name */
#endif
