"""Make the virtual environment for ./run, with nothing but the standard library."""

import errno
import importlib.util
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "scripts"))

from lwcbench.errors import Problem  # noqa: E402
from lwcbench.tools import debian  # noqa: E402

REQUIREMENTS = ROOT / "envs/requirements.txt"
NEVER_IMPORTED = r"site-packages/(.*/tests|Cython)/"


def _installed_with_uv(python: Path) -> bool:
    """uv is several times quicker than pip, but it knows nothing of pip's settings."""
    settings = subprocess.check_output([python, "-m", "pip", "config", "list"], text=True)
    if "index" in settings:
        return False
    get_uv: list[str | Path] = [python, "-m", "pip", "install", "uv", "--constraint", REQUIREMENTS]
    install: list[str | Path] = [python, "-m", "uv", "pip", "install", "--python", python]
    install += ["--no-config", "--no-deps", "--requirement", REQUIREMENTS]
    return all(
        subprocess.run(command, capture_output=True).returncode == 0
        for command in (get_uv, install)
    )


def create(folder: Path) -> None:
    """From nothing, since a package may be half installed. The installer keeps the downloads."""
    has_pip = importlib.util.find_spec("ensurepip") is not None
    venv.create(folder, clear=True, symlinks=True, with_pip=has_pip)
    python = folder / "bin/python"
    if not has_pip:  # Debian's Python without python3-venv
        (wheel,) = debian.unpack("pip", ["python3-pip-whl"]).rglob("pip-*.whl")
        subprocess.run([python, wheel / "pip", "install", "--quiet", wheel], check=True)

    install: list[str | Path] = [python, "-m", "pip", "install", "--quiet", "--no-deps"]
    if not _installed_with_uv(python):
        subprocess.run([*install, "--no-compile", "--requirement", REQUIREMENTS], check=True)
    # On every core, which pip does not use. A few of the packages' files are not valid Python.
    # Ours are among them, since many containers forbid Python to keep bytecode on its own.
    sources = [folder / "lib", ROOT / "scripts"]
    subprocess.run([python, "-m", "compileall", "-qq", "-j0", "-x", NEVER_IMPORTED, *sources])
    subprocess.run([*install, "--no-build-isolation", "--editable", ROOT], check=True)


if __name__ == "__main__":
    print(f"Setting up {sys.argv[1]}. This happens once and takes about half a minute.", flush=True)
    try:
        create(Path(sys.argv[1]))
    except Problem as problem:
        sys.exit(f"error: {problem}")
    except OSError as error:
        remedy = "Free some space" if error.errno == errno.ENOSPC else "Use a writable checkout"
        sys.exit(f"error: the set-up cannot write: {error}. {remedy}, and run again.")
    except subprocess.CalledProcessError:
        sys.exit("error: pip failed, as it says above. Run again to go on.")
    except KeyboardInterrupt:
        sys.exit("Interrupted. Run again to go on.")
