/* A key pair is a public key and a secret one. To agree, the input is a secret key and the other
 * party's public key, and the output a verdict and the shared secret. */
#include "api.h"
#include "crypto_dh.h"
#include "outcome.h"

enum { KEYPAIR, AGREE };
enum { SECRET_KEY, PUBLIC_KEY };

entry_point adapter_entry(uint8_t operation) {
    switch (without_options(operation)) {
    case KEYPAIR: return (entry_point)crypto_dh_keypair;
    case AGREE:   return (entry_point)crypto_dh;
    default:      return NULL;
    }
}

void adapter_size(struct job *job) {
    if (operation_of(job) == KEYPAIR) {
        add_result(job, CRYPTO_SECRETKEYBYTES);
        size_output(job, 0, CRYPTO_PUBLICKEYBYTES);
    } else {
        add_part(job, CRYPTO_SECRETKEYBYTES);
        add_part(job, CRYPTO_PUBLICKEYBYTES);
        size_output(job, 1, CRYPTO_BYTES);
    }
}

void adapter_prepare(const struct job *job) {
    (void)job;
}

void adapter_call(entry_point entry, const struct job *job) {
    uint8_t *secret_key = job->input[SECRET_KEY].start;
    if (operation_of(job) == KEYPAIR)
        returned = ((crypto_dh_keypair_function *)entry)(result_of(job), secret_key);
    else
        returned =
            ((crypto_dh_function *)entry)(result_of(job), job->input[PUBLIC_KEY].start, secret_key);
}

void adapter_finish(const struct job *job) {
    tell_outcome(job, operation_of(job) == AGREE);
}
