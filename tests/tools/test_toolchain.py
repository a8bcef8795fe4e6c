"""Finding and fetching compilers."""

import shutil

import pytest

from lwcbench.errors import Problem
from lwcbench.tools import debian
from lwcbench.tools.toolchain import Toolchain, find, named


def test_without_debian_the_install_command_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with pytest.raises(Problem, match="Fedora: sudo dnf install avr-gcc"):
        named("avr").locate()


@pytest.mark.skipif(not debian.available(), reason="needs Debian's package tools")
def test_an_interrupted_download_is_not_taken_for_a_compiler(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/apt-get").symlink_to(shutil.which("false"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=":")
    for _ in range(2):
        with pytest.raises(Problem, match="run again"):
            Toolchain(prefix="none", debian=["gcc-none"], install={}).locate()


def test_a_compiler_that_is_too_old_is_refused_by_name(monkeypatch, tmp_path):
    script = '#!/bin/sh\n[ "$1" = -dumpversion ] && echo 4.9.2 || echo "avr-gcc (GCC) 4.9.2"\n'
    (tmp_path / "avr-gcc").write_text(script)
    (tmp_path / "avr-gcc").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    with pytest.raises(Problem, match=r"avr-gcc 4\.9\.2, at .* is too old; put version 5 or later"):
        find(named("avr"))
