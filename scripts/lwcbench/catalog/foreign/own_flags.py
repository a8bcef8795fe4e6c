"""The flags that a source's own files may give the compiler.

A compiler has many flags that run a program or write a file, and each version gains more. So this
lists what is allowed: macros, include folders, and the choices of how code is generated.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from lwcbench.errors import Problem

# What may follow -f or -fno-. None of these takes a file or a program.
_CODE_CHOICE = r"""
    (align|builtin|call-saved|call-used|cse|finite|fixed|gcse|inline|ipa|ira|loop|move-loop|reorder
        |sched|schedule|shrink|stack-protector|strict|tree|unroll)(-[a-z0-9_-]+)?
    |(aggressive-loop|expensive|unsafe-math)-optimizations|(asynchronous-)?unwind-tables
    |(un)?signed-(char|bitfields)|caller-saves|code-hoisting|common|conserve-stack|cprop-registers
    |crossjumping|(data|function)-sections|dce|defer-pop|delete-null-pointer-checks|dse
    |(early|indirect|partial)-inlining|exceptions|fast-math|forward-propagate|freestanding
    |gnu89-inline|guess-branch-probability|hosted|if-conversion2?|ivopts|jump-tables|math-errno
    |lto|lto-partition|fat-lto-objects|use-linker-plugin
    |merge-(all-)?constants|modulo-sched|ms-extensions|omit-frame-pointer|optimize-sibling-calls
    |pack-struct|peel-loops|peephole2?|permissive|pic|PIC|pie|PIE|predictive-commoning
    |rename-registers|rerun-cse-after-loop|rtti|section-anchors|short-enums|store-merging
    |split-(ivs-in-unroller|loops|paths|wide-types)
    |(slp-)?vectorize|thread-jumps|threadsafe-statics|toplevel-reorder|tracer|trapv
    |trivial-auto-var-init|unswitch-loops|visibility|web|wrapv|zero-call-used-regs
    |zero-initialized-in-bss
"""
_ALLOWED = re.compile(
    rf"""
    -[DU][A-Za-z_].* | -I.+ | -O([0-3gsz]|fast)? | -std=[\w+]+ | --param=[\w-]+=\d+
    | -m(?!llvm|odule|lir)[a-z][\w-]*(=[\w.+-]+)?
    | -f(no-)?({_CODE_CHOICE})(=[\w:-]+)?
    """,
    re.VERBOSE,
)
_LEVEL = re.compile(r"-O\w*")
_WITH_A_WORD = ("-D", "-U", "-I", "--param")


def joined(flags: Sequence[str]) -> Iterator[str]:
    """With `-D NAME` as `-DNAME`. By itself, a word such as @file would name more flags."""
    words = iter(flags)
    for word in words:
        if word in _WITH_A_WORD:
            word += ("=" if word.startswith("--") else "") + next(words, "")
        yield word


def level_in(flags: Sequence[str]) -> str | None:
    """The compiler obeys the last."""
    levels = [flag[1:] for flag in flags if _LEVEL.fullmatch(flag)]
    return {"O": "O1"}.get(levels[-1], levels[-1]) if levels else None


def without_level(flags: Sequence[str]) -> list[str]:
    return [flag for flag in joined(flags) if not _LEVEL.fullmatch(flag)]


def require_harmless(flags: Sequence[str], file: Path) -> None:
    for flag in joined(flags):
        if not _ALLOWED.fullmatch(flag):
            raise Problem(
                f"{file}: the flag {flag!r} is refused, since a source's own files may set only "
                "macros, include folders and how code is generated. If you trust the flag, move "
                "it to the source's `flags` in your config"
            )
