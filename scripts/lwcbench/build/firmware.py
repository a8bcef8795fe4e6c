"""Making the image of one build."""

import hashlib
from pathlib import Path

from lwcbench.build import compiling, elf, frames, harness, linking, trial
from lwcbench.build.recipe import Recipe
from lwcbench.build.workshop import Workshop
from lwcbench.model import readlist
from lwcbench.model.errors import BuildFailure
from lwcbench.model.image import Image
from lwcbench.model.keys import Build
from lwcbench.model.records import Built
from lwcbench.model.terms import Status
from lwcbench.tools.toolchain import Compiler


def _check_fit(recipe: Recipe, folder: Path) -> None:
    sections = elf.section_sizes(folder / "firmware.elf")
    for memory, needed, size in [
        ("flash", elf.in_flash(sections), recipe.flash_bytes),
        ("RAM", elf.in_ram(sections) + frames.largest(folder), recipe.ram_bytes),
    ]:
        if needed > size:
            reason = f"with the harness it needs {needed} bytes of {memory}, of {size}"
            raise BuildFailure(Status.TOO_LARGE, reason)


def make(
    build: Build, recipe: Recipe, compiler: Compiler, shared_harness: Path, folder: Path
) -> Image:
    """Compile and link into `folder`. A fault of the code becomes the image's status.

    `shared_harness` is the folder that harness.compile_shared() has filled for the target.
    """
    started = Built(
        build=build,
        status=Status.OK,
        reason="",
        compiler=compiler.identity,
        flags=recipe.flags,
        state_bytes=recipe.state_bytes,
    )
    (folder / compiling.LINKED).mkdir(parents=True, exist_ok=True)
    workshop = Workshop(compiler.toolchain, folder)
    try:
        with compiler.toolchain.checked_on_failure():
            compiled = compiling.compile_implementation(workshop, recipe)
            linking.link_alone(workshop, recipe, compiled)
            objects = harness.assemble(workshop, recipe, shared_harness, compiling.LINKED)
            build_id = linking.link_firmware(workshop, recipe, compiled, objects)
        _check_fit(recipe, folder)
    except BuildFailure as failure:
        trial.require_sound(compiler.toolchain, recipe)
        return Image(folder, started.failed(failure))
    finally:
        readlist.write(folder / readlist.NAME, workshop.files_read)
    checksum = hashlib.sha256((folder / "firmware.hex").read_bytes()).hexdigest()
    return Image(folder, Built(**started.given(), build_id=build_id, image_sha256=checksum))
