"""The tools in the user's cache, made by the jobs that the commands run."""

from functools import cache

from lwcbench import catalog
from lwcbench.jobs.local import LocalRunner
from lwcbench.study import config


def _runner(choice=None):
    return LocalRunner(config.parse(config.defaults() | {"compilers": choice}))


@cache
def compiler(target, choice=None):
    return _runner(choice).compiler(target)


@cache
def shared_harness(target, choice=None):
    runner = _runner(choice)
    return runner.make(runner.tools.harness(target))[0]


@cache
def engine(target):
    runner = _runner()
    return runner.make(runner.tools.engine(catalog.targets()[target].runner))[0]


def vectors(algorithm):
    runner = _runner()
    return runner.make(runner.tools.vectors(algorithm))[0]
