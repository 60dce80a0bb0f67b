#!/usr/bin/env python3
"""This script builds the standalone game into dist/."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import bootstrap

DIST = bootstrap.ROOT / "dist"
WORK = bootstrap.ROOT / "build"


def oldest_glibc(folder: Path) -> str:
    """Return the oldest version of glibc that can run every file in the folder."""
    files = [
        str(path)
        for path in folder.rglob("*")
        if path.is_file() and (".so" in path.name or not path.suffix)
    ]
    needs = subprocess.run(["objdump", "-p", *files], capture_output=True, text=True).stdout
    versions = [
        (int(major), int(minor)) for major, minor in re.findall(r"GLIBC_(\d+)\.(\d+)", needs)
    ]
    if "GLIBC_ABI_DT_RELR" in needs:  # this feature came with 2.36
        versions.append((2, 36))
    return "{}.{}".format(*max(versions))


def build() -> None:
    from release.virtual_screen import require

    if sys.platform == "linux":
        require({"objdump": "binutils"})
    work = WORK / "native"
    subprocess.run(
        [sys.executable, str(bootstrap.ROOT / "scripts/release/freeze.py"), str(work), str(DIST)],
        check=True,
    )
    if sys.platform == "linux":
        print(f"It runs on glibc {oldest_glibc(work / 'made/blackjack-folder')} or later.")


def smoke_test_on_xvfb() -> None:
    """Play a hand with the one-file build and with the folder build, with no Python on PATH."""
    from release import smoke_test
    from release.virtual_screen import require, virtual_screen

    require()
    with tempfile.TemporaryDirectory() as scratch, virtual_screen() as screen:
        folder = Path(scratch, "an empty folder")
        folder.mkdir()
        shutil.unpack_archive(
            max(DIST.glob("blackjack-*linux*.tar.gz"), key=lambda path: path.stat().st_mtime),
            scratch,
        )
        programs = (
            shutil.copy(DIST / "blackjack", folder),
            f"{scratch}/blackjack-folder/blackjack",
        )
        for number, program in enumerate(map(str, programs)):
            home = Path(scratch, f"é 测试 {number}")
            environment = {"PATH": str(folder), "BLACKJACK_HOME": str(home), "LC_ALL": "C"}
            smoke_test.play_a_hand(screen, [program], home, environment, folder)
            smoke_test.check_the_coach([program], environment)
        if [path.name for path in folder.iterdir()] != ["blackjack"]:
            raise RuntimeError("something was written beside the program")
    print("Both forms played a hand through break and load, with no Python on PATH.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument(
        "--windows",
        action="store_true",
        help="on Linux: build blackjack.exe under Wine, and play it",
    )
    kind.add_argument(
        "--play", action="store_true", help="on Linux: also play a hand with the build, on Xvfb"
    )
    arguments = parser.parse_args()
    if (arguments.windows or arguments.play) and sys.platform != "linux":
        parser.error("that option is for Linux")
    bootstrap.enter(__file__, "build")
    from release import licences

    try:
        licences.fetch_pygame_source()
        if arguments.windows:
            from release import wine

            wine.build_and_play(WORK / "windows", DIST)
        else:
            build()
        if arguments.play:
            smoke_test_on_xvfb()
    except (subprocess.SubprocessError, RuntimeError, OSError) as error:
        raise SystemExit(f"The build failed: {error}") from error
    for path in sorted(DIST.iterdir()):
        print(f"{path}  {path.stat().st_size / 1e6:.1f} MB" if path.is_file() else path)


if __name__ == "__main__":
    main()
