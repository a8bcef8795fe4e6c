"""Reading CAVP's and ACVP's files."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lwcbench.catalog import vectors
from lwcbench.errors import Problem

HASH, AEAD = ["Msg", "MD"], ["Key", "Nonce", "PT", "AD", "CT"]
DIGESTS = st.lists(st.fixed_dictionaries({"Msg": st.binary(), "MD": st.binary(min_size=1)}))


@given(DIGESTS, st.sampled_from(["\n", "\r\n", " \n"]), st.sampled_from(["", "\ufeff"]))
def test_a_response_file_reads_back(tmp_path_factory, records, end, start):
    """CAVP writes an empty message as 00."""
    text = "#  CAVS 11.0\n\n[L = 32]\n\n" + "".join(
        f"Len = {8 * len(r['Msg'])}\nMsg = {r['Msg'].hex() or '00'}\nMD = {r['MD'].hex()}\n\n"
        for r in records
    )
    path = tmp_path_factory.getbasetemp() / "short.rsp"
    path.write_bytes((start + text.replace("\n", end)).encode())
    assert vectors.read(path, HASH) == records


@given(DIGESTS)
def test_a_prompt_is_joined_with_its_answers(tmp_path_factory, records):
    folder = tmp_path_factory.getbasetemp()
    asked = [{"msg": r["Msg"].hex(), "len": 8 * len(r["Msg"])} for r in records]
    answered = [{"md": r["MD"].hex().upper()} for r in records]
    for name, tests in [("prompt", asked), ("expectedResults", answered)]:
        group = {"tgId": 1, "tests": [{"tcId": n, **test} for n, test in enumerate(tests)]}
        (folder / f"{name}.json").write_text(json.dumps([{}, {"testGroups": [group]}]))
    assert vectors.read(folder / "prompt.json", HASH) == records


def test_a_tag_joins_its_ciphertext_and_failures_are_left_out(tmp_path):
    test = "Count = 0\nKey = 01\nIV = 02\nCT = 03\nAAD = \nTag = 04\n"
    (tmp_path / "gcm.rsp").write_text(f"[Taglen = 8]\n\n{test}PT = 05\n\n{test}FAIL\n")
    assert vectors.read(tmp_path / "gcm.rsp", AEAD) == [
        {"Key": b"\1", "Nonce": b"\2", "PT": b"\5", "AD": b"", "CT": b"\3\4"}
    ]


def test_lengths_in_bits_that_make_no_whole_byte_are_left_out(tmp_path):
    tests = [{"tcId": bits, "msg": "80", "len": bits, "md": "AA"} for bits in (1, 8)]
    (tmp_path / "set.json").write_text(json.dumps({"testGroups": [{"tests": tests}]}))
    assert vectors.read(tmp_path / "set.json", HASH) == [{"Msg": b"\x80", "MD": b"\xaa"}]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.rsp", "[L = 1]\n\nLen = 8\nMsg = XY\nMD = 00", "line 3: a value is not hexadecimal"),
        ("a.json", '{"testGroups": [', "not a whole ACVP vector set"),
    ],
)
def test_a_bad_file_is_named(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(Problem, match=message):
        vectors.read(tmp_path / name, HASH)


FIELD = st.binary(max_size=9)
SEALED = st.fixed_dictionaries(dict.fromkeys(["key", "iv", "aad", "msg", "tag"], FIELD))


@given(st.lists(st.tuples(SEALED, st.sampled_from(["valid", "invalid", "acceptable"]))))
def test_wycheproofs_tests_are_sorted_by_their_verdict(tmp_path_factory, cases):
    tests, wanted = [], {"valid": [], "invalid": [], "acceptable": []}
    for number, (case, result) in enumerate(cases):
        text = case["msg"][::-1]
        values = {name: value.hex() for name, value in (case | {"ct": text}).items()}
        tests.append({"tcId": number, "result": result, **values})
        plaintext = case["msg"] if result == "valid" else bytes(len(text))
        parts = [case["key"], case["iv"], plaintext, case["aad"], text + case["tag"]]
        wanted[result].append(dict(zip(AEAD, parts, strict=True)))
    path = tmp_path_factory.getbasetemp() / "aead_test.json"
    path.write_text(json.dumps({"testGroups": [{"type": "AeadTest", "tests": tests}]}))
    assert vectors.tests_in(path, AEAD) == (wanted["valid"], wanted["invalid"])
    assert vectors.tests_in(path, ["Key", "IV", "PT", "CT"]) == ([], [])


def test_a_failure_of_cavp_or_acvp_is_a_forgery(tmp_path):
    test = {"key": "01", "iv": "02", "aad": "", "ct": "0303", "tag": "04"}
    (tmp_path / "a.rsp").write_text("".join(f"{k} = {v}\n" for k, v in test.items()) + "FAIL\n")
    group = {"tests": [{"tcId": 1, "testPassed": False, **test}]}
    (tmp_path / "a.json").write_text(json.dumps({"testGroups": [group]}))
    forgery = {"Key": b"\1", "Nonce": b"\2", "PT": b"\0\0", "AD": b"", "CT": b"\3\3\4"}
    for name in ("a.rsp", "a.json"):
        assert vectors.tests_in(tmp_path / name, AEAD) == ([], [forgery])
