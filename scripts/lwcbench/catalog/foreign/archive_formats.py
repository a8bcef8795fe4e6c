"""The files in a zip or a tar file. Listing them unpacks nothing."""

import lzma
import posixpath
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

# What the two modules raise for a damaged, encrypted or unknown archive.
ERRORS = (
    zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError,
    EOFError, OSError, RuntimeError, ValueError,
)  # fmt: skip
MOST_HEADER_BYTES = 16_384  # for a long name, or for attributes
MOST_LINKS_IN_A_ROW = 8
_LONG_HEADERS = (
    tarfile.GNUTYPE_LONGNAME, tarfile.GNUTYPE_LONGLINK,
    tarfile.XHDTYPE, tarfile.XGLTYPE, tarfile.SOLARIS_XHDTYPE,
)  # fmt: skip


class Content(NamedTuple):
    """Several names may share one."""

    place: int  # in the archive, which is quick to read only from its start to its end
    size: int  # with the holes of a sparse file
    extract: Callable[[Path, Path], None]  # into this folder, under this name


Entry = tuple[str, Content | None]  # a folder, a device or a link to nothing has no content


class _Header(tarfile.TarInfo):
    def _proc_member(self, opened: tarfile.TarFile) -> tarfile.TarInfo:
        """tarfile's hook for subclasses. It would read a header of any size into memory."""
        if self.type in _LONG_HEADERS and not 0 <= self.size <= MOST_HEADER_BYTES:
            raise tarfile.ReadError(f"it has a header of {self.size:,} bytes")
        return super()._proc_member(opened)  # type: ignore[misc, no-any-return]


def _from_zip(opened: zipfile.ZipFile, entry: zipfile.ZipInfo, folder: Path, name: Path) -> None:
    entry.filename = str(name)
    opened.extract(entry, folder)


def _from_tar(opened: tarfile.TarFile, entry: tarfile.TarInfo, folder: Path, name: Path) -> None:
    entry.name = str(name)
    opened.extract(entry, folder, set_attrs=False)


def _of_zip(opened: zipfile.ZipFile) -> Iterator[Entry]:
    for place, entry in enumerate(opened.infolist()):
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile("only Deflate can be held to a limit, so unzip it yourself")
        content = Content(place, entry.file_size, partial(_from_zip, opened, entry))
        yield entry.filename.replace("\\", "/"), None if entry.is_dir() else content


def _of_tar(opened: tarfile.TarFile) -> Iterator[Entry]:
    """A link to a file in the archive has that file's content."""
    files: dict[str, Content | None] = {}
    symlinks: dict[str, str] = {}  # they may lead to a later entry
    for entry in opened:
        name, content = posixpath.normpath(entry.name), None
        if entry.size < 0:
            raise tarfile.ReadError(f"{entry.name} has a negative size")
        if entry.issym():
            symlinks[name] = posixpath.normpath(posixpath.join(name, "..", entry.linkname))
        elif entry.islnk() and posixpath.normpath(entry.linkname) in symlinks:
            symlinks[name] = symlinks[posixpath.normpath(entry.linkname)]
        elif entry.islnk():
            content = files.get(posixpath.normpath(entry.linkname))
        elif entry.isreg() or entry.type not in tarfile.SUPPORTED_TYPES:
            content = Content(entry.offset, entry.size, partial(_from_tar, opened, entry))
        files[name] = content
        yield entry.name, content
    for name, target in symlinks.items():
        for _ in range(MOST_LINKS_IN_A_ROW):
            target = symlinks.get(target, target)
        yield name, files.get(target)


def entries(archive: Path, cleanup: ExitStack) -> Iterator[Entry]:
    """Their contents can be extracted until the caller closes `cleanup`."""
    if archive.suffix.lower() == ".zip":
        return _of_zip(cleanup.enter_context(zipfile.ZipFile(archive)))
    opened = cleanup.enter_context(tarfile.open(archive, tarinfo=_Header))  # noqa: SIM115
    # Debian 12's Python lacks the filter. Even there, only plain files with checked names come out.
    opened.extraction_filter = getattr(tarfile, "data_filter", None)
    return _of_tar(opened)
