"""lwcbench measure."""

import re
import shutil

import pytest

from lwcbench import catalog
from lwcbench.cli.main import main
from lwcbench.model.paths import ROOT
from tests.support import toy_cipher
from tests.support.submissions import FOLD, GOOD, SIGNATURE, submit, write

UNO = ["--target", "atmega328p"]
LIBRARY = {
    "include/fold/fold.h": f"void fold{SIGNATURE};",
    "src/fold.c": f"#include <fold/fold.h>\nvoid fold{SIGNATURE} {{ {FOLD} *out += SALT; }}",
    "src/old/fold.c": f"void fold{SIGNATURE} {{}}",
    "tests/test.c": "#include <unity.h>",
}
FLAGS = ["--include", "fold/fold.h", "--call", "fold(out, in, inlen)", "-D", "SALT=0"]


def listing(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def test_its_figures_are_those_of_the_rules(tmp_path, measure, checkout):
    ours = catalog.algorithms()["hash/esch256"].implementations["ref"].folder
    folder = shutil.copytree(ours, tmp_path / "esch/ref")
    before = listing(folder.parent)
    measured = measure(folder, "--as", "esch256")
    assert listing(folder.parent) == before

    source = f"sources={{my: {{path: {folder}, algorithm: esch256}}}}"
    metrics = "results/paper/simulator/metrics.csv"
    checkout.run(metrics, "--config", source, "algorithms=esch256")
    assert (tmp_path / "measured.csv").read_text() == (checkout / metrics).read_text()
    assert measured.status == 0
    assert f"{measured.rows.cycles[0]:,}" in measured.text
    assert measured.rows.time_us[0] == pytest.approx(measured.rows.cycles[0] / 7.384615)


def test_a_library_with_its_own_interface_and_no_vectors(tmp_path, measure):
    write(tmp_path / "lib", LIBRARY)
    twins = measure(tmp_path / "lib", *UNO, *FLAGS)
    assert twins.status == 1
    assert "src/fold.c and src/old/fold.c both define fold" in twins.text

    lengths = ["--bytes", "0", "--bytes", "64"]
    measured = measure(tmp_path / "lib", *UNO, *FLAGS, "--exclude", "old", *lengths, "--profile")
    assert measured.status == 0
    assert list(measured.rows.message_bytes) == [0, 64]
    assert set(measured.rows.findings) == {"no-vectors not-in-place"}
    assert re.search(r"(?m)^fold +[\d,]+", measured.text)


def test_a_data_file_says_what_the_flags_say(tmp_path, measure):
    write(tmp_path / "lib", LIBRARY)
    by_flags = measure(tmp_path / "lib", *UNO, *FLAGS, "--exclude", "old").rows
    settings = "{include: fold/fold.h, call: 'fold(out, in, inlen)', exclude: old, flags: -DSALT=0}"
    write(tmp_path / "lib", {"implementation.yaml": settings})
    assert measure(tmp_path / "lib", *UNO).rows.equals(by_flags)


def test_the_vectors_of_a_built_in_algorithm_decide(tmp_path, measure):
    write(tmp_path / "code", {"hash.c": GOOD["hash.c"]})
    measured = measure(tmp_path / "code", "--as", "sha256", *UNO)
    assert measured.status == 1
    assert "expected e3b0c44298fc1c14" in measured.text  # FIPS 180's digest of nothing


def test_a_folder_without_an_entry_point_is_named(tmp_path, measure):
    write(tmp_path / "all", {"one/hash.c": GOOD["hash.c"], "two/hash.c": GOOD["hash.c"]})
    write(tmp_path / "all/own-api", LIBRARY)
    measured = measure(tmp_path / "all", *UNO)
    assert list(measured.rows.implementation) == ["my.one", "my.two"]
    assert "No entry point was found in own-api." in measured.text


def test_a_cipher_has_a_call_for_each_operation(tmp_path, measure):
    header = "static void mix(const uint8_t *k, uint8_t *o, const uint8_t *i) { *o = *i ^ *k; }"
    write(tmp_path / "code", {"toy.h": header})
    calls = ["context: struct { uint8_t key[30]; }", "setup: memcpy(context->key, key, 30)"]
    calls += [f"{name}: mix(context->key, out, in)" for name in ("encrypt", "decrypt")]
    flags = ["-D", "CRYPTO_KEYBYTES=30", "-D", "CRYPTO_BLOCKBYTES=1"]
    flags += [word for call in calls for word in ("--call", call)]
    rows = measure(tmp_path / "code/toy.h", *UNO, *flags).rows
    assert list(rows.operation) == ["encrypt", "decrypt", "setup"]
    assert set(rows.ram_bytes - rows.stack_bytes) == {30}


def test_the_manuals_example(tmp_path, measure):
    """Each block of the page that follows a path is a file."""
    page = (ROOT / "docs/guide/measure.md").read_text()
    write(tmp_path, dict(re.findall(r"(?ms)^`(\S+)`\n\n```\w*\n(.*?)^```", page)))
    measured = measure(tmp_path / "fnv.c", *UNO, "--bytes", "64")
    assert measured.status == 0
    assert measured.text.splitlines()[4] in page


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--as", "sha265"], "did you mean 'sha256'"),
        (["--target", "uno"], "unknown target 'uno'"),
        (["-O", "4"], "optimizations cannot be"),
        (["-D", "A B"], "NAME or NAME=VALUE"),
        (["--bytes", "99999"], "message_bytes cannot be"),
        (["--call", "a()", "--call", "b()"], "start each --call with its operation"),
    ],
)
def test_a_mistake_gets_one_line(tmp_path, measure, flags, message):
    assert message in measure(submit(tmp_path, GOOD), *flags).status


