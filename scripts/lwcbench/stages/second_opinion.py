"""Asking second builds whether they compute what the chip has computed."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lwcbench.bench.connection import connect
from lwcbench.errors import BuildFailure, Status
from lwcbench.kinds import Call, Check
from lwcbench.model.image import Image
from lwcbench.model.witnesses import SecondBuilds, Witness
from lwcbench.stages.caller import Caller


class SecondOpinion(NamedTuple):
    folder: Path = Path()
    witnesses: Sequence[Witness] = ()

    @classmethod
    def open(cls, record: Path | None) -> "SecondOpinion":
        return cls(record.parent, SecondBuilds.read(record).witnesses) if record else cls()

    def _outputs(self, witness: Witness, calls: Sequence[Call]) -> list[bytes] | None:
        """None if it cannot run them, for example for want of RAM."""
        image = Image.open(self.folder / witness.folder)
        try:
            with connect(witness.wiring, image) as bench:
                bench.device.flash()
                caller = Caller(bench.device)
                return bench.device.retrying(lambda: list(map(caller.quick_output_of, calls)))
        except BuildFailure:
            return None

    def confirms(self, claims: Sequence[Check]) -> Witness | None:
        """The first witness that gives the outputs which the chip has given, as `expected`."""
        for witness in self.witnesses:
            outputs = self._outputs(witness, [claim.call for claim in claims])
            if outputs is None:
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
