/* With LD_PRELOAD, this gives a process a cycle counter that counts 3 cycles in each nanosecond,
 * if it asks perf_event_open(2) for the CPU's cycles. With NO_COUNTER set, there is none. */
#define _GNU_SOURCE
#include <errno.h>
#include <linux/perf_event.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>

enum { COUNTER = 999, CYCLES_PER_NANOSECOND = 3 };

long syscall(long number, ...) {
    va_list arguments;
    va_start(arguments, number);
    const struct perf_event_attr *wanted = va_arg(arguments, const struct perf_event_attr *);
    va_end(arguments);
    errno = ENOENT;
    if (number != SYS_perf_event_open || getenv("NO_COUNTER"))
        return -1;
    int wants_cycles = wanted->type == 0 && wanted->config == 0;
    return wants_cycles && wanted->exclude_kernel && !wanted->disabled ? COUNTER : -1;
}

ssize_t read(int file, void *into, size_t count) {
    if (file != COUNTER)
        return readv(file, &(struct iovec){into, count}, 1);
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    *(uint64_t *)into = CYCLES_PER_NANOSECOND * (now.tv_sec * UINT64_C(1000000000) + now.tv_nsec);
    return sizeof(uint64_t);
}
