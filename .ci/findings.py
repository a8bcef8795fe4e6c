"""Fail unless the built-in code in a metrics.csv has just the findings that the manual lists."""

import re
import sys
from pathlib import Path

from lwcbench.model import csvfile
from lwcbench.model.paths import ROOT


def main(file: Path) -> None:
    section = (ROOT / "docs/checks.md").read_text().partition("## The built-in code")[2]
    listed = set(re.findall(r"`([\w-]+)`", section.partition("\n- ")[2].partition("\n\n")[0]))
    rows = csvfile.read(file).fillna({"findings": "", "unchecked": ""})
    inherent = (rows["implementation"] == "ref") & (rows["findings"] == "secret-address")
    flawed = rows[(rows["findings"] + rows["unchecked"] != "") & ~inherent]
    if len(flawed):
        shown = ["target", "algorithm", "implementation", "findings", "unchecked"]
        sys.exit(flawed[shown].drop_duplicates().to_string(index=False))
    if differing := listed ^ set(rows["algorithm"][inherent]):
        sys.exit(f"docs/checks.md is wrong about {', '.join(sorted(differing))}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
