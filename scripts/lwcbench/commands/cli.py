"""The lwcbench command. Each subcommand imports what it needs, so that all start quickly."""

import argparse
import io
import os
import re
import sys
from pathlib import Path

from lwcbench import __version__
from lwcbench.model.errors import Problem
from lwcbench.model.paths import ROOT


def run(arguments: list[str]) -> None:
    from lwcbench.commands.run import run

    sys.exit(run(arguments))


def init(_: argparse.Namespace) -> None:
    config = Path("config.yaml")
    if config.exists():
        raise Problem(f"{config} exists already; edit it, or move it away first")
    config.write_bytes((ROOT / config).read_bytes())
    print(f"Wrote {config}. Edit it, then: lwcbench run")


def doctor(options: argparse.Namespace) -> None:
    from lwcbench.commands.doctor import examine

    sys.exit(not examine(options.serial))


def measure(options: argparse.Namespace) -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # they are slow to start, and we fork
    from lwcbench.commands.measure import measure

    all_ok, answer = measure(options)
    print(answer)
    sys.exit(not all_ok)


def rank(options: argparse.Namespace) -> None:
    from lwcbench.commands.rank import rank

    print(rank(options.file, options.out))


def choose(options: argparse.Namespace) -> None:
    from lwcbench.commands.choose import Budget, choose

    columns = ["target", "kind", "operation", "message_bytes", "ad_bytes"]
    budget = Budget(options.rom, options.ram, options.goal)
    fits, answer = choose(options.file, budget, {name: getattr(options, name) for name in columns})
    print(answer, end="")
    sys.exit(not fits)


def _bytes(text: str) -> int:
    found = re.fullmatch(r"(\d+)\s*(k?)(?:i?b)?", text.strip().lower())
    if not found:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of bytes, like 4096 or 4k")
    return int(found[1]) * (1024 if found[2] else 1)


def _add_measure_options(command: argparse.ArgumentParser) -> None:
    command.add_argument("path", type=Path, metavar="PATH", help="a file, a folder or an archive")
    command.add_argument(
        "--as", dest="algorithm", help="the built-in algorithm that gives the sizes and the vectors"
    )
    repeatable = [
        ("--target", "targets", "TARGET", "the chip; default: atxmega128d4"),
        ("--bytes", "lengths", "BYTES", "the length of the message; default: 16"),
        ("-O", "levels", "LEVEL", "the optimization: 0, 1, 2, 3 or s; default: s"),
        ("-D", "defines", "NAME[=VALUE]", "a macro for the compiler"),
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
    command.add_argument("--compiler", help="clang, or a compiler's path; default: the chip's gcc")
    command.add_argument("--profile", action="store_true", help="show where the cycles go")
    command.add_argument("--out", type=Path, metavar="FILE.csv", help="write a metrics.csv too")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="lwcbench", description="Benchmarks lightweight cryptography on microcontrollers."
    )
    parser.add_argument("--version", action="version", version=f"lwcbench {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    commands.add_parser("run", help="run a study in this folder; takes Snakemake's arguments")

    command = commands.add_parser("measure", help="build, verify and measure your own code")
    _add_measure_options(command)
    command.set_defaults(action=measure)

    command = commands.add_parser("init", help="write a config.yaml to edit")
    command.set_defaults(action=init)

    command = commands.add_parser("doctor", help="check the tools, the scope and the target")
    command.add_argument("--serial", help="of the scope, if there are several")
    command.set_defaults(action=doctor)

    command = commands.add_parser("rank", help="rank the measurements in a CSV file")
    command.add_argument("file", type=Path)
    command.add_argument("--out", type=Path, required=True, metavar="DIR")
    command.set_defaults(action=rank)

    command = commands.add_parser("choose", help="name the best build that fits a memory budget")
    command.add_argument("file", type=Path, metavar="METRICS.csv")
    command.add_argument("--rom", type=_bytes, metavar="BYTES", help="the flash that it may take")
    command.add_argument("--ram", type=_bytes, metavar="BYTES", help="likewise, with its stack")
    goals = ["speed", "energy", "memory", "erank"]
    command.add_argument("--for", dest="goal", choices=goals, default="erank")
    for name in ("--message-bytes", "--ad-bytes"):
        command.add_argument(name, type=_bytes, metavar="BYTES", help="default: the file's first")
    command.add_argument("--operation", help="default: the file's first")
    for name in ("--target", "--kind"):
        command.add_argument(name, help="default: one answer for each")
    command.set_defaults(action=choose)
    return parser


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for a terminal that lacks a letter
    try:
        if arguments[:1] == ["run"]:
            run(arguments[1:])
        options = _parser().parse_args(arguments)
        options.action(options)
    except (Problem, OSError) as problem:
        sys.exit(f"error: {problem}")
    except KeyboardInterrupt:
        sys.exit("Interrupted.")
