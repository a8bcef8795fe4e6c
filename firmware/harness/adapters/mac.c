/* The input is a key and a message, and to verify also a tag. The output is the tag or a verdict.
 */
#include "api.h"
#include "crypto_auth.h"
#include "outcome.h"

enum { AUTHENTICATE, VERIFY };
enum { KEY, MESSAGE, TAG };

entry_point adapter_entry(uint8_t operation) {
    switch (without_options(operation)) {
    case AUTHENTICATE: return (entry_point)crypto_auth;
    case VERIFY:       return (entry_point)crypto_auth_verify;
    default:           return NULL;
    }
}

void adapter_size(struct job *job) {
    add_part(job, CRYPTO_KEYBYTES);
    add_part(job, job->message_bytes);
    if (operation_of(job) == VERIFY) {
        add_part(job, CRYPTO_BYTES);
        size_output(job, 1, 0);
    } else {
        size_output(job, 0, CRYPTO_BYTES);
    }
}

void adapter_prepare(const struct job *job) {
    (void)job;
}

void adapter_call(entry_point entry, const struct job *job) {
    uint8_t *tag = operation_of(job) == VERIFY ? job->input[TAG].start : result_of(job);
    returned = ((crypto_auth_function *)entry)(tag, input_part(job, MESSAGE), job->message_bytes,
                                               job->input[KEY].start);
}

void adapter_finish(const struct job *job) {
    tell_outcome(job, operation_of(job) == VERIFY);
}
