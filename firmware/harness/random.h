/* The randombytes that the code under test gets. Only a harness that is compiled with WITH_RANDOM
 * has it. */
#ifndef RANDOM_H
#define RANDOM_H

#include <stdint.h>

enum { COINS_BYTES = 64 };

/* randombytes gives these bytes first, and then others that follow from them. */
void random_seed(const uint8_t coins[COINS_BYTES]);

/* It starts again before each call, so that a call can be repeated. */
#ifdef WITH_RANDOM
void random_rewind(void);
#else
#define random_rewind() ((void)0)
#endif

#endif
