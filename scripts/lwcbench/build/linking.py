"""Linking an implementation: alone for its footprint, and with the harness for the chip."""

import hashlib

from lwcbench.build import elf
from lwcbench.build.compiling import ARCHIVE, LINKED, Compiled
from lwcbench.build.recipe import Recipe
from lwcbench.build.workshop import Workshop
from lwcbench.model.errors import BuildFailure
from lwcbench.model.terms import Status

HIDDEN = f"{LINKED}/hidden.o"
# Static data and malloc() ask for these, but they belong to the start-up code.
START_UP_SYMBOLS = ["__do_copy_data", "__do_clear_bss", "__heap_end"]
STREAMS = ["stdin", "stdout", "stderr"]  # picolibc leaves these to the HAL
PICOLIBC = ["-nodefaultlibs", "-Wl,--start-group,-lc,-lgcc,--end-group"]
HEAP_SYMBOLS = {"__malloc_heap_start", "sbrk"}  # of avr-libc and of picolibc
PERMUTE_FUNCTIONS = ["crypto_permute", "crypto_permute_load", "crypto_permute_store"]
BUILD_ID_BYTES = 8


def _link(workshop: Workshop, recipe: Recipe, name: str, *arguments: str) -> None:
    flags = [*recipe.target_flags, *recipe.link_flags, "-Wl,--gc-sections", f"-Wl,-Map={name}.map"]
    # A target with a linker script of its own brings its start-up code too.
    for script in recipe.linker_scripts:
        flags += ["-nostartfiles", f"-Wl,--defsym=__flash_bytes={recipe.flash_bytes}"]
        flags += [f"-Wl,--defsym=__ram_bytes={recipe.ram_bytes}", f"-T{script.absolute()}"]
    libraries = PICOLIBC if workshop.picolibc else []
    workshop.gcc(*flags, *arguments, *libraries, "-o", f"{name}.elf")


def link_alone(workshop: Workshop, recipe: Recipe, compiled: Compiled) -> None:
    """Write alone.elf. With the harness, the map would credit shared library routines to it."""
    names = list(compiled.functions.values())
    roots = [f"-Wl,--entry={names[0]}", *(f"-Wl,--undefined={name}" for name in names)]
    supplied = [*START_UP_SYMBOLS, *STREAMS] if workshop.picolibc else START_UP_SYMBOLS
    stubs = [f"-Wl,--defsym={name}=0" for name in supplied]
    _link(workshop, recipe, "alone", "-nostartfiles", *roots, *stubs, ARCHIVE)

    linked = elf.symbols(workshop.folder / "alone.elf")
    if missing := [name for name in names if name not in linked]:
        reason = f"no source defines {' or '.join(missing)}"
        raise compiled.failed_driver or BuildFailure(Status.BUILD_FAILED, reason)
    if linked.keys() & HEAP_SYMBOLS:
        raise BuildFailure(Status.BUILD_FAILED, "it calls malloc, and the harness has no heap")


def _hide(workshop: Workshop, recipe: Recipe, compiled: Compiled) -> None:
    """Write one object in which only the entry points are global, so that no name can collide."""
    kept = list(compiled.functions.values())
    if recipe.state_bytes:
        kept += PERMUTE_FUNCTIONS
    roots = [f"-Wl,--undefined={name}" for name in kept]
    partial = ["-nostdlib", "-Wl,-r", "-Wl,-d", "-Wl,--unique=.*", *roots, ARCHIVE]
    workshop.gcc(*recipe.target_flags, *partial, "-o", HIDDEN)
    workshop.tool("objcopy", *(f"--keep-global-symbol={name}" for name in kept), HIDDEN)

    renamed = {theirs: ours for ours, theirs in compiled.functions.items() if theirs != ours}
    if renamed:
        options = [f"--redefine-sym={theirs}={ours}" for theirs, ours in renamed.items()]
        workshop.tool("objcopy", *options, HIDDEN)


def _write_hex(workshop: Workshop) -> bytes:
    only = [f"--only-section={name}" for name in elf.FLASH_SECTIONS]
    workshop.tool("objcopy", "-O", "ihex", *only, "firmware.elf", "firmware.hex")
    return (workshop.folder / "firmware.hex").read_bytes()


def link_firmware(
    workshop: Workshop, recipe: Recipe, compiled: Compiled, harness: list[str]
) -> str:
    """Write firmware.elf, .map, .hex and .sym, and return the build's id."""
    _hide(workshop, recipe, compiled)
    _link(workshop, recipe, "firmware", HIDDEN, *harness)

    # The id is the start of the hash of the image that has zeros in its place.
    build_id = hashlib.sha256(_write_hex(workshop)).digest()[:BUILD_ID_BYTES]
    elf.overwrite(workshop.folder / "firmware.elf", "build_id", build_id)
    _write_hex(workshop)

    symbols = workshop.tool("nm", "-n", "firmware.elf")
    (workshop.folder / "firmware.sym").write_text(symbols, encoding="utf-8")
    return build_id.hex()
