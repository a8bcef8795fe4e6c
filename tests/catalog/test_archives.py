"""Archives that are small, and unpack to much."""

import io
import tarfile
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lwcbench.catalog.foreign import archives
from lwcbench.errors import Problem

HARD, SOFT = tarfile.LNKTYPE, tarfile.SYMTYPE
MEGABYTE = bytes(1_000_000)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache"


def tar(path, *entries):
    """Each is a name and its content, or a name, the type of a link and where that leads."""
    with tarfile.open(path, "w:gz") as archive:
        for name, content, *rest in entries:
            entry = tarfile.TarInfo(name)
            if content in (HARD, SOFT):
                entry.type, entry.linkname = content, rest[0]
            else:
                entry.size, entry.pax_headers = len(content), dict(*rest)
            archive.addfile(entry, io.BytesIO(content))
    return path


def files_in(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != ".lock")
    return {str(file.relative_to(folder)): file.read_bytes() for file in files}


def sparse(size):
    """GNU tar's format 0.1: one byte, and then a hole."""
    return "hole", b"x", {"GNU.sparse.map": "0,1", "GNU.sparse.size": str(size)}


def test_a_link_becomes_a_copy_unless_it_leads_nowhere_or_outside(tmp_path):
    (tmp_path / "secret").write_text("kept")
    archive = tar(
        tmp_path / "a.tgz",
        ("opt/early.h", SOFT, "../ref/soft.h"),
        ("./ref/api.h", b"api"),
        ("ref/api.h", HARD, "ref/api.h"),  # as tar stores a file that it is given twice
        ("ref/soft.h", SOFT, "api.h"),
        ("ref/hard.h", HARD, "./ref/api.h"),
        ("ref/both.h", HARD, "ref/soft.h"),
        ("circle", SOFT, "circle"),
        ("folder", SOFT, "ref"),
        *((f"out{n}", link, str(tmp_path / "secret")) for n, link in enumerate([HARD, SOFT])),
        sparse(4),
    )
    names = ["opt/early.h", "ref/api.h", "ref/soft.h", "ref/hard.h", "ref/both.h"]
    expected = dict.fromkeys(names, b"api") | {"hole": b"x\0\0\0"}
    assert files_in(archives.unpacked(archive)) == expected


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ([(f"{n}", HARD, "big") for n in range(250)], "over 200,000,000 bytes"),
        ([(f"{n}", SOFT, "big") for n in range(250)], "over 200,000,000 bytes"),
        ([sparse(1_900_000_000)], "over 200,000,000 bytes"),
        ([(f"{n}/{'a/' * 60}b", b"") for n in range(900)], "over 200,000,000 bytes"),
        ([("a/" * 2000 + "b", b"")], "over 64 deep"),
        ([("a", b"", {"comment": "a" * 100_000})], "a header of 100,0"),
        ([("a", b"", {"size": "-512"})], "negative size|cannot be unpacked"),
        ([("../a", HARD, "big")], "outside"),
        ([("big/a", b"")], "cannot be unpacked"),
    ],
    ids=["hard", "soft", "sparse", "folders", "deep", "header", "negative", "up", "file as folder"],
)
def test_a_bad_archive_is_refused_and_leaves_nothing(tmp_path, cache, entries, message):
    with pytest.raises(Problem, match=message):
        archives.unpacked(tar(tmp_path / "a.tgz", ("big", MEGABYTE), *entries))
    assert files_in(cache) == {}


@pytest.mark.parametrize("method", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_zip_that_would_be_unpacked_into_memory_is_refused(tmp_path, method):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", method) as archive:
        archive.writestr("big", MEGABYTE)
    with pytest.raises(Problem, match="only Deflate"):
        archives.unpacked(tmp_path / "a.zip")


def test_nothing_is_written_before_the_whole_list_has_passed(tmp_path, monkeypatch):
    monkeypatch.setattr(tarfile.TarFile, "extract", lambda *_, **__: pytest.fail("it writes"))
    with pytest.raises(Problem, match="limit"):
        archives.unpacked(tar(tmp_path / "a.tgz", ("first", b"code"), sparse(10**12)))


def test_an_archive_may_grow_a_hundredfold(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "BYTES_FOR_ANY", 0)
    for name, stored in [("large", 11_000), ("small", 9_000)]:
        with zipfile.ZipFile(tmp_path / f"{name}.zip", "w") as archive:
            archive.writestr("stored", bytes(stored - 1000))
            archive.writestr("packed", MEGABYTE, zipfile.ZIP_DEFLATED)
    assert (archives.unpacked(tmp_path / "large.zip") / "packed").read_bytes() == MEGABYTE
    with pytest.raises(Problem, match="limit"):
        archives.unpacked(tmp_path / "small.zip")


def test_archives_in_an_archive_share_its_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "BYTES_FOR_ANY", 2_500_000)
    inner = tar(tmp_path / "inner.tgz", ("big", MEGABYTE)).read_bytes()
    outer = tar(tmp_path / "outer.tgz", *((f"{name}.tgz", inner) for name in "abc"))
    for _ in range(2):  # the cache changes nothing
        folder = archives.unpacked(outer)
        for name in "ab":
            assert files_in(archives.unpacked(folder / f"{name}.tgz")) == {"big": MEGABYTE}
        with pytest.raises(Problem, match=r"outer\.tgz unpacks to over 2,500,000 bytes"):
            archives.unpacked(folder / "c.tgz")


def test_archives_do_not_nest_without_end(tmp_path, measure):
    content = b""
    for _ in range(250):
        with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
            archive.writestr("a.zip", content)
        content = (tmp_path / "a.zip").read_bytes()
    assert "over 200 archives" in measure(tmp_path / "a.zip").status


@pytest.mark.parametrize("suffix", ["zip", "tar", "tar.gz", "tar.bz2", "tar.xz"])
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(at=st.integers(0, 600), byte=st.integers(0, 255), is_cut=st.booleans())
def test_a_damaged_archive_is_unpacked_or_named(tmp_path, suffix, at, byte, is_cut):
    path, code = tmp_path / f"a.{suffix}", b"int x;\n" * 50
    if suffix == "zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(zipfile.ZipInfo("a.c"), code, zipfile.ZIP_DEFLATED)
    else:
        with tarfile.open(path, f"w:{suffix[4:]}") as archive:
            (entry := tarfile.TarInfo("a.c")).size = len(code)
            archive.addfile(entry, io.BytesIO(code))
    whole = path.read_bytes()
    at %= len(whole)
    path.write_bytes(whole[:at] + bytes([byte]) + (b"" if is_cut else whole[at + 1 :]))
    try:
        outcome = str(archives.unpacked(path).is_dir())
    except Problem as problem:
        outcome = str(problem)
    assert outcome.startswith(("True", str(path)))