@pytest.mark.parametrize("name", ["hash.c", "api.h", "link.csv"])
def test_out_overwrites_no_source(tmp_path, name):
    write(tmp_path, GOOD)
    (tmp_path / "link.csv").symlink_to("hash.c")
    with pytest.raises(SystemExit, match="is no table of measurements"):
        main(["measure", str(tmp_path / "hash.c"), "--out", str(tmp_path / name)])
    assert {name: (tmp_path / name).read_bytes().decode() for name in GOOD} == GOOD


def test_a_name_and_associated_data(tmp_path, measure):
    toy_cipher.submit(tmp_path, {})
    folder = shutil.copytree(tmp_path / "crypto_aead/toy/ref", tmp_path / "base")
    shutil.copy(tmp_path / "crypto_aead/toy/LWC_AEAD_KAT_64_32.txt", folder)
    measured = measure(folder, *UNO, "--name", "node", "--bytes", "9", "--ad-bytes", "9")
    rows = measured.rows[["algorithm", "implementation", "ad_bytes", "verified_by", "vectors_run"]]
    assert rows.values.tolist() == [["node", "my.node", 9, "vectors", 5]] * 2
    assert "5 of 5" in measured.text


def test_what_is_passed_over_is_named(tmp_path, measure):
    submit(tmp_path, GOOD | {"architectures": "amd64"}, implementation="sse")
    assert "my.sse is for amd64" in measure(tmp_path, *UNO).status
    submit(tmp_path, GOOD)
    assert (
        "Passed over on atmega328p: fold my.sse, which is for amd64" in measure(tmp_path, *UNO).text
    )


def test_a_row_has_the_level_and_the_flags_that_the_compiler_got(tmp_path, measure):
    plain = measure(submit(tmp_path / "a", GOOD), *UNO, "-O3").rows
    folder = submit(tmp_path / "b", GOOD | {"implementation.yaml": "flags: -O1 -fno-builtin -O3"})
    measured = measure(folder, *UNO, "-O0", "-Os", "-D", "SALT=1")
    assert list(measured.rows.optimization) == ["O3"]
    assert list(measured.rows.rom_bytes) == list(plain.rom_bytes)
    assert re.search(r"-O3, .* with -DSALT=1 -fno-builtin\.", measured.text)


def test_a_whole_algorithm_of_a_tree_can_be_left_out(tmp_path, measure):
    submit(tmp_path, GOOD, name="kept")
    submit(tmp_path, GOOD, name="dropped")
    assert list(measure(tmp_path, *UNO, "--exclude", "dropped").rows.algorithm) == ["kept"]


def test_a_stand_ins_figures_and_its_profile_both_say_so(tmp_path, measure):
    text = measure(submit(tmp_path, GOOD), "--target", "esp32s3", "--profile").text
    for part in text.split("Cycles by function"):
        assert "is a stand-in" in part
