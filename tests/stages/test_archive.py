"""The archive of a board's captures."""

from lwcbench.model import capturefile
from lwcbench.model.records import Footprint
from lwcbench.stages.archive import Archive, Take

ESCH = "atxmega128d4/hash/esch256/ref/Os"


def test_a_rerun_adds_a_take(tmp_path, paper):
    source = paper / f"results/paper/simulator/captures/{ESCH}"
    capture = capturefile.load(source / "hash-16-0.npz")
    louder = capture.header.model_copy(
        update={"settings": capture.settings.model_copy(update={"gain_db": 30})}
    )

    def take(header):
        return Take(Archive(tmp_path, Footprint.read(source / "footprint.json")), header)

    take(capture.header).add(capture.runs[0])
    assert (len(take(capture.header).runs), len(take(louder).runs)) == (1, 0)
    take(capture.header).finish(capture.header)
    take(capture.header).add(capture.runs[1])
    assert [path.name for path in sorted(tmp_path.iterdir())] == [
        "0001-hash-16-0",
        "0002-hash-16-0",
    ]
