/* The input is a key and a block, and the output a block. The key schedule is checked by
 * encrypting with it afterwards. */
#include "adapter.h"
#include "crypto_block.h"

enum { ENCRYPT, DECRYPT, SETUP };
enum { KEY, BLOCK };

crypto_block_context adapter_context; /* counts towards the implementation's RAM */

entry_point adapter_entry(uint8_t operation) {
    switch (operation) {
    case ENCRYPT: return (entry_point)crypto_block_encrypt;
    case DECRYPT: return (entry_point)crypto_block_decrypt;
    case SETUP:   return (entry_point)crypto_block_setup;
    default:      return NULL;
    }
}

void adapter_size(struct job *job) {
    add_part(job, CRYPTO_KEYBYTES);
    add_part(job, CRYPTO_BLOCKBYTES);
    job->output_bytes = CRYPTO_BLOCKBYTES;
}

void adapter_prepare(const struct job *job) {
    if (job->operation != SETUP)
        crypto_block_setup(&adapter_context, job->input[KEY].start);
}

void adapter_call(entry_point entry, const struct job *job) {
    if (job->operation == SETUP)
        ((crypto_block_setup_function *)entry)(&adapter_context, job->input[KEY].start);
    else
        ((crypto_block_function *)entry)(&adapter_context, job->output, job->input[BLOCK].start);
}

void adapter_finish(const struct job *job) {
    if (job->operation == SETUP)
        crypto_block_encrypt(&adapter_context, job->output, job->input[BLOCK].start);
}
