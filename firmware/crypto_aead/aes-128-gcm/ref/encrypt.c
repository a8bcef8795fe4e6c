/* AES-128 in the Galois/Counter Mode of NIST SP 800-38D, with a nonce of 96 bits. */
#include "aead_ciphertext.h"
#include "crypto_block.h"
#include "words.h"

#include <string.h>

enum { BLOCK = 16, WORDS = BLOCK / 4 };

/* y = (y ^ block) * h, in the field whose first bit is the constant term. It takes no table. */
static void ghash(uint8_t y[BLOCK], const uint8_t block[BLOCK], const uint8_t h[BLOCK]) {
    uint32_t z[WORDS] = {0}, v[WORDS];
    for (int j = 0; j < WORDS; j++)
        v[j] = load_be32(h + 4 * j);

    for (int i = 0; i < BLOCK; i++) {
        uint8_t x = y[i] ^ block[i];
        for (int bit = 7; bit >= 0; bit--) {
            uint32_t taken = 0 - (uint32_t)(x >> bit & 1), leaving = 0 - (v[3] & 1);
            z[0] ^= v[0] & taken, z[1] ^= v[1] & taken;
            z[2] ^= v[2] & taken, z[3] ^= v[3] & taken;
            v[3] = v[3] >> 1 | v[2] << 31;
            v[2] = v[2] >> 1 | v[1] << 31;
            v[1] = v[1] >> 1 | v[0] << 31;
            v[0] = v[0] >> 1 ^ (leaving & 0xE1000000);
        }
    }
    for (int j = 0; j < WORDS; j++)
        store_be32(y + 4 * j, z[j]);
}

void aead_process(struct aead_message *message, const uint8_t key[CRYPTO_KEYBYTES],
                  const uint8_t nonce[CRYPTO_NPUBBYTES], uint8_t tag[CRYPTO_ABYTES]) {
    crypto_block_context context;
    uint8_t h[BLOCK], y[BLOCK] = {0}, counter[BLOCK], lengths[BLOCK], block[BLOCK];

    crypto_block_setup(&context, key);
    crypto_block_encrypt(&context, h, y);
    memcpy(counter, nonce, CRYPTO_NPUBBYTES);
    store_be64(lengths, (uint64_t)message->ad_bytes * 8);
    store_be64(lengths + 8, (uint64_t)message->text_bytes * 8);

    while (message->ad_bytes > 0) {
        aead_next_ad(message, block, BLOCK);
        ghash(y, block, h);
    }
    for (uint32_t number = 2; message->text_bytes > 0; number++) {
        store_be32(counter + CRYPTO_NPUBBYTES, number);
        crypto_block_encrypt(&context, block, counter);
        aead_next_ciphertext(message, block, BLOCK);
        ghash(y, block, h);
    }
    ghash(y, lengths, h);

    store_be32(counter + CRYPTO_NPUBBYTES, 1);
    crypto_block_encrypt(&context, tag, counter);
    for (int i = 0; i < BLOCK; i++)
        tag[i] ^= y[i];
}
