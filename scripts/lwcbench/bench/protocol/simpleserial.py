"""SimpleSerial v2.1 frames: a CRC-8 behind the content, then COBS, then a zero."""

from functools import lru_cache

from lwcbench.errors import Glitch

CRC_POLYNOMIAL = 0x4D


def _shift_out(crc: int) -> int:
    for _ in range(8):
        crc = (crc << 1 ^ (CRC_POLYNOMIAL if crc & 0x80 else 0)) & 0xFF
    return crc


_CRC_TABLE = bytes(map(_shift_out, range(256)))


def crc8(content: bytes) -> int:
    crc = 0
    for byte in content:
        crc = _CRC_TABLE[crc ^ byte]
    return crc


def pack(content: bytes) -> bytes:
    runs = (content + bytes([crc8(content)])).split(b"\0")
    return b"".join(bytes([len(run) + 1]) + run for run in runs) + b"\0"


def unpack(frame: bytes) -> bytes:
    """The content of one frame, given without its closing zero."""
    runs, rest = [], frame
    while rest:
        if not 0 < rest[0] <= len(rest):
            raise Glitch(f"a reply is cut short or garbled: {frame.hex()}")
        runs.append(rest[1 : rest[0]])
        rest = rest[rest[0] :]
    checked = b"\0".join(runs)
    if crc8(checked):
        raise Glitch(f"a reply has a bad CRC: {frame.hex()}")
    return checked[:-1]


def request(command: str, subcommand: int, data: bytes) -> bytes:
    return pack(bytes([ord(command), subcommand, len(data)]) + data)


@lru_cache(maxsize=1024)  # every other reply is the same acknowledgement
def reply(frame: bytes) -> tuple[str, bytes]:
    """The command and the data of a reply."""
    content = unpack(frame)
    if len(content) < 2 or content[1] != len(content) - 2:
        raise Glitch(f"a reply has the wrong length: {frame.hex()}")
    return chr(content[0]), content[2:]
