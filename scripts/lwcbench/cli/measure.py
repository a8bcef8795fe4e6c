"""lwcbench measure: the figures of a file, a folder or an archive, without a study."""

import argparse
import os
import re
import tempfile
from pathlib import Path
from typing import Any

from lwcbench import catalog, kinds
from lwcbench.catalog import folders
from lwcbench.catalog.foreign import layouts
from lwcbench.errors import Problem
from lwcbench.jobs.local import LocalStudy
from lwcbench.model import KEY_COLUMNS, RESULTS, Finding
from lwcbench.study import Study, config, equipment

LABEL = "my"
TABLE_START = ",".join(KEY_COLUMNS).encode()


def _call(texts: list[str]) -> str | dict[str, str] | None:
    """Statements by themselves, or each --call after the name of its operation and a colon."""
    names = {kinds.CONTEXT, *(n for kind in kinds.NAMES for n in kinds.named(kind).functions)}
    found = [re.fullmatch(rf"\s*({'|'.join(names)})\s*:(?!:)(.*)", t, re.DOTALL) for t in texts]
    if texts and all(found):
        return {match[1]: match[2] for match in found if match}
    if len(texts) > 1:
        raise Problem(f"start each --call with its operation, as in 'encrypt: ...' ({texts[0]!r})")
    return texts[0] if texts else None


def _config(options: argparse.Namespace) -> config.Config:
    source = {
        "path": str(options.path),
        "name": options.name,
        "algorithm": options.algorithm,
        "flags": [f"-I{Path(folder).expanduser().absolute()}" for folder in options.folders],
        "defines": options.defines,
        "exclude": options.exclude,
        "include": options.include,
        "call": _call(options.call),
    }
    asked = {
        "targets": ",".join(options.targets),
        "message_bytes": options.lengths,
        "ad_bytes": options.ad_lengths,
        "kat": options.kat,
        "compilers": options.compiler,
        "optimizations": [f"O{level.lstrip('-Oo')}" for level in options.levels],
    }
    values: dict[str, Any] = {
        "sources": {LABEL: {key: value for key, value in source.items() if value}},
        "bench": equipment.bench_without_a_board(",".join(options.targets)),
        "algorithms": "all",
        "implementations": LABEL,
        "tolerate": [Finding.NO_VECTORS, *options.tolerate],
        "strict": False,
        **{key: value for key, value in asked.items() if value},
    }
    return config.parse(config.defaults() | values)


def _left_out(study: Study, path: Path, exclude: list[str]) -> list[str]:
    """Among plain folders side by side, those in which no entry point was found."""
    found = [study.implementation(row.build) for row in study.rows]
    if not path.is_dir() or any(code.home or code.folder == path for code in found):
        return []
    names = [
        folder.name
        for folder in folders.subfolders(path)
        if not any(code.folder.is_relative_to(folder) for code in found)
        and folder.name.lower() not in layouts.SIDE_FOLDERS
        and not folders.matches(Path(folder.name), exclude)
        and any(map(folders.sources_in, folders.walk(folder)))
    ]
    advice = "Measure each by itself, with --call."
    return [f"No entry point was found in {', '.join(names)}. {advice}"] if names else []


def _for_other_chips(study: Study) -> list[str]:
    """The code that names its architectures, and has no row because a target is none of them."""
    lines = []
    for algorithm in study.algorithms.values():
        for code in (code for code in algorithm.implementations.values() if code.foreign):
            if others := [t for t in study.targets if not code.runs_on(catalog.targets()[t])]:
                lines.append(
                    f"Passed over on {', '.join(others)}: {algorithm.name} {code.name}, which is "
                    f"for {', '.join(sorted(code.architectures))}."
                )
    return lines


def _require_writable(out: Path) -> None:
    """Only an earlier table is overwritten, and never a source or its vectors."""
    if not out.parent.is_dir():
        raise Problem(f"--out: there is no folder {out.parent}")
    if out.is_file() and out.resolve().suffix.lower() != ".csv":
        with out.open("rb") as file:
            if not TABLE_START.startswith(file.read(len(TABLE_START))):
                raise Problem(f"--out: {out} is no table of measurements, so it is not overwritten")


def measure(options: argparse.Namespace) -> tuple[bool, str]:
    if options.out:
        _require_writable(options.out)
    asked = _config(options)
    if asked.is_native and options.profile:
        raise Problem("--profile needs the simulator, which cannot run the host")
    with tempfile.TemporaryDirectory(prefix="lwcbench-") as scratch:
        study = Study(asked, root=Path(scratch) / RESULTS)
        local = LocalStudy(study, options.profile)
        with local.measuring() as finished:
            from tqdm import tqdm  # the imports take as long as a build, and so load meanwhile

            from lwcbench.cli import measured

            list(tqdm(finished, total=len(local.builds), delay=1, leave=False, disable=None))
        all_ok, answer = measured.report(study, options.out)
    path = Path(os.path.abspath(options.path.expanduser()))
    notes = [*study.notices, *_for_other_chips(study), *_left_out(study, path, options.exclude)]
    return all_ok, "\n\n".join([answer, "\n".join(notes)]).rstrip()
