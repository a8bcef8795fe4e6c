"""The machine that lwcbench runs on, as the target `host`."""

import platform
import re
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple


class Family(NamedTuple):
    architectures: list[str]  # as implementations name them
    registers: list[str]  # by the bits that firmware/harness/guard.h gives them


def _numbered(prefix: str, first: int, last: int) -> list[str]:
    return [f"{prefix}{number}" for number in range(first, last + 1)]


FAMILIES = {
    "x86-64": Family(
        ["amd64"], ["rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi", *_numbered("r", 8, 15)]
    ),
    "AArch64": Family(["aarch64"], [*_numbered("d", 0, 15), *_numbered("x", 16, 30), "sp"]),
    "32-bit ARM": Family(
        ["arm", "armeabi"], [*_numbered("r", 0, 12), "sp", "lr", "pc", *_numbered("s", 16, 31)]
    ),
}


def family() -> str | None:
    """That of the programs here. A 32-bit Raspberry Pi OS may run on a 64-bit kernel."""
    kernel, has_64_bits = platform.machine(), sys.maxsize > 2**32
    if sys.platform == "linux" and kernel.startswith(("aarch64", "arm")):
        return "AArch64" if has_64_bits else "32-bit ARM"
    if sys.platform == "linux" and kernel == "x86_64" and has_64_bits:
        return "x86-64"
    return None


def model_in(cpuinfo: str) -> str:
    """A Raspberry Pi names its board as `Model`, and a PC its processor as `model name`."""
    for key in ("Model", "model name"):
        if found := re.search(rf"(?m)^{key}\s*: *(\S.*)", cpuinfo):
            return " ".join(re.sub(r"\((R|TM)\)", "", found[1]).split())
    return "an unnamed machine"


@cache
def name() -> str:
    """It names the model, and nothing that tells one such machine from another."""
    return f"{model_in(Path('/proc/cpuinfo').read_text(errors='replace'))} ({family()})"
