"""Finding other people's code."""

import re

import pytest

from lwcbench.model.errors import Problem
from tests.support.studies import study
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


def test_two_folders_with_one_name_are_both_named(tmp_path):
    first, second = (
        submit(tmp_path / "a", GOOD, "esch256v2"),
        submit(tmp_path / "b", GOOD, "esch256"),
    )
    with pytest.raises(Problem, match=re.escape(f"{first} and {second} would both be my.ref")):
        planned(tmp_path)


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
