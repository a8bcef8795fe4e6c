"""The package's folders, and which may import which."""

import ast
import re

import pytest

from lwcbench import kinds
from lwcbench.jobs.stages import STAGES
from lwcbench.model.paths import PACKAGE, ROOT

LAYERS = [
    "model", "kinds", "catalog", "study", "tools", "build", "bench", "stages", "analysis", "claims",
    "report", "export", "jobs", "cli",
]  # fmt: skip
PUBLIC = ["__init__.py", "errors.py", "formulas.py"]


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
    allowed = {*LAYERS[: LAYERS.index(layer) + 1], "__version__", "errors", "formulas"}
    for path in (PACKAGE / layer).rglob("*.py"):
        used = {name.split(".")[1] for name in imported(path) if name.startswith("lwcbench.")}
        assert used <= allowed, path


def test_the_architecture_page_names_every_folder_in_that_order():
    folders = {path.parent.name for path in PACKAGE.glob("*/__init__.py")}
    assert folders == set(LAYERS)
    assert sorted(path.name for path in PACKAGE.glob("*.py")) == PUBLIC
    page = (ROOT / "docs/internals/architecture.md").read_text().partition("## The package")[2]
    assert re.findall(r"(?m)^\| `(\w+)/` \|", page) == LAYERS


def test_no_test_imports_another():
    for path in (ROOT / "tests").rglob("*.py"):
        ours = [name for name in imported(path) if name.startswith("tests.")]
        assert [name for name in ours if not name.startswith("tests.support.")] == [], path


def test_only_the_kinds_name_a_kind_or_an_operation():
    homonyms = {"function", "run", "verify"}  # columns, a command and a stage have these names too
    names = "|".join({*kinds.NAMES, *kinds.operations(*kinds.Role)} - homonyms)
    # SUPERCOP has its own operations, a figure is named `setup`, and a vector has a field `mac`.
    exempt = {"supercop.py", "gallery.py", "validation_vectors.py"}
    for path in PACKAGE.rglob("*.py"):
        if path.parent.name != "kinds" and path.name not in exempt:
            assert not re.search(rf"""["']({names})["']""", path.read_text()), path


def test_one_module_spells_the_paths_of_the_results():
    folders = (
        r"""["'](results|\.stamps|\.tools|captures|receipts|profiles|archive|build)/(?!\w+\.py)"""
    )
    for path in [*PACKAGE.rglob("*.py"), *(ROOT / "rules").glob("*.smk")]:
        if path.name not in ("result_paths.py", "run.py"):  # profiles/ is Snakemake's there
            assert not re.search(folders, path.read_text()), path


@pytest.mark.parametrize("stage", [name for name, stage in STAGES.items() if stage.code])
def test_a_stages_digest_covers_the_code_that_its_step_imports(stage):
    """Only `tools` may be missing, which a bench needs to find its flashing program."""
    waiting, seen = [PACKAGE / f"jobs/steps/{STAGES[stage].module}.py"], set()
    for path in waiting:  # which grows meanwhile
        for name in (name for name in imported(path) if name.startswith("lwcbench.")):
            _, *parts = name.split(".")
            stems = [PACKAGE.joinpath(*parts[:n]) for n in range(1, len(parts) + 1)]
            files = [
                f for s in stems for f in (s / "__init__.py", s.with_suffix(".py")) if f.exists()
            ]
            if parts[0] not in ("jobs", "tools"):
                waiting += [file for file in files if file not in seen]
                seen.update(files)
    assert {file.relative_to(PACKAGE).parts[0] for file in seen} <= set(STAGES[stage].code)
