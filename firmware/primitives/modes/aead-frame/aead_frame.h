/* What the authenticated ciphers share: NIST's two functions, the check of the tag, and cutting a
 * message into blocks. A cipher defines aead_process(), which serves both directions. */
#ifndef AEAD_FRAME_H
#define AEAD_FRAME_H

#include "api.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The part of a message that is still to be processed. `out` may be the same as `in`. */
struct aead_message {
    const uint8_t *ad, *in;
    uint8_t *out;
    size_t ad_bytes, text_bytes;
    bool decrypting;
};

/* Takes all of the message through the two functions below, and computes its tag. */
void aead_process(struct aead_message *message, const uint8_t key[CRYPTO_KEYBYTES],
                  const uint8_t nonce[CRYPTO_NPUBBYTES], uint8_t tag[CRYPTO_ABYTES]);

/* Moves up to `size` bytes of associated data into the block, and clears the rest of it. Returns
 * how many there were. */
size_t aead_next_ad(struct aead_message *message, uint8_t *block, size_t size);

/* Encrypts or decrypts up to `size` bytes with the keystream in the block. Leaves their plaintext
 * there, and clears the rest of it. Returns how many there were. */
size_t aead_next_text(struct aead_message *message, uint8_t *block, size_t size);

#endif
