"""The vectors of public-key algorithms."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lwcbench import kinds
from lwcbench.catalog import vectors
from lwcbench.errors import Problem
from tests.support.toy_keys import suite

A, B, C, D = b"\x0a", b"\x0b", b"\x0c", b"\x0d"


def read(path, kind):
    return vectors.tests_in(path, kinds.named(kind).fields)


@given(
    st.lists(st.fixed_dictionaries(dict.fromkeys(["PK", "SK", "CT", "SS"], st.binary(min_size=1)))),
    st.sampled_from(["\n", "\r\n"]),
)
def test_nists_file_gives_all_but_its_seed(tmp_path_factory, records, newline):
    lines = ["# A KEM", ""]
    for count, record in enumerate(records):
        lines += [f"count = {count}", "seed = 0102"]
        lines += [
            *(f"{name.lower()} = {value.hex().upper()}" for name, value in record.items()),
            "",
        ]
    path = tmp_path_factory.mktemp("kat") / "PQCkemKAT_1.rsp"
    path.write_bytes(newline.join(lines).encode())
    assert read(path, "kem") == (records, [])


@pytest.mark.parametrize(
    ("kind", "test", "valid"),
    [
        (
            "kem",
            {"d": "0a", "z": "0b", "ek": "0c", "dk": "0d"},
            {"KeyCoins": A + B, "PK": C, "SK": D},
        ),
        (
            "kem",
            {"m": "0a", "ek": "0b", "c": "0c", "k": "0d"},
            {"Coins": A, "PK": B, "CT": C, "SS": D},
        ),
        ("kem", {"ek": "0a", "m": "0b", "c": "", "K": "", "result": "invalid"}, None),
        ("dh", {"private": "0a", "public": "0b", "shared": "0c"}, {"SK": A, "PeerPK": B, "SS": C}),
        ("dh", {"private": "0a", "public": "0b", "shared": "0c", "result": "acceptable"}, None),
        (
            "dh",
            {"private": "000a", "public": "040b0c", "shared": "0d", "encoding": "ecpoint"},
            {"SK": A, "PeerPK": b"\4" + B + C, "SS": D},
        ),
        (
            "sign",
            {"qx": "0a", "qy": "0a", "r": "0b", "s": "0c", "message": "0d", "testPassed": True},
            {"PK": A + A, "Msg": D, "SM": B + C + D},
        ),
        ("sign", {"pk": "0a", "signature": "0b", "message": "0c"}, None),  # it has no verdict
        ("sign", {"sk": "0a", "signature": "0b", "message": "0c", "context": "0d"}, None),
        ("sign", {"sk": "0a", "signature": "0b", "message": "0c", "preHash": "preHash"}, None),
        ("mac", {"key": "0a", "msg": "0b", "mac": "0c"}, {"Key": A, "Msg": B, "Tag": C}),
        ("mac", {"key": "0a", "message": "0b", "mac": "0c", "direction": "ver"}, None),
    ],
)
def test_a_suites_test_is_read_or_left_out(tmp_path, kind, test, valid):
    assert read(suite(tmp_path / "suite.json", [test]), kind) == ([valid] if valid else [], [])


def test_a_value_that_is_not_hexadecimal_is_named(tmp_path):
    with pytest.raises(Problem, match=r"suite.json, tcId 1: a value is not hexadecimal"):
        read(suite(tmp_path / "suite.json", [{"ek": "xy"}]), "kem")
