/* For code that prints while it runs. picolibc leaves its streams to the program, and newlib its
 * system calls. These drop the text. */
#include <stdio.h>

#ifdef __PICOLIBC__
static int drop(char letter, FILE *stream) {
    (void)stream;
    return (unsigned char)letter;
}

static FILE dropping = FDEV_SETUP_STREAM(drop, NULL, NULL, _FDEV_SETUP_WRITE);
FILE *const stdin = &dropping, *const stdout = &dropping, *const stderr = &dropping;
#else
int _write(int file, const char *text, int count) {
    (void)file, (void)text;
    return count;
}

int _close(void) {
    return -1;
}

#define FAILS __attribute__((alias("_close")))
int _read(void) FAILS, _lseek(void) FAILS, _fstat(void) FAILS, _isatty(void) FAILS;
#endif
