"""provenance.json."""

import hashlib
import json

import pandas as pd

RESULTS = "results/paper/simulator"


def test_provenance_has_each_images_hash(paper):
    provenance = json.loads((paper / RESULTS / "provenance.json").read_text())
    assert provenance["packages"]["pandas"] == pd.__version__
    assert len(provenance["builds"]) == 5
    for build, entry in provenance["builds"].items():
        image = (paper / f"results/paper/build/{build}/firmware.hex").read_bytes()
        assert entry["image_sha256"] == hashlib.sha256(image).hexdigest()
        assert {"-Os", "-Wall", "-Wextra", "-Werror"} <= set(entry["flags"])
