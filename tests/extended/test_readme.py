"""The README's examples show what the commands print."""

import re
import shlex

import pytest

from lwcbench.model.paths import ROOT

EXAMPLES = re.findall(r"(?s)```console\n(.*?)```", (ROOT / "README.md").read_text())


def test_the_examples_are_those_of_measure_choose_and_export():
    commands = re.findall(r"\$ ./run lwcbench (\w+)", "".join(EXAMPLES))
    assert commands == ["measure", "choose", "export"]


@pytest.mark.parametrize("example", EXAMPLES, ids=["measure", "choose", "export"])
def test_an_example_has_real_output(example, checkout):
    for session in example.split("$ ./run ")[1:]:
        line, *shown = session.splitlines()
        program, *arguments = shlex.split(line)
        if program == "snakemake":
            checkout.run(*arguments, "--cores", "2")
            continue
        printed = checkout.start_lwcbench(*arguments).communicate()[0]
        if "avr-gcc" in printed and "avr-gcc 5.4.0" not in printed:
            pytest.skip("the README has the figures of avr-gcc 5.4.0")
        assert [line for line in shown if line not in [*printed.splitlines(), "…"]] == []
