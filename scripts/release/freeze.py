"""This script runs PyInstaller with the current Python: freeze.py WORK_FOLDER DIST_FOLDER."""

import platform
import re
import shutil
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
_NEVER_IMPORTED = {"concurrent.futures.process"}


def platform_name() -> str:
    """Return the system and processor that the build is for, as its archive names them."""
    if sys.platform == "darwin":  # sysconfig says universal2, but a build is for one processor
        return f"macos-{platform.machine()}"
    return sysconfig.get_platform()


def refuse_needed_exclusions(warnings: str) -> None:
    """Stop the build if PyInstaller warns that a library imports a module which is left out."""
    for line in warnings.splitlines():
        importers = re.findall(r"(\S+) \(top-level\)", line)
        if line.startswith("excluded module") and set(importers) - _NEVER_IMPORTED:
            raise SystemExit(f"blackjack.spec leaves out too much: {line}")


def freeze(work: Path, dist: Path) -> None:
    """Build the game in `work`, and put the program, its archive and its licences in `dist`."""
    import pygame
    import PyInstaller.__main__

    from game import __version__

    work.mkdir(parents=True, exist_ok=True)
    dist.mkdir(parents=True, exist_ok=True)
    pygame.image.save(
        pygame.image.load_sized_svg(ROOT / "sprites/icon.svg", (1024, 1024)), work / "icon.png"
    )
    made = work / "made"
    spec = ROOT / "scripts/release/blackjack.spec"
    PyInstaller.__main__.run(
        [
            str(spec),
            "--noconfirm",
            "--log-level=WARN",
            f"--workpath={work}",
            f"--distpath={made}",
            "--",
            str(work),
        ]
    )
    refuse_needed_exclusions((work / "blackjack/warn-blackjack.txt").read_text(errors="replace"))

    archive = str(dist / f"blackjack-{__version__}-{platform_name()}")
    shutil.copy(work / "LICENCES.txt", dist)
    if sys.platform == "darwin":
        shutil.rmtree(dist / "Blackjack.app", ignore_errors=True)
        shutil.copytree(made / "Blackjack.app", dist / "Blackjack.app", symlinks=True)
        shutil.make_archive(archive, "gztar", made, "Blackjack.app")
    else:
        shutil.copy(made / ("blackjack.exe" if sys.platform == "win32" else "blackjack"), dist)
        shutil.copy(work / "LICENCES.txt", made / "blackjack-folder")
        shutil.make_archive(
            archive, "zip" if sys.platform == "win32" else "gztar", made, "blackjack-folder"
        )


if __name__ == "__main__":
    sys.path[:0] = [str(ROOT), str(ROOT / "scripts")]  # the spec imports from both
    freeze(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve())
