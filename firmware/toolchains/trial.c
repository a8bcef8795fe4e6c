/* Every sound toolchain builds this. It uses the C library and the compiler's own routines. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

uint64_t trial(const char *text, uint64_t divisor) {
    return strlen(text) / divisor;
}
