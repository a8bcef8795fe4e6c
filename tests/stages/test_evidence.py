"""`ok` rests on something that ran, at the lengths that are shown."""

import hashlib
import itertools
import json
import re
import shutil

import pytest
from intelhex import IntelHex

from lwcbench import catalog, kinds
from lwcbench.build import recipes
from lwcbench.catalog import vectors
from lwcbench.errors import Problem
from lwcbench.stages import coverage, official_vectors
from tests.support import builds, toy_cipher
from tests.support.submissions import FOLD, GOOD, fold, hashing, submit, write
from tools import poly1305_vectors

UNO, M3 = ["--target", "atmega328p"], ["--target", "cortex-m3"]
TOY_VECTORS = "crypto_aead/toy/LWC_AEAD_KAT_64_32.txt"


def outcomes(measured):
    return list((measured.rows.status + " " + measured.rows.verified_by).str.strip())


def lengths(*values):
    return [word for value in values for word in ("--bytes", str(value))]


def toy_vector(length, ad_length):
    key, nonce, text, ad = map(kinds.counting, [8, 4, length, ad_length])
    sealed = toy_cipher.encrypt(key, nonce, text, ad, 8)
    return {"Key": key, "Nonce": nonce, "PT": text, "AD": ad, "CT": sealed}


SLOW = "for (volatile int i = 0; i < 6000; i++);"


@pytest.mark.parametrize(
    ("delay", "fault", "status"),
    [("", (5, 21), "wrong-output"), (SLOW, (5, 21), "ok")]
    + [(SLOW, fault, "wrong-output") for fault in [(0, 5), (21, 0), (16, 17), (32, 32)]],
)
def test_quick_runs_all_that_fit_a_second_or_else_the_edges(
    tmp_path, verified, delay, fault, status
):
    edit = f"{delay} if (n == {fault[0]} && a == {fault[1]}) c[n]++;"
    toy_cipher.submit(tmp_path, {"/* AFTER */": edit})
    every = itertools.starmap(toy_vector, itertools.product(range(33), repeat=2))
    (tmp_path / TOY_VECTORS).write_text(vectors.render(every))
    assert verified().status == status


def test_full_runs_every_vector_and_says_how_many(tmp_path, measure):
    flags = [ours(tmp_path, "hash/esch256"), "--as", "esch256", "--target", "rv32i"]
    assert "48 of 1,025" in measure(*flags).text  # the edges of the manual, and the longest
    assert "1,025 of 1,025" in measure(*flags, "--kat", "full").text


def test_the_longest_vector_that_fits_runs(tmp_path, verified):
    folder = submit(tmp_path, hashing(f"{FOLD} *out += n > 1000;"))
    every = ({"Msg": bytes(n), "MD": fold(bytes(n))} for n in [*range(70), *range(900, 9000, 90)])
    (folder.parent / "LWC_HASH_KAT_128.txt").write_text(vectors.render(every))
    assert re.search(r"wrong digest of the message of 1\d{3} bytes", verified().reason)


def ours(tmp_path, key):
    """A copy of our `ref` code, as a source."""
    code = catalog.algorithms()[key].reference
    folder = tmp_path / "copy"
    folder.mkdir()
    for file in code.files:
        shutil.copy(file, folder)
    return folder


def test_vectors_beside_the_code_run_too(tmp_path, measure):
    folder, message = ours(tmp_path, "hash/sha256"), b"none of the official ones"
    flags = ["--as", "sha256", *M3, *lengths(16, 2000)]
    alone = measure(folder, *flags)
    assert outcomes(alone) == ["ok vectors", "ok reference"]

    digest = hashlib.sha256(message).digest()
    write(folder, {"LWC_HASH_KAT_256.txt": vectors.render([{"Msg": message, "MD": digest}])})
    assert measure(folder, *flags).rows.vectors_run[0] == alone.rows.vectors_run[0] + 1
    write(folder, {"LWC_HASH_KAT_256.txt": vectors.render([{"Msg": message, "MD": digest[::-1]}])})
    assert "by LWC_HASH_KAT_256.txt" in measure(folder, *flags).rows.reason[0]
    assert measure(folder, *flags, "--exclude", "*.txt").status == 0


