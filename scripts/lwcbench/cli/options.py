"""The options of each subcommand."""

import argparse
import math
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import get_args

from lwcbench.model.keys import PARAMETERS
from lwcbench.model.terms import BenchName, Finding, KatMode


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


def _findings(text: str) -> list[str]:
    return _names(text, Finding)


def for_measure(command: argparse.ArgumentParser) -> None:
    command.add_argument("path", type=Path, metavar="PATH", help="a file, a folder or an archive")
    command.add_argument(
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
        command.add_argument(
            flag,
            dest=name,
            action="append",
            default=[],
            type=_bytes if value == "BYTES" else str,
            metavar=value,
            help=f"{meaning} (may be repeated)",
        )
    command.add_argument("--name", help="of the code; default: that of its folder or file")
    command.add_argument(
        "--kat", choices=get_args(KatMode), help="full runs every vector, however long that takes"
    )
    command.add_argument("--compiler", help="clang, or a compiler's path; default: the chip's gcc")
    command.add_argument("--profile", action="store_true", help="show where the cycles go")
    command.add_argument("--out", type=Path, metavar="FILE.csv", help="write a metrics.csv too")


def for_choose(command: argparse.ArgumentParser) -> None:
    command.add_argument("file", type=Path, metavar="METRICS.csv")
    command.add_argument("--rom", type=_bytes, metavar="BYTES", help="the flash that it may take")
    command.add_argument("--ram", type=_bytes, metavar="BYTES", help="likewise, with its stack")
    goals = ["speed", "energy", "memory", "erank"]
    command.add_argument(
        "--for",
        dest="goal",
        choices=goals,
        default="erank",
        help="default: erank, a balance of the other three",
    )
    for name in PARAMETERS:
        flag = f"--{name.replace('_', '-')}"
        command.add_argument(flag, type=_bytes, metavar="BYTES", help="default: the file's first")
    command.add_argument("--operation", help="default: the file's first")
    for name in ("--target", "--kind"):
        command.add_argument(name, help="default: one answer for each")
    command.add_argument(
        "--need", type=_kinds, default=[], metavar="KIND,KIND", help="one of each, in one budget"
    )
    command.add_argument(
        "--min-security",
        type=_bits,
        metavar="BITS",
        help="the least strength; default: the study's min_security_bits, or else 112",
    )
    command.add_argument("--standard", action="store_true", help="only published standards")
    command.add_argument(
        "--without",
        type=_findings,
        action="extend",
        default=[],
        metavar="FINDING",
        help="only builds that are free of this finding (may be repeated)",
    )
    command.add_argument(
        "--battery-mah", type=_amount("mAh"), metavar="MAH", help="show the messages per charge"
    )


def for_compare(command: argparse.ArgumentParser) -> None:
    for name in ("old", "new"):
        meaning = "a metrics.csv or a study's folder"
        command.add_argument(name, type=Path, metavar=name.upper(), help=meaning)
    command.add_argument(
        "--fail-above",
        type=_amount("%"),
        metavar="PERCENT",
        help="exit with 1 after a larger regression, a new failure or a new finding",
    )
    command.add_argument(
        "--allow-removed", action="store_true", help="pass although a build or a case has gone"
    )
    command.add_argument("--markdown", action="store_true", help="print Markdown")


def for_export(command: argparse.ArgumentParser) -> None:
    command.add_argument("algorithms", nargs="+", metavar="ALGORITHM")
    command.add_argument("--target", default="atxmega128d4", help="default: atxmega128d4")
    command.add_argument("--implementation", help="default: the fastest on that chip")
    command.add_argument("--out", type=Path, required=True, metavar="DIR", help="a new folder")


def for_list(command: argparse.ArgumentParser) -> None:
    command.add_argument("what", nargs="?", choices=["algorithms", "implementations", "targets"])
    command.add_argument("--target", help="only the implementations that run on this chip")


def for_doctor(command: argparse.ArgumentParser) -> None:
    benches = get_args(BenchName)
    command.add_argument("--bench", choices=benches, help="default: chipwhisperer")
    command.add_argument("--target", help="default: the board that is plugged in, or the usual one")
    command.add_argument("--serial", help="of the scope, if there are several")
    for key in ("port", "meter", "meter-bus", "meter-address", "meter-shunt-ohms"):
        command.add_argument(f"--{key}", help="as in the config")
