"""The steps that make what a build's outputs are compared with."""

from lwcbench.catalog import Algorithm
from lwcbench.jobs import requests
from lwcbench.jobs.job import Circumstances
from lwcbench.stages import official_vectors, second_build


def vectors(request: requests.WriteVectors, _: Circumstances) -> None:
    algorithm = Algorithm(request.kind, request.name, request.data)
    official_vectors.write(algorithm, request.files, request.oracle, request.vectors)


def second_builds(request: requests.MakeSecondBuilds, _: Circumstances) -> None:
    second_build.make(request.candidates, request.origin, request.folder)
