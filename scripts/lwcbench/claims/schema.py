"""The format of a claims file. docs/reference/claims.md describes it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, NonNegativeFloat, PositiveFloat, model_validator

from lwcbench.errors import Problem
from lwcbench.model import KEY_COLUMNS, ROOT
from lwcbench.model.validation import Schema, load, read_yaml, unknown
from lwcbench.study.description import Description

Basis = Literal["exact", "simulated", "measured"]
# The metrics that a claim can be about.
CLAIMABLE = [
    "cycles", "cpb", "overhead_cycles", "throughput_kbps", "operations_per_second",
    "rom_bytes", "ram_bytes", "rom_paper_bytes", "ram_paper_bytes", "memory_paper_bytes",
    "energy_nj", "energy_uj_per_byte", "erank", "erank_paper", "erank_throughput", "score",
]  # fmt: skip
# The fields that each test needs.
TESTS = {
    "order": ["metric", "rising"],
    "alike": ["metric", "of", "within"],
    "near": ["metric", "of", "within"],
    "tradeoff": ["metric"],
    "spread": ["within"],
    "profile": ["within"],
    "none": ["why"],
}

Selector = dict[str, str | int]
Tier = Annotated[list[str], BeforeValidator(lambda tier: [tier] if isinstance(tier, str) else tier)]
Values = dict[str, dict[str, PositiveFloat]]


class Claim(Schema):
    claim: str
    test: str
    metric: str = ""
    where: Selector = {}
    rising: list[Tier] = []
    of: list[str] = []
    margin: NonNegativeFloat = 0
    within: NonNegativeFloat = 0
    published: str = ""  # in words, where the file has no values
    why: str = ""

    @property
    def subjects(self) -> list[str]:
        return [*self.of, *(name for tier in self.rising for name in tier)]


class Method(Schema):
    """How the authors measured, for the corrections that lead from their method to ours."""

    counter_bits: int
    samples: int
    witness: str  # who has measured the same code on a real board
    witness_cycles: dict[str, int]
    # The words that go with the table of corrections and with the figure of the timer.
    name: str = "the authors' method"
    description: str = ""
    caveat: str = ""
    witness_note: str = ""

    def caveat_for(self, implementations: Iterable[str]) -> str:
        """The caveat is about our own code. A name with a dot is of code from `sources`."""
        return "" if any("." in name for name in implementations) else self.caveat


def _ours() -> dict[str, Path]:
    return {path.stem: path for path in (ROOT / "claims").glob("*.yaml")}


class ClaimsFile(Schema):
    based_on: str | None = None  # one of our files, which gives every key that this one lacks
    source: str
    measured_on: str = ""  # the authors' machine, if the subjects run on another
    notes: list[str] = []
    where: Selector = {}
    subjects: dict[str, Selector] = {}
    sets: dict[str, list[str]] = {}  # of algorithms
    tolerances: dict[Basis, NonNegativeFloat] = Field(min_length=3)
    published: Values = {}
    authors_sources: Values = {}
    method: Method | None = None
    claims: list[Claim]

    @model_validator(mode="before")
    @classmethod
    def _inherit(cls, data: Any) -> Any:
        if not isinstance(data, dict) or not (base := data.get("based_on")):
            return data
        if str(base) not in _ours():
            raise ValueError(f"based_on: {unknown('claims file', base, _ours())}")
        return read_yaml(_ours()[base]) | data

    @model_validator(mode="after")
    def _expand_sets(self) -> Self:
        """Make each member of a set a subject, and put the members in place of a set in a tier.

        A member that the claim also names by itself stays in that other tier alone.
        """
        for members in self.sets.values():
            for name in members:
                self.subjects.setdefault(name, {"algorithm": name})
        for claim in self.claims:
            named = set(claim.subjects)
            claim.rising = [self._expand(tier, named) for tier in claim.rising]
        return self

    def _expand(self, tier: list[str], named: set[str]) -> list[str]:
        expanded = []
        for name in tier:
            if name in self.sets:
                expanded += [m for m in self.sets[name] if m == name or m not in named]
            else:
                expanded.append(name)
        return expanded

    @model_validator(mode="after")
    def _refers_to_what_exists(self) -> Self:
        selectors = [self.where, *self.subjects.values(), *(claim.where for claim in self.claims)]
        used = [("column", key, KEY_COLUMNS) for selector in selectors for key in selector]
        for claim in self.claims:
            used.append(("test", claim.test, list(TESTS)))
            if claim.metric:
                used.append(("metric", claim.metric, CLAIMABLE))
            used += [("subject", name, list(self.subjects)) for name in claim.subjects]
            if claim.test == "order" and (len(claim.rising) < 2 or not all(claim.rising)):
                raise ValueError(f"the claim {claim.claim!r} needs two or more tiers in `rising`")
            if missing := [key for key in TESTS.get(claim.test, []) if not getattr(claim, key)]:
                raise ValueError(f"the claim {claim.claim!r} needs {' and '.join(missing)}")
        for what, name, choices in used:
            if name not in choices:
                raise ValueError(unknown(what, name, choices))
        return self


def locate(name: str) -> Path:
    """The file that the config's `claims` names: one of ours by its name, or else a path."""
    ours = _ours()
    path = ours.get(name, Path(name).expanduser())
    if not path.is_file():
        raise Problem(f"config: {unknown('claims file', name, ours)}, or the path of a file")
    return path


def files(name: str) -> list[Path]:
    """All that read() reads."""
    base = load(ClaimsFile, locate(name)).based_on
    return [locate(name), *([_ours()[base]] if base else [])]


def read(name: str | None) -> ClaimsFile | None:
    return load(ClaimsFile, locate(name)) if name else None


def _planned(file: ClaimsFile, claim: Claim, study: Description) -> list[bool]:
    """For each subject of the claim, whether the study has a row for it."""
    bench = {"bench": study.config.bench}
    keys = [row.build._asdict() | row.case.cells | bench for row in study.rows]
    wanted = (file.where | claim.where | file.subjects[n] for n in claim.subjects or file.subjects)
    return [any(selector.items() <= key.items() for key in keys) for selector in wanted]


def out_of_reach(file: ClaimsFile, study: Description) -> list[Claim]:
    """The claims that have a test, but about a build that is not part of the study."""
    testable = (claim for claim in file.claims if claim.test != "none")
    return [claim for claim in testable if not all(_planned(file, claim, study))]


def for_study(study: Description) -> ClaimsFile | None:
    """The study's claims file, unless the study is about other builds.

    Every study inherits one of our files, so that counts only if one of its claims can be tested.
    A user's own file counts if the study has any subject, and its verdicts say what is missing.
    """
    file = read(study.config.claims)
    if not file or not file.subjects:
        return file
    if study.config.claims in _ours():
        testable = (claim for claim in file.claims if claim.test != "none")
        applies = any(all(_planned(file, claim, study)) for claim in testable)
    else:
        applies = any(any(_planned(file, claim, study)) for claim in file.claims)
    return file if applies else None
