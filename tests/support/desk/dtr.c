/* With LD_PRELOAD, this tells a virtual board when avrdude or bossac sets DTR. */
#define _GNU_SOURCE
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

int ioctl(int file, unsigned long request, ...) {
    va_list arguments;
    va_start(arguments, request);
    int *bits = va_arg(arguments, int *);
    va_end(arguments);
    if (request != TIOCMGET && request != TIOCMSET)
        return (int)syscall(SYS_ioctl, file, request, bits);
    if (request == TIOCMGET)
        return *bits = 0;

    char path[4096];
    snprintf(path, sizeof path, "%s%s.dtr", getenv("DESK"), strrchr(ttyname(file), '/'));
    FILE *pipe = fopen(path, "w");
    fprintf(pipe, "%d 0\n", !!(*bits & TIOCM_DTR));
    return fclose(pipe);
}
