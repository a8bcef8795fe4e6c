"""What a run says at its end."""

import re
from pathlib import Path


def closing_words(folder: Path) -> str:
    summary = (folder / "summary.txt").read_text(encoding="utf-8")
    return (
        f"\n{summary}\n"
        f"Report:  {folder}/report.html\n"
        f"Claims:  {folder}/claims.md\n"
        f"Tables:  {folder}/erank.md, metrics.csv and others beside them\n"
        f"Figures: {folder}/figures/\n"
    )


def failed_steps(snakemake_logs: list[str]) -> str:
    """The failed steps' own messages again, since Snakemake's reports bury them."""
    reports = "".join(Path(log).read_text(encoding="utf-8") for log in snakemake_logs)
    logs = dict.fromkeys(re.findall(r"^ +log: (.*?) \(check log file", reports, re.MULTILINE))
    texts = (Path(log).read_text(encoding="utf-8") for log in logs if Path(log).exists())
    return "".join(f"\n{found[0]}" for t in texts if (found := re.search(r"(?ms)^error: .*", t)))
