/* How the harness calls one kind of primitive. The build links one file from adapters/. */
#ifndef ADAPTER_H
#define ADAPTER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* An entry point of the implementation. The adapter knows its true type. */
typedef void (*entry_point)(void);

/* Some adapters need a harness that is compiled with WIDE_JOBS. It has more parts, which may be
 * results too, and its two lengths need not fit the RAM. */
#ifdef WIDE_JOBS
enum { MOST_PARTS = 7 };
typedef uint32_t job_length;
#else
enum { MOST_PARTS = 4 };
typedef size_t job_length;
#endif

struct job {
    uint8_t operation;
    job_length message_bytes, ad_bytes; /* an adapter may give the second another meaning */
    uint8_t part_count; /* of the input: a key, a nonce and so on. The text is the last. */
    struct part {
        size_t bytes;
        uint8_t *start;
#ifdef WIDE_JOBS
        bool is_sent, is_result; /* a result follows the output, when the host reads that */
#endif
    } input[MOST_PARTS];
    size_t output_bytes;
    uint8_t header_bytes; /* of the output, which the adapter writes and not the implementation */
    uint8_t *output;
};

#ifdef WIDE_JOBS
#define IS_SENT(part) ((part)->is_sent)
#define IS_RESULT(part) ((part)->is_result)

static inline void add_buffer(struct job *job, job_length bytes, bool is_sent, bool is_result) {
    const size_t too_many = SIZE_MAX < 1UL << 24 ? SIZE_MAX : (size_t)(1UL << 24);
    size_t kept = bytes < too_many ? (size_t)bytes : too_many;
    job->input[job->part_count++] = (struct part){kept, NULL, is_sent, is_result};
}

static inline void add_part(struct job *job, job_length bytes) {
    add_buffer(job, bytes, true, false);
}

static inline void add_result(struct job *job, job_length bytes) {
    add_buffer(job, bytes, false, true);
}
#else
#define IS_SENT(part) true
#define IS_RESULT(part) false

static inline void add_part(struct job *job, size_t bytes) {
    job->input[job->part_count++].bytes = bytes;
}
#endif

/* The host may add these options to an operation's number. With TELL_RETURN, the output starts
 * with a further byte, which is 1 if the call has returned a failure. */
enum { NULL_IF_EMPTY = 0x40, TELL_RETURN = 0x80 };

#ifdef WITHOUT_OPTIONS
enum { OPTIONS = 0 };
#else
enum { OPTIONS = NULL_IF_EMPTY | TELL_RETURN };
#endif

static inline uint8_t without_options(uint8_t operation) {
    return operation & ~OPTIONS;
}

static inline bool has_option(const struct job *job, uint8_t option) {
    return job->operation & option & OPTIONS;
}

/* The pointer that the implementation gets for a buffer. */
static inline __attribute__((always_inline)) uint8_t *pointer_to(const struct job *job,
                                                                 uint8_t *start, size_t bytes) {
    return has_option(job, NULL_IF_EMPTY) && !bytes ? NULL : start;
}

static inline __attribute__((always_inline)) uint8_t *input_part(const struct job *job,
                                                                 uint8_t index) {
    return pointer_to(job, job->input[index].start, job->input[index].bytes);
}

/* NULL if this kind has no such operation. */
entry_point adapter_entry(uint8_t operation);

/* Adds the parts of the input, and sets output_bytes and any header_bytes. */
void adapter_size(struct job *job);

/* Only the call is measured. It takes the same instructions whatever `entry` is and returns. */
void adapter_prepare(const struct job *job);
void adapter_call(entry_point entry, const struct job *job);
void adapter_finish(const struct job *job);

#endif
