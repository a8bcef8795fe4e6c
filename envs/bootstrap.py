"""Make the virtual environment for ./run, with nothing but the standard library."""

import importlib.util
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "scripts"))

from lwcbench.model.errors import Problem  # noqa: E402
from lwcbench.tools import debian  # noqa: E402


def create(folder: Path) -> None:
    """From nothing, since a package may be half installed. pip's cache keeps the downloads."""
    has_pip = importlib.util.find_spec("ensurepip") is not None
    venv.create(folder, clear=True, symlinks=True, with_pip=has_pip)
    python = folder / "bin/python"
    if not has_pip:  # Debian's Python without python3-venv
        (wheel,) = debian.unpack("pip", ["python3-pip-whl"]).rglob("pip-*.whl")
        subprocess.run([python, wheel / "pip", "install", "--quiet", wheel], check=True)

    install: list[str | Path] = [python, "-m", "pip", "install", "--quiet", "--no-deps"]
    subprocess.run([*install, "-r", ROOT / "envs/requirements.txt"], check=True)
    subprocess.run([*install, "--no-build-isolation", "--editable", ROOT], check=True)


if __name__ == "__main__":
    print(f"Setting up {sys.argv[1]}. This happens once and takes a minute or two.", flush=True)
    try:
        create(Path(sys.argv[1]))
    except Problem as problem:
        sys.exit(f"error: {problem}")
    except subprocess.CalledProcessError:
        sys.exit("error: pip failed, as it says above. Run again to go on.")
    except KeyboardInterrupt:
        sys.exit("Interrupted. Run again to go on.")
