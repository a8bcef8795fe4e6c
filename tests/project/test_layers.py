"""The package's folders, and which may import which."""

import ast
import re

import pytest

from lwcbench.model.paths import PACKAGE, ROOT

LAYERS = [
    "model", "catalog", "study", "tools", "build", "link", "devices", "instruments", "measuring",
    "analysis", "claims", "report", "export", "workflow", "commands",
]  # fmt: skip


def imported(path):
    """The dotted names that a file imports, at any depth."""
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_folder_imports_only_those_above_it(layer):
    allowed = {*LAYERS[: LAYERS.index(layer) + 1], "__version__"}
    for path in (PACKAGE / layer).rglob("*.py"):
        used = {name.split(".")[1] for name in imported(path) if name.startswith("lwcbench.")}
        if path == PACKAGE / "catalog/__init__.py":  # it was a module, and offers its old names
            used.remove("released")
        assert used <= allowed, path


def test_the_architecture_page_names_every_folder_in_that_order():
    folders = {path.parent.name for path in PACKAGE.glob("*/__init__.py")}
    assert folders == {*LAYERS, "released"}
    assert [path.name for path in PACKAGE.glob("*.py")] == ["__init__.py"]
    page = (ROOT / "docs/architecture.md").read_text().partition("## The package")[2]
    assert re.findall(r"(?m)^\| `(\w+)/` \|", page) == [*LAYERS, "released"]


def test_no_test_imports_another():
    for path in (ROOT / "tests").rglob("*.py"):
        ours = [name for name in imported(path) if name.startswith("tests.")]
        assert [name for name in ours if not name.startswith("tests.support.")] == [], path


def test_only_the_kinds_test_the_name_of_a_kind():
    for path in PACKAGE.rglob("*.py"):
        if path.parent.name != "kinds" and path.name != "supercop.py":  # it has its own operations
            assert not re.search(r"""["'](aead|block|stream|hash)["']""", path.read_text()), path
