"""The Python interface of release 0.1.0 still works. That release printed the expected texts."""

import importlib
import inspect
import subprocess
import sys
from operator import attrgetter

import pytest

from lwcbench import released
from lwcbench.model.paths import ROOT

KEPT = ROOT / "tests/data/release-0.1.0"


def test_every_public_name_takes_its_old_arguments():
    for line in (KEPT / "interface.txt").read_text().splitlines():
        name, *arguments = line.split()
        module, _, attribute = name.partition(".")
        found = attrgetter(attribute)(importlib.import_module(f"lwcbench.{module}"))
        if arguments and name != "config.Config":
            assert list(inspect.signature(found).parameters)[: len(arguments)] == arguments, name


@pytest.mark.parametrize("module", released.MOVED)
def test_the_table_leads_to_what_exists(module):
    old = importlib.import_module(f"lwcbench.{module}")
    for names in released.MOVED[module].values():
        for name in names.split():
            assert hasattr(old, name.partition("=")[0])


def test_a_name_that_never_existed_is_an_error():
    with pytest.raises(ImportError):
        importlib.import_module("lwcbench.metricz")
    assert not hasattr(importlib.import_module("lwcbench.catalog"), "nothing")


def test_an_old_script_prints_what_it_printed(tmp_path):
    command = [sys.executable, KEPT / "script.py", KEPT / "study", KEPT / "config.yaml", tmp_path]
    printed = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert printed.stdout == (KEPT / "printed.txt").read_text(), printed.stderr
