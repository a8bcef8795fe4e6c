"""The lwcbench command. Each subcommand imports what it needs, so that all start quickly."""

import argparse
import dataclasses
import io
import os
import sys
from pathlib import Path

from lwcbench import __version__
from lwcbench.cli import options as offered
from lwcbench.errors import Problem, explained
from lwcbench.model.keys import CASE_COLUMNS
from lwcbench.model.paths import ROOT


def run(arguments: list[str]) -> None:
    from lwcbench.cli.run import run

    sys.exit(run(arguments))


def init(_: argparse.Namespace) -> None:
    config = Path("config.yaml")
    if config.exists():
        raise Problem(f"{config} exists already; edit it, or move it away first")
    config.write_bytes((ROOT / config).read_bytes())
    print(f"Wrote {config}. Edit it, then: lwcbench run")


def doctor(options: argparse.Namespace) -> None:
    from lwcbench.cli.doctor import examine

    sys.exit(not examine(options))


def measure(options: argparse.Namespace) -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # they are slow to start, and we fork
    from lwcbench.cli.measure import measure

    all_ok, answer = measure(options)
    print(answer)
    sys.exit(not all_ok)


def rank(options: argparse.Namespace) -> None:
    from lwcbench.cli.rank import rank

    print(rank(options.file, options.out))


def choose(options: argparse.Namespace) -> None:
    from lwcbench.analysis.budget import Budget
    from lwcbench.cli.choose import choose

    columns = ["target", "kind", *CASE_COLUMNS]
    given = {field.name for field in dataclasses.fields(Budget)} & vars(options).keys()
    budget = Budget(**{name: getattr(options, name) for name in given})
    if budget.need and options.kind:
        raise Problem("give either --need or --kind")
    fits, answer = choose(options.file, budget, {name: getattr(options, name) for name in columns})
    print(answer, end="")
    sys.exit(not fits)


def compare(options: argparse.Namespace) -> None:
    from lwcbench.cli.compare import compare

    passed, answer = compare(
        options.old, options.new, options.fail_above, options.markdown, options.allow_removed
    )
    print(answer)
    sys.exit(not passed)


def export(options: argparse.Namespace) -> None:
    from lwcbench.cli.export import export

    print(export(options.algorithms, options.target, options.implementation, options.out))


def listing(options: argparse.Namespace) -> None:
    from lwcbench.cli.listing import listing

    print(listing(options.what, options.target), end="")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="lwcbench", description="Benchmarks lightweight cryptography on microcontrollers."
    )
    parser.add_argument("--version", action="version", version=f"lwcbench {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    commands.add_parser("run", help="run a study in this folder; takes Snakemake's arguments")

    for name, action, add_options, purpose in [
        ("measure", measure, offered.for_measure, "build, verify and measure your own code"),
        ("compare", compare, offered.for_compare, "show what has changed between two measurements"),
        ("choose", choose, offered.for_choose, "name the best build that fits a memory budget"),
        ("export", export, offered.for_export, "write algorithms into a folder for your firmware"),
        ("list", listing, offered.for_list, "show the algorithms, implementations and targets"),
        ("doctor", doctor, offered.for_doctor, "check the tools, the bench and the target"),
    ]:
        command = commands.add_parser(name, help=purpose)
        add_options(command)
        command.set_defaults(action=action)

    command = commands.add_parser("init", help="write a config.yaml to edit")
    command.set_defaults(action=init)

    command = commands.add_parser("rank", help="rank the measurements in a CSV file")
    command.add_argument("file", type=Path)
    command.add_argument("--out", type=Path, required=True, metavar="DIR")
    command.set_defaults(action=rank)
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
        sys.exit(f"error: {explained(problem)}")
    except KeyboardInterrupt:
        sys.exit("Interrupted.")
