"""Several codes in one table, lists in flags, the user's board, and `lwcbench vectors`."""

import hashlib
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lwcbench import catalog
from lwcbench.cli import lists
from tests.support import toy_keys
from tests.support.submissions import GOOD, hashing, submit, write

UNO = ["--target", "atmega328p", "--runs", "1"]


def test_built_in_code_stands_beside_the_users(tmp_path, measure):
    flags = ["--bytes", "1,17", "--implementation", "avr,avr-small"]
    measured = measure("ascon-hash256", submit(tmp_path, GOOD), *UNO, *flags)
    rows = measured.rows
    assert list(rows.implementation) == ["avr"] * 2 + ["avr-small"] * 2 + ["my.ref"] * 2
    assert list(rows.message_bytes) == [1, 17] * 3
    assert measured.text.count("Algorithm") == 1
    assert "did you mean 'ascon-hash256'" in measure("ascon-hash265").status


@pytest.mark.parametrize(
    ("parse", "text", "values"),
    [
        (lists.defines, "A=1, B", ["A=1", "B"]),
        (lists.defines, "A=1,2", ["A=1,2"]),
        (lists.defines, "F(a,b)=a", ["F(a,b)=a"]),
        (lists.defines, r"A=x\,y,B", ["A=x,y", "B"]),
        (lists.flags, "-flto,-O2 -Wl,--relax -DA=1,2", ["-flto", "-O2", "-Wl,--relax", "-DA=1,2"]),
    ],
)
def test_a_comma_that_belongs_to_a_value_stays(parse, text, values):
    assert parse(text) == values


@given(st.lists(st.from_regex(r"[A-Z_]\w{0,5}(=[0-9a-z]{1,3})?", fullmatch=True), min_size=1))
def test_commas_are_as_good_as_repeating(values):
    assert lists.defines(",".join(values)) == lists.words(" , ".join(values)) == values


def test_a_thousands_separator_is_not_taken_for_two_lengths(measure):
    assert measure("sha-256", "--bytes", "1,024").status == 2


def test_the_users_board_changes_time_and_energy_and_no_cycle(measure):
    code = ["ascon-hash256", "--implementation", "avr", *UNO]
    usual = measure(*code).rows.iloc[0]
    own = measure(*code, "--clock-mhz", "8", "--volts", "3.3V", "--current-ma", "4")
    row = own.rows.iloc[0]
    assert row.cycles == usual.cycles
    assert row.time_us == pytest.approx(row.cycles / 8)
    assert row.supply_energy_nj == pytest.approx(3.3 * 4 * row.cycles / 8)
    assert "taken to run at 8 MHz" in own.text

    slower = measure(*code, "--clock-mhz", "8").rows.iloc[0]
    assert slower.supply_energy_nj == pytest.approx(usual.supply_energy_nj)  # at half the current


@pytest.mark.parametrize("key", ["hash/ascon-hash", "aead/ascon-128"])
def test_the_vector_file_is_byte_for_byte_the_official_one(tmp_path, command, key):
    algorithm, folder = catalog.algorithms()[key], tmp_path / "unknown"
    folder.mkdir()
    for file in algorithm.reference.files:
        if file.name != "crypto_permute.c":
            shutil.copy(file, folder)
    status, words = command("vectors", folder, "--out", tmp_path / "out.txt")
    assert status == 0
    assert "only as right as this code" in words
    checksum = hashlib.sha256((tmp_path / "out.txt").read_bytes()).hexdigest()
    assert checksum == algorithm.data.vectors.sha256
    assert "exists already" in command("vectors", folder, "--out", tmp_path / "out.txt")[0]


def test_faulty_code_and_public_key_code_get_no_vectors(tmp_path, command):
    write(tmp_path / "faulty", hashing("for (int i = 0; i < 17; i++) out[i] = n ? in[0] : 0;"))
    out = ["--out", tmp_path / "out.txt"]
    assert "writes past the end" in command("vectors", tmp_path / "faulty", *out)[0]
    assert "have no vector file" in command("vectors", toy_keys.kem(tmp_path / "kem"), *out)[0]
    assert not (tmp_path / "out.txt").exists()
