"""Zip and tar files of code, unpacked into the user's cache under the digest of their content.

An archive's list of files is held against the limits before any of them is written.
"""

import json
import re
import shutil
from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import asdict, dataclass
from pathlib import Path, PurePosixPath

from lwcbench.catalog.foreign import archive_formats
from lwcbench.catalog.foreign.archive_formats import Content, Entry
from lwcbench.errors import Problem
from lwcbench.model import digests, locks, paths

MOST_BYTES, MOST_FILES = 2_000_000_000, 200_000  # when unpacked
MOST_GROWTH, BYTES_FOR_ANY = 100, 200_000_000  # an archive may unpack to the larger of the two
MOST_ARCHIVES, MOST_LEVELS = 200, 64
ENTRY_BYTES = 4096  # that a file or a folder takes on a disk, besides its content
_SUFFIX = re.compile(r"\.(zip|tgz|tar(\.(gz|bz2|xz))?)$", re.IGNORECASE)


def is_archive(path: Path) -> bool:
    return bool(_SUFFIX.search(path.name)) and path.is_file()


@dataclass
class Account:
    """What an archive has unpacked to, together with the archives inside it."""

    name: str
    most_bytes: int
    size: int = 0
    files: int = 0
    archives: int = 0

    @classmethod
    def of(cls, archive: Path) -> "Account":
        in_proportion = max(MOST_GROWTH * archive.stat().st_size, BYTES_FOR_ANY)
        return cls(str(archive), min(in_proportion, MOST_BYTES))

    def add(self, size: int = 0, files: int = 0, archives: int = 0) -> None:
        self.size += size + files * ENTRY_BYTES
        self.files += files
        self.archives += archives
        for amount, most, unit in [
            (self.size, self.most_bytes, "bytes"),
            (self.files, MOST_FILES, "files"),
            (self.archives, MOST_ARCHIVES, "archives"),
        ]:
            if amount > most:
                raise Problem(
                    f"{self.name} unpacks to over {most:,} {unit}, which is its limit; unpack "
                    "the part that you need, and give that folder"
                )


def _planned(archive: Path, entries: Iterable[Entry], account: Account) -> dict[Path, Content]:
    """Of two files with one name, the later one counts."""
    files: dict[Path, Content] = {}
    folders: set[PurePosixPath] = set()
    for name, content in entries:
        inside = PurePosixPath(name)
        if not content:
            account.add(files=1)
            continue
        if inside.is_absolute() or ".." in inside.parts:
            raise Problem(f"{archive} holds {name!r}, which would lie outside its folder")
        if len(inside.parts) > MOST_LEVELS:
            raise Problem(f"{archive} nests folders over {MOST_LEVELS} deep, which is the limit")
        account.add(content.size, files=1)
        if inside.parent not in folders:
            further = set(inside.parents) - folders
            account.add(ENTRY_BYTES * len(further))
            folders |= further
        files[Path(inside)] = content
    return files


def _write(files: dict[Path, Content], folder: Path) -> None:
    """A link becomes a copy of the file that is already there."""
    written: dict[int, Path] = {}
    folder.mkdir(parents=True)
    for name, content in sorted(files.items(), key=lambda item: item[1].place):
        if (first := written.setdefault(content.place, name)) == name:
            content.extract(folder, name)
        else:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(folder / first, folder / name)


def _unpack(archive: Path, whole: Path, account: Account) -> None:
    partial = whole.with_name(".partial")
    shutil.rmtree(partial, ignore_errors=True)
    account.add(archives=1)
    with ExitStack() as cleanup:
        cleanup.callback(shutil.rmtree, partial, ignore_errors=True)
        try:
            _write(_planned(archive, archive_formats.entries(archive, cleanup), account), partial)
        except archive_formats.ERRORS as error:
            cause = str(error).partition("\n")[0].removesuffix(":") or "it ends too early"
            raise Problem(f"{archive} cannot be unpacked: {cause}") from None
        partial.rename(whole)


def unpacked(archive: Path) -> Path:
    """A folder with the archive's name and its files. It appears whole or not at all."""
    store, name = paths.cache() / "archives", _SUFFIX.sub("", archive.name)
    if is_inner := archive.is_relative_to(store):
        home = store / archive.relative_to(store).parts[0]
        whole = home / ".inner" / digests.of_text([str(archive.relative_to(home))])[:16] / name
    else:
        home = store / digests.of_file(archive)[:16]
        whole = home / name
    ledger = home / ".account.json"
    with locks.held(home / ".lock"):
        if not whole.is_dir():
            account = Account.of(archive)
            if is_inner and ledger.exists():
                account = Account(**json.loads(ledger.read_bytes()))
            _unpack(archive, whole, account)
            ledger.write_text(json.dumps(asdict(account)))
    return whole
