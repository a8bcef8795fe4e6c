/* For the ciphers that authenticate their ciphertext, and not their plaintext. */
#ifndef AEAD_CIPHERTEXT_H
#define AEAD_CIPHERTEXT_H

#include "aead_frame.h"

/* Like aead_next_text(), but leaves the ciphertext in the block. */
static inline size_t aead_next_ciphertext(struct aead_message *message, uint8_t *block,
                                          size_t size) {
    /* The two directions differ only in which side of the XOR they keep. */
    message->decrypting = !message->decrypting;
    size_t count = aead_next_text(message, block, size);
    message->decrypting = !message->decrypting;
    return count;
}

#endif
