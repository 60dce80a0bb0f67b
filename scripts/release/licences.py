"""This module gathers the licence texts of everything that a build bundles."""

import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path, PurePosixPath

from bootstrap import ROOT

BUNDLED = (
    "pygame-ce",
    "msgspec",
    "platformdirs",
    "numpy",
    "cachetools",
    "pydyf",
    "prismatoid",
    "cffi",
    "threadpoolctl",
    "font-source-sans-pro",
    "font-source-serif-pro",
    "pyinstaller",
)
Notice = tuple[str, bytes]
# The texts of bundled libraries whose wheels lack them.
TEXTS = ROOT / "scripts/release/licence_texts"
# How each library's file name starts, less "lib". A name is added once docs/licences.md covers it.
_COVERED = (
    *("sdl2", "flac", "fluidsynth", "freetype", "jpeg", "mpg123", "ogg", "opus", "png", "portmidi"),
    *("tiff", "vorbis", "webp", "sharpyuv", "z.", "asound", "brotli", "harfbuzz", "sndfile"),
    *("wavpack", "xmp", "prism", "gio", "glib", "gmodule", "gobject", "sigc", "mount", "blkid"),
    *("pcre2", "selinux", "ffi", "scipy_openblas", "gfortran", "quadmath", "msvcp"),
)


def pygame_source() -> Path:
    return ROOT / f"build/pygame_ce-{metadata.version('pygame-ce')}.tar.gz"


def fetch_pygame_source() -> None:
    """Download pygame-ce's source, which has the licences of the libraries in its wheel."""
    source = pygame_source()
    if source.exists():
        return
    wanted = f"pygame-ce=={metadata.version('pygame-ce')}"
    folder = source.parent / "download"  # keeps a partial download out of the way
    folder.mkdir(parents=True, exist_ok=True)
    # unearth only downloads, where pip would start to compile.
    command = [sys.executable, "-m", "unearth", "--no-binary", wanted, "--download", str(folder)]
    if subprocess.run(command, capture_output=True).returncode:
        raise RuntimeError(f"could not fetch the licences in {source.name}; it needs the internet")
    (folder / source.name).replace(source)


def _of_python() -> Iterator[Notice]:
    for place in (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)):
        for path in sorted(place.glob("LICENSE*.txt")):
            yield "Python", path.read_bytes()


def of_package(name: str) -> list[Notice]:
    notices = [
        (f"{name}: {file}", file.read_binary())
        for file in metadata.files(name) or ()
        if re.search(r"(?i)licen[cs]e|copying|lgpl", str(file))
        and file.suffix.lower() not in (".py", ".pyc", ".html")
    ]
    if not notices:
        raise SystemExit(f"{name} has no licence text to bundle")
    return notices


def of_pygame_libraries(source: Path) -> list[Notice]:
    with tarfile.open(source) as archive:
        notices = [
            (f"pygame-ce: {path.name}", file.read())
            for member in archive
            if (path := PurePosixPath(member.name)).match("docs/licenses/*")
            and (file := archive.extractfile(member))
        ]
    if not notices:
        raise SystemExit(f"{source.name} has no licence text to bundle")
    return notices


def of_system_libraries(files: Iterable[str]) -> Iterator[Notice]:
    """Yield the licence of each Debian package that owns one of the files."""
    names = [f"*/{Path(file).name}" for file in files if file.startswith(("/lib", "/usr/lib"))]
    if names and shutil.which("dpkg"):
        owners = subprocess.run(["dpkg", "--search", *names], capture_output=True, text=True).stdout
        for package in sorted({line.partition(":")[0] for line in owners.splitlines()}):
            if (path := Path("/usr/share/doc", package, "copyright")).exists():
                yield package, path.read_bytes()


def refuse_unknown_libraries(files: Iterable[str]) -> None:
    """Stop the build if a wheel has brought a native library whose licence is not covered."""
    for path in map(Path, files):
        is_library = path.name.startswith("lib") or path.suffix == ".dll"
        is_covered = path.name.lower().removeprefix("lib").startswith(_COVERED)
        if is_library and "site-packages" in path.parts and not is_covered:
            raise SystemExit(
                f"{path.name} is bundled, but scripts/release/licences.py has no licence for it"
            )


def text(binaries: list[str]) -> str:
    """Return the text of LICENCES.txt for a build that bundles the native files at these paths."""
    refuse_unknown_libraries(binaries)
    notices = [
        ("Summary", (ROOT / "docs/licences.md").read_bytes()),
        *_of_python(),
        *(notice for name in BUNDLED for notice in of_package(name)),
        *of_pygame_libraries(pygame_source()),
        *((path.stem, path.read_bytes()) for path in sorted(TEXTS.iterdir())),
        *of_system_libraries(binaries),
    ]
    return "\n\n".join(
        f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{body.decode(errors='replace')}".replace("\r\n", "\n")
        for title, body in dict(notices).items()
    )
