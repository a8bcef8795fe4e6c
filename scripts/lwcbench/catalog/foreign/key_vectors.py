"""The vectors of public-key algorithms: NIST's .rsp files, and ACVP's and Wycheproof's JSON files.

A test seldom has every field. Some have the bytes that `randombytes` is to give.
"""

from collections.abc import Mapping
from pathlib import Path

from lwcbench.catalog.foreign import validation_vectors
from lwcbench.catalog.foreign.validation_vectors import Test, Tests, is_invalid
from lwcbench.errors import Problem
from lwcbench.kinds import Vector
from lwcbench.kinds.key_pairs import KEY_COINS
from lwcbench.kinds.operation import COINS

# For each field, the names that a file may have for it. With a plus, it is in two halves.
OF_A_KEM = {
    "PK": "pk ek",
    "SK": "sk dk",
    "CT": "ct c",
    "SS": "ss k",
    KEY_COINS: "d+z seed",
    COINS: "m",
}
OF_AN_AGREEMENT = {
    "SK": "private staticprivateiut ephemeralprivateiut diut",
    "PeerPK": "public staticpublicserverx+staticpublicservery "
    "ephemeralpublicserverx+ephemeralpublicservery qcavsx+qcavsy",
    "SS": "shared z ziut",
}
OF_A_SIGNATURE = {
    "PK": "pk q publickey qx+qy",
    "SK": "sk privatekey",
    "Msg": "msg message",
    "SM": "sm",
    "signature": "sig signature r+s",
    KEY_COINS: "seed privateseed",
    COINS: "rnd",
}
USUAL_HASHES = {"P-224": "SHA2-224", "P-256": "SHA2-256", "P-384": "SHA2-384", "P-521": "SHA2-512"}


def _fields(test: Test, names: Mapping[str, str]) -> Vector:
    vector = {}
    for field, choices in names.items():
        for halves in (choice.split("+") for choice in choices.split()):
            if field not in vector and all(isinstance(test.get(half), str) for half in halves):
                vector[field] = b"".join(bytes.fromhex(test[half]) for half in halves)
    return vector


def _of_a_kem(test: Test) -> Vector:
    """An invalid test has a malformed key, which NIST's interface need not notice."""
    return {} if is_invalid(test) else _fields(test, OF_A_KEM)


def _of_an_agreement(test: Test) -> Vector:
    """In ACVP, a test fails for a wrong secret. In Wycheproof, it fails for a point to refuse."""
    has_two_keys = "staticprivateiut" in test and "ephemeralprivateiut" in test
    is_unanswered = test.get("testtype") == "VAL" and test.get("testpassed") is not True
    if has_two_keys or is_unanswered or test.get("encoding", "ecpoint") != "ecpoint":
        return {}
    vector = _fields(test, OF_AN_AGREEMENT)
    if len(vector) < len(OF_AN_AGREEMENT):
        return {}
    if "encoding" in test:  # the secret key is a number, with as many bytes as it happens to need
        vector["SK"] = vector["SK"].lstrip(b"\0").rjust(len(vector["PeerPK"]) // 2, b"\0")
    if is_invalid(test):
        del vector["SS"]
    return vector


def _is_plain(test: Test) -> bool:
    """Whether the message is signed as it is, with no context and with the curve's usual hash."""
    is_internal = test.get("signatureinterface") == "internal"
    has_context = test.get("context") or test.get("ctx")
    is_hashed = test.get("prehash") in (True, "preHash")
    other_hash = test.get("hashalg") not in (None, "none", USUAL_HASHES.get(test.get("curve", "")))
    return not (is_internal or has_context or is_hashed or other_hash)


def _of_a_signature(test: Test) -> Vector:
    if isinstance(key := test.get("publickey"), dict):
        test = {**test, "publickey": key.get("pk", key.get("uncompressed"))}
    vector = _fields(test, OF_A_SIGNATURE) if _is_plain(test) else {}
    signs = "SK" in vector or KEY_COINS in vector
    if (signature := vector.pop("signature", None)) is not None:
        has_verdict = "result" in test or "testpassed" in test
        if "Msg" not in vector or not (signs or has_verdict):
            return {}
        vector["SM"] = signature + vector["Msg"]
        if signs and test.get("deterministic", True):
            vector.setdefault(COINS, bytes(1))
    is_a_forgery = {"PK", "SM"} <= vector.keys() and not signs
    return vector if is_a_forgery or not is_invalid(test) else {}


def _from_rsp(text: str) -> dict[str, Test]:
    """NIST's `seed` is that of its own generator, and no use to us."""
    tests: dict[str, Test] = {}
    for number, values in validation_vectors.paragraphs(text):
        if "count" in values:
            values.pop("seed", None)
            tests[f"line {number}"] = values
    return tests


def read(path: Path, text: str, fields: list[str]) -> Tests:
    is_json = path.suffix.lower() == ".json"
    tests = validation_vectors.answered_tests(path) if is_json else _from_rsp(text)
    readers = {"CT": _of_a_kem, "PeerPK": _of_an_agreement, "SM": _of_a_signature}
    vector_of, found = next(readers[field] for field in fields if field in readers), Tests([], [])
    for where, test in tests.items():
        try:
            vector = vector_of(test)
        except (ValueError, TypeError):
            raise Problem(f"{path}, {where}: a value is not hexadecimal") from None
        if vector and test.get("result") != "acceptable":
            (found.forgeries if is_invalid(test) else found.valid).append(vector)
    return found
