from pathlib import Path

from lwcbench.measuring import stand_in


def main(request: stand_in.Request, outputs: list[Path]) -> None:
    """Build code that has no vectors for the host. If that fails, only its record is not empty."""
    stand_in.make(request, outputs[0].parent)
    for output in outputs:
        output.touch()
