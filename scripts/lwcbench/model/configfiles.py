"""A look at the config before Snakemake reads it, since Snakemake sets it no limits."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import yaml

from lwcbench.errors import Problem
from lwcbench.model import yamlfile


def _check_file(path: Path) -> None:
    """Snakemake tries JSON first, and not all of that is YAML."""
    try:
        text = yamlfile.content_of(path).decode()
    except UnicodeDecodeError as error:
        raise Problem(f"{path} is not text in UTF-8 ({error}); save it as UTF-8") from None
    try:
        text = json.dumps(json.loads(text), ensure_ascii=False)
    except RecursionError:
        raise yamlfile.too_deep(path) from None
    except ValueError:
        pass
    if not isinstance(yamlfile.parse(text, path), dict):
        raise Problem(f"{path} should hold keys with their values, such as `runs: 3`")


def check(files: Iterable[Path], settings: Iterable[str]) -> None:
    """`settings` are the words after --config. A file that is missing is passed over."""
    for path in filter(Path.is_file, files):
        _check_file(path)
    for setting in settings:
        key, _, value = setting.partition("=")
        with suppress(yaml.YAMLError):  # Snakemake then takes it as text
            yamlfile.require_modest(yaml.parse(value, yaml.BaseLoader), f"--config {key}")
