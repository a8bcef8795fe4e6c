"""What `lwcbench run` shows of Snakemake's lines while the study runs."""

import re
from typing import TextIO

from tqdm import tqdm

BAR = "{percentage:3.0f}% |{bar:20}| {n_fmt}/{total_fmt} {elapsed} {desc}"
TROUBLE = re.compile(r"error: |Error|Traceback|Terminating|--- Logging|\w+(Error|Exception)\b")


class Progress:
    """A terminal gets a bar. A file or a pipe gets the lines, until something goes wrong."""

    def __init__(self, out: TextIO) -> None:
        self._out, self._on_terminal = out, out.isatty()
        self._bar: tqdm | None = None
        self._total = 0
        self.held: list[str] = []  # the lines that have not been shown

    @property
    def has_bar(self) -> bool:
        return self._bar is not None

    def take(self, line: str) -> None:
        if self._on_terminal:
            self.held.append(line)
            self._advance(line)
        elif self.held or TROUBLE.match(line):
            self.held.append(line)
        else:
            print(line, end="", file=self._out, flush=True)

    def _advance(self, line: str) -> None:
        if total := re.fullmatch(r"total +(\d+)\s*", line):
            self._total = int(total[1])
        elif started := re.match(r"Job \d+: (.*)", line):
            if self._bar is None:
                self._bar = tqdm(
                    total=self._total,
                    file=self._out,
                    bar_format=BAR,
                    leave=False,
                    dynamic_ncols=True,
                )
            self._bar.set_description_str(started[1])
        elif (done := re.match(r"(\d+) of \d+ steps", line)) and self._bar is not None:
            self._bar.update(int(done[1]) - self._bar.n)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
