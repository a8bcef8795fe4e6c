"""What a study's description keeps of an algorithm's or a target's data file."""

from pathlib import Path

from lwcbench import catalog
from lwcbench.catalog.datafiles import TargetFile
from lwcbench.model.result_paths import BenchPaths
from lwcbench.study.description import AlgorithmFacts, Description, TargetFacts


def facts_of(algorithm: catalog.Algorithm) -> AlgorithmFacts:
    return AlgorithmFacts(**algorithm.data.model_dump(include=set(AlgorithmFacts.model_fields)))


def facts_of_target(data: TargetFile) -> TargetFacts:
    further = {
        "has_wait_states": bool(data.flash),
        "cycle_error": data.cycle_error != "unchecked" and data.cycle_error,
        "note": data.note,
    }
    always = data.model_dump(include={"title", "supply_volts", "supply_current_ma"})
    return TargetFacts.model_validate(always | {k: value for k, value in further.items() if value})


def recalled(path: Path) -> Description:
    """A stored description, with what we have since learnt of its algorithms and its chips."""
    stored, known = Description.read(path), catalog.algorithms()
    targets, algorithms = dict(stored.targets), dict(stored.algorithms)
    for name in targets.keys() & catalog.targets().keys():
        if error := facts_of_target(catalog.targets()[name]).cycle_error:
            targets[name] = targets[name].model_copy(update={"cycle_error": error})
    algorithms |= {key: facts_of(known[key]) for key in algorithms.keys() & known.keys()}
    return stored.model_copy(update={"targets": targets, "algorithms": algorithms})


def beside(metrics: Path) -> Description | None:
    """That of the study whose table this is, if it lies in the same folder."""
    paths = BenchPaths(metrics.parent)
    files = filter(Path.is_file, [paths.description, paths.replayed])
    return next(map(recalled, files), None)