def test_poly1305s_vectors_reach_its_final_reduction():
    """The tags are what our `ref` code gives, as every build of it shows."""
    stored = vectors.read(poly1305_vectors.FILE, kinds.named("aead").fields)
    assert stored == list(poly1305_vectors.crafted())
    keys = (poly1305_vectors.one_time_key(vector["Nonce"]) for vector in stored)
    sums = {poly1305_vectors.sums(v["AD"], r)[-1] for v, (r, _) in zip(stored, keys, strict=True)}
    assert {0, 1, 2, 3, 4, 2**130 - 6, 2**128 - 1, 2**128} <= sums
    algorithm = catalog.algorithms()["aead/chacha20-poly1305"]
    assert algorithm.vector_files(algorithm.reference) == [poly1305_vectors.FILE]


def test_a_length_that_wraps_gets_no_figure(tmp_path, measure):
    folder = submit(tmp_path, hashing(f"n &= 511; {FOLD}"))
    (folder.parent / "LWC_HASH_KAT_128.txt").write_text(
        vectors.render([{"Msg": b"", "MD": fold(b"")}])
    )
    assert outcomes(measure(folder, *M3, *lengths(0, 511))) == ["ok vectors", "ok second-build"]
    measured = measure(folder, *M3, *lengths(600))
    assert (outcomes(measured), measured.rows.cycles.count()) == (["wrong-output"], 0)
    assert "ignores-input" in measured.rows.findings[0]
    assert "byte 300 of the message" in measured.rows.reason[0]


@pytest.mark.parametrize(
    ("part", "name"), [("sum, ad, a", "associated data"), ("sum, c, n", "ciphertext")]
)
def test_a_tag_must_cover_the_end_of_a_long_input(tmp_path, measure, part, name):
    toy_cipher.submit(tmp_path, {f"absorb({part})": f"absorb({part} & 255)"})
    measured = measure(tmp_path, *UNO, "--bytes", "280", "--ad-bytes", "280")
    assert set(measured.rows.status) == {"wrong-output"}
    assert f"accepts a forgery with byte 140 of the {name} changed" in measured.text


def test_an_int_of_16_bits_is_blamed_on_the_chip_that_has_it(tmp_path, measure):
    short = "for (unsigned i = 0; i < n; i++) *out += (unsigned long)(i * 128) >> 16;"
    folder = submit(tmp_path, hashing(FOLD + short))
    (folder.parent / "LWC_HASH_KAT_128.txt").write_text(
        vectors.render([{"Msg": b"", "MD": fold(b"")}])
    )
    measured = measure(folder, *UNO, *M3, *lengths(16, 600))
    assert outcomes(measured) == ["ok second-build", "wrong-output", *["ok second-build"] * 2]
    assert "as a build of it for the Cortex-M3 gives" in measured.text


def test_code_without_vectors_must_agree_with_a_second_build(tmp_path, measure):
    write(tmp_path / "code", hashing(f"{FOLD} *out += sizeof(int);"))
    measured = measure(tmp_path / "code/hash.c", *UNO, "--target", "rv32i")
    assert outcomes(measured) == ["wrong-output", "ok second-build"]


def test_a_second_build_that_fails_the_vectors_has_no_say(tmp_path, measure):
    folder = submit(tmp_path, hashing(f"{FOLD} *out += sizeof(int) - 2;"))
    assert outcomes(measure(folder, *UNO, *lengths(40))) == ["ok second-build"]


# The sum of a message of at most 255 bytes.
SUM = """.global crypto_hash
crypto_hash: movw r30, r24
    movw r26, r22
    clr r24
    clr r25
    mov r18, r14
    rjmp 2f
1:  ld r0, X+
    add r25, r0
2:  subi r18, 1
    brcc 1b
    st Z, r25
    clr r25
    ret
"""


def test_a_slow_second_build_runs_some_vectors_and_the_longest():
    kind = kinds.named("hash")
    every = [{"Msg": bytes(length), "MD": bytes(32)} for length in range(1025)]

    def lengths(seconds_per_call):
        chosen = coverage.for_a_second_build(kind, every, coverage.Budget(seconds_per_call))
        return {len(vector["Msg"]) for vector in chosen}

    quick, slow = lengths(1e-6), lengths(0.5)
    assert {0, 1, 15, 16, 17, 1024} <= quick
    assert 16 <= len(slow) <= 31
    assert 1024 in slow
    assert slow < quick


