/* A key pair is a public key and a secret one. Signing takes a secret key and a message, and gives
 * a signed message. Verifying takes a public key and a signed message, whose length is the job's
 * second, and gives a verdict and the message. Both outputs have their length before them.
 *
 * With DETACHED the code knows only of signatures, and the adapter puts the message behind them. */
#include "api.h"
#include "outcome.h"

enum { KEYPAIR, SIGN, VERIFY };
enum { KEY, TEXT };
enum { LENGTH_BYTES = 4 };

typedef int keypair_function(uint8_t *pk, uint8_t *sk);
typedef int sign_function(uint8_t *out, size_t *outlen, const uint8_t *in, size_t inlen,
                          const uint8_t *key);
#ifdef DETACHED
typedef int verify_function(const uint8_t *sig, size_t siglen, const uint8_t *m, size_t mlen,
                            const uint8_t *pk);
#else
typedef sign_function verify_function;
#endif

keypair_function lwcbench_keypair;
sign_function lwcbench_sign;
verify_function lwcbench_verify;

static size_t length;

entry_point adapter_entry(uint8_t operation) {
    switch (without_options(operation)) {
    case KEYPAIR: return (entry_point)lwcbench_keypair;
    case SIGN:    return (entry_point)lwcbench_sign;
    case VERIFY:  return (entry_point)lwcbench_verify;
    default:      return NULL;
    }
}

/* NIST's interface lets code use as much room for the message as the signed message takes. */
void adapter_size(struct job *job) {
    switch (operation_of(job)) {
    case KEYPAIR:
        add_result(job, CRYPTO_SECRETKEYBYTES);
        size_output(job, 0, CRYPTO_PUBLICKEYBYTES);
        break;
    case SIGN:
        add_part(job, CRYPTO_SECRETKEYBYTES);
        add_part(job, job->message_bytes);
        size_output(job, LENGTH_BYTES, job->message_bytes + CRYPTO_BYTES);
        break;
    default:
        add_part(job, CRYPTO_PUBLICKEYBYTES);
        add_part(job, job->ad_bytes);
        size_output(job, 1 + LENGTH_BYTES, job->ad_bytes);
        break;
    }
}

/* Statements need not set a length that is the usual one. */
void adapter_prepare(const struct job *job) {
    length = job->message_bytes;
#ifdef DETACHED
    length = 0;
#endif
    if (operation_of(job) == SIGN)
        length += CRYPTO_BYTES;
}

void adapter_call(entry_point entry, const struct job *job) {
    uint8_t *key = job->input[KEY].start;
    const struct part *text = &job->input[TEXT];
    if (operation_of(job) == KEYPAIR) {
        returned = ((keypair_function *)entry)(result_of(job), key);
        return;
    }
#ifdef DETACHED
    if (operation_of(job) == VERIFY) {
        size_t signature_bytes = text->bytes - job->message_bytes;
        returned = ((verify_function *)entry)(
            text->start, signature_bytes, text->start + signature_bytes, job->message_bytes, key);
        return;
    }
#endif
    returned =
        ((sign_function *)entry)(result_of(job), &length, input_part(job, TEXT), text->bytes, key);
}

void adapter_finish(const struct job *job) {
    bool verifies = operation_of(job) == VERIFY;
    if (operation_of(job) != KEYPAIR) {
        uint32_t told = verifies && returned ? 0 : length;
#ifdef DETACHED
        const struct part *text = &job->input[TEXT];
        if (!returned && length <= CRYPTO_BYTES) {
            const uint8_t *message = text->start + text->bytes - job->message_bytes;
            memcpy(result_of(job) + length, message, job->message_bytes);
        }
        told += returned ? 0 : job->message_bytes;
#endif
        memcpy(result_of(job) - LENGTH_BYTES, &told, LENGTH_BYTES);
    }
    tell_outcome(job, verifies);
}
