"""Results with made-up metrics."""

import pandas as pd

from lwcbench.analysis.metrics import METRIC_COLUMNS, with_ranks
from lwcbench.analysis.results import Results
from lwcbench.model import csvfile
from lwcbench.study.description import AlgorithmFacts, TargetFacts

CHIP = TargetFacts(title="Chip", supply_volts=1, supply_current_ma=1)
SHARED = {"target": "chip", "implementation": "ref", "optimization": "Os", "bench": "simulator"}
SHARED |= {"status": "ok", "compiler": "cc", "cycle_source": "exact", "energy_source": "datasheet"}
SHARED |= {
    "ad_bytes": 0,
    "chunk_bytes": 0,
    "rom_bytes": 800,
    "ram_bytes": 100,
    "timing": "constant",
}
SHARED |= {"reason": "", "findings": "", "unchecked": ""}


def results(*rows):
    """Each row is kind, algorithm, operation, length and cycles, at 1 MHz and 1 nJ per cycle."""
    given = pd.DataFrame(
        rows, columns=["kind", "algorithm", "operation", "message_bytes", "cycles"]
    )
    given = given.assign(**SHARED, energy_nj=given.cycles, operations_per_second=1e6 / given.cycles)
    given = given.assign(time_us=given.cycles, supply_energy_nj=given.cycles)
    algorithms = {f"{kind}/{name}": AlgorithmFacts(title=name) for kind, name, *_ in rows}
    return Results(with_ranks(given.reindex(columns=METRIC_COLUMNS)), {"chip": CHIP}, algorithms)


def saved(path, *rows):
    """A metrics.csv. Each row is a dict of what differs from a hash of 16 bytes in 1000 cycles."""
    usual = SHARED | {"kind": "hash", "algorithm": "a", "operation": "hash", "message_bytes": 16}
    usual |= {"cycles": 1000, "stack_bytes": 100, "heap_bytes": 0}
    given = pd.DataFrame([usual | row for row in rows])
    for name in ("energy_nj", "supply_energy_nj", "time_us"):
        given[name] = given.get(name, given.cycles).fillna(given.cycles)
    given = given.assign(operations_per_second=1e6 / given.cycles)
    given = given.assign(cycles_min=given.cycles, cycles_max=given.cycles)
    table = with_ranks(given.reindex(columns=METRIC_COLUMNS))
    table.loc[table.status != "ok", ["cycles", "rom_bytes", "ram_bytes"]] = None
    path.parent.mkdir(parents=True, exist_ok=True)
    csvfile.write(table, path)
    return path
