"""Toy public-key algorithms modulo 2^31 - 1, in C and in Python. They protect nothing."""

import json

from tests.support.submissions import write

PRIME, BASE = 2**31 - 1, 7
ARITHMETIC = """
#include <stdint.h>
#include <string.h>
#include "randombytes.h"
typedef unsigned char u8;
#define PRIME 0x7FFFFFFFu
static uint32_t get(const u8 *bytes) { uint32_t word; memcpy(&word, bytes, 4); return word; }
static void put(u8 *bytes, uint32_t word) { memcpy(bytes, &word, 4); }
static uint32_t times(uint32_t a, uint32_t b) { return (uint64_t)a * b % PRIME; }
static uint32_t power(uint32_t base, uint32_t exponent) {
    uint32_t result = 1;
    for (; exponent; exponent >>= 1, base = times(base, base))
        if (exponent & 1) result = times(result, base);
    return result;
}
static int pair(u8 *pk, u8 *sk) { randombytes(sk, 4); put(pk, power(7, get(sk))); return 0; }
"""
SCALARMULT = """
#include "crypto_scalarmult.h"
int crypto_scalarmult(u8 *q, const u8 *n, const u8 *p) { put(q, power(get(p), get(n))); return 0; }
int crypto_scalarmult_base(u8 *q, const u8 *n) { put(q, power(7, get(n))); return 0; }
"""
KEM = """
int crypto_kem_keypair(u8 *pk, u8 *sk) { return pair(pk, sk); }
int crypto_kem_enc(u8 *ct, u8 *ss, const u8 *pk) {
    u8 r[4];
    pair(ct, r);
    put(ss, power(get(pk), get(r)));
    return 0;
}
int crypto_kem_dec(u8 *ss, const u8 *ct, const u8 *sk) {
    put(ss, power(get(ct), get(sk)));
    return 0;
}
"""
# Schnorr's scheme. A signature is the challenge and the response.
DETACHED = """
static uint32_t challenge(uint32_t sum, const u8 *m, size_t mlen) {
    for (size_t i = 0; i < mlen; i++) sum = sum * 33 + m[i];
    return sum;
}
static void toy_sign(u8 *sig, const u8 *m, size_t mlen, const u8 *sk) {
    u8 r[4], k[4];
    pair(r, k);
    uint32_t e = challenge(get(r), m, mlen), order = PRIME - 1;
    put(sig, e), put(sig + 4, ((uint64_t)get(k) + order - (uint64_t)e * get(sk) % order) % order);
}
static int toy_check(const u8 *sig, const u8 *m, size_t mlen, const u8 *pk) {
    uint32_t r = times(power(7, get(sig + 4)), power(get(pk), get(sig)));
    return challenge(r, m, mlen) != get(sig);
}
"""
SIGNED = """
int crypto_sign_keypair(u8 *pk, u8 *sk) { return pair(pk, sk); }
int crypto_sign(u8 *sm, LENGTH *smlen, const u8 *m, LENGTH mlen, const u8 *sk) {
    toy_sign(sm, m, mlen, sk);
    for (size_t i = 0; i < mlen; i++) sm[8 + i] = m[i];
    *smlen = mlen + 8;
    return 0;
}
int crypto_sign_open(u8 *m, LENGTH *mlen, const u8 *sm, LENGTH smlen, const u8 *pk) {
    if (smlen < 8 || toy_check(sm, sm + 8, smlen - 8, pk)) return -1;
    memcpy(m, sm + 8, *mlen = smlen - 8);
    return 0;
}
"""
KEY_SIZES = {"PUBLICKEYBYTES": 4, "SECRETKEYBYTES": 4}
KEM_SIZES = KEY_SIZES | {"CIPHERTEXTBYTES": 4, "BYTES": 4}
SIGN_SIZES = KEY_SIZES | {"BYTES": 8}


def api(sizes, prefix=""):
    return "".join(f"#define {prefix}CRYPTO_{name} {size}\n" for name, size in sizes.items())


def edited(source, edits):
    for old, new in edits.items():
        assert old in source
        source = source.replace(old, new)
    return source


def kem(folder, edits=None):
    write(folder, {"api.h": api(KEM_SIZES), "kem.c": edited(ARITHMETIC + KEM, edits or {})})
    return folder


def signer(folder, edits=None):
    """With SUPERCOP's interface."""
    source = ARITHMETIC + DETACHED + SIGNED.replace("LENGTH", "unsigned long long")
    write(folder, {"api.h": api(SIGN_SIZES), "sign.c": edited(source, edits or {})})
    return folder


def word(number):
    return number.to_bytes(4, "little").hex()


def public(secret):
    return pow(BASE, secret, PRIME)


def signature(secret, nonce, message):
    challenge = public(nonce)
    for byte in message:
        challenge = (challenge * 33 + byte) % 2**32
    return word(challenge) + word((nonce - challenge * secret) % (PRIME - 1))


def suite(path, tests, **of_the_group):
    """A file in the form that ACVP and Wycheproof share."""
    numbered = [test | {"tcId": number} for number, test in enumerate(tests, 1)]
    path.write_text(json.dumps({"testGroups": [of_the_group | {"tests": numbered}]}))
    return path
