"""Finding other people's code."""

import shutil
import zipfile

import pytest

from lwcbench.catalog.foreign import archives
from lwcbench.errors import Problem
from lwcbench.study.replay import open_study
from tests.support.studies import DEFAULTS, study
from tests.support.submissions import GOOD, submit, write


def planned(tmp_path, **overrides):
    rows = study(sources={"my": str(tmp_path)}, **overrides).rows
    return {f"{row.build.algorithm} {row.build.implementation}" for row in rows}


def test_a_folder_joins_the_algorithm_that_lists_its_name(tmp_path):
    submit(tmp_path, GOOD, "esch256v2")
    submit(tmp_path, GOOD, "xoodyak-hash", "my (best) one")
    write(tmp_path / "deep/er/crypto_aead_hash/isapa128ahv20/ref", GOOD)
    assert planned(tmp_path, implementations="my.ref") == {"esch256 my.ref", "isap-hash my.ref"}
    assert "xoodyak-hash my.my--best--one" in planned(tmp_path, implementations="my")


def test_code_for_other_cpus_is_passed_over(tmp_path):
    submit(tmp_path, GOOD | {"architectures": "amd64\r\nx86\r\n"}, implementation="sse")
    submit(tmp_path, GOOD | {"architectures": "arm\navr\n"}, implementation="both")
    submit(tmp_path, GOOD | {"lwc_arch_armv7m": ""}, implementation="m3")
    assert planned(tmp_path, algorithms="fold", implementations="all") == {"fold my.both"}


def test_two_folders_with_one_name_get_two(tmp_path):
    submit(tmp_path / "a", GOOD, "esch256v2")
    submit(tmp_path / "b", GOOD, "esch256")
    assert planned(tmp_path, implementations="my") == {"esch256 my.ref", "esch256 my.ref-b"}


def test_nested_implementations_are_separate_ones(tmp_path):
    for name in ["e/ref", "e/regs", "moon/armv6/32"]:
        write(tmp_path / "crypto_hash/esch256" / name, GOOD)
    write(tmp_path / "crypto_hash/esch256/e/ref", {"tables/table.c": "int table;"})
    found = planned(tmp_path, implementations="my")
    assert found == {"esch256 my.e-ref", "esch256 my.e-regs", "esch256 my.moon"}


def test_plain_folders_are_known_by_their_names_and_take_the_place_of_ours(tmp_path):
    for name in ["ASCON", "PHOTON-Beetle/src", "unheard-of", "ASCON/tests"]:
        write(tmp_path / name, GOOD)
    values = DEFAULTS | {"sources": {"my": str(tmp_path)}}
    builds = {row.build for row in open_study(values, {}).rows}
    assert {build.algorithm: build.implementation for build in builds} == {
        "ascon-hash": "my.ASCON",
        "photon-beetle-hash": "my.PHOTON-Beetle",
        **dict.fromkeys(["xoodyak-hash", "esch256", "isap-hash"], "ref"),
    }


def test_an_algorithm_selects_its_folders_from_a_collection(tmp_path):
    def chosen(algorithm):
        sources = {"my": {"path": str(tmp_path), "algorithm": algorithm}}
        rows = study(sources=sources, algorithms="all", implementations="my").rows
        return sorted({row.build.implementation for row in rows})

    for name in ["Esch256_v2/source", "esch256 (fast)", "Ascon-Hash256_ref", "ascon-hash_ref"]:
        write(tmp_path / "hashes" / name, GOOD)
    assert chosen("esch256") == ["my.Esch256_v2", "my.esch256--fast-"]
    assert chosen("ascon-hash") == ["my.ascon-hash_ref"]
    with pytest.raises(Problem, match="has no folder of sha256; it has ascon-hash, "):
        chosen("sha256")
    write(tmp_path / "hashes/mine", GOOD)
    assert chosen("sha256") == ["my.mine"]


@pytest.mark.parametrize("form", ["zip", "gztar"])
def test_an_archive_and_a_folder_of_archives_are_sources(tmp_path, form):
    submit(tmp_path / "code", GOOD, "esch256v2")
    archive = shutil.make_archive(tmp_path / "archives/sparkle", form, tmp_path / "code")
    for source in [archive, tmp_path / "archives"]:
        assert planned(source, implementations="my") == {"esch256 my.ref"}
    assert len(list((tmp_path / "archives").iterdir())) == 1


def test_a_bad_archive_is_refused(tmp_path, monkeypatch):
    (tmp_path / "cut.zip").write_bytes(b"PK\3\4")
    with zipfile.ZipFile(tmp_path / "up.zip", "w") as archive:
        archive.writestr("../hash.c", "")
    with zipfile.ZipFile(tmp_path / "large.zip", "w") as archive:
        archive.writestr("hash.c", " " * 101)
    monkeypatch.setattr(archives, "MOST_BYTES", 100)
    for name, message in [("cut", "cannot be unpacked"), ("up", "outside"), ("large", "limit")]:
        with pytest.raises(Problem, match=message):
            planned(tmp_path / f"{name}.zip")


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"implementation.yaml": "primitives: [sparkel]"}, "did you mean 'sparkle'"),
        ({"implementation.yaml": "primitives: ["}, "not valid YAML"),
    ],
)
def test_a_mistake_in_an_implementations_data_file_stops_the_planning(tmp_path, files, message):
    submit(tmp_path, GOOD | files, "esch256")
    with pytest.raises(Problem, match=message):
        planned(tmp_path, implementations="my")


def test_a_source_without_code_is_refused(tmp_path):
    for folder, message in [(tmp_path, "has no <kind>"), (tmp_path / "typo", "no folder")]:
        with pytest.raises(Problem, match=message):
            planned(folder)
