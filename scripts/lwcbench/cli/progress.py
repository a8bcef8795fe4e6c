"""What `lwcbench run` shows while the study runs. This module is a logger plugin of Snakemake."""

import logging
import sys
from typing import Any

from snakemake.common import NOTHING_TO_BE_DONE_MSG
from snakemake_interface_logger_plugins.base import LogHandlerBase
from snakemake_interface_logger_plugins.common import LogEvent
from tqdm import tqdm

BAR = "{percentage:3.0f}% |{bar:20}| {n_fmt}/{total_fmt} {elapsed} {desc}"


class LogHandler(LogHandlerBase):
    """A terminal gets a bar. A file or a pipe gets the lines, until something goes wrong."""

    writes_to_stream = True
    writes_to_file = has_filter = has_formatter = needs_rulegraph = False

    def __post_init__(self) -> None:
        self._wants_a_bar = sys.stderr.isatty() and not self.common_settings.dryrun
        self._bar: tqdm | None = None
        self._held: list[str] = []  # the lines before the bar, which are shown if none comes
        self._has_failed = False

    def emit(self, record: logging.LogRecord) -> None:
        self._has_failed |= record.levelno >= logging.ERROR
        if self._has_failed:  # the run's end says why
            self._held.clear()
        elif self._wants_a_bar:
            self._advance(record, vars(record))
        elif (line := self.format(record)) not in (None, "", "None"):
            print(line, file=sys.stdout if self.common_settings.stdout else sys.stderr, flush=True)

    def _advance(self, record: logging.LogRecord, fields: dict[str, Any]) -> None:
        event = fields.get("event")
        if event == LogEvent.RUN_INFO and "stats" in fields:
            total = fields["stats"]["total"]
            self._bar = tqdm(total=total, bar_format=BAR, leave=False, dynamic_ncols=True)
        elif self._bar is None and record.msg == NOTHING_TO_BE_DONE_MSG:
            self._held = ["Nothing to be done: every result is up to date."]
        elif self._bar is None:
            self._held.append(self.format(record))
        elif event == LogEvent.JOB_INFO:
            self._bar.set_description_str(fields["rule_msg"])
        elif event == LogEvent.PROGRESS:
            self._bar.total = fields["total"]  # which shrinks if a job turns out to be current
            self._bar.update(fields["done"] - self._bar.n)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
        else:
            sys.stderr.writelines(f"{line}\n" for line in self._held if line)
        self._held.clear()
        super().close()
