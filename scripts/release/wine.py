"""This module builds the Windows game on Linux, under Wine, and plays a hand with it."""

import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bootstrap import ROOT

from release import smoke_test, virtual_screen

PACKAGES = {
    **virtual_screen.PACKAGES,
    "wine": "wine wine64",
    "import": "imagemagick",
    "micromamba": "micromamba (from conda-forge)",
}
_PYTHON = "3.12"
# Without these, a first start offers downloads and a crash hangs on a dialog.
_NO_DIALOGS = "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d"


def _windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def _wine(environment: dict[str, str], *command: str) -> None:
    # Windows Python fails to start unless its output is a pipe.
    done = subprocess.run(
        ["wine", *command],
        env=environment,
        input="",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise RuntimeError(f"wine {command[0]} said:\n{done.stdout[-3000:]}")


def _install_python(folder: Path) -> None:
    if not (folder / "python.exe").exists():
        create = ["micromamba", "create", "-y", "-q", "-p", str(folder), "--platform", "win-64"]
        subprocess.run([*create, "-c", "conda-forge", f"python={_PYTHON}"], check=True)
    (folder / "DLLs/_wmi.pyd").unlink(missing_ok=True)  # it crashes Wine 8
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    # pip reads environment markers as Linux, so it would miss PyInstaller's Windows packages.
    packages = [
        *project["dependencies"],
        *project["optional-dependencies"]["build"],
        "pefile",
        "pywin32-ctypes",
    ]
    target = [
        "--target",
        str(folder / "Lib/site-packages"),
        "--platform",
        "win_amd64",
        "--python-version",
        _PYTHON,
    ]
    install = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "-qq",
        "--upgrade",
        "--no-compile",
        "--only-binary",
        ":all:",
    ]
    subprocess.run([*install, *target, *packages], check=True)


@contextmanager
def _clean_prefix(screen: virtual_screen.Screen) -> Iterator[dict[str, str]]:
    """Make a temporary Wine prefix, and yield the environment variables that use it."""
    # Outside the checkout: a prefix links to the whole disk, which traps any tool that walks it.
    folder = tempfile.mkdtemp(prefix="blackjack-wine-")
    environment = {
        **screen.environment,
        "WINEPREFIX": folder,
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": _NO_DIALOGS,
    }
    try:
        for command in (["wineboot", "-i"], ["winecfg", "-v", "win10"]):
            quiet = subprocess.DEVNULL  # the services that these start would hold a pipe open
            subprocess.run(
                ["wine", *command], env=environment, stdout=quiet, stderr=quiet, check=True
            )
        # numpy aborts on Wine's own C runtime, so use the real one that comes with Python.
        yield environment | {"WINEDLLOVERRIDES": f"{_NO_DIALOGS};ucrtbase=n,b"}
    finally:
        subprocess.run(["wineserver", "-k"], env=environment)
        shutil.rmtree(folder, ignore_errors=True)


def build_and_play(work: Path, dist: Path) -> None:
    virtual_screen.require(PACKAGES)
    python = work / "python"
    work.mkdir(parents=True, exist_ok=True)
    _install_python(python)
    with virtual_screen.virtual_screen() as screen:
        with _clean_prefix(screen) as environment:
            environment["WINEPATH"] = _windows_path(python / "Library/bin")  # or DLLs are left out
            paths = (ROOT / "scripts/release/freeze.py", work / "pyinstaller", dist)
            _wine(environment, str(python / "python.exe"), *map(_windows_path, paths))

        with _clean_prefix(screen) as environment:
            drive = Path(environment["WINEPREFIX"], "drive_c")
            shutil.copy(python / "ucrtbase.dll", drive / "windows/system32")  # as Windows 10 has it
            command = ["wine", str(shutil.copy(dist / "blackjack.exe", drive))]
            environment["BLACKJACK_HOME"] = "C:\\home"
            picture = work / "played.png"

            def photograph() -> None:
                time.sleep(1)
                screen.run("import", "-window", "root", str(picture))

            smoke_test.play_a_hand(screen, command, drive / "home", environment, drive, photograph)
            smoke_test.check_the_coach(command, environment)
    print(f"blackjack.exe played a hand through break and load. The screenshot is {picture}")
