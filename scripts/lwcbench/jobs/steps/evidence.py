"""The steps that make what a build's outputs are compared with."""

from lwcbench.jobs import requests
from lwcbench.jobs.job import Circumstances
from lwcbench.stages import official_vectors, second_build
from lwcbench.tools.toolchain import Compiler


def vectors(request: requests.WriteVectors, _: Circumstances) -> None:
    official_vectors.write(request.published, request.files, request.oracle, request.vectors)


def second_builds(request: requests.MakeSecondBuilds, _: Circumstances) -> None:
    tools = {
        target: second_build.Tools(Compiler.read(each.compiler), each.harness, each.wiring)
        for target, each in request.tools.items()
    }
    second_build.make(request.asked, tools, request.folder)
