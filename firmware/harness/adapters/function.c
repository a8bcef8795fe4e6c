/* The input is the buffers, whose sizes BUFFER_SIZES lists. The output is the same buffers. */
#include "outcome.h"

/* Statements with fewer buffers never look at the further arguments. */
typedef int statements(uint8_t *, uint8_t *, uint8_t *, uint8_t *, uint8_t *, uint8_t *, uint8_t *);
statements lwcbench_run, lwcbench_prepare;

static int has_failed_to_prepare;

static inline __attribute__((always_inline)) int call(statements *function, const struct part *p) {
    return function(p[0].start, p[1].start, p[2].start, p[3].start, p[4].start, p[5].start,
                    p[6].start);
}

entry_point adapter_entry(uint8_t operation) {
    return without_options(operation) ? NULL : (entry_point)lwcbench_run;
}

void adapter_size(struct job *job) {
    static const uint16_t sizes[] = {BUFFER_SIZES};
    for (uint8_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        add_buffer(job, sizes[i], true, true);
    size_output(job, 0, 0);
}

void adapter_prepare(const struct job *job) {
    (void)job;
#ifdef PREPARES
    has_failed_to_prepare = call(lwcbench_prepare, job->input);
#endif
}

void adapter_call(entry_point entry, const struct job *job) {
    returned = call((statements *)entry, job->input);
}

void adapter_finish(const struct job *job) {
    returned |= has_failed_to_prepare;
    tell_outcome(job, false);
}
