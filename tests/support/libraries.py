"""The toy hash as a static library."""

import subprocess

from lwcbench import catalog
from lwcbench.tools import toolchain
from tests.support.submissions import FOLD, SIGNATURE, write

SPLIT = {
    "hash.c": f"void add(unsigned char *, int); int crypto_hash{SIGNATURE} {{ "
    + FOLD.replace("out[i % 16] += in[i]", "add(out + i % 16, in[i])")
    + " return 0; }",
    "add.c": "void add(unsigned char *sum, int byte) { *sum += byte; }",
    "unused.c": "const char table[9000] = {1}; char state[900];",
}


def compiled(folder, target, *flags, sources=SPLIT):
    """Write libfold.a, and leave no source or object behind."""
    chip = catalog.targets()[target]
    tools = toolchain.named(chip.toolchain)
    usual = [flag for flag in chip.flags if not (flags and flag.startswith("-mfloat-abi"))]
    write(folder, sources)
    command = [tools.locate(), *usual, "-Os", "-ffunction-sections", *flags, "-c", *sources]
    subprocess.run(command, cwd=folder, check=True)
    objects = [name.replace(".c", ".o") for name in sources]
    subprocess.run([tools.program("ar"), "rcs", "libfold.a", *objects], cwd=folder, check=True)
    for name in [*sources, *objects]:
        (folder / name).unlink()
    return folder
