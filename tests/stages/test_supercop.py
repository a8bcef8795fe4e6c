"""SUPERCOP's conventions, and its checksums in place of vectors."""

import hashlib
import shutil

from lwcbench import catalog, kinds
from lwcbench.model.paths import FIRMWARE
from lwcbench.stages import checksum
from tests.support.submissions import API, FOLD, SIGNATURE, hashing, write

# crypto_hash/sha256/checksumsmall in SUPERCOP 20260330.
SHA256_CHECKSUM = "0fb5122d471d9310c4ff212c64a73cc985f0826484c24f34b56cb1d39534ba24"


def test_the_checksum_is_supercops():
    def evaluate(calls):
        return [hashlib.sha256(call.data).digest() for call in calls]

    assert checksum.compute(kinds.named("hash"), {"CRYPTO_BYTES": 32}, evaluate) == SHA256_CHECKSUM


def test_a_checksum_stands_in_for_vectors(tmp_path, measure):
    home = tmp_path / "crypto_hash/unheard-of"
    shutil.copytree(FIRMWARE / "crypto_hash/sha256/ref", home / "ref")
    outcomes = []
    for stated in [SHA256_CHECKSUM, SHA256_CHECKSUM[::-1]]:
        write(home, {"checksumsmall": f"{stated}\n"})
        (row,) = measure(tmp_path, "--target", "rv32i").rows.itertuples()
        outcomes.append((row.status, row.findings))
    assert outcomes == [("ok", ""), ("wrong-output", "")]


def test_a_variant_with_other_sizes_is_not_our_algorithm(tmp_path):
    files = {"checksumsmall": "00", "ref/api.h": "#define CRYPTO_KEYBYTES 32", "ref/xor.c": ""}
    write(tmp_path / "crypto_stream/salsa20", files)
    found = catalog.algorithms({"my": str(tmp_path)})
    assert list(found["stream/salsa20-supercop"].implementations) == ["my.ref"]


def test_a_hash_may_call_a_primitive_and_supercops_helpers(tmp_path, measure):
    blocks = (
        f'#include "crypto_hashblocks.h"\nint crypto_hashblocks{SIGNATURE} {{ {FOLD} return 0; }}'
    )
    hash_c = f"""#include "crypto_hashblocks_fold.h"
        #include "crypto_verify_16.h"
        #include "randombytes.h"
        int CRYPTO_NAMESPACE(zero);
        int crypto_hash{SIGNATURE} {{
            unsigned char mask[crypto_hashblocks_fold_STATEBYTES] CRYPTO_ALIGN(4);
            randombytes(mask, sizeof mask);
            crypto_hashblocks_fold(out, in, n);
            *out += CRYPTO_NAMESPACE(zero) + crypto_verify_16(out, out);
            return *out += crypto_verify_16(out, mask) + 1, 0;
        }}"""
    write(tmp_path / "crypto_hash/fold/ref", API | {"hash.c": hash_c})
    primitive = {"api.h": "#define CRYPTO_STATEBYTES 16", "blocks.c": blocks}
    write(tmp_path / "crypto_hashblocks/fold/ref", primitive)
    write(
        tmp_path / "crypto_hash/fold",
        {"a.rsp": f"Len = 0\nMsg = 00\nMD = {bytes(range(16)).hex()}"},
    )
    (row,) = measure(tmp_path, "--target", "atmega328p").rows.itertuples()
    assert (row.status, row.reason, row.findings) == ("ok", "", "not-in-place")


def test_a_stream_cipher_with_supercops_interface(tmp_path, measure):
    stream = """int crypto_stream_xor(unsigned char *c, const unsigned char *m,
            unsigned long long n, const unsigned char *nonce, const unsigned char *key) {
        while (n--) *c++ = *m++ ^ *nonce ^ key[1];
        return 0;
    }"""
    api = "#define CRYPTO_KEYBYTES 2\n#define CRYPTO_NONCEBYTES 1\n"
    vectors = "Count = 1\nKey = 0010\nIV = 01\nPT = 2040\nCT = 3151\n"
    files = {"ref/api.h": api, "ref/stream.c": stream, "LWC_STREAM_KAT_16.txt": vectors}
    write(tmp_path / "crypto_stream/toy", files)
    rows = measure(tmp_path, "--target", "atmega328p").rows
    assert list(rows.operation + " " + rows.status + rows.findings) == ["encrypt ok", "setup ok"]


def test_code_without_vectors_may_print(tmp_path, measure):
    chatter = 'printf("%d\\n", (int)n); fflush(stdout); fputs("\\xff", stderr);'
    write(tmp_path / "code", hashing(chatter + FOLD, "#include <stdio.h>"))
    assert measure(tmp_path / "code", "--target", "atmega328p").status == 0
