"""A trial of the toolchain, which must pass before a failure is blamed on the code."""

import tempfile
from pathlib import Path

from lwcbench.build import compiling, linking
from lwcbench.build.recipe import Recipe
from lwcbench.build.workshop import Workshop
from lwcbench.model.errors import BuildFailure, ToolFault
from lwcbench.model.paths import FIRMWARE
from lwcbench.tools.toolchain import Toolchain


def require_sound(toolchain: Toolchain, failed: Recipe) -> None:
    """Build a program that is known to be right, with the flags of the one that has failed."""
    known_good = {
        "sources": [FIRMWARE / "toolchains/trial.c"],
        "folders": [],
        "entry_points": ["trial"],
    }
    recipe = failed.model_copy(update=known_good)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, compiling.LINKED).mkdir(parents=True)
        workshop = Workshop(toolchain, Path(folder))
        try:
            linking.link_alone(workshop, recipe, compiling.compile_implementation(workshop, recipe))
            workshop.tool("objcopy", "-O", "ihex", "alone.elf", "alone.hex")
            workshop.tool("nm", "alone.elf")
        except BuildFailure as failure:
            raise ToolFault(
                f"{workshop.compiler} cannot build a correct program ({failure}); install it "
                "again, with its binutils and its C library"
            ) from None
