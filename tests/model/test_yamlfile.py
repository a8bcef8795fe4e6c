"""The limits on YAML, in our own files and in the config."""

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from lwcbench.errors import Problem
from lwcbench.model import configfiles, yamlfile
from lwcbench.model.validation import read_yaml
from tests.support.bombs import BOMBS


@pytest.mark.parametrize("name", BOMBS)
def test_a_bomb_is_refused_in_a_file_and_in_a_setting(tmp_path, name):
    text, message = BOMBS[name]
    (file := tmp_path / "bomb.yaml").write_text(text)
    with pytest.raises(Problem, match=f"bomb.yaml .*{message}"):
        read_yaml(file)
    with pytest.raises(Problem, match=f"bomb.yaml .*{message}"):
        configfiles.check([file], [])
    with pytest.raises(Problem, match=f"--config sources .*{message}"):
        configfiles.check([], [f"sources={text}"])


def test_a_sources_own_file_is_held_to_the_limits(tmp_path, measure):
    (tmp_path / "hash.c").write_text("int crypto_hash() { return 0; }")
    (tmp_path / "implementation.yaml").write_text(f"flags: {BOMBS['lists'][0]}")
    assert "implementation.yaml has aliases" in measure(tmp_path, "--as", "sha256").status


def test_a_mistake_gets_its_line():
    with pytest.raises(Problem, match=r"config is not valid YAML: .* at line 2, column 5"):
        yamlfile.parse("a: 1\nb: c: d", "config")


def test_ordinary_anchors_work():
    text = "a: &usual {path: lib, defines: &small [SMALL]}\nb: {<<: *usual, path: new}\nc: *small"
    assert yamlfile.parse(text, "config") == {
        "a": {"path": "lib", "defines": ["SMALL"]},
        "b": {"path": "new", "defines": ["SMALL"]},
        "c": ["SMALL"],
    }


def test_the_limit_of_nesting_is_32():
    assert yamlfile.parse("[" * 32 + "]" * 32, "config") == json.loads("[" * 32 + "]" * 32)
    with pytest.raises(Problem, match="over 32 deep"):
        yamlfile.parse("[" * 33 + "]" * 33, "config")


@pytest.mark.parametrize(
    "text", ["2024-13-01", "!!bool maybe", "!!int ''", "!!timestamp x", "9" * 5000, "*a", "[", "\0"]
)
def test_a_value_that_cannot_be_made_gets_a_message(text):
    with pytest.raises(Problem, match="config is not valid YAML"):
        yamlfile.parse(f"a: {text}", "config")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("runs: 3".encode("utf-16"), "save it as UTF-8"),
        (b"- runs", "should hold keys"),
        (b"#" * 1_000_001, "over the limit of 1,000,000 bytes"),
    ],
    ids=["UTF-16", "list", "long"],
)
def test_a_config_that_snakemake_cannot_use_is_named(tmp_path, content, message):
    (tmp_path / "my.yaml").write_bytes(content)
    with pytest.raises(Problem, match=f"my.yaml .*{message}"):
        configfiles.check([tmp_path / "my.yaml"], [])


WORDS = st.text("abc &*<", max_size=5)
VALUES = st.recursive(
    WORDS | st.integers(), lambda v: st.lists(v) | st.dictionaries(WORDS, v), max_leaves=12
)


@given(VALUES, st.booleans())
def test_what_was_written_with_aliases_is_read_back(value, is_flow):
    shared = [value, {"again": value}, value]
    assert yamlfile.parse(yaml.safe_dump(shared, default_flow_style=is_flow), "config") == shared


@given(
    st.lists(st.sampled_from([*"[]{},:-?\n ", "&a ", "*a ", "<<: ", "x", "!!set "]), max_size=20)
)
def test_any_text_is_read_as_pyyaml_reads_it_or_is_refused(pieces):
    text = "".join(pieces)
    try:
        found, refusal = yamlfile.parse(text, "config"), "config"
        assert found == yaml.load(text, yamlfile.LOADER)
    except Problem as problem:
        refusal = str(problem)
    assert refusal.startswith("config")
