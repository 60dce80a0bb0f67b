"""Makes .venv and installs into it, on a machine that has only Python.

It uses the standard library alone, and syntax old enough to say so politely on an old Python.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
_OLDEST_PYTHON = (3, 11)


def ensure(extra: str = "") -> None:
    """Install the game and an extra's tools, unless that is done. A failure exits with its cause."""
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
            failure,
        )
    target = f".[{extra}]" if extra else "."
    install = [
        str(PYTHON),
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "--editable",
        target,
    ]
    _run(install, "Could not install. Check the internet connection, and try again.")
    for path in (stamp, VENV / "installed-game"):
        path.write_text(wanted)


def _still_works() -> bool:
    """After an upgrade of the Python under it, the environment no longer finds its packages."""
    probe = "import importlib.util as u; raise SystemExit(not u.find_spec('pygame'))"
    try:
        return not subprocess.run([str(PYTHON), "-c", probe], capture_output=True).returncode
    except OSError:
        return False


def enter(script: str, extra: str) -> None:
    """Returns only inside .venv: from anywhere else, it runs the script again in there."""
    ensure(extra)
    if Path(sys.prefix).resolve() != VENV.resolve():
        raise SystemExit(subprocess.call([str(PYTHON), script, *sys.argv[1:]]))


def _run(command: "list[str]", failure: str) -> None:
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        last_lines = done.stdout.decode(errors="replace").strip().splitlines()[-6:]
        raise SystemExit("\n".join([*last_lines, failure]))
