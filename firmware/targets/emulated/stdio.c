/* For code that prints while it runs. picolibc leaves its streams to the program, and this one
 * drops the text. */
#include <stdio.h>

#ifdef __PICOLIBC__
static int drop(char letter, FILE *stream) {
    (void)stream;
    return (unsigned char)letter;
}

static FILE dropping = FDEV_SETUP_STREAM(drop, NULL, NULL, _FDEV_SETUP_WRITE);
FILE *const stdin = &dropping, *const stdout = &dropping, *const stderr = &dropping;
#endif
