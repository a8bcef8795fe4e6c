"""lwcbench rank: the E-RANK table and the figures for the measurements in a file."""

import argparse

import pandas as pd

from lwcbench.analysis import importing, ranking
from lwcbench.errors import Problem
from lwcbench.jobs import freshness
from lwcbench.model import BenchPaths, csvfile
from lwcbench.report.figures import gallery
from lwcbench.report.figures.scene import Scene
from lwcbench.report.tables import overview
from lwcbench.report.tables.table import Table

FOREIGN_COLUMNS = [
    "algorithm", "place", "cpb", "throughput_kbps", "rom_bytes", "ram_bytes", "energy_nj",
    "energy_uj_per_byte", "rank_metric", "erank",
]  # fmt: skip


def rank(options: argparse.Namespace) -> tuple[bool, str]:
    file, out = options.file, options.out
    freshness.require_current(file)
    groups, unranked = importing.read(file)
    left_out = Table("Not ranked", unranked.rename(columns=str.capitalize).astype(str))
    if not groups or groups[0].rows.empty:
        raise Problem(f"{file} has no row that can be ranked\n\n{left_out.text()}")
    paths = BenchPaths(out)
    if file.resolve() in [paths.table(name, ".csv").resolve() for name in ("erank", "unranked")]:
        raise Problem(f"{file} would be overwritten; choose another --out")

    headline = groups[0]
    if "bench" in headline.rows:
        ranked = ranking.every_group(pd.concat(view.rows for view in groups))
    else:
        ranked = ranking.with_places(headline.rows).filter(FOREIGN_COLUMNS)
    shown = [overview.erank(headline), *([left_out] if len(unranked) else [])]

    paths.figures.mkdir(parents=True, exist_ok=True)
    csvfile.write(ranked, paths.table("erank", ".csv"))
    csvfile.write(unranked, paths.table("unranked", ".csv"))
    paths.table("erank", ".md").write_text("\n".join(t.markdown() for t in shown), encoding="utf-8")
    paths.table("erank", ".tex").write_text("\n".join(t.latex() for t in shown), encoding="utf-8")
    Scene(headline).save(gallery.PAPERS, paths)
    return True, "\n".join([*(table.text() for table in shown), f"Written to {out}"])
