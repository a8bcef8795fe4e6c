"""Several values in one argument. Commas part them, unless the comma belongs to a value."""

import argparse
import os
import re
import shlex

_DEFINE = re.compile(r"[A-Za-z_]\w*(=.*)?")


def words(text: str) -> list[str]:
    found = [word.strip() for word in text.split(",") if word.strip()]
    if not found:
        raise argparse.ArgumentTypeError("it should have a value")
    return found


def paths(text: str) -> list[str]:
    return [text] if os.path.exists(os.path.expanduser(text)) else words(text)


def defines(text: str) -> list[str]:
    r"""`A=1,B` is two macros, and `A=1,2` is one. So is `A=x\,y`."""
    pieces = [piece.strip().replace("\\,", ",") for piece in re.split(r"(?<!\\),", text)]
    return pieces if all(map(_DEFINE.fullmatch, pieces)) else [text.replace("\\,", ",")]


def flags(text: str) -> list[str]:
    """Spaces part them too. A flag such as -Wl,--relax keeps its commas."""
    found: list[str] = []
    for word in shlex.split(text):
        found += [word] if re.match(r"-W[lap],", word) else re.split(r",(?=-|$)", word)
    return list(filter(None, found))


def joined(arguments: list[str], flag: str) -> list[str]:
    """With `flag value` as `flag=value`, since argparse would take -flto for a flag of ours."""
    rest = iter(arguments)
    return [f"{flag}={next(rest, '')}" if each == flag else each for each in rest]
