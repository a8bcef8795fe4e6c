"""A build's findings, from all of its captures."""

from collections.abc import Iterable

from lwcbench import kinds
from lwcbench.errors import Status
from lwcbench.model import risks
from lwcbench.model.keys import Build
from lwcbench.model.records import Header
from lwcbench.model.terms import Finding

Explained = dict[Finding, str]


def by_build(headers: Iterable[Header]) -> dict[Build, Explained]:
    """Each finding's risk and evidence.

    A finding belongs to the build, although only one of its lengths may have shown it.
    """
    found: dict[Build, Explained] = {}
    for header in headers:
        own = header.findings
        if header.status is Status.NO_VECTORS:
            own = {Finding.NO_VECTORS: header.reason}
        found[header.build] = own | found.get(header.build, {})
    return {
        build: {name: risks.explained(name, own[name]) for name in Finding if name in own}
        for build, own in found.items()
    }


def unchecked(header: Header) -> set[Finding]:
    """The checks that apply to the build's kind, but have neither found a flaw nor cleared it."""
    made = header.checked or []
    return set(kinds.named(header.build.kind).applicable) - {*made, *header.findings}
