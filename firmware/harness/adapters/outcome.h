/* For an adapter whose functions return 0 unless they fail. The output starts with the byte of
 * TELL_RETURN, and then with a verdict if the operation may refuse its input. */
#ifndef OUTCOME_H
#define OUTCOME_H

#include "adapter.h"

#include <string.h>

static int returned;

static inline uint8_t operation_of(const struct job *job) {
    return without_options(job->operation);
}

/* Where the implementation writes. */
static inline __attribute__((always_inline)) uint8_t *result_of(const struct job *job) {
    return job->output + job->header_bytes;
}

/* The header has `own_bytes` of the adapter's at its end. */
static inline void size_output(struct job *job, uint8_t own_bytes, size_t result_bytes) {
    job->header_bytes = has_option(job, TELL_RETURN) + own_bytes;
    job->output_bytes = job->header_bytes + result_bytes;
}

/* After a refusal, the result is undefined. It is cleared, so that all refusals look the same. */
static inline void tell_outcome(const struct job *job, bool has_verdict) {
    bool is_told = has_option(job, TELL_RETURN);
    if (is_told)
        job->output[0] = !has_verdict && returned;
    if (has_verdict)
        job->output[is_told] = returned != 0;
    if (has_verdict && returned)
        memset(result_of(job), 0, job->output_bytes - job->header_bytes);
}

#endif
