"""The options of each subcommand."""

import argparse
import math
import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import get_args

from lwcbench.model.keys import PARAMETERS
from lwcbench.model.terms import BenchName, Finding, KatMode

Add = Callable[..., object]  # the add_argument() of a subcommand


def _bytes(text: str) -> int:
    found = re.fullmatch(r"(\d+)\s*(k?)(?:i?b)?", text.strip().lower())
    if not found:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of bytes, like 4096 or 4k")
    return int(found[1]) * (1024 if found[2] else 1)


def _bits(text: str) -> int:
    found = re.fullmatch(r"(\d{1,9})\s*(bits?)?", text.strip().lower())
    if not found:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of bits, like 112")
    return int(found[1])


def _amount(unit: str) -> Callable[[str], float]:
    def parse(text: str) -> float:
        try:
            value = float(text.lower().removesuffix(unit.lower()))
        except ValueError:
            value = math.nan
        if not 0 <= value < 1e9:
            raise argparse.ArgumentTypeError(f"{text!r} is not an amount, like 2.5 or 2.5{unit}")
        return value

    return parse


def _names(text: str, choices: Iterable[str]) -> list[str]:
    names = list(dict.fromkeys(re.findall(r"[^\s,]+", text.lower())))
    if not names or not set(names) <= set(choices):
        raise argparse.ArgumentTypeError(f"{text!r} should list some of {', '.join(choices)}")
    return names


def _kinds(text: str) -> list[str]:
    from lwcbench import kinds

    return _names(text, kinds.NAMES)


def for_measure(add: Add) -> None:
    add("path", type=Path, metavar="PATH", help="a file, a folder or an archive")
    add(
        "--as", dest="algorithm", help="the built-in algorithm that gives the sizes and the vectors"
    )
    repeatable = [
        ("--target", "targets", "TARGET", "the chip; default: atxmega128d4"),
        ("--bytes", "lengths", "BYTES", "the length of the message; default: 16"),
        ("--ad-bytes", "ad_lengths", "BYTES", "the length of the associated data; default: 0"),
        ("-O", "levels", "LEVEL", "the optimization: 0, 1, 2, 3 or s; default: s"),
        ("-D", "defines", "NAME[=VALUE]", "a macro for the compiler"),
        ("-I", "folders", "FOLDER", "a further folder of headers, which the code may read"),
        ("--exclude", "exclude", "GLOB", "files or folders to leave out"),
        ("--include", "include", "HEADER", "a header that --call needs"),
        ("--call", "call", "STATEMENTS", "the C that hashes `in`, or 'OPERATION: C' for a cipher"),
        ("--tolerate", "tolerate", "NAME", "a failed check that only marks the row"),
    ]
    for flag, name, value, meaning in repeatable:
        parse, meaning = _bytes if value == "BYTES" else str, f"{meaning} (may be repeated)"
        add(flag, dest=name, action="append", default=[], type=parse, metavar=value, help=meaning)
    add("--name", help="of the code; default: that of its folder or file")
    add("--kat", choices=get_args(KatMode), help="full runs every vector, however long that takes")
    add("--compiler", help="clang, or a compiler's path; default: the chip's gcc")
    add("--profile", action="store_true", help="show where the cycles go")
    add("--out", type=Path, metavar="FILE.csv", help="write a metrics.csv too")


def for_choose(add: Add) -> None:
    add("file", type=Path, metavar="METRICS.csv")
    add("--rom", type=_bytes, metavar="BYTES", help="the flash that it may take")
    add("--ram", type=_bytes, metavar="BYTES", help="likewise, with its stack")
    goals, balance = ["speed", "energy", "memory", "erank"], "a balance of the other three"
    add("--for", dest="goal", choices=goals, default="erank", help=f"default: erank, {balance}")
    for name in PARAMETERS:
        flag = f"--{name.replace('_', '-')}"
        add(flag, type=_bytes, metavar="BYTES", help="default: the file's first")
    add("--operation", help="default: the file's first")
    for name in ("--target", "--kind"):
        add(name, help="default: one answer for each")
    add("--need", type=_kinds, default=[], metavar="KIND,KIND", help="one of each, in one budget")
    floor = "the least strength; default: the study's min_security_bits, or else 112"
    add("--min-security", type=_bits, metavar="BITS", help=floor)
    add("--standard", action="store_true", help="only published standards")
    free = "only builds that are free of this finding (may be repeated)"
    parse = partial(_names, choices=Finding)
    add("--without", type=parse, action="extend", default=[], metavar="FINDING", help=free)
    add("--battery-mah", type=_amount("mAh"), metavar="MAH", help="show the messages per charge")


def for_compare(add: Add) -> None:
    for name in ("old", "new"):
        meaning = "a metrics.csv or a study's folder"
        add(name, type=Path, metavar=name.upper(), help=meaning)
    meaning = "exit with 1 after a larger regression, a new failure or a new finding"
    add("--fail-above", type=_amount("%"), metavar="PERCENT", help=meaning)
    add("--allow-removed", action="store_true", help="pass although a build or a case has gone")
    add("--markdown", action="store_true", help="print Markdown")


def for_export(add: Add) -> None:
    add("algorithms", nargs="+", metavar="ALGORITHM")
    add("--target", default="atxmega128d4", help="default: atxmega128d4")
    add("--implementation", help="default: the fastest on that chip")
    add("--out", type=Path, required=True, metavar="DIR", help="a new folder")


def for_list(add: Add) -> None:
    add("what", nargs="?", choices=["algorithms", "implementations", "targets"])
    add("--target", help="only the implementations that run on this chip")


def for_doctor(add: Add) -> None:
    benches = get_args(BenchName)
    add("--bench", choices=benches, help="default: chipwhisperer")
    add("--target", help="default: the board that is plugged in, or the usual one")
    add("--serial", help="of the scope, if there are several")
    for key in ("port", "meter", "meter-bus", "meter-address", "meter-shunt-ohms"):
        add(f"--{key}", help="as in the config")


def for_rank(add: Add) -> None:
    add("file", type=Path)
    add("--out", type=Path, required=True, metavar="DIR")
