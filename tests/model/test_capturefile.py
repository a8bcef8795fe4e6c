"""The capture file."""

import re

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from lwcbench.model import capturefile
from lwcbench.model.capturefile import Capture
from lwcbench.model.paths import ROOT
from lwcbench.model.records import Footprint, Header, Plan
from lwcbench.model.runs import Counted, Draw, Lapped, Run, Trace
from lwcbench.model.settings import HostSettings, LiteSettings, SerialSettings

STORED = next((ROOT / "tests/data/format-1").glob("captures/atxmega*/**/avr-small/*/*.npz"))


NUMBERS = st.floats(1, 1e9)
TIMES = st.builds(Counted, st.integers(0, 2**32)) | st.builds(
    Lapped, st.lists(NUMBERS, min_size=1, max_size=3), st.none() | NUMBERS
)
CODES = st.lists(st.integers(0, 1023), min_size=1).map(lambda codes: np.array(codes, np.uint16))
OBSERVATIONS = st.none() | st.builds(Trace, CODES) | st.builds(Draw, *[NUMBERS] * 4)


@given(st.lists(st.builds(Run, TIMES, OBSERVATIONS, output=st.just("ab")), max_size=3))
def test_what_is_saved_comes_back(tmp_path_factory, runs):
    path, header = tmp_path_factory.getbasetemp() / "c.npz", capturefile.load_header(STORED)
    capturefile.save(path, Capture(header, runs))
    loaded = capturefile.load(path)
    assert loaded.header == header
    np.testing.assert_equal(list(map(vars, loaded.runs)), list(map(vars, runs)))
    variants = [[(type(r.time), type(r.observation)) for r in side] for side in (loaded.runs, runs)]
    assert variants[0] == variants[1]


def test_the_manual_describes_every_key():
    described = set(re.findall(r"`(\w+)`", (ROOT / "docs/reference/outputs.md").read_text()))
    records = Header, Plan, LiteSettings, SerialSettings, HostSettings, Footprint
    keys = {name for record in records for name in record.model_fields}
    keys |= {*capturefile.EMPTY_RUN, "stack_bytes", "heap_bytes", "output", "retries"}
    assert keys - described == set()
