"""This module makes .venv and installs into it, on a machine that has only Python.

It uses only the standard library, and syntax old enough that an old Python can report its version.
"""

import hashlib
import os
import platform
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
_OLDEST_PYTHON = (3, 11)


def ensure(extra: str = "") -> None:
    """Install the game and an extra's tools into .venv if needed, or exit with the reason why not."""
    if sys.version_info[:2] < _OLDEST_PYTHON:
        raise SystemExit(f"Blackjack needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    # A moved checkout or a changed dependency calls for a new install.
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed-{extra or 'game'}"
    works = (VENV / "installed-game").exists() and _still_works()
    if works and stamp.exists() and stamp.read_text() == wanted:
        return
    print(
        f"First use: installing into {VENV}. It needs the internet, once.",
        file=sys.stderr,
        flush=True,
    )
    if not works:
        failure = (
            "Could not make .venv. The folder must be writable, and Debian needs python3-venv."
        )
        _run(
            [getattr(sys, "_base_executable", sys.executable), "-m", "venv", "--clear", str(VENV)],
            lambda output: failure,
        )
    target = f".[{extra}]" if extra else "."
    install = [
        str(PYTHON),
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "--only-binary=pygame-ce,prismatoid",  # compiling either would only fail, and obscurely
        "--editable",
        target,
    ]
    _run(install, why_not_installed)
    for path in (stamp, VENV / "installed-game"):
        path.write_text(wanted)


def _still_works() -> bool:
    """Return whether .venv finds its packages, which it cannot after its Python is upgraded."""
    probe = "import importlib.util as u; raise SystemExit(not u.find_spec('pygame'))"
    try:
        return not subprocess.run([str(PYTHON), "-c", probe], capture_output=True).returncode
    except OSError:
        return False


def enter(script: str, extra: str) -> None:
    """Run the script again inside .venv and exit, unless it is already running there."""
    ensure(extra)
    if Path(sys.prefix).resolve() != VENV.resolve():
        raise SystemExit(subprocess.call([str(PYTHON), script, *sys.argv[1:]]))


def why_not_installed(output: str) -> str:
    """Return the cause of a failed install, from what pip printed."""
    if re.search(r"(?i)connection|timed out|name resolution|network is|proxy|certificate", output):
        return "Could not install. Check the internet connection, and try again."
    missing = re.search(r"No matching distribution found for ([\w.-]+)", output)
    if not missing:
        return "Could not install. The lines above give the cause."
    name = missing.group(1)
    library = "prismatoid, the speech library," if name == "prismatoid" else name
    system = f"Python {sys.version.split()[0]} on {platform.platform()}"
    return f"Could not install: {library} has no build for {system}."


def _run(command: "list[str]", explain: "Callable[[str], str]") -> None:
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        output = done.stdout.decode(errors="replace")
        raise SystemExit("\n".join([*output.strip().splitlines()[-6:], explain(output)]))
