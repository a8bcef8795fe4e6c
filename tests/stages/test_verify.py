"""Building and verifying other people's code, as it really comes."""

import re

import pytest

from lwcbench.build import footprint
from lwcbench.catalog import vectors
from lwcbench.errors import BuildFailure
from lwcbench.model.image import Image
from tests.support import avr, builds
from tests.support.submissions import API, FOLD, GOOD, SIGNATURE, hashing, submit, write


def wrapper(function):
    initialiser = f'{{\n"fold, v1", "ref", /* bytes, */ 8 * 2,\n{function}\n}}'
    return f'#include "lwc_crypto_hash.h"\nhash_ctx lwc_hash_ctx = {initialiser};\n'


HABITS = {
    "plain": GOOD,
    "headers not supplied": API
    | {
        "hash.c": '#include "crypto_hash.h"\n#include "crypto_uint32.h"\n#include <api.h>\n'
        f"int crypto_hash{SIGNATURE} {{ crypto_uint32 unused; {FOLD} return 0; }} // caf\xe9"
    },
    "test drivers": GOOD
    | {
        "genkat_hash.c": "#include <sys/mman.h>\nint main(int argc, char **argv) { return 0; }",
        "test.c": "char big[1900]; extern int absent(void); int main() { return absent(); }",
    },
    "a main and debug code beside the hash": API
    | {
        "hash.c": '#include <stdio.h>\nvoid dump(int x) { printf("%d", x); }\n'
        + GOOD["hash.c"]
        + "int main(void) { volatile char big[4000]; dump(big[1]); return 0; }"
    },
    "colliding names": API
    | {
        "hal.h": "#define SIXTEEN 16\nint shared;",
        "adapter.h": "#error not the harness's",
        "main.c": '#include "hal.h"\nchar build_id[1]; void hal_init(void) { shared = 0; }',
        "meter.c": f'#include "hal.h"\nvoid hal_init(void); int crypto_hash{SIGNATURE} '
        f"{{ hal_init(); {FOLD} return shared; }}",
        "sub/meter.c": "void meter_cycles(void) {}",
    },
    "assembly, includes and subfolders": API
    | {
        "hash.c": f'#include "part.c"\nint one(void), two(void); int crypto_hash{SIGNATURE} '
        "{ work(out, in, n); return one() + two(); }",
        "lib/part.c": f"static void work{SIGNATURE} {{ {FOLD} }}",
        "asm/one.S": '#include "zero.inc"\n.global one\none: ZERO',
        "asm/two.s": '.include "zero.inc"\n.global two\ntwo: ZERO\n',
        "asm/zero.inc": ".macro ZERO\nclr r24\nclr r25\nret\n.endm\n",
    },
    "no api.h": {"hash.c": GOOD["hash.c"]},
    "SUPERCOP's name for the size": {
        "hash.c": '#include "crypto_hash.h"\n' + GOOD["hash.c"].replace("16", "crypto_hash_BYTES")
    },
    "a header that renames the function": API
    | {
        "crypto_hash.h": "#define crypto_hash crypto_hash_fold_ref",
        "hash.c": '#include "crypto_hash.h"\n' + GOOD["hash.c"],
    },
    "an include as Windows finds it": hashing(FOLD.replace("16", "SIZE"), r'#include "inc\size.H"')
    | {"Inc/Size.h": "#define SIZE 16"},
    "macros in a .s file": hashing(f"{FOLD} *out += zero();", "char zero(void);")
    | {"zero.s": "#define RESULT r24\n.global zero\nzero: clr RESULT\nret\n"},
    "a source that includes another of its name": API
    | {"hash.c": '#include "old/hash.c"', "old/hash.c": GOOD["hash.c"]},
    "a strong function beside a weak one": hashing(
        f"{FOLD} *out += error();", "__attribute__((weak)) int error(void) { return 1; }"
    )
    | {"right.c": "int error(void) { return 0; }"},
    "a wrapper that names the only entry point": {
        "lwc_crypto_hash.c": f"int my_hash{SIGNATURE};\n" + wrapper("my_hash"),
        "fold.c": GOOD["hash.c"].replace("crypto_hash", "my_hash"),
        "lwc_arch_avr": "",
    },
    "a wrapper with a static function": {
        "lwc_crypto_hash.c": "static "
        + GOOD["hash.c"].replace("crypto_", "")
        + "\n"
        + wrapper("&hash")
    },
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_real_folder_passes_as_it_is(tmp_path, verified, habit):
    submit(tmp_path, HABITS[habit])
    record = verified()
    assert (record.status, record.reason) == ("ok", "")
    assert (record.vectors_passed, record.vectors_skipped) == (4, 1)
    measured = footprint.measure(Image.open(tmp_path / "build"))
    assert measured.rom_bytes < 400  # no driver, no printf
    assert measured.static_ram_bytes <= 3
    assert (measured.ram_paper_bytes or 0) < 100 or "a main" in habit


FAILURES = [
    (hashing("oops"), "build-failed", r"^hash.c:2:\d+: error: 'oops' undeclared"),
    (hashing("absent();"), "build-failed", "undefined reference to `absent'"),
    (API | {"other.c": "int other;"}, "build-failed", "no source defines crypto_hash"),
    (API, "build-failed", "no .c, .S or .s file"),
    (
        API | {"hash.c": GOOD["hash.c"] + "\nint main(void) { oops; }"},
        "build-failed",
        "'oops' undeclared",
    ),
    (
        GOOD | {"hash-old.c": GOOD["hash.c"]},
        "build-failed",
        "hash-old.c and hash.c both define crypto_hash",
    ),
    (hashing("*out = *(char *)malloc(3000);", "#include <stdlib.h>"), "too-large", "no room"),
    (hashing('asm(".space 40000");'), "too-large", r"needs 4\d{4} bytes of flash, of 32768"),
    (
        hashing("*out = table[n];", "volatile char table[3000];"),
        "too-large",
        r"needs 3\d{3} bytes of RAM, of 2048",
    ),
    (hashing("volatile char deep[3000]; deep[n] = 1;"), "too-large", "RAM"),
    (
        hashing(FOLD + "out[3]++;"),
        "wrong-output",
        "of 0 bytes, .*: got 00010204.*expected 00010203",
    ),
    (hashing("n &= 255;" + FOLD), "wrong-output", "message of 300 bytes"),
    (hashing(FOLD + "out[16] = 0;"), "wrong-output", "past the end of its output"),
    (
        hashing("volatile int x = crypto_hash(out, in, n); *out = x;"),
        "crashed",
        "stack overflow.* in crypto_hash",
    ),
    (hashing("((void (*)(void))0)();"), "crashed", "restarted"),
    (hashing("*(volatile char *)0xC6 = 1;" + FOLD), "crashed", "upsets the harness"),
    (hashing("for (;;);"), "timed-out", "endless loop at 0x[0-9A-F]+ in crypto_hash"),
    (hashing("for (volatile char i = 0;; i++);"), "timed-out", "still running .* in crypto_hash"),
]


@pytest.mark.parametrize(("files", "status", "reason"), FAILURES)
def test_failing_code_gets_a_status_and_one_line(tmp_path, verified, files, status, reason):
    submit(tmp_path, files)
    record = verified()
    assert record.status == status, record.reason
    assert re.search(reason, record.reason)
    assert "\n" not in record.reason
    assert str(tmp_path) not in record.reason


@pytest.mark.parametrize("target", [avr.XMEGA, "cortex-m3", "rv32i", "cortex-m0plus", "esp8266"])
def test_code_may_print_and_assert_as_it_runs(boot, tmp_path, target):
    body = 'printf("%d\\n", in[0]); fputs("?", stderr); assert(inlen); out[0] = 7;'
    image = builds.hash_in_c(tmp_path, body, target, "#include <assert.h>\n#include <stdio.h>")
    harness = boot(image).device.harness
    assert builds.outputs(harness, [builds.hashing(b"a")])[0][0] == 7
    with pytest.raises(BuildFailure):
        builds.outputs(harness, [builds.hashing(b"")])


def test_without_vectors_the_reason_says_what_to_add(tmp_path, verified):
    submit(tmp_path, GOOD, with_vectors=False)
    record = verified()
    assert record.status == "no-vectors"
    assert "add LWC_HASH_KAT_*.txt" in record.reason


AEAD = """typedef unsigned char u8; typedef unsigned long long size;
int seal(u8 *c, size *clen, const u8 *m, size n, const u8 *ad, size a,
         const u8 *s, const u8 *v, const u8 *k) {
    for (int i = 0; i < n; i++) c[i] = m[i] ^ *k;
    c[n] = *v, c[n + 1] = a, *clen = n + 2;
    return 0;
}
int open(u8 *m, size *mlen, u8 *s, const u8 *c, size n, const u8 *ad, size a,
         const u8 *v, const u8 *k) {
    for (int i = 0; i < n - 2; i++) m[i] = c[i] ^ *k;
    *mlen = n - 2;
    return -(c[n - 2] != *v || c[n - 1] != a);
}
#include "lwc_crypto_aead.h"
aead_ctx lwc_aead_cipher = {"toy", "ref", 1, 1, 2, seal, open};
"""


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("m[i] = c[i] ^ *k", "m[i] = c[i]", "wrong verdict and plaintext"),
        ("*clen = n + 2", "*clen = n", "wrong verdict and ciphertext.*got 02"),
        ("1, 1, 2", "2, 1, 2", "sizes in api.h"),
    ],
)
def test_an_authenticated_cipher_must_give_the_right_text(tmp_path, verified, old, new, reason):
    toy = [
        {"Key": b"\7", "Nonce": b"\5", "PT": b"\1" * n, "AD": b"ab", "CT": b"\6" * n + b"\5\2"}
        for n in range(3)
    ]
    files = {
        "ref/lwc_crypto_aead.c": AEAD.replace(old, new),
        "LWC_AEAD_KAT_8_8.txt": vectors.render(toy),
    }
    write(tmp_path / "crypto_aead/toy", files)
    assert re.search(reason, verified().reason)


def test_a_link_to_a_missing_source_is_named(tmp_path, verified):
    (submit(tmp_path, API) / "hash.c").symlink_to("../other/hash.c")
    assert verified().reason == "hash.c is a link to ../other/hash.c, which is not there"
