"""Studies that are planned or replayed in the test's own process."""

from lwcbench.analysis.metrics import compute
from lwcbench.study import Study, config
from lwcbench.study.replay import open_study

DEFAULTS = config.defaults()


def study(**overrides):
    return Study(config.parse(DEFAULTS | overrides))


def replay(folder, **overrides):
    overrides["replay"] = str(folder)
    return open_study(DEFAULTS | overrides, overrides)


def replayed(folder, **overrides):
    """The metrics of a replay."""
    opened = replay(folder, **overrides)
    return compute(opened.description(opened.rows))[1]
