"""A fault of the tools or of the machine is never taken for one of the code."""

import shutil

import pytest

from lwcbench.errors import Problem, ToolFault
from lwcbench.model import paths
from lwcbench.tools import toolchain
from tests.support import builds

HASH = "out[0] = 0;"


@pytest.fixture
def sabotage(tmp_path, monkeypatch):
    """sabotage(name, script) puts the AVR tools on PATH, with some shell code before one."""
    real = toolchain.named("avr").locate().parent
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=":")

    def wrap(name, script):
        for program in ["gcc", "ar", "nm", "objcopy"]:
            wrapper = tmp_path / f"bin/avr-{program}"
            first = script if program == name else ""
            wrapper.write_text(f'#!/bin/sh\n{first}\nexec "{real}/avr-{program}" "$@"\n')
            wrapper.chmod(0o755)

    return wrap


def on_users_code(action):
    return f'case "$*" in *source/hash.c*) {action};; esac'


@pytest.mark.parametrize(
    ("program", "script", "message"),
    [
        ("gcc", 'case "$*" in *alone*) echo "ld: cannot find -lc" >&2; exit 1;; esac', "-lc"),
        ("ar", "exit 1", "cannot build a correct program"),
        ("objcopy", "exit 1", "cannot build a correct program"),
        ("gcc", on_users_code("kill -9 $$"), "stopped by signal 9"),
        ("gcc", on_users_code("echo 'as: No space left on device' >&2; exit 1"), "No space left"),
        ("gcc", on_users_code("echo 'error: Killed (program cc1)' >&2; exit 1"), "Killed"),
    ],
)
def test_a_broken_tool_fails_the_job(tmp_path, sabotage, program, script, message):
    sabotage(program, script)
    with pytest.raises(ToolFault, match=message):
        builds.hash_in_c(tmp_path, HASH)


@pytest.mark.parametrize("line", ["#error out of memory", 'oops("No space left on device") +;'])
def test_code_that_only_quotes_such_a_fault_has_failed_itself(tmp_path, line):
    with pytest.raises(Problem, match="build-failed"):
        builds.hash_in_c(tmp_path, f"\n{line}\n")


def test_a_damaged_compiler_stores_nothing_and_is_given_up(checkout, tmp_path):
    avr = toolchain.named("avr")
    if avr.on_path():
        pytest.skip("the compiler on PATH would be taken")
    avr.fetch()
    own = tmp_path / "cache/lwcbench" / avr.folder.relative_to(paths.cache())
    shutil.copytree(avr.folder, own, symlinks=True)
    next(own.rglob("include/string.h")).write_text("damaged")
    checkout.environment["XDG_CACHE_HOME"] = str(tmp_path / "cache")

    checkout.edit("firmware/crypto_hash/esch256/ref/hash.c", after="#include <string.h>\n")
    output = checkout.run("esch256", "--config", "strict=false", fails=True)
    assert "avr-gcc is damaged" in output
    assert not list(checkout.folder.glob("results/paper/build/*/hash/esch256/*/*/build.json"))
    assert not (own / "checksums.json").exists()
