"""Each check finds its flaw and no other, and passes right code."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lwcbench.kinds import aead
from lwcbench.model.risks import BLOCKING
from lwcbench.model.terms import Finding
from lwcbench.stages.checks import forgery
from tests.support import builds, toy_cipher
from tests.support.submissions import API, FOLD, SIGNATURE, hashing, submit

UNO, M3, RV32 = "atmega328p", "cortex-m3", "rv32i"
BEFORE, AFTER = "/* BEFORE */", "/* AFTER */"
COMPARE = "difference |= sum[i] ^ c[n + i];"
DECRYPT = "for (size_t i = 0; i < n; i++) m[i] = c[i] ^ k[i % 8];"
REFUSE = "if (difference) return -1;"
FLAWS = [
    ("writes-past-output", {AFTER: "c[n + TAG + 2] = 0;"}, "past the end of its output, by 3"),
    ("writes-past-output", {AFTER: "c[-2] = 0;"}, "2 bytes before the start"),
    ("accepts-forgery", {COMPARE: COMPARE.replace("|=", "^=")}, "top bit of bytes 0 and 1"),
    ("accepts-forgery", {COMPARE: "difference += sum[i] - c[n + i];"}, "bytes 0 and 1 of the tag"),
    ("accepts-forgery", {"0; i < TAG; i++) diff": "1; i < TAG; i++) diff"}, "byte 0 of the tag"),
    ("writes-input", {AFTER: "if (a) *(u8 *)ad = 0xEE;"}, "writes to its associated data"),
    (
        "writes-input",
        {AFTER: "*(volatile u8 *)v ^= 1, *(volatile u8 *)v ^= 1;"},
        r"crypto_aead_encrypt at encrypt.c:22 writes to its nonce",
    ),
    ("reads-past-input", {AFTER: "if (n) ((volatile u8 *)m)[n];"}, "past the end of its plaintext"),
    ("needs-alignment", {BEFORE: "k = (u8 *)((uintptr_t)k & ~1);"}, "its key is at an odd address"),
    ("not-in-place", {BEFORE: "memset(c, 0, n);"}, "its plaintext lies where the output goes"),
    (
        "rejects-null",
        {BEFORE: "if (!ad) return 1;"},
        "returns a failure if an empty buffer is a null",
    ),
    ("rejects-null", {"if (clen < TAG)": "if (clen < TAG || !m)"}, "in decrypt of 0 bytes"),
    ("returns-error", {AFTER: "return n + 1;"}, "its output is right, but it does not return 0"),
    ("short-ciphertext", {"if (clen < TAG) return -1;": ""}, "breaks down on a ciphertext of 7"),
    ("short-ciphertext", {"(clen < TAG) return -1": "(clen < TAG) return 0"}, "accepts a cipher"),
    (
        "leaks-plaintext",
        {f"{REFUSE}\n    {DECRYPT}": f"{DECRYPT} {REFUSE}"},
        r"leaves \d+ bytes of plaintext",
    ),
    ("secret-branch", {AFTER: 'if (*k & 1) __asm__("nop;nop;nop;nop;nop");'}, "encrypt.c:22"),
    ("secret-branch", {COMPARE: "if (sum[i] != c[n + i]) return -1;"}, "tag that is wrong in byte"),
    ("secret-address", {AFTER: "if (n) ((volatile u8 *)table)[*m];"}, "encrypt.c:22 uses an addr"),
    (
        "keeps-state",
        {BEFORE: "static volatile u8 ready; while (ready < 100) ready++;"},
        r"first call after a reset takes \d+ cycles",
    ),
]


@pytest.mark.parametrize(
    "target",
    [UNO, M3, RV32, "atxmega128d4", "atmega2560", "atmega4809", "samd21", "nrf52840", "esp8266"],
)
def test_right_code_passes_every_check(tmp_path, verified, target):
    toy_cipher.submit(tmp_path, {})
    record = verified(target)
    assert (record.status, record.findings) == ("ok", {})
    assert set(Finding) - {*record.checked} == {"ignores-input"}  # which is left to each case


@pytest.mark.parametrize("target", [UNO, M3, "esp8266"])
@pytest.mark.parametrize(("finding", "edits", "explanation"), FLAWS)
def test_a_flaw_is_found_and_explained(tmp_path, verified, target, finding, edits, explanation):
    toy_cipher.submit(tmp_path, edits)
    record = verified(target)
    assert list(record.findings) == [finding], record.reason
    assert re.search(explanation, record.findings[finding])
    assert record.status == BLOCKING.get(finding, "ok")


@pytest.mark.parametrize(
    ("target", "instruction", "register"),
    [
        (UNO, "clr r3", "r3"),
        (UNO, "inc r1", "r1"),
        ("atmega2560", "clr r28", "r28"),
        (M3, "mov r9, #0", "r9"),
        (RV32, "li s7, 0", "s7"),
        ("cortex-m4", "vmov s20, r0", "s20"),
        ("esp8266", "movi a14, 0", "a14"),
    ],
)
def test_a_register_that_is_not_restored_is_named(
    tmp_path, verified, target, instruction, register
):
    jump = {M3: "b", "cortex-m4": "b", RV32: "j", "esp8266": "j"}.get(target, "jmp")
    start = ".syntax unified; .thumb_func" if "cortex" in target else ".balign 4"
    source = f"{start}\n.global crypto_hash\ncrypto_hash:\n{instruction}\n{jump} inner\n"
    restore = "clr r1" if register == "r1" else ""
    inner = f'int inner{SIGNATURE} {{ __asm__("{restore}"); {FOLD} __asm__("{instruction}"); }}'
    submit(tmp_path, API | {"hash.S": source, "inner.c": inner})
    record = verified(target)
    assert record.status == "wrong-output"
    assert f"it does not restore {register} for its caller" in record.reason


@pytest.mark.parametrize("target", [UNO, M3])
@pytest.mark.parametrize("part", ["absorb(sum, v, 4)", "absorb(sum, ad, a)", "absorb(sum, c, n)"])
def test_a_tag_must_cover_every_part(tmp_path, measure, target, part):
    """Code without vectors, since these would show it too."""
    toy_cipher.submit(tmp_path, {part: "0"})
    (tmp_path / "crypto_aead/toy/LWC_AEAD_KAT_64_32.txt").unlink()
    name = {"v": "nonce", "ad": "associated data", "c": "ciphertext"}[part.split(", ")[1]]
    measured = measure(tmp_path / "crypto_aead/toy/ref", "--target", target)
    assert f"accepts a forgery with the first byte of the {name} changed" in measured.text


def test_a_forgery_that_passes_by_chance_is_no_finding(tmp_path, verified):
    """With this key alone, the one-byte tag is blind to a changed nonce."""
    blind = "absorb(sum, v, 4), *sum -= *k == 1 ? *v : 0"
    toy_cipher.submit(tmp_path, {"absorb(sum, v, 4)": blind}, tag_bytes=1)
    assert "accepts-forgery" not in verified().findings
    toy_cipher.submit(tmp_path, {REFUSE: ""}, tag_bytes=1)
    assert "accepts-forgery" in verified().findings


def test_a_check_that_crashes_the_code_gives_its_finding(tmp_path, measure):
    ldrd = 'if (n > 7) __asm__ volatile("ldrd r2, r3, [%0]" : : "r"(in) : "r2", "r3");'
    folder = submit(tmp_path, hashing(ldrd + FOLD))
    measured = measure(folder, "--target", M3)
    assert (measured.status, measured.rows.findings[0]) == (0, "needs-alignment not-in-place")
    assert "breaks down if its message is at an odd address" in measured.text


@pytest.mark.parametrize("target", [UNO, M3])
def test_each_measured_call_gets_a_fresh_input(tmp_path, measure, target):
    folder = submit(tmp_path, hashing(f"{FOLD} if (n) ++*(char *)in;"))
    (row,) = measure(folder, "--target", target).rows.itertuples()
    assert (row.status, row.findings) == ("ok", "writes-input not-in-place")


@pytest.mark.parametrize("target", [UNO, M3])
def test_the_first_calls_cycles_are_given(tmp_path, measure, target):
    lazy = "static volatile unsigned char ready; while (ready < 200) ready++;"
    (warm,) = measure(submit(tmp_path / "a", hashing(FOLD)), "--target", target).rows.itertuples()
    assert warm.first_call_cycles == warm.cycles
    folder = submit(tmp_path / "b", hashing(lazy + FOLD))
    (row,) = measure(folder, "--target", target).rows.itertuples()
    assert row.cycles < warm.cycles + 20
    assert row.first_call_cycles > row.cycles + 200 * 5  # two loads, an add, a store, a branch


@pytest.mark.parametrize("target", [UNO, "atxmega128d4", M3, RV32])
def test_a_frame_that_is_only_partly_written_counts_whole(boot, tmp_path, target):
    body = "volatile char frame[600]; frame[599] = 1; memset(out, frame[599], 32);"
    run = builds.measure(boot(builds.hash_in_c(tmp_path, body, target)))
    assert 600 <= run.stack_bytes <= 624


@pytest.mark.parametrize(
    ("target", "register"),
    [(UNO, "0x84"), ("atxmega128d4", "0x820"), ("atmega4809", "0xA8A"), (M3, "0x40000004")],
)
def test_code_that_touches_the_timer_is_told_so(tmp_path, verified, target, register):
    submit(tmp_path, hashing(f"*(volatile char *){register} = 0; {FOLD}"))
    record = verified(target)
    assert record.status == "crashed"
    assert re.search("timer.* in crypto_hash", record.reason)


@given(st.binary(min_size=2, max_size=32))
def test_forged_tags_differ_and_include_those_that_cancel(tag):
    forged = []
    for words, _, change in forgery._changes(aead.DECRYPT, len(tag)):
        if "tag" in words:
            forged.append(bytearray(tag))
            change(forged[-1])
    assert tag not in forged

    def changed(other):
        return [at for at in range(len(tag)) if other[at] != tag[at]]

    assert {changed(t)[0] for t in forged if len(changed(t)) == 1} == set(range(len(tag)))
    same_sum = [changed(t) for t in forged if (sum(t) - sum(tag)) % 256 == 0]
    assert {last - first for first, last in same_sum} == set(range(1, len(tag)))


@pytest.mark.parametrize(
    ("count", "findings"), [("n", []), ("n + 4", ["reads-past-input", "rejects-null"])]
)
def test_the_librarys_memcpy_may_read_a_whole_word(tmp_path, verified, count, findings):
    """The Xtensa's does so if its source and its destination are aligned differently."""
    keep = '__asm__("" : : "r"(copy) : "memory");'
    copy = f"u8 copy[80]; if (n < 70) memcpy(copy + 1, m, {count}); {keep}"
    toy_cipher.submit(tmp_path, {BEFORE: copy})
    assert list(verified("esp8266").findings) == findings
