"""lwcbench run: Snakemake with a progress bar, the result at the end, and errors in brief."""

import io
import logging
import re
import signal
import sys
from contextlib import redirect_stderr, suppress
from pathlib import Path
from typing import Any

from snakemake.cli import args_to_api, get_argument_parser, parse_args, parse_config
from snakemake.exceptions import CliException, LockException
from snakemake.logging import logger
from snakemake_interface_common.exceptions import ApiError, WorkflowError
from snakemake_interface_logger_plugins.common import LogEvent
from snakemake_interface_logger_plugins.registry import LoggerPluginRegistry

from lwcbench import errors
from lwcbench.cli import progress
from lwcbench.errors import Problem
from lwcbench.jobs import closing
from lwcbench.model import ROOT, configfiles

INTERRUPTED = 130  # the shell's status for Ctrl-C
LWCBENCH = "./run lwcbench" if Path(sys.prefix) == ROOT / ".venv" else "lwcbench"
PLUGIN = "lwcbench"


class _Trouble(logging.Filter):
    """Notes what goes wrong in Snakemake. A filter sees it while the exception is being handled."""

    def __init__(self) -> None:
        super().__init__()
        self.is_interrupted = self.has_a_failed_job = False
        self.messages: list[str] = []

    def interrupt(self, *_: object) -> None:
        self.is_interrupted = True
        raise KeyboardInterrupt

    def filter(self, record: logging.LogRecord) -> bool:
        event, error = getattr(record, "event", None), sys.exception()
        if event in (LogEvent.JOB_ERROR, LogEvent.GROUP_ERROR):
            self.has_a_failed_job = True
        elif event == LogEvent.ERROR and isinstance(error, LockException):
            self.messages.append(
                "error: another run has locked this folder. If that run was killed, remove its "
                f"lock with: {LWCBENCH} run --unlock"
            )
        elif event == LogEvent.ERROR and isinstance(error, OSError):
            self.messages.append(f"error: {errors.explained(error)}")
        elif event == LogEvent.ERROR:
            self.messages.append(record.getMessage().rstrip())
        return True


def _shipped(argument: str) -> str:
    """A study or a profile is one of ours, unless the working folder has one of that name."""
    ours = argument.startswith(("studies/", "profiles/")) and not Path(argument).exists()
    return str(ROOT / argument) if ours and (ROOT / argument).exists() else argument


def _check_config(arguments: list[str]) -> None:
    """Snakemake reads these before the Snakefile, whose own check may then come too late."""

    options = get_argument_parser().parse_args(arguments)
    files = [Path(name) for name in options.configfile or []]
    for file in files:
        if not file.exists() or file.is_dir():
            raise Problem(f"--configfile: there is no file {file}")
    configfiles.check(files, options.config or [])
    parse_config(options.config)  # whose error Snakemake would show with a traceback


def _parsed(arguments: list[str]) -> Any:
    """Snakemake names its profile on stderr, whatever the logger is."""
    with redirect_stderr(io.StringIO()) as said, suppress(SystemExit):
        return parse_args(arguments)
    raise Problem(re.split("(?i)error: ", said.getvalue())[-1].strip())


def _snakemake(arguments: list[str]) -> int:
    """Run it in this process, so that signals reach it and nothing outlives the command."""
    LoggerPluginRegistry().register_plugin(f"snakemake_logger_plugin_{PLUGIN}", progress)
    ours = ["--logger", PLUGIN, "--snakefile", str(ROOT / "Snakefile")]
    sys.argv = ["snakemake", *ours, *map(_shipped, arguments)]
    try:
        _check_config(sys.argv[1:])
        parser, options = _parsed(sys.argv[1:])
        with closing.AT_END:
            return 0 if args_to_api(options, parser) else 1
    except (CliException, ApiError, WorkflowError, ValueError) as error:  # of its arguments
        raise Problem(str(error).strip()) from None
    except KeyboardInterrupt:
        return INTERRUPTED


def run(arguments: list[str]) -> int:
    """Return the exit status. The run's own end has said why a job has failed."""
    trouble = _Trouble()
    logger.addFilter(trouble)
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, trouble.interrupt)
    status = _snakemake(arguments)
    if trouble.is_interrupted:
        advice = "Run the same command again, and the study goes on where it stopped."
        print(f"Interrupted. {advice}", file=sys.stderr)
        return INTERRUPTED
    if status and not trouble.has_a_failed_job:
        sys.stderr.writelines(f"{message}\n" for message in dict.fromkeys(trouble.messages))
    return status
