"""Zip and tar files of code, unpacked into the user's cache under the digest of their content."""

import re
import shutil
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import IO

from lwcbench.model import digests, locks, paths
from lwcbench.model.errors import Problem

MOST_BYTES, MOST_FILES = 2_000_000_000, 200_000  # when unpacked
_SUFFIX = re.compile(r"\.(zip|tgz|tar(\.(gz|bz2|xz))?)$", re.IGNORECASE)
Member = tuple[str, IO[bytes]]


def is_archive(path: Path) -> bool:
    return bool(_SUFFIX.search(path.name)) and path.is_file()


def _check_size(archive: Path, files: int, size: int) -> None:
    if files > MOST_FILES or size > MOST_BYTES:
        raise Problem(
            f"{archive} holds over {MOST_FILES:,} files or {MOST_BYTES:,} bytes, which is the "
            "limit; unpack the part that you need, and give that folder"
        )


def _zip_members(archive: Path) -> Iterator[Member]:
    with zipfile.ZipFile(archive) as opened:
        entries = [entry for entry in opened.infolist() if not entry.is_dir()]
        _check_size(archive, len(entries), sum(entry.file_size for entry in entries))
        for entry in entries:
            yield entry.filename.replace("\\", "/"), opened.open(entry)


def _tar_members(archive: Path) -> Iterator[Member]:
    """A link to a file in the archive becomes a copy, and any other link is left out."""
    with tarfile.open(archive) as opened:
        size = 0
        for count, entry in enumerate(opened, 1):
            size += entry.size
            _check_size(archive, count, size)
            try:
                content = opened.extractfile(entry)
            except (KeyError, RecursionError):
                continue
            if content:
                yield entry.name, content


def _unpack(archive: Path, folder: Path) -> None:
    members = _zip_members if archive.suffix.lower() == ".zip" else _tar_members
    folder.mkdir(parents=True)
    try:
        for name, content in members(archive):
            inside = PurePosixPath(name)
            if inside.is_absolute() or ".." in inside.parts:
                raise Problem(f"{archive} holds {name}, which would lie outside its folder")
            (folder / inside).parent.mkdir(parents=True, exist_ok=True)
            with content, (folder / inside).open("wb") as file:
                shutil.copyfileobj(content, file)
    except (zipfile.BadZipFile, tarfile.TarError, zlib.error, EOFError, RuntimeError) as error:
        cause = str(error).splitlines()[0]
        raise Problem(f"{archive} cannot be unpacked: {cause}") from None


def unpacked(archive: Path) -> Path:
    """A folder with the archive's name and its files. It appears whole or not at all."""
    whole = (
        paths.cache() / "archives" / digests.of_file(archive)[:16] / _SUFFIX.sub("", archive.name)
    )
    partial = whole.with_name(".partial")
    with locks.held(whole.with_name(".lock")):
        if not whole.is_dir():
            shutil.rmtree(partial, ignore_errors=True)
            _unpack(archive, partial)
            partial.rename(whole)
    return whole
