"""Runs PyInstaller for the Python that runs this: freeze.py WORK_FOLDER DIST_FOLDER."""

import re
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUNDLED = (
    "pygame-ce",
    "msgspec",
    "platformdirs",
    "numpy",
    "font-source-sans-pro",
    "font-source-serif-pro",
    "pyinstaller",
)


def licences() -> str:
    """The licence texts of all that is bundled, as their packages give them."""
    sections = {"Native libraries": (ROOT / "docs/licences.md").read_text(encoding="utf-8")}
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    for path in (path for place in places for path in sorted(place.glob("LICENSE*.txt"))):
        sections["Python"] = path.read_text(encoding="utf-8")
    for name in BUNDLED:
        for file in metadata.files(name) or ():
            if re.search(r"(?i)licen[cs]e|copying|lgpl", str(file)) and file.suffix.lower() not in (
                ".py",
                ".pyc",
                ".html",
            ):
                sections[f"{name}: {file}"] = Path(str(file.locate())).read_text(
                    encoding="utf-8", errors="replace"
                )
        if not any(title.startswith(f"{name}:") for title in sections):
            raise SystemExit(f"{name} has no licence text to bundle")
    return "\n\n".join(
        f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text}" for title, text in sections.items()
    )


def freeze(work: Path, dist: Path) -> None:
    import pygame
    import PyInstaller.__main__

    from game import __version__

    work.mkdir(parents=True, exist_ok=True)
    dist.mkdir(parents=True, exist_ok=True)
    pygame.image.save(
        pygame.image.load_sized_svg(ROOT / "sprites/icon.svg", (1024, 1024)), work / "icon.png"
    )
    (work / "LICENCES.txt").write_text(licences(), encoding="utf-8")
    made = work / "made"
    spec = ROOT / "scripts/blackjack.spec"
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

    archive = str(dist / f"blackjack-{__version__}-{sysconfig.get_platform()}")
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
    sys.path.insert(0, str(ROOT))
    freeze(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve())
