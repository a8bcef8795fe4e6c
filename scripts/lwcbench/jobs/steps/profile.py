from pathlib import Path

from lwcbench.model import csvfile
from lwcbench.model.image import Image
from lwcbench.model.keys import Case
from lwcbench.model.records import Verified
from lwcbench.model.wiring import Wiring
from lwcbench.report.tables import profile as tables
from lwcbench.stages.profile import profile


def main(
    wiring: Wiring, build: Path, verified: Path, case: Case, seed: int, table: Path, text: Path
) -> None:
    """Profile the first run of one case, on the simulator."""
    image = Image.open(build)
    lines = profile(image, wiring, Verified.read(verified), case, seed)
    csvfile.write(tables.counts(lines), table)
    parts = [part.markdown() for part in tables.tables(lines, image.record, case)]
    text.write_text("\n".join(parts), encoding="utf-8")
