/* A key pair is a public key and a secret one. Encapsulating takes a public key, and gives a
 * ciphertext and the shared secret. Decapsulating takes a secret key and a ciphertext, and gives a
 * verdict and the shared secret. */
#include "api.h"
#include "crypto_kem.h"
#include "outcome.h"

enum { KEYPAIR, ENCAPSULATE, DECAPSULATE };

entry_point adapter_entry(uint8_t operation) {
    switch (without_options(operation)) {
    case KEYPAIR:     return (entry_point)crypto_kem_keypair;
    case ENCAPSULATE: return (entry_point)crypto_kem_enc;
    case DECAPSULATE: return (entry_point)crypto_kem_dec;
    default:          return NULL;
    }
}

void adapter_size(struct job *job) {
    switch (operation_of(job)) {
    case KEYPAIR:
        add_result(job, CRYPTO_SECRETKEYBYTES);
        size_output(job, 0, CRYPTO_PUBLICKEYBYTES);
        break;
    case ENCAPSULATE:
        add_part(job, CRYPTO_PUBLICKEYBYTES);
        add_result(job, CRYPTO_BYTES);
        size_output(job, 0, CRYPTO_CIPHERTEXTBYTES);
        break;
    default:
        add_part(job, CRYPTO_SECRETKEYBYTES);
        add_part(job, CRYPTO_CIPHERTEXTBYTES);
        size_output(job, 1, CRYPTO_BYTES);
        break;
    }
}

void adapter_prepare(const struct job *job) {
    (void)job;
}

/* Both of the other functions take the output, the second part, and the key. */
void adapter_call(entry_point entry, const struct job *job) {
    uint8_t *key = job->input[0].start;
    if (operation_of(job) == KEYPAIR)
        returned = ((crypto_kem_keypair_function *)entry)(result_of(job), key);
    else
        returned = ((crypto_kem_enc_function *)entry)(result_of(job), job->input[1].start, key);
}

void adapter_finish(const struct job *job) {
    tell_outcome(job, operation_of(job) == DECAPSULATE);
}
