"""The vectors of validation suites: CAVP's .rsp files, and ACVP's and Wycheproof's JSON files.

A test that the harness cannot run is left out: one with a length that is no whole number of bytes,
a masked nonce, a verdict that is left open, or a Monte Carlo chain.
"""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from lwcbench.errors import Problem

Test = Mapping[str, Any]  # with its names in lower case
NAMES = {
    "Msg": ["msg", "message"],
    "Tag": ["tag", "mac"],
    "MD": ["md", "output"],
    "Key": ["key"],
    "Nonce": ["nonce", "iv"],
    "IV": ["iv", "nonce"],
    "AD": ["ad", "aad", "adata"],
    "PT": ["pt", "plaintext", "payload"],
    "CT": ["ct", "ciphertext"],
}
# An empty field may be written as 00, so its stated length decides.
LENGTHS_IN_BITS = {
    "len": "Msg",
    "msglen": "Msg",
    "payloadlen": "PT",
    "adlen": "AD",
    "aadlen": "AD",
    "outlen": "MD",
}
LENGTHS_IN_BYTES = {"mlen": "Msg", "alen": "AD", "plen": "PT"}
OUTPUTS = {*NAMES["MD"], *NAMES["CT"], "mac"}


class Tests(NamedTuple):
    valid: list[dict[str, bytes]]
    forgeries: list[dict[str, bytes]]  # which a decryption must refuse; their PT is all zeros


def is_invalid(test: Test) -> bool:
    """CAVP writes Fail, or F and then the cause."""
    failed = str(test.get("result")).split(" ")[0] in ("F", "Fail", "invalid")
    return failed or "fail" in test or test.get("testpassed") is False


def _can_run(test: Test, fields: list[str]) -> bool:
    partial_bytes = any(
        int(test.get(name, 0)) % 8 for name in [*LENGTHS_IN_BITS, "taglen", "maclen"]
    )
    of_another_mode = ("iv" in test or "nonce" in test) and {"IV", "Nonce"}.isdisjoint(fields)
    needs_a_tag = ("tag" in test or is_invalid(test)) and {"AD", "Tag"}.isdisjoint(fields)
    special = test.get("supportsnoncemasking") or test.get("cs") or "resultsarray" in test
    is_unanswered = test.get("direction") == "ver" and "testpassed" not in test
    is_open = test.get("result") == "acceptable" or is_unanswered
    return not (partial_bytes or of_another_mode or needs_a_tag or special or is_open)


def _with_plaintext(test: Test) -> Test:
    """Wycheproof calls it msg. A forgery has none, so zeros give its length."""
    if not is_invalid(test):
        return {"pt": test["msg"], **test} if "msg" in test else test
    if "tag" in test and "ct" in test:
        return {**test, "pt": "00" * len(bytes.fromhex(test["ct"]))}
    return {**test, "pt": "00" * int(test["plen"])} if "plen" in test else {}


def _vector(test: Test, fields: list[str]) -> dict[str, bytes] | None:
    if "AD" in fields:
        test = _with_plaintext(test)
    texts = {f: next((test[name] for name in NAMES[f] if name in test), None) for f in fields}
    if None in texts.values() or not _can_run(test, fields):
        return None
    vector = {field: bytes.fromhex(str(text)) for field, text in texts.items()}
    for lengths, unit in [(LENGTHS_IN_BITS, 8), (LENGTHS_IN_BYTES, 1)]:
        for name, field in lengths.items():
            if name in test and field in vector:
                vector[field] = vector[field][: int(test[name]) // unit]
    if "AD" in vector and "tag" in test:
        vector["CT"] = vector["CT"][: len(vector["PT"])] + bytes.fromhex(test["tag"])
    return vector


def _vectors(path: Path, tests: Mapping[str, Test], fields: list[str]) -> Tests:
    """`tests` are keyed by where each is in the file."""
    found = Tests([], [])
    for where, test in tests.items():
        try:
            vector = _vector(test, fields)
        except (ValueError, TypeError):
            raise Problem(f"{path}, {where}: a value is not hexadecimal, or not a number") from None
        if vector:
            (found.forgeries if is_invalid(test) else found.valid).append(vector)
    return found


def paragraphs(text: str) -> Iterator[tuple[int, dict[str, str]]]:
    """The values between blank lines, with the number of the first line.

    A line such as `[Alen = 0, Plen = 16]` may hold several.
    """
    values: dict[str, str] = {}
    start = 0
    for number, line in enumerate([*text.splitlines(), ""], 1):
        if not line.strip() and values:
            yield start, values
            values = {}
        for entry in line.partition("#")[0].strip(" \t[]").split(","):
            name, _, value = entry.partition("=")
            if name.strip():
                start = start if values else number
                values[name.strip().lower()] = value.strip()


def from_cavp(path: Path, text: str, fields: list[str]) -> Tests:
    if re.search(r"(?m)^#.*\b(MCT|Monte)\b", text):
        return Tests([], [])
    tests, shared = {}, dict[str, str]()
    for number, values in paragraphs(text):
        if OUTPUTS.isdisjoint(values):  # it applies to the tests that follow
            shared |= values
        else:
            tests[f"line {number}"] = shared | values
    return _vectors(path, tests, fields)


def _json_tests(path: Path) -> dict[str, dict[str, Any]]:
    """Each test with its group's values. The vector set may follow a header in a list."""
    try:
        content = json.loads(path.read_bytes())
        vector_set = content[-1] if isinstance(content, list) else content
        return {
            f"tcId {test['tcId']}": {name.lower(): v for name, v in (group | test).items()}
            for group in vector_set["testGroups"]
            for test in group["tests"]
        }
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise Problem(
            f"{path} is not a whole ACVP vector set, nor one of Wycheproof ({error})"
        ) from None


def answered_tests(path: Path) -> dict[str, dict[str, Any]]:
    """The answers to ACVP's prompt.json are in the expectedResults.json beside it."""
    tests = _json_tests(path)
    answers = path.with_name(path.name.replace("prompt", "expectedResults"))
    if answers != path and answers.exists():
        for name, answer in _json_tests(answers).items():
            tests.get(name, {}).update(answer)
    return tests


def from_json(path: Path, fields: list[str]) -> Tests:
    return _vectors(path, answered_tests(path), fields)


def files_in(folder: Path) -> list[Path]:
    in_json = filter(Path.is_file, folder.glob("*.json"))
    suites = (file for file in in_json if b'"testGroups"' in file.read_bytes())
    return sorted([*folder.glob("*.rsp"), *suites])
