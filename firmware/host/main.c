/* Runs an implementation on the host. Each line of input is a job: the operation's number, the
 * lengths of the message and of the associated data, and the input in hexadecimal. Each line of
 * output is its result. Buffers have their exact size, so that a sanitizer sees any access past. */
#define _POSIX_C_SOURCE 200809L
#include "adapter.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static uint8_t *allocate(size_t bytes) {
    uint8_t *buffer = calloc(bytes + !bytes, 1);
    if (!buffer)
        exit(EXIT_FAILURE);
    return buffer;
}

static uint8_t read_digit(void) {
    int letter = getchar_unlocked();
    while (letter == ' ')
        letter = getchar_unlocked();
    if (!isxdigit(letter))
        exit(EXIT_FAILURE);
    return (uint8_t)(isdigit(letter) ? letter - '0' : tolower(letter) - 'a' + 10);
}

static void read_part(struct part *part) {
    part->start = allocate(part->bytes);
    for (size_t i = 0; i < 2 * part->bytes; i++)
        part->start[i / 2] = (uint8_t)(part->start[i / 2] << 4 | read_digit());
}

/* Whatever the implementation prints is dropped, so that it cannot pass for a result. */
static FILE *take_stdout(void) {
    FILE *results = fdopen(dup(STDOUT_FILENO), "w"), *nowhere = fopen("/dev/null", "w");
    if (!results || !nowhere || dup2(fileno(nowhere), STDOUT_FILENO) < 0)
        exit(EXIT_FAILURE);
    fclose(nowhere);
    return results;
}

int main(void) {
    FILE *results = take_stdout();
    struct job job;

    while (scanf("%hhu %zu %zu", &job.operation, &job.message_bytes, &job.ad_bytes) == 3) {
        job.part_count = job.header_bytes = 0;
        adapter_size(&job);
        for (uint8_t i = 0; i < job.part_count; i++)
            read_part(&job.input[i]);
        job.output = allocate(job.output_bytes);

        adapter_prepare(&job);
        adapter_call(adapter_entry(job.operation), &job);
        adapter_finish(&job);

        for (size_t i = 0; i < job.output_bytes; i++)
            fprintf(results, "%02X", job.output[i]);
        fputc('\n', results);
        for (uint8_t i = 0; i < job.part_count; i++)
            free(job.input[i].start);
        free(job.output);
    }
    return EXIT_SUCCESS;
}
