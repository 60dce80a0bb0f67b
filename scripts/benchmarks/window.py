"""This module times the real program on Xvfb from outside, by reading the screen's memory."""

import compileall
import mmap
import os
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median

from bootstrap import ROOT
from release.virtual_screen import Screen, virtual_screen, wait_for

from benchmarks import Row

GAME = [sys.executable, "-m", "game"]
_BARE = """
import os
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # skips OpenGL, as the game does
import pygame
pygame.init()
window = pygame.Window("Blackjack", (1280, 800))
while not pygame.event.get(pygame.QUIT):
    window.get_surface().fill((20, 90, 50))
    window.flip()
    pygame.time.wait(20)
"""
_LAUNCHES = 31
_WIDTH = 1920


class WatchedScreen:
    """A watched screen reads Xvfb's pixels, to time when a program draws."""

    def __init__(self, screen: Screen, frame: mmap.mmap) -> None:
        self.screen = screen
        self._frame = frame
        header, colours = (struct.unpack_from(">I", frame, at)[0] for at in (0, 76))
        self._start = header + 12 * colours

    def line(self, y: int) -> bytes:
        first = self._start + 4 * _WIDTH * y
        return self._frame[first : first + 4 * _WIDTH]

    def has_a_picture(self) -> bool:
        """Return whether a frame has been drawn. Until then the screen is black or grey."""
        blue, green, red = self.line(290)[2 * _WIDTH - 1400 :][:3]
        return not blue == green == red

    def first_frame(self, command: Sequence[str], environment: Mapping[str, str]) -> float:
        """Launch a program, and return the seconds until its first frame shows."""
        wait_for(lambda: not self.has_a_picture(), "an empty screen")
        environment = {**self.screen.environment, **environment}
        began = time.perf_counter()
        with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as program:
            while not self.has_a_picture() and program.poll() is None:
                time.sleep(0.001)
            seconds = time.perf_counter() - began
            time.sleep(0.2)
            program.terminate()
        if program.returncode:
            raise RuntimeError(f"{command} ended with status {program.returncode}")
        return seconds

    def launches(self, programs: Mapping[str, tuple[Sequence[str], Path]]) -> dict[str, float]:
        """Launch the programs in rotation, and return each one's median seconds to its first frame."""
        times: dict[str, list[float]] = {name: [] for name in programs}
        for _ in range(_LAUNCHES):
            for name, (command, home) in programs.items():
                times[name].append(self.first_frame(command, {"BLACKJACK_HOME": str(home)}))
        return {name: median(seconds) for name, seconds in times.items()}


@contextmanager
def watched_screen() -> Iterator[WatchedScreen]:
    with (
        # The folder is in memory, because on a disk Xvfb waits for each write.
        tempfile.TemporaryDirectory(dir="/dev/shm") as folder,
        virtual_screen(f"{_WIDTH}x1080", "-fbdir", folder) as screen,
        Path(folder, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as frame,
    ):
        yield WatchedScreen(screen, frame)


def measure_launch(scratch: Path) -> Iterator[Row]:
    compileall.compile_dir(ROOT / "game", quiet=1)  # as an installed copy is
    one_file = ROOT / "dist/blackjack"
    folder = ROOT / "build/native/made/blackjack-folder/blackjack"
    programs = {
        "bare": [sys.executable, "-c", _BARE],
        "to the lobby": GAME,
        "to a table": [*GAME, "--table", "casino"],
    }
    if one_file.exists() and folder.exists():
        programs |= {"folder build": [str(folder)], "one-file build": [str(one_file)]}
        yield "Size of the one file", f"{one_file.stat().st_size / 1e6:.1f} MB", "45 MB"
    with watched_screen() as watched:
        seconds = watched.launches({name: (command, scratch) for name, command in programs.items()})
    bare = seconds.pop("bare")
    yield "A bare pygame window", f"{bare * 1000:.0f} ms", ""
    for name, taken in seconds.items():
        target = "2× bare" if name == "to the lobby" else ""
        yield f"Launch, {name}", f"{taken * 1000:.0f} ms: {taken / bare:.2f}× bare", target


def _processor_seconds(program: "subprocess.Popen[str]") -> float:
    tasks = Path(f"/proc/{program.pid}/task").iterdir()
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def measure_response(scratch: Path) -> Iterator[Row]:
    (scratch / "settings.json").write_text(
        '{"version": 1, "speed": "instant", "full_screen": true, "coach": true}'
    )
    command = [*GAME, "--table", "classic"]
    with (
        watched_screen() as watched,
        watched.screen.playing(command, {"BLACKJACK_HOME": str(scratch)}) as program,
    ):
        time.sleep(3)
        delays = []
        pauses = Random(0)
        # One xdotool that reads its commands as they come, so that starting it is not timed.
        with subprocess.Popen(
            ["xdotool", "-"], stdin=subprocess.PIPE, env=watched.screen.environment
        ) as keyboard:
            assert keyboard.stdin
            for key in ("Return", "s") * 50:
                time.sleep(pauses.uniform(0.2, 0.3))
                before = watched.line(1010) + watched.line(560)
                began = time.perf_counter()
                os.write(keyboard.stdin.fileno(), f"key {key}\n".encode())
                while (
                    watched.line(1010) + watched.line(560) == before
                    and time.perf_counter() - began < 1
                ):
                    time.sleep(0.0005)
                # After a 21 the stand key changes nothing, so there is no delay to count.
                if watched.line(1010) + watched.line(560) != before:
                    delays.append(1000 * (time.perf_counter() - began))
        delays.sort()
        yield (
            "Key press to changed frame, median and 95th percentile",
            f"{median(delays):.0f} ms, {delays[len(delays) * 95 // 100]:.0f} ms",
            "12 ms, 33 ms",
        )
        yield "Waiting for the player", _waiting(program), "0.1%"
    with_a_pad = [sys.executable, str(Path(__file__).parents[1] / "release/virtual_pad.py"), "A B"]
    with (
        watched_screen() as watched,
        watched.screen.playing(
            [*with_a_pad, "--table", "classic"], {"BLACKJACK_HOME": str(scratch)}
        ) as program,
    ):
        time.sleep(6)
        yield "The same, with a gamepad", _waiting(program), "1%"


def _waiting(program: "subprocess.Popen[str]") -> str:
    """Return the share of a core that a program uses once it has come to rest."""
    time.sleep(6)
    used = _processor_seconds(program)
    time.sleep(20)
    return f"{(_processor_seconds(program) - used) / 20:.3%} of a core"
