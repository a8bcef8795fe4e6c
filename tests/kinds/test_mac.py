"""Message authentication codes."""

import pytest

from tests.support import toy_keys
from tests.support.submissions import write

CODE = """
#include "crypto_auth.h"
typedef unsigned char u8;
int crypto_auth(u8 *out, const u8 *in, unsigned long long n, const u8 *k) {
    u8 sum[8];
    for (int i = 0; i < 8; i++) sum[i] = k[i];
    for (unsigned i = 0; i < n; i++) sum[i % 8] += in[i];
    for (int i = 0; i < 8; i++) out[i] = sum[i];
    return 0;
}
int crypto_auth_verify(const u8 *tag, const u8 *in, unsigned long long n, const u8 *k) {
    u8 right[8], difference = 0;
    crypto_auth(right, in, n, k);
    for (int i = 0; i < 8; i++) STEP;
    return difference;
}
"""
KEY, MESSAGE = bytes(range(8, 16)), bytes(range(16))
TAG = bytes((KEY[i] + MESSAGE[i] + MESSAGE[i + 8]) % 256 for i in range(8))


@pytest.mark.parametrize(
    ("step", "findings"),
    [
        ("difference |= right[i] ^ tag[i]", ""),
        ("if (right[i] != tag[i]) return -1", "secret-branch"),
        ("difference |= i == 5 ? 0 : right[i] ^ tag[i]", "accepts-forgery"),
    ],
)
def test_the_layout_of_supercop_with_cavps_vectors(tmp_path, measure, step, findings):
    known = f"[L=8]\n\nCount = 0\nKey = {KEY.hex()}\nMsg = {MESSAGE.hex()}\nMac = {TAG.hex()}\n"
    files = {"ref/auth.c": CODE.replace("STEP", step), "MAC.rsp": known}
    files["ref/api.h"] = toy_keys.api({"KEYBYTES": 8, "BYTES": 8})
    write(tmp_path / "crypto_auth/sum", files)
    flags = ["--target", "atmega328p", "--runs", "2", "--tolerate", "accepts-forgery"]
    rows = measure(tmp_path / "crypto_auth", *flags).rows
    assert list(rows.kind + " " + rows.operation) == ["mac authenticate", "mac verify"]
    assert set(rows.verified_by) == {"vectors"}
    assert findings in rows.findings[0].split() if findings else not rows.findings[0]
