"""The checksum that SUPERCOP keeps for each algorithm as `checksumsmall`.

Its inputs are Salsa20's key stream under a fixed key, with the next nonce for each of them. The
outputs are absorbed 16 bytes at a time by Salsa20's core, with the state as the key.
"""

import struct

from lwcbench.kinds import Evaluate, Kind, Sizes

INPUT_KEY = b"generate inputs for test vectors"
LONGEST = 128
_COLUMNS = [(0, 4, 8, 12), (5, 9, 13, 1), (10, 14, 2, 6), (15, 3, 7, 11)]
_ROWS = [(0, 1, 2, 3), (5, 6, 7, 4), (10, 11, 8, 9), (15, 12, 13, 14)]
_WORDS, _MASK = struct.Struct("<16I"), 0xFFFFFFFF


def salsa20_core(key: bytes, block: bytes) -> bytes:
    """The expansion function of Bernstein's specification, for a key of 32 bytes."""
    start = _WORDS.unpack(b"expa" + key[:16] + b"nd 3" + block + b"2-by" + key[16:32] + b"te k")
    x = list(start)
    for a, b, c, d in (_COLUMNS + _ROWS) * 10:
        for target, left, right, by in ((b, a, d, 7), (c, b, a, 9), (d, c, b, 13), (a, d, c, 18)):
            total = (x[left] + x[right]) & _MASK
            x[target] ^= (total << by | total >> (32 - by)) & _MASK
    return _WORDS.pack(*((new + old) & _MASK for new, old in zip(x, start, strict=True)))


class _Inputs:
    def __init__(self) -> None:
        self._nonce = 0

    def take(self, count: int) -> bytes:
        blocks = (struct.pack("<QQ", self._nonce, n) for n in range((count + 63) // 64))
        stream = b"".join(salsa20_core(INPUT_KEY, block) for block in blocks)
        self._nonce += 1
        return stream[:count]

    def length(self) -> int:
        return int.from_bytes(self.take(8), "little") % (LONGEST + 1)


def compute(kind: Kind, sizes: Sizes, evaluate: Evaluate) -> str:
    state = bytes(64)
    for output in kind.supercop_outputs(_Inputs(), sizes, evaluate):
        whole = len(output) - len(output) % 16
        for start in range(0, whole, 16):
            state = salsa20_core(state, output[start : start + 16])
        last = (output[whole:] + b"\1").ljust(16, b"\0")
        state = salsa20_core(bytes([state[0] ^ 1]) + state[1:], last)
    return state[:32].hex()
