"""Telling from a failed build whether the code is plainly for another architecture."""

import re
from typing import NamedTuple

from lwcbench.build.diagnostics import CompileFailure
from lwcbench.build.recipe import Recipe
from lwcbench.catalog import directives
from lwcbench.errors import BuildFailure, Status


class Family(NamedTuple):
    in_a_name: str  # a word in the name of a folder
    in_the_code: str  # a header, a directive or an instruction that only it has


FAMILIES = {
    "arm": Family(
        r"arm(v\d\w*|cortex\w*|eabi|neon\w*)?|cortex\w*|thumb\d?|neon|aarch64",
        r"\.syntax\s+unified|\.thumb|arm_neon\.h|\b(ldr[bdh]?|ldmia|bic|orn)\s+\S+,|,\s*ror\s*#",
    ),
    "avr": Family(r"avr8?", r"avr/(io|interrupt)\.h|\b(ldi|ldd|lpm|adiw|sbiw)\s+\S+\s*,"),
    "riscv": Family(r"rv(32|64)\w*|riscv\w*", r"riscv_vector\.h|\b[ls]w\s+\w+,\s*-?\w*\(\w+\)"),
    "xtensa": Family(r"esp32\w*|esp8266|xtensa", r"\b(l32i|s32i|ssai)\s"),
    "amd64": Family(
        r"x86\w*|amd64\w*|s?sse\d*|avx\w*|aesni\w*|[xy]mm\d*|mmx|xop",
        r"intrin\.h|%[re]([abcd]x|sp|[sd]i)\b|%[xy]mm|\.intel_syntax",
    ),
    "another": Family(r"ppc\w*|powerpc|altivec|sparc\w*|mips\w*|ia64|cellspu", r"altivec\.h"),
}


def _families_of(recipe: Recipe, failure: CompileFailure) -> set[str]:
    """By the names of its folders, or else by its code if the error is of the right sort."""
    words = re.split(r"[\W_]+", " ".join(recipe.code.names).lower())
    named = {n for n, f in FAMILIES.items() if any(re.fullmatch(f.in_a_name, w) for w in words)}
    if named or not failure.is_for_another_chip:
        return named
    headers = [header for folder in recipe.code.folders[:1] for header in folder.glob("*.h")]
    text = "\n".join([str(failure), *map(directives.text_of, [*recipe.code.sources, *headers])])
    return {n for n, f in FAMILIES.items() if re.search(f.in_the_code, text, re.IGNORECASE)}


def judged(recipe: Recipe, failure: BuildFailure) -> BuildFailure:
    """The same failure, or else that the build is passed over."""
    if not isinstance(failure, CompileFailure) or not recipe.code.foreign:
        return failure
    names = " ".join(recipe.code.names)
    is_for_neon = "arm" in recipe.architectures and ("neon" in names or "aarch64" in names)
    if is_for_neon or failure.needs_a_larger_core:
        return BuildFailure(Status.PASSED_OVER, f"it is for a larger core: {failure}")
    families = _families_of(recipe, failure)
    if families and families.isdisjoint(recipe.architectures):
        return BuildFailure(Status.PASSED_OVER, f"it is for another architecture: {failure}")
    return failure
