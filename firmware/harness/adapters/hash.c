/* The input is a message and the output its digest. If the build defines STATE_BYTES there is a
 * second operation, the permutation alone, whose input and output are a state. */
#include "adapter.h"
#include "api.h"
#include "crypto_hash.h"
#include "crypto_permute.h"

enum { HASH, PERMUTE };

#ifdef STATE_BYTES
static _Alignas(uint64_t) uint8_t state[STATE_BYTES];
#endif

entry_point adapter_entry(uint8_t operation) {
#ifdef STATE_BYTES
    if (operation == PERMUTE)
        return (entry_point)crypto_permute;
#endif
    return operation == HASH ? (entry_point)crypto_hash : NULL;
}

void adapter_size(struct job *job) {
    add_part(job, job->message_bytes);
    job->output_bytes = CRYPTO_BYTES;
#ifdef STATE_BYTES
    if (job->operation == PERMUTE)
        job->input->bytes = job->output_bytes = STATE_BYTES;
#endif
}

void adapter_prepare(const struct job *job) {
    (void)job;
#ifdef STATE_BYTES
    if (job->operation == PERMUTE)
        crypto_permute_load(state, job->input->start);
#endif
}

void adapter_call(entry_point entry, const struct job *job) {
#ifdef STATE_BYTES
    if (job->operation == PERMUTE) {
        ((crypto_permute_function *)entry)(state);
        return;
    }
#endif
    ((crypto_hash_function *)entry)(job->output, job->input->start, job->message_bytes);
}

void adapter_finish(const struct job *job) {
    (void)job;
#ifdef STATE_BYTES
    if (job->operation == PERMUTE)
        crypto_permute_store(job->output, state);
#endif
}
