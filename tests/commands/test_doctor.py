"""lwcbench doctor, against the virtual ChipWhisperer."""

import pytest

from lwcbench.commands import doctor


def test_the_doctor_finds_a_working_bench(rig, capsys):
    assert doctor.examine(None)
    assert "ok    target     ATxmega128D4" in capsys.readouterr().out
    assert "erase" not in rig.events()


@pytest.mark.parametrize(
    ("fault", "line"),
    [("no_permission", "USB access"), ("adc_unlocked", "scope"), ("no_target", "target")],
)
def test_the_doctor_says_what_to_fix(rig, capsys, fault, line):
    rig.inject(**{fault: True})
    assert not doctor.examine(None)
    output = capsys.readouterr().out
    assert f"FIX   {line}" in output
    assert "bench=simulator is ready" in output
