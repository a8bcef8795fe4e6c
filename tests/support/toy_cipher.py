"""A toy authenticated cipher without a flaw, in C and in Python. Tests edit the C to add one."""

from lwcbench import kinds
from lwcbench.catalog import vectors
from tests.support.submissions import write

SOURCE = """#include "api.h"
#include <stdint.h>
#include <string.h>
typedef unsigned char u8;
typedef unsigned long long size;
enum { TAG = CRYPTO_ABYTES };
static const u8 table[256] = {1};

static void absorb(u8 *sum, const u8 *bytes, size_t n) {
    for (size_t i = 0; i < n; i++) sum[i % TAG] += bytes[i];
}
static void sign(u8 *sum, const u8 *c, size_t n, const u8 *ad, size_t a, const u8 *v, const u8 *k) {
    memcpy(sum, k, TAG);
    absorb(sum, v, 4), absorb(sum, ad, a), absorb(sum, c, n);
}
int crypto_aead_encrypt(u8 *c, size *clen, const u8 *m, size n, const u8 *ad, size a,
                        const u8 *s, const u8 *v, const u8 *k) {
    /* BEFORE */
    for (size_t i = 0; i < n; i++) c[i] = m[i] ^ k[i % 8];
    sign(c + n, c, n, ad, a, v, k);
    *clen = n + TAG;
    /* AFTER */
    return 0;
}
int crypto_aead_decrypt(u8 *m, size *mlen, u8 *s, const u8 *c, size clen, const u8 *ad, size a,
                        const u8 *v, const u8 *k) {
    if (clen < TAG) return -1;
    size_t n = *mlen = clen - TAG;
    u8 sum[TAG], difference = 0;
    sign(sum, c, n, ad, a, v, k);
    for (size_t i = 0; i < TAG; i++) difference |= sum[i] ^ c[n + i];
    if (difference) return -1;
    for (size_t i = 0; i < n; i++) m[i] = c[i] ^ k[i % 8];
    return 0;
}
"""


def encrypt(key, nonce, plaintext, ad, tag_bytes):
    text = bytes(byte ^ key[i % 8] for i, byte in enumerate(plaintext))
    tag = bytearray(key[:tag_bytes])
    for part in (nonce, ad, text):
        for i, byte in enumerate(part):
            tag[i % tag_bytes] = (tag[i % tag_bytes] + byte) % 256
    return text + tag


def submit(root, edits, tag_bytes=8, implementation="ref"):
    """`edits` maps a piece of the source to what takes its place."""
    source, known = SOURCE, []
    for old, new in edits.items():
        assert old in source
        source = source.replace(old, new)
    for length, ad_length in [(0, 0), (1, 0), (0, 1), (9, 9), (32, 32)]:
        key, nonce, text, ad = map(kinds.counting, [8, 4, length, ad_length])
        sealed = encrypt(key, nonce, text, ad, tag_bytes)
        known.append({"Key": key, "Nonce": nonce, "PT": text, "AD": ad, "CT": sealed})
    sizes = {"KEYBYTES": 8, "NPUBBYTES": 4, "NSECBYTES": 0, "ABYTES": tag_bytes}
    files = {
        f"{implementation}/encrypt.c": source,
        f"{implementation}/api.h": "".join(f"#define CRYPTO_{k} {v}\n" for k, v in sizes.items()),
        "LWC_AEAD_KAT_64_32.txt": vectors.render(known),
    }
    write(root / "crypto_aead/toy", files)
