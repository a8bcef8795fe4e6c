/* Hashes a message REPEATS times, each digest overwriting its start. Needs no peripheral. */
#include "api.h"
#include "crypto_hash.h"

#include <string.h>

static unsigned char message[70], digest[CRYPTO_BYTES];

int main(void) {
    for (int i = 0; i < REPEATS; i++) {
        crypto_hash(digest, message, sizeof message);
        memcpy(message, digest, sizeof digest);
    }
    for (;;)
        continue;
}
