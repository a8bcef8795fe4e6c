/* The heap, which only a harness that is compiled with WITH_HEAP has. It starts where the static
 * data ends, and grows towards the stack. */
#ifndef HEAP_H
#define HEAP_H

#include <stdint.h>

#ifdef WITH_HEAP
#define HAS_HEAP 1
#else
#define HAS_HEAP 0
#endif

/* The end of all that the C library has taken for the heap since the reset. */
extern uint8_t *heap_peak;

#endif
