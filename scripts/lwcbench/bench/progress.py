"""What the user sees while a chip works for a long time."""

import sys
import time

from lwcbench.model import Build

QUIET_SECONDS = 3.0
SECONDS_BETWEEN_LINES, SECONDS_BETWEEN_FRAMES = 30.0, 0.5
CLEAR_LINE = "\r\033[K"


class Progress:
    """A terminal has one line that changes. A file or a pipe hears only of a single long call.

    It writes to the process's own stderr, since a job's goes to its log.
    """

    def __init__(self, build: Build) -> None:
        self._name = f"{build.target} {build.algorithm} {build.implementation}"
        self._is_terminal = bool(sys.__stderr__ and sys.__stderr__.isatty())
        self._next = time.monotonic() + QUIET_SECONDS
        self._has_a_line = False

    def start_waiting(self) -> None:
        if not self._is_terminal:
            self._next = max(self._next, time.monotonic() + QUIET_SECONDS)

    def show(self, call: int, cycles: int, most_cycles: int) -> None:
        if (now := time.monotonic()) < self._next:
            return
        words = f"{self._name}: call {call:,}"
        if millions := cycles // 1_000_000:
            words += f", at {millions:,} of at most {most_cycles // 1_000_000:,} million cycles"
        if self._is_terminal:
            self._next, self._has_a_line = now + SECONDS_BETWEEN_FRAMES, True
            print(CLEAR_LINE + words, end="\r", file=sys.__stderr__, flush=True)
        elif millions:
            self._next = now + SECONDS_BETWEEN_LINES
            print(words, file=sys.__stderr__, flush=True)

    def close(self) -> None:
        if self._has_a_line:
            print(CLEAR_LINE, end="", file=sys.__stderr__, flush=True)
