"""Runs the step whose arguments come on standard input, whether lwcbench is installed or not."""

import sys
from pathlib import Path

# Take this copy of the package, but nothing else from its folder, which may be another
# environment's.
sys.path.insert(0, str(Path(__file__).resolve().parents[3]))
import lwcbench  # noqa: F401

del sys.path[0]

from lwcbench.workflow import runner  # noqa: E402

if __name__ == "__main__":
    sys.exit(runner.run(*runner.split(sys.stdin.buffer.read())))
