/* The input is key, nonce, associated data, and the plaintext or the ciphertext with its tag.
 * The output is a verdict, and then the other of those two. */
#include "adapter.h"
#include "api.h"
#include "crypto_aead.h"

enum { ENCRYPT, DECRYPT };
enum { KEY, NONCE, AD, TEXT };
enum { ACCEPTED, REJECTED, WRONG_LENGTH };

static int returned;
static unsigned long long length;

entry_point adapter_entry(uint8_t operation) {
    if (operation == ENCRYPT)
        return (entry_point)crypto_aead_encrypt;
    return operation == DECRYPT ? (entry_point)crypto_aead_decrypt : NULL;
}

void adapter_size(struct job *job) {
    size_t tag_in = job->operation == DECRYPT ? CRYPTO_ABYTES : 0;
    add_part(job, CRYPTO_KEYBYTES);
    add_part(job, CRYPTO_NPUBBYTES);
    add_part(job, job->ad_bytes);
    add_part(job, job->message_bytes + tag_in);
    job->header_bytes = 1;
    job->output_bytes = 1 + job->message_bytes + CRYPTO_ABYTES - tag_in;
}

void adapter_prepare(const struct job *job) {
    (void)job;
    length = -1ULL;
}

void adapter_call(entry_point entry, const struct job *job) {
    const uint8_t *key = job->input[KEY].start, *nonce = job->input[NONCE].start;
    const uint8_t *ad = job->input[AD].start, *text = job->input[TEXT].start;
    if (job->operation == ENCRYPT)
        returned = ((crypto_aead_encrypt_function *)entry)(job->output + 1, &length, text,
                                                           job->message_bytes, ad, job->ad_bytes,
                                                           NULL, nonce, key);
    else
        returned = ((crypto_aead_decrypt_function *)entry)(job->output + 1, &length, NULL, text,
                                                           job->input[TEXT].bytes, ad,
                                                           job->ad_bytes, nonce, key);
}

void adapter_finish(const struct job *job) {
    job->output[0] = returned                          ? REJECTED
                     : length == job->output_bytes - 1 ? ACCEPTED
                                                       : WRONG_LENGTH;
}
