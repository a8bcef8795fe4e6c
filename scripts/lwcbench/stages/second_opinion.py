"""Asking second builds whether they compute what the chip has computed."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from lwcbench.errors import BuildFailure, Status
from lwcbench.kinds import Check
from lwcbench.model import Image, Witness
from lwcbench.model.records import SecondBuilds
from lwcbench.stages.caller import calling


class SecondOpinion(NamedTuple):
    folder: Path = Path()
    witnesses: Sequence[Witness] = ()

    @classmethod
    def open(cls, record: Path | None) -> "SecondOpinion":
        return cls(record.parent, SecondBuilds.read(record).witnesses) if record else cls()

    def confirms(self, claims: Sequence[Check]) -> Witness | None:
        """The first witness that gives the outputs which the chip has given, as `expected`."""
        for witness in self.witnesses:
            try:
                with calling(witness.wiring, Image.open(self.folder / witness.folder)) as caller:
                    output_of, retrying = caller.quick_output_of, caller.device.retrying
                    outputs = [retrying(partial(output_of, claim.call)) for claim in claims]
            except BuildFailure:  # it cannot run them, for example for want of RAM
                continue
            pairs = zip(claims, outputs, strict=True)
            disputed = [(claim, output) for claim, output in pairs if output != claim.expected]
            if not disputed:
                return witness
            if witness.is_decisive:
                claim, output = disputed[0]
                complaint = claim._replace(expected=output).complaint(claim.expected)
                raise BuildFailure(Status.WRONG_OUTPUT, f"{complaint}, as {witness.title} gives")
        return None


NO_SECOND_OPINION = SecondOpinion()
