from pathlib import Path

from lwcbench.bench import wirings
from lwcbench.stages import second_build
from lwcbench.stages.second_build import Request, Tools
from lwcbench.tools.toolchain import Compiler


def main(
    request: Request,
    toolchains: list[Path],
    harnesses: list[Path],
    engines: list[Path],
    record: Path,
) -> None:
    """Make the second builds of one build. Each list has one entry for each candidate."""
    targets = [candidate.build.target for candidate in request.candidates]
    tools = {
        target: Tools(Compiler.read(toolchain), harness, wirings.simulator(target, engine))
        for target, toolchain, harness, engine in zip(
            targets, toolchains, harnesses, engines, strict=True
        )
    }
    second_build.make(request, tools, record.parent)
