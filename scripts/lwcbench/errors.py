"""What can go wrong. The user sees each of these errors as one message, without a traceback."""

import errno
from enum import StrEnum


class Status(StrEnum):
    OK = "ok"
    BUILD_FAILED = "build-failed"
    TOO_LARGE = "too-large"
    NO_VECTORS = "no-vectors"
    WRONG_OUTPUT = "wrong-output"
    CRASHED = "crashed"
    TIMED_OUT = "timed-out"
    PASSED_OVER = "passed-over"  # it is for another architecture, and gets no row in the metrics


class Problem(Exception):
    """Something that the user can put right. The message gives the cause and the fix."""

    def __init__(self, cause: str, advice: str = "") -> None:
        """Advice that is given apart is left out where the cause turns out to have another."""
        super().__init__(f"{cause}; {advice}" if advice else cause)
        self.cause = cause


class BenchFault(Problem):
    """A fault of the bench. It fails the job and is never cached as a build's status."""


class Glitch(BenchFault):
    """A fault of the bench that may be gone on the next try."""


class Silence(Glitch):
    """The chip has not answered in time."""


class InstrumentGlitch(Glitch):
    """A glitch for which the code under test is never blamed."""


class ToolFault(Problem):
    """A fault of the compiler or of the machine. It too fails the job and is never cached."""


class BuildFailure(Problem):
    """A fault of the code under test. With `strict: false` it becomes the build's status."""

    def __init__(self, status: Status | str, reason: str) -> None:
        super().__init__(reason)
        self.status = Status(status)


class TooLarge(BuildFailure):
    def __init__(self, reason: str) -> None:
        super().__init__(Status.TOO_LARGE, reason)


def explained(error: Exception) -> str:
    """The message, with a remedy for the system's errors that have one."""
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "the disk is full. Free some space and run again; finished steps are kept."
    if isinstance(error, OSError) and error.errno in (errno.EACCES, errno.EROFS):
        remedy = "Change its permissions or those of its folder, or run from another folder."
        return f"{error.filename} cannot be opened or written ({error.strerror}). {remedy}"
    return str(error)