def test_assembly_is_compared_with_portable_code_or_with_nothing(tmp_path, measure):
    home = tmp_path / "crypto_hash/sum"
    known = vectors.render([{"Msg": b"\1\2", "MD": b"\3"}])
    write(home, {"avr/hash.S": SUM, "LWC_HASH_KAT_8.txt": known})
    measured = measure(home / "avr", *UNO, *lengths(2, 40))
    assert outcomes(measured) == ["ok vectors", "ok nothing"]
    assert "verified by nothing" in measured.text

    in_c = hashing("unsigned char sum = 0; while (n--) sum += *in++; *out = sum;")["hash.c"]
    write(home, {"ref/hash.c": in_c})
    assert outcomes(measure(home / "avr", *UNO, *lengths(40))) == ["ok second-build"]


def test_the_invalid_tests_of_a_suite_are_forgeries(tmp_path, measure):
    def test(number, vector, result):
        text, tag = vector["CT"][:-8], vector["CT"][-8:]
        parts = [vector["Key"], vector["Nonce"], vector["AD"], vector["PT"], text, tag]
        names = ["key", "iv", "aad", "msg", "ct", "tag"]
        values = {name: part.hex() for name, part in zip(names, parts, strict=True)}
        return {"tcId": number, "result": result, **values}

    blank = toy_vector(3, 3) | {"CT": bytes(11)}
    tests = [test(1, toy_vector(3, 3), "valid"), test(2, blank, "invalid")]
    for edits, status in [
        ({}, "ok"),
        ({"if (difference)": "if (difference && (n != 3 || c[n + 7]))"}, "wrong-output"),
    ]:
        toy_cipher.submit(tmp_path, edits)
        (tmp_path / TOY_VECTORS).unlink()
        write(tmp_path, {"crypto_aead/toy/t.json": json.dumps({"testGroups": [{"tests": tests}]})})
        rows = measure(tmp_path, *UNO).rows
        assert (rows.status[0], rows.vectors_run[0]) == (status, 2)
    assert "a test that t.json calls invalid" in rows.reason[0]


def test_an_xof_is_compared_by_its_prefix(tmp_path, measure):
    def suite(spoilt):
        outputs = [fold(b"a")[:1], fold(b"a")[:3] + spoilt + bytes(2500)]
        tests = [{"tcId": n, "msg": "61", "md": md.hex()} for n, md in enumerate(outputs)]
        return {"set.json": json.dumps({"mode": "XOF128", "testGroups": [{"tests": tests}]})}

    write(tmp_path / "code", {"hash.c": GOOD["hash.c"]} | suite(fold(b"a")[3:]))
    measured = measure(tmp_path / "code", *UNO)
    assert (measured.status, measured.rows.vectors_run[0]) == (0, 2)
    write(tmp_path / "code", suite(bytes(13)))
    assert outcomes(measure(tmp_path / "code", *UNO)) == ["wrong-output"]


def test_a_built_in_xof_may_give_fewer_bytes(tmp_path, measure):
    folder = ours(tmp_path, "hash/ascon-xof128")
    write(folder, {"api.h": "#define CRYPTO_BYTES 32"})
    assert outcomes(measure(folder, "--as", "ascon-xof128", *M3)) == ["ok vectors"]


def test_vectors_that_are_all_too_long_are_no_fault_of_the_code(tmp_path, verified):
    folder, long = submit(tmp_path, GOOD), bytes(5000)
    (folder.parent / "LWC_HASH_KAT_128.txt").write_text(
        vectors.render([{"Msg": long, "MD": fold(long)}])
    )
    record = verified()
    assert record.status == "no-vectors"
    assert "vectors are too long for this chip's RAM" in record.reason


@pytest.mark.parametrize(
    ("returns", "with_vectors", "wanted"),
    [
        ("-1", True, ["ok returns-error"] * 2),
        ("-1", False, ["wrong-output"] * 2),
        ("n == 40", True, ["ok", "wrong-output"]),
    ],
)
def test_a_failure_that_a_call_returns_is_heeded(tmp_path, measure, returns, with_vectors, wanted):
    folder = submit(tmp_path, hashing(f"{FOLD} return {returns};"), with_vectors=with_vectors)
    rows = measure(folder, *UNO, *lengths(17, 40)).rows
    marks = rows.findings.str.extract("( returns-error)")[0].fillna("")
    assert list(rows.status + marks) == wanted


def test_our_reference_hashes_meet_null_and_are_heeded_on_the_host(tmp_path):
    algorithm = catalog.algorithms()["hash/sha256"]
    folder = ours(tmp_path, "hash/sha256")
    source = folder / "hash.c"
    source.write_text(
        source.read_text().replace("uint64_t bits =", "if (!in) { return 1; } uint64_t bits =")
    )
    files = recipes.for_host("hash", catalog.Implementation("ref", folder))
    with pytest.raises(Problem, match="returns a failure in hash of 0 bytes"):
        official_vectors.write(algorithm, files, tmp_path / "oracle", tmp_path / "vectors")


