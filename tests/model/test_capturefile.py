"""The capture file."""

import re
from dataclasses import fields

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from lwcbench.model import capturefile
from lwcbench.model.capturefile import Capture
from lwcbench.model.paths import ROOT
from lwcbench.model.records import Footprint, Header, Plan
from lwcbench.model.runs import Run
from lwcbench.model.settings import Settings

STORED = next((ROOT / "tests/data/format-1").glob("captures/atxmega*/**/avr-small/*/*.npz"))


@given(st.lists(st.tuples(st.binary(max_size=9), st.lists(st.integers(0, 1023))), max_size=3))
def test_what_is_saved_comes_back(tmp_path_factory, runs):
    path, header = tmp_path_factory.getbasetemp() / "c.npz", capturefile.load_header(STORED)
    made = [Run(1, 2, "ab", trace=np.array(codes, np.uint16), input=data) for data, codes in runs]
    capturefile.save(path, Capture(header, made))
    loaded = capturefile.load(path)
    assert loaded.header == header
    assert [(run.input, run.trace.tolist()) for run in loaded.runs] == runs


def test_the_manual_describes_every_key():
    described = set(re.findall(r"`(\w+)`", (ROOT / "docs/captures.md").read_text()))
    keys = {name for record in (Header, Plan, Settings, Footprint) for name in record.model_fields}
    keys |= {field.name for field in fields(Run)} - set(capturefile.IN_ARRAYS)
    assert keys - described == set()
