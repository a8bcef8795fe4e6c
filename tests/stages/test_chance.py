"""Code whose output is random."""

import pytest

from lwcbench import kinds
from lwcbench.model import Case
from lwcbench.stages import samples
from tests.support import toy_keys
from tests.support.submissions import write

# It draws a nonce of 4 bytes, and puts it between the ciphertext and the tag.
SEALING = """
#include <string.h>
#include "randombytes.h"
typedef unsigned char u8;
typedef unsigned long long size;
static void draw(u8 *v) { DRAW }
static void sign(u8 *sum, const u8 *c, size_t n, const u8 *ad, size_t a, const u8 *k) {
    memcpy(sum, k, 8);
    for (size_t i = 0; i < a; i++) sum[i % 8] += ad[i];
    for (u8 lane = 0; lane < 8; lane++)
        for (size_t i = 0; i < n; i++) sum[lane] = (sum[lane] * 0x101u >> lane) + c[i];
}
int crypto_aead_encrypt(u8 *c, size *clen, const u8 *m, size n, const u8 *ad, size a,
                        const u8 *s, const u8 *unused, const u8 *k) {
    u8 v[4];
    draw(v);
    for (size_t i = 0; i < n; i++) c[i] = m[i] ^ k[i % 8] ^ v[i % 4] FAULT;
    memcpy(c + n, v, 4);
    sign(c + n + 4, c, n + 4, ad, a, k);
    *clen = n + 12;
    return 0;
}
int crypto_aead_decrypt(u8 *m, size *mlen, u8 *s, const u8 *c, size clen, const u8 *ad, size a,
                        const u8 *unused, const u8 *k) {
    if (clen < 12) return -1;
    size_t n = *mlen = clen - 12;
    u8 sum[8], difference = 0;
    sign(sum, c, n + 4, ad, a, k);
    for (size_t i = 0; i < 8; i++) difference |= sum[i] ^ c[n + 4 + i];
    if (difference) return -1;
    for (size_t i = 0; i < n; i++) m[i] = c[i] ^ k[i % 8] ^ c[n + i % 4];
    return 0;
}
"""
DRAWS = {
    "coins": "randombytes(v, 4);",
    "counter": "static unsigned long count; count++; memcpy(v, &count, 4);",
    "uneven": "static u8 n; for (volatile u8 i = 0; i < n % 8; i++); memset(v, ++n, 4);",
}


def sealing(folder, draw, fault=""):
    sizes = {"KEYBYTES": 8, "NPUBBYTES": 0, "ABYTES": 12}
    source = SEALING.replace("DRAW", DRAWS[draw]).replace("FAULT", fault)
    write(folder, {"api.h": toy_keys.api(sizes), "encrypt.c": source})
    return folder


@pytest.mark.parametrize("draw", DRAWS)
def test_a_nonce_of_its_own_is_verified_by_a_round_trip(tmp_path, measure, draw):
    """The default chip has a scope, which needs each call twice."""
    rows = measure(sealing(tmp_path / "box", draw), "--runs", "2").rows.set_index("operation")
    assert set(rows.status) == {"ok"}
    assert rows.verified_by["encrypt"] == "round-trip"
    assert "needs-alignment" not in rows.findings["encrypt"]


@pytest.mark.parametrize("draw", ["coins", "counter"])
def test_a_random_output_that_does_not_decrypt_is_wrong(tmp_path, measure, draw):
    folder = sealing(tmp_path / "box", draw, "^ (i == 299)")
    rows = measure(folder, "--target", "cortex-m3", "--bytes", "300").rows.set_index("operation")
    assert "after a round trip" in rows.reason["encrypt"]


def test_each_run_and_each_seed_have_their_own_random_bytes():
    kind, case = kinds.named("kem"), Case("keypair")
    seeds = [(1, 1), (1, 2), (2, 1), (1, 1)]
    coins = [samples.sample(kind, case, {}, None, *seed)[0].coins for seed in seeds]
    assert len(set(coins)) == 3
    assert coins[0] == coins[-1]


def test_statements_without_associated_data_are_given_none(tmp_path, measure):
    folder = sealing(tmp_path / "box", "coins")
    source = (folder / "encrypt.c").rename(folder / "box.h")
    source.write_text(source.read_text().replace("crypto_aead_", "box_"))
    calls = [
        "--call=encrypt: return box_encrypt(c, clen, m, mlen, 0, 0, 0, 0, k);",
        "--call=decrypt: return box_decrypt(m, mlen, 0, c, clen, 0, 0, 0, k);",
    ]
    measured = measure(folder, "--include", "box.h", *calls, "--ad-bytes", "5", "--runs", "1")
    assert set(measured.rows.status) == {"ok"}
    assert set(measured.rows.ad_bytes) == {0}
    assert "measured without associated data" in measured.text