REMEMBERS = f"""static unsigned char last[16], digest[16];
    if (n != 16 || memcmp(last, in, 16)) {{
        {SLOW} {FOLD}
        if (n == 16) memcpy(last, in, 16), memcpy(digest, out, 16);
    }} else memcpy(out, digest, 16);"""


@pytest.mark.parametrize("target", ["atxmega128d4", "nrf52840"])
def test_a_timed_call_never_follows_its_like(tmp_path, measure, target):
    folder = submit(tmp_path, hashing(REMEMBERS, "#include <string.h>"))
    measured = measure(folder, "--target", target, "--profile")
    assert measured.rows.cycles_min[0] > 6000 * 4  # a load, an add, a store and a branch
    assert int(re.search(r"(?m)^crypto_hash +([\d,]+)", measured.text)[1].replace(",", "")) > 6000


def test_the_loop_makes_way_for_code_that_needs_its_room(tmp_path):
    chip, flash_bytes = "atmega328p", 32768
    small = builds.hash_in_assembly(tmp_path, "", chip)
    spare = flash_bytes - len(IntelHex(str(small.files.hex)))
    for name in ("tight", "large"):
        (tmp_path / name).mkdir()
    tight = builds.hash_in_assembly(tmp_path / "tight", f".space {spare + 100}", chip)
    assert (small.record.lacks_loop, tight.record.lacks_loop) == (False, True)
    with pytest.raises(Problem, match="too-large: with the harness"):
        builds.hash_in_assembly(tmp_path / "large", f".space {spare + 2000}", chip)


def test_a_loop_takes_turns_between_two_inputs(tmp_path, measure):
    """The code itself spoils its output once an input has come ten times in a row."""
    counts = """static unsigned char last[16]; static int repeats, is_spoilt;
        repeats = n == 16 && !memcmp(last, in, 16) ? repeats + 1 : 0;
        if (n == 16) memcpy(last, in, 16);
        is_spoilt |= repeats > 8;"""
    code = hashing(f"{counts} {FOLD} *out += is_spoilt;", "#include <string.h>")
    assert measure(submit(tmp_path, code), "--target", "host").status == 0


@pytest.mark.parametrize("target", ["atmega328p", "atmega4809", "cortex-m3", "esp8266", "host"])
def test_a_constructors_stack_counts(tmp_path, measure, target):
    start = """__attribute__((constructor)) static void start(void) {
        volatile char table[700];
        for (int i = 0; i < 700; i++) table[i] = 0;
    }"""
    measured = measure(submit(tmp_path, hashing(FOLD, start)), "--target", target)
    assert 700 <= measured.rows.ram_bytes[0] <= 740


@pytest.mark.parametrize(
    ("target", "reason"),
    [
        ("atmega328p", "as an assert does"),
        ("rv32i", "assert at hash.c:2 fails"),
        ("host", "hash.c:2"),
    ],
)
def test_a_failed_assert_is_named(tmp_path, measure, target, reason):
    folder = submit(tmp_path, hashing(f"assert(n != 17); {FOLD}", "#include <assert.h>"))
    (row,) = measure(folder, "--target", target).rows.itertuples()
    assert row.status == "crashed"
    assert reason in row.reason


@pytest.mark.parametrize("target", ["atmega328p", "cortex-m3", "rv32i", "esp8266"])
def test_a_missing_function_is_named(tmp_path, verified, target):
    submit(tmp_path, hashing(f"{FOLD} absent(out);", "void absent(void *);"))
    assert "undefined reference to `absent'" in verified(target).reason


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [("const u8 *s, ", "", "it has 8 in place of 9"), ("size n,", "size_t n,", "`size_t n`")],
)
def test_other_parameters_than_nists_are_named(tmp_path, verified, old, new, words):
    toy_cipher.submit(tmp_path, {old: new})
    record = verified()
    assert record.status == "build-failed"
    assert record.reason.startswith("the parameters of crypto_aead_encrypt are not NIST's")
    assert words in record.reason


def test_clangs_fault_is_put_down_to_clang(tmp_path, measure):
    flags = ["--as", "ascon-aead128", "--compiler", "clang", "--target", "atmega2560"]
    rows = measure(ours(tmp_path, "aead/ascon-aead128"), *flags).rows
    assert set(rows.status) == {"build-failed"}
    assert rows.reason[0].startswith("clang is known to misplace")
