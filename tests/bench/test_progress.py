import io
import sys

import pytest

from lwcbench.bench import progress
from lwcbench.model import Build

BUILD = Build("chip", "sign", "ecdsa", "my.lib", "Os")


@pytest.mark.parametrize("is_terminal", [False, True])
def test_a_pipe_hears_only_of_a_long_call_and_a_terminal_of_any_long_work(monkeypatch, is_terminal):
    stderr, clock = io.StringIO(), [0]
    stderr.isatty = lambda: is_terminal
    monkeypatch.setattr(sys, "__stderr__", stderr)
    monkeypatch.setattr(progress.time, "monotonic", lambda: clock[0])
    shown = progress.Progress(BUILD)
    for clock[0] in range(1, 6):
        shown.start_waiting()
        shown.show(clock[0], 0, 10**9)
    assert ("call 5" in stderr.getvalue()) == is_terminal

    clock[0] = 9
    shown.show(5, 300_000_000, 10**9)
    assert "chip ecdsa my.lib: call 5, at 300 of at most 1,000 million cycles" in stderr.getvalue()
