/* The input is a key, a message, and a tag if that is to be confirmed. */
#include "adapter.h"
#include "api.h"

typedef int seal_function(uint8_t *, const uint8_t *, unsigned long long, const uint8_t *);
typedef int confirm_function(const uint8_t *, const uint8_t *, unsigned long long, const uint8_t *);
seal_function crypto_seal;
confirm_function crypto_confirm;

enum { KEY, MESSAGE, TAG };

static int returned;

entry_point adapter_entry(uint8_t operation) {
    return without_options(operation) ? (entry_point)crypto_confirm : (entry_point)crypto_seal;
}

void adapter_size(struct job *job) {
    add_part(job, CRYPTO_KEYBYTES);
    add_part(job, job->message_bytes);
    job->output_bytes = CRYPTO_BYTES;
    if (without_options(job->operation)) {
        add_part(job, CRYPTO_BYTES);
        job->output_bytes = job->header_bytes = 1;
    }
}

void adapter_prepare(const struct job *job) {
    (void)job;
}

void adapter_call(entry_point entry, const struct job *job) {
    uint8_t *tag = without_options(job->operation) ? job->input[TAG].start : job->output;
    returned = ((seal_function *)entry)(tag, input_part(job, MESSAGE), job->message_bytes,
                                        job->input[KEY].start);
}

void adapter_finish(const struct job *job) {
    if (without_options(job->operation))
        job->output[0] = returned != 0;
}
