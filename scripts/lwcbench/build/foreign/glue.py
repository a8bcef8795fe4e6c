"""The source that gives a library with its own interface our entry points, from its `call`."""

import re
from pathlib import Path

from lwcbench import kinds
from lwcbench.build import elf
from lwcbench.build.flags import LINKED
from lwcbench.build.foreign import sizes
from lwcbench.build.recipe import Code
from lwcbench.build.toolrunner import ToolRunner
from lwcbench.catalog import directives
from lwcbench.catalog.folders import CXX_SUFFIXES

SIZE, ALIGNMENT = "lwcbench_context_size", "lwcbench_context_alignment"


def _is_cxx(code: Code) -> bool:
    """It is if a C++ source or a header of a class goes with the headers that it includes."""
    stems = {Path(name).stem for name in code.include}
    if any(source.stem in stems and source.suffix == ".c" for source in code.sources):
        return False
    headers = [f / name for f in [*code.folders, *code.roots] for name in code.include]
    texts = [directives.text_of(header) for header in headers if header.is_file()]
    has_classes = any(directives.declares_a_class(text) for text in texts)
    has_classes |= any(name.endswith((".hpp", ".hh")) for name in code.include)
    return has_classes or any(source.suffix in CXX_SUFFIXES for source in code.sources)


def write(runner: ToolRunner, code: Code, stated: dict[str, int]) -> Path:
    kind, is_cxx = code.interface, _is_cxx(code)
    lines = [f"#include <{name}>" for name in ("stddef.h", "stdint.h", "string.h")]
    lines += [f'#include "{name}"' for name in code.include]
    lines.append(sizes.as_macros(stated))
    if re.search(r"\brandombytes\b", " ".join(code.call.values())):
        lines += [  # under another name, since the code's headers may declare it in their own way
            "#undef randombytes",
            "#define randombytes lwcbench_randombytes",
            f'void randombytes(void *, {code.random_count}) __asm__("randombytes");',
        ]
    if kind.context_type:
        lines += [
            f"typedef {code.call.get(kinds.CONTEXT, 'char')} {kind.context_type};",
            f"char {SIZE}[sizeof({kind.context_type})] = {{0}};",
            f"char {ALIGNMENT}[__alignof__({kind.context_type})] = {{0}};",
        ]
    for operation, function in kind.functions.items():
        linkage = 'extern "C" ' if is_cxx else ""
        lines += [
            f"{linkage}{function.returns} {function.name}({function.parameters}) {{",
            f'#line 1 "call of {operation}"',
            code.call[operation],
            ";",
            "return;" if function.returns == "void" else "return 0;",
            "}",
        ]
    return runner.write(f"{LINKED}/glue/call.{'cpp' if is_cxx else 'c'}", "\n".join([*lines, ""]))


def opaque_context(glue_object: Path, name: str) -> str:
    """A type of the context's size for the adapter, which is C and knows none of the headers."""
    symbols = elf.symbols(glue_object)
    size, alignment = symbols[SIZE].size, symbols[ALIGNMENT].size
    return f"typedef struct {{ _Alignas({alignment}) char bytes[{size}]; }} {name};\n"
