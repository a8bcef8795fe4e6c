"""Runs the job that comes on standard input, whether lwcbench is installed or not.

Given a folder, it is instead the server that runs all the jobs of a run.
"""

import sys
from pathlib import Path

# Take this copy of the package, but nothing else from its folder, which may be another
# environment's. This also takes the folder of the steps off the path.
sys.path[0] = str(Path(__file__).resolve().parents[3])
import lwcbench  # noqa: E402, F401

del sys.path[0]
from lwcbench.jobs import runner, server  # noqa: E402
from lwcbench.jobs.job import Job  # noqa: E402

if __name__ == "__main__":
    if len(sys.argv) > 1:
        server.serve(Path(sys.argv[1]), sys.argv[2:])
    else:
        sys.exit(runner.run(Job.model_validate_json(sys.stdin.buffer.read())))
