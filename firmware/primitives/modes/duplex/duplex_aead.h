/* Takes the next block of a message through the first `size` bytes of a state. Both functions
 * return how many bytes there were. */
#ifndef DUPLEX_AEAD_H
#define DUPLEX_AEAD_H

#include "aead_frame.h"
#include "duplex.h"

static inline size_t duplex_next_ad(struct aead_message *message, uint32_t *state, size_t size) {
    size_t count = message->ad_bytes < size ? message->ad_bytes : size;
    duplex_add(state, message->ad, count);
    message->ad += count;
    message->ad_bytes -= count;
    return count;
}

/* In both directions, this adds the plaintext to the state. */
static inline size_t duplex_next_text(struct aead_message *message, uint32_t *state, size_t size) {
    size_t count = message->text_bytes < size ? message->text_bytes : size;
    const uint8_t *in = message->in;
    uint8_t *out = message->out;
    message->in += count;
    message->out += count;
    message->text_bytes -= count;
    if (message->decrypting)
        duplex_decrypt(state, in, out, count);
    else
        duplex_encrypt(state, in, out, count);
    return count;
}

#endif
