"""Which files a compiler has read, from what it says itself."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from lwcbench.catalog import directives
from lwcbench.model import paths, reads

# With -H, the preprocessor names each header as it opens it, even if the source then fails.
_HEADER = re.compile(r"^\.+ (.+)\n", re.MULTILINE)
_GUARD_ADVICE = re.compile(
    r"^Multiple include guards may be useful for:\n(?:/(?!.*:\d+: |.*: Assembler messages:).*\n)*",
    re.MULTILINE,
)
_BLAMED = re.compile(r"^(/.+?):\d+:", re.MULTILINE)
_NOT_FOUND = re.compile(
    r"(?:fatal error: |Error: can't open |Error: file not found: )"
    r"(.+?)(?: for reading)?(?:: No such file or directory)?$",
    re.MULTILINE,
)


def headers(messages: str) -> list[Path]:
    return [Path(name) for name in _HEADER.findall(messages)]


def without_headers(messages: str) -> str:
    """The messages as they would be without -H."""
    return _GUARD_ADVICE.sub("", _HEADER.sub("", messages))


def blamed(messages: str) -> list[Path]:
    return [Path(name) for name in _BLAMED.findall(messages)]


def not_found(messages: str) -> list[str]:
    """The names of the files that the compiler misses, as the code writes them."""
    return _NOT_FOUND.findall(messages)


def note_reads(read: Iterable[Path], folders: Iterable[Path], missed: Iterable[str] = ()) -> None:
    """Note the files, and every place in which a new file could be taken in place of one of them.

    `folders` is the search path, to which the compiler adds the folder of each including file.
    """
    files = {str(file) for file in read}
    places = {f"{folder}/" for folder in [*folders, *map(os.path.dirname, files)]}
    names = {f.removeprefix(place) for f in files for place in places if f.startswith(place)}
    theirs = [file for file in files if not file.startswith(f"{paths.cache()}/")]
    names.update(missed, *(directives.tested_by(Path(f)) for f in theirs if os.path.isfile(f)))
    reads.note(files, sought={os.path.join(place, name) for place in places for name in names})


def prerequisites(rules: str) -> list[Path]:
    """The files on the right of Makefile rules, as `cc -MM` and `as --MD` write them."""
    found = []
    for rule in rules.replace("\\\n", " ").split("\n"):
        for word in re.findall(r"(?:\\[ \t#]|[^ \t])+", rule.partition(": ")[2]):
            found.append(Path(re.sub(r"\\([ \t#])", r"\1", word).replace("$$", "$")))
    return found


def named_in(messages: str) -> set[Path]:
    """Each file that a message may be about, and so may quote. A name can hold colons too."""
    lines = (line for line in messages.splitlines() if not line.startswith(" "))
    return {Path(line[: end.start()]) for line in lines for end in re.finditer(r":\d+:", line)}


def search_path(verbose: str) -> list[Path]:
    """The folders of the compiler's own headers, from what it says with -v."""
    listed = verbose.partition("#include <...> search starts here:")[2]
    return [Path(line.strip()) for line in listed.partition("End of")[0].strip().splitlines()]
