"""Fetching Debian's packages, with the real apt and a repository in a folder."""

import hashlib
import subprocess

import pytest

from lwcbench.errors import ToolFault
from lwcbench.tools import debian

pytestmark = pytest.mark.skipif(not debian.available(), reason="needs Debian's package tools")
CONTROL = "Package: tiny\nVersion: 1\nArchitecture: all\nMaintainer: none\nDescription: a test\n"


@pytest.fixture
def package(tmp_path, monkeypatch):
    """The one package that apt can get. Another source is dead."""
    for name, text in {"DEBIAN/control": CONTROL, "a": "first", "b": "second"}.items():
        (tmp_path / "tiny" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "tiny" / name).write_text(text)
    (tmp_path / "tiny/DEBIAN").chmod(0o755)
    (tmp_path / "pool").mkdir()
    deb = tmp_path / "pool/tiny.deb"
    subprocess.run(["dpkg-deb", "--build", tmp_path / "tiny", deb], check=True, capture_output=True)
    checksum = hashlib.sha256(deb.read_bytes()).hexdigest()
    entry = f"Filename: ./tiny.deb\nSize: {deb.stat().st_size}\nSHA256: {checksum}\n"
    (tmp_path / "pool/Packages").write_text(CONTROL + entry)

    sources = [f"deb [trusted=yes] copy:{tmp_path}/{name} ./\n" for name in ("dead", "pool")]
    (tmp_path / "sources.list").write_text("".join(sources))
    (tmp_path / "apt.conf").write_text(
        f'Dir::Etc::sourcelist "{tmp_path}/sources.list"; Dir::Etc::sourceparts "-";'
    )
    monkeypatch.setenv("APT_CONFIG", str(tmp_path / "apt.conf"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return deb


def test_a_dead_source_does_not_matter_and_a_whole_folder_is_kept(package):
    folder = debian.unpack("tool", ["tiny"])
    package.unlink()
    assert debian.unpack("tool", ["tiny"]) == folder
    assert (folder / "a").read_text() == "first"


def test_another_request_is_fetched_anew(package):
    assert not (debian.unpack("tool", ["tiny"], unused=["./b"]) / "b").exists()
    assert (debian.unpack("tool", ["tiny"]) / "b").exists()


@pytest.mark.parametrize("damage", [lambda f: f.unlink(), lambda f: f.write_text("fir5t")])
def test_what_is_damaged_is_fetched_again(package, damage):
    damage(debian.unpack("tool", ["tiny"]) / "a")
    assert (debian.unpack("tool", ["tiny"]) / "a").read_text() == "first"


def test_a_download_with_another_checksum_is_refused(package):
    package.write_bytes(package.read_bytes()[:-1] + b"x")
    with pytest.raises(ToolFault, match=r"Failed to fetch .*tiny\.deb"):
        debian.unpack("tool", ["tiny"])
