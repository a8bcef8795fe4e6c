"""The checks for faults that vectors miss. docs/checks.md describes each.

The harness looks for stray writes and lost registers in every call. The checks here need calls of
their own. Each is a function that notes its findings and returns the checks that it has made.
"""

from lwcbench.errors import BuildFailure, Status
from lwcbench.model.terms import Finding
from lwcbench.stages.checks import buffers, forgery, secrecy
from lwcbench.stages.checks.probe import Prober

WITH_EVERY_VECTOR = [
    Finding.WRITES_PAST_OUTPUT,
    Finding.CLOBBERS_REGISTER,
    Finding.WRITES_INPUT,
    Finding.NO_VECTORS,
]
ON_THE_HOST = [Finding.RETURNS_ERROR, Finding.REJECTS_NULL]  # for the `ref` code of a hash
FOR_EVERY_KIND = [
    buffers.trespass,
    buffers.alignment,
    buffers.in_place,
    buffers.null,
    secrecy.secrets,
]
WITH_A_TAG = [forgery.forgeries, forgery.leak, forgery.short_ciphertext]


def run(prober: Prober) -> list[Finding]:
    """Return the checks that were made. One whose calls do not fit the RAM is not."""
    made = []
    for check in FOR_EVERY_KIND + (WITH_A_TAG if prober.kind.has_tag else []):
        try:
            made += check(prober)
        except BuildFailure as failure:
            if failure.status is not Status.TOO_LARGE:
                raise
    return made
