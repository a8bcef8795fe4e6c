"""The verdicts in a few sentences, with the reasons why claims fail."""

import pandas as pd

from lwcbench.analysis.results import StudyResults
from lwcbench.claims import judge, schema
from lwcbench.claims.schema import Claim, ClaimsFile
from lwcbench.model.text import listed


def _is_spoilt_by_the_timer(file: ClaimsFile, claim: Claim, metrics: pd.DataFrame) -> bool:
    """Whether it rests on cycles or energy, and on a call that the authors could not count."""
    if not file.method or not judge.source_columns(claim):
        return False
    rows = judge.fitting_rows(file, metrics, claim.subjects or list(file.subjects), claim.where)
    return bool((rows["cycles"] >= 2**file.method.counter_bits).any())


def _counted(count: int, one: str, several: str) -> str:
    return f"{count} {one if count == 1 else several}"


def _causes(file: ClaimsFile, judged: pd.DataFrame, metrics: pd.DataFrame) -> list[str]:
    """A claim that holds on the authors' sources is put down to those, whatever it rests on."""
    by_timer = by_sources = others = 0
    for claim, row in zip(file.claims, judged.to_dict("records"), strict=True):
        if row["verdict"] != "not-reproduced":
            continue
        if judge.DEPENDS_ON_SOURCES in row["reason"]:
            by_sources += 1
        elif _is_spoilt_by_the_timer(file, claim, metrics):
            by_timer += 1
        else:
            others += 1

    sentences = []
    if file.method and by_timer:
        bits, failing = file.method.counter_bits, by_timer + by_sources + others
        which = "The main reason" if by_timer > max(by_sources, others) else "One reason"
        sentences.append(
            f"{which} is that its {bits}-bit timer overflowed: of the {failing} that fail, "
            f"{_counted(by_timer, 'rests', 'rest')} on calls longer than the {2**bits:,} cycles "
            "that it can count."
        )
    if by_sources:
        count = f"{by_sources} more" if by_timer else str(by_sources)
        verb = "depends" if by_sources == 1 else "depend"
        sentences.append(
            f"{count} {verb} on the sources, and would not fail with the authors' own."
        )
    if sentences and others:
        sentences.append(f"{_counted(others, 'fails', 'fail')} for another reason.")
    return sentences


def _other_machine(file: ClaimsFile, results: StudyResults) -> list[str]:
    if not file.measured_on or not file.subjects:
        return []
    wanted = {
        (file.where | claim.where | file.subjects[name]).get("target")
        for claim in file.claims
        for name in claim.subjects or file.subjects
    }
    ours = [chip.title for name, chip in results.chips.items() if {name, None} & wanted]
    how = "simulates" if results.study.config.bench == "simulator" else "has measured"
    return [
        f"That work measured {file.measured_on}, and this study {how} the "
        f"{listed(ours)}. A verdict therefore says whether a "
        "claim carries over, and not whether it was right."
    ]


def paragraphs(file: ClaimsFile, judged: pd.DataFrame, results: StudyResults) -> list[str]:
    held, failed, open_ = (
        int((judged["verdict"] == verdict).sum())
        for verdict in ("reproduced", "not-reproduced", "not-testable")
    )
    tally = [
        f"Of its {_counted(len(judged), 'claim', 'claims')}, {_counted(held, 'holds', 'hold')} "
        f"here, {_counted(failed, 'does', 'do')} not, and {open_} cannot be tested.",
        *_causes(file, judged, results.metrics),
    ]
    if beyond := len(schema.out_of_reach(file, results.study)):
        tally.append(f"This study lacks the builds for {beyond} of the claims.")
    return [
        " ".join([f"This study checks {file.source}.", *_other_machine(file, results)]),
        " ".join(tally),
    ]
