"""What a run does and says at its end."""

import atexit
import re
import sys
from contextlib import ExitStack, chdir
from pathlib import Path
from typing import Any

from lwcbench.analysis import freshness
from lwcbench.jobs import graph
from lwcbench.study import Study

# Snakemake calls no hook when it has nothing to do, and it logs more after its hooks.
AT_END = ExitStack()
atexit.register(AT_END.close)


def closing_words(folder: Path) -> str:
    summary = (folder / "summary.txt").read_text(encoding="utf-8")
    has_claims = len((folder / "claims.csv").read_bytes().splitlines()) > 1
    claims = f"Claims:  {folder}/claims.md\n" if has_claims else ""
    return (
        f"\n{summary}"
        f"Report:  {folder}/report.html\n"
        f"{claims}"
        f"Tables:  {folder}/erank.md, metrics.csv and others beside them\n"
        f"Figures: {folder}/figures/"
    )


def show_result(workflow: Any, study: Study, working_folder: Path) -> None:
    """After a run that has succeeded. Targets other than `all` print their own results."""
    if not graph.has_succeeded(workflow):
        return
    targets = workflow.dag_settings.targets
    with chdir(working_folder):  # Snakemake has left it again if it was given with --directory
        if (not targets or "all" in targets) and (study.folder / "summary.txt").exists():
            print(closing_words(study.folder), flush=True)
        stale = freshness.complaint(study.folder / "metrics.csv")
    for notice in [*study.notices, stale]:
        if notice:
            print(f"Note: {notice}", flush=True)


def failed_steps(reports: str) -> str:
    """The failed steps' own messages again, since Snakemake's reports of them bury them."""
    logs = dict.fromkeys(re.findall(r"^ +log: (.*?) \(check log file", reports, re.MULTILINE))
    texts = (Path(log).read_text("utf-8", "replace") for log in logs if Path(log).exists())
    errors = (re.search(r"(?ms)^error: .*", text) for text in texts)
    return "\n".join(error[0] for error in errors if error)


def show_failure(snakemake_logs: list[str]) -> None:
    reports = "".join(Path(log).read_text("utf-8", "replace") for log in snakemake_logs)
    print(f"\n{failed_steps(reports)}", file=sys.stderr)
