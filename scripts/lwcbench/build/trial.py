"""A trial of the toolchain, which must pass before a failure is blamed on the code."""

import tempfile
from pathlib import Path

from lwcbench import kinds
from lwcbench.build import preparing
from lwcbench.build.recipe import Code, Recipe
from lwcbench.build.toolrunner import ToolRunner
from lwcbench.errors import BuildFailure, ToolFault
from lwcbench.model.paths import FIRMWARE
from lwcbench.tools.toolchain import Toolchain


def require_sound(toolchain: Toolchain, failed: Recipe) -> None:
    """Build a program that is known to be right, for the target of the one that has failed."""
    known_good = Code(kind=kinds.NAMES[0], sources=[FIRMWARE / "toolchains/trial.c"])
    recipe = failed.model_copy(update={"code": known_good, "optional_sizes": {}})
    with tempfile.TemporaryDirectory() as folder:
        runner = ToolRunner(toolchain, Path(folder))
        try:
            preparing.prepare(runner, recipe)
            runner.tool("objcopy", "-O", "ihex", "alone.elf", "alone.hex")
            runner.tool("nm", "alone.elf")
        except BuildFailure as failure:
            raise ToolFault(
                f"{runner.compiler} cannot build a correct program ({failure}); install it "
                "again, with its binutils and its C library"
            ) from None
