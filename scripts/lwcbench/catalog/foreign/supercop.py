"""The parts of a SUPERCOP tree that an implementation in it relies on."""

import re
from pathlib import Path

from lwcbench import kinds
from lwcbench.catalog import directives, folders
from lwcbench.catalog.foreign.boundary import Boundary
from lwcbench.catalog.implementation import Implementation

# The arguments of the operations that an implementation may call. All return an int.
_BYTES, _LENGTH = "const unsigned char *", "unsigned long long"
PROTOTYPES = {
    "core": {"": ["unsigned char *", _BYTES, _BYTES, _BYTES]},
    "hashblocks": {"": ["unsigned char *", _BYTES, _LENGTH]},
    "hash": {"": ["unsigned char *", _BYTES, _LENGTH]},
    "xof": {"": ["unsigned char *", "long long", _BYTES, "long long"]},
    "stream": {
        "": ["unsigned char *", _LENGTH, _BYTES, _BYTES],
        "_xor": ["unsigned char *", _BYTES, _LENGTH, _BYTES, _BYTES],
    },
    "onetimeauth": {
        "": ["unsigned char *", _BYTES, _LENGTH, _BYTES],
        "_verify": [_BYTES, _BYTES, _LENGTH, _BYTES],
    },
    "auth": {
        "": ["unsigned char *", _BYTES, _LENGTH, _BYTES],
        "_verify": [_BYTES, _BYTES, _LENGTH, _BYTES],
    },
    "scalarmult": {"": ["unsigned char *", _BYTES, _BYTES], "_base": ["unsigned char *", _BYTES]},
}
_HEADER = re.compile(rf"crypto_({'|'.join(PROTOTYPES)})_(\w+)\.h")
_NEEDS_A_LIBRARY = re.compile("openssl|cryptopp|rust")


def _root(implementation: Implementation) -> Path | None:
    return implementation.home.parents[1] if implementation.home else None


def family(kind: str, implementation: Implementation) -> str:
    """What follows `crypto_` in the names of its header and its functions."""
    families, home = kinds.named(kind).families or [kind], implementation.home
    if home and (name := home.parent.name.removeprefix("crypto_")) in families:
        return name
    text = " ".join(map(directives.text_of, implementation.sources)) if families[1:] else ""
    return next((name for name in families if re.search(rf"\bcrypto_{name}\b", text)), families[0])


def portable(home: Path, boundary: Boundary | None) -> Implementation | None:
    """An algorithm's `ref`, or else its first implementation that is nothing but C."""
    if not home.is_dir():
        return None
    for folder in sorted(folders.walk(home), key=lambda folder: folder.name != "ref"):
        found = Implementation(folder.name, folder, foreign=True, home=home, boundary=boundary)
        only_c = {source.suffix for source in folders.sources_in(folder)} == {".c"}
        if only_c and not found.architectures and not _NEEDS_A_LIBRARY.search(folder.name):
            return found
    return None


def called_by(implementation: Implementation) -> dict[tuple[str, str], Implementation]:
    """The primitives whose headers it includes, and theirs in turn, by operation and name."""
    root, own = _root(implementation), {file.name for file in implementation.files}
    called: dict[tuple[str, str], Implementation] = {}
    waiting = sorted(implementation.includes - own)
    while root and waiting:
        header = _HEADER.fullmatch(waiting.pop())
        if not header or (header[1], header[2]) in called:
            continue
        if found := portable(root / f"crypto_{header[1]}" / header[2], implementation.boundary):
            called[header[1], header[2]] = found
            waiting += sorted(found.includes)
    return called


def shared_files(implementation: Implementation) -> list[Path]:
    """The files of the tree's include/ and cryptoint/ that it uses.

    Our own crypto_uint32.h and its like serve any code that needs only the type.
    """
    root = _root(implementation)
    if not root or not (implementation.checksum_file or (root / "cryptoint").is_dir()):
        return []
    shared = sorted(root.glob("include/*.h"))
    files = [f for i in [implementation, *called_by(implementation).values()] for f in i.files]
    files = directives.reached_from(files, [*files, *shared])
    if any(re.search(r"\bcrypto_u?int\d+_[a-z]", directives.text_of(file)) for file in files):
        shared += sorted(root.glob("cryptoint/crypto_*[0-9].h"))
        return [*shared, *sorted(root.glob("cryptoint/*[0-9]_optblocker.c"))]
    return shared
