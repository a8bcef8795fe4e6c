"""What the compiler says that it has read."""

import os
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lwcbench.build import host, includes
from lwcbench.build.toolrunner import ToolRunner
from lwcbench.errors import BuildFailure
from lwcbench.model import reads
from lwcbench.tools import toolchain

NAMES = st.text("ab #$%:;,'é\t", min_size=1, max_size=40).map(lambda name: f"x{name}.h")


@settings(max_examples=25)
@given(st.lists(NAMES, min_size=1, max_size=5, unique=True))
def test_any_name_survives_the_compilers_makefile_rule(tmp_path_factory, names):
    folder = tmp_path_factory.mktemp("names")
    for name in names:
        (folder / name).touch()
    (folder / "a.c").write_text("".join(f'#include "{name}"\n' for name in names))
    rule = subprocess.check_output([host.compiler(), "-MM", "a.c"], cwd=folder)
    assert includes.prerequisites(os.fsdecode(rule)) == list(map(Path, ["a.c", *names]))


@pytest.fixture(params=["avr", "arm"])
def runner(request, tmp_path):
    (tmp_path / "build").mkdir()
    return ToolRunner(toolchain.named(request.param), tmp_path / "build")


@pytest.mark.parametrize("directive", ["#include", ".include", ".incbin"])
@pytest.mark.parametrize("content", [None, "", "no such instruction\n"])
def test_a_file_is_noted_whether_it_is_missing_right_or_wrong(
    runner, tmp_path, capsys, directive, content
):
    included = tmp_path / "a b/#1 $x.inc"
    included.parent.mkdir()
    if content is not None:
        included.write_text(content)
    (tmp_path / "main.S").write_text(f'{directive} "{included.name}"\n')
    flags = [f"-I{included.parent}", "-Xassembler", f"-I{included.parent}"]

    reads.forget()
    with runner:
        if content is None or (content and directive != ".incbin"):
            with pytest.raises(BuildFailure, match="rror"):
                runner.compile(tmp_path / "main.S", flags, "main.o")
        else:
            runner.compile(tmp_path / "main.S", flags, "main.o")
            assert capsys.readouterr().err == ""
    assert str(included) in (reads.SOUGHT if content is None else reads.FOUND)
