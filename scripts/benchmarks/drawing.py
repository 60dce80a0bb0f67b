"""This module measures frame times and memory, with the real screens drawing to a surface."""

import gc
import os
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

import pygame

from benchmarks import Row
from game.engine import TABLES, Action, legal_actions, new_table
from game.engine.state import is_broke
from game.storage.paths import Home
from game.ui.app import App
from game.ui.desktop.startup import share_one_heap
from game.ui.graphics.canvas import Canvas
from game.ui.screens.play.free_play import TableScreen
from game.ui.wording.play_text import ACTION_KEYS

_FRAMES = 6000
_TIMED_ROUNDS = 300
_MOVES_FOR_MEMORY = 4000


class Player:
    """This player makes random moves at the casino table, with the coach on.

    With `company`, four rivals fill the other seats.
    """

    def __init__(
        self, folder: Path, size: tuple[int, int], speed: str, company: bool = False
    ) -> None:
        self._company = company
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        share_one_heap()  # as the launch does
        pygame.display.init()
        pygame.font.init()
        self.random = Random(1)
        self.canvas = Canvas(pygame.Surface(size, 0, 32))
        self.app = App(Home(folder))
        self.app.services.preferences.change(speed=speed, coach=True, coach_odds=True)
        self.app.go.table("casino")
        self._new_game()

    def _new_game(self) -> None:
        assert self.app.services.active.game
        self.app.services.active.game.start(
            "casino", new_table(TABLES["casino"], self.random.getrandbits(32))
        )
        self.app.go.back_to_the_table()
        if self._company:
            self.app.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_f), self.app.stack.now)

    def move(self) -> bool:
        """Press the key for one move, and return whether it began a round."""
        assert self.app.services.active.game
        if is_broke(self.app.services.active.game.state):
            self._new_game()
        legal = sorted(legal_actions(self.app.services.active.game.state))
        key = pygame.K_RETURN
        if legal:
            key = ord(
                ACTION_KEYS[Action.SPLIT if Action.SPLIT in legal else self.random.choice(legal)]
            )
        self.app.handle(pygame.Event(pygame.KEYDOWN, key=key), self.app.stack.now)
        return not legal

    def frame(self) -> float:
        """Draw the next frame, and return the milliseconds that it took."""
        began = time.perf_counter()
        self.app.update(self.app.stack.now + 1000 / 60)
        self.app.draw(self.canvas)
        return 1000 * (time.perf_counter() - began)


def _frame_times(folder: Path, size: tuple[int, int], company: bool = False) -> list[float]:
    player = Player(folder, size, "normal", company)
    times = list[float]()
    player.frame()
    gc.freeze()  # as the loop does
    while player.app.stack.top.due is not None:  # the first second or so at a table
        player.app.stack.top.prepare(player.canvas)
    while len(times) < _FRAMES:
        player.move()
        while player.app.stack.top.moving:
            times.append(player.frame())
        player.app.services.jobs.wait()
    player.app.close()
    return times[:_FRAMES]


def measure_frames(scratch: Path) -> Iterator[Row]:
    for name, size, target in (("1080p", (1920, 1080), "4 ms"), ("4K", (3840, 2160), "12 ms")):
        runs = [_frame_times(scratch / f"{name}-{run}", size) for run in range(3)]
        yield (
            f"A frame in motion at {name}: median, and each run's 99th percentile",
            f"{median(runs[0]):.1f} ms; {', '.join(map(_percentile_99, runs))}",
            target,
        )
        # The runs draw the same frames, so a frame's least time leaves out the machine's own pauses.
        yield (
            "The same, by each frame's best of three",
            _percentile_99(list(map(min, *runs))),
            target,
        )


def measure_a_full_table(scratch: Path) -> Iterator[Row]:
    runs = [_frame_times(scratch / f"run-{run}", (1920, 1080), company=True) for run in range(3)]
    yield (
        "With five seats at 1080p: the 99th percentile of frames, by each one's best of three",
        _percentile_99(list(map(min, *runs))),
        "4 ms",
    )
    alone, full = (_seconds_a_round(scratch / str(company), company) for company in (False, True))
    yield "What four other players add to a round, on average", f"{full - alone:.1f} s", "5 s"
    player = Player(scratch / "memory", (1920, 1080), "instant", company=True)
    for _ in range(_MOVES_FOR_MEMORY):
        player.move()
        player.frame()
        player.app.services.jobs.wait()
    player.app.close()
    yield "The peak of memory in all that", f"{_megabytes('VmHWM')} MB", "250 MB"


def _seconds_a_round(folder: Path, company: bool) -> float:
    """Return how long the cards move in a round at normal speed, by the game's own clock."""
    player = Player(folder, (800, 600), "normal", company)
    stack, rounds = player.app.stack, 0
    while rounds < _TIMED_ROUNDS:
        rounds += player.move()
        while isinstance(stack.top, TableScreen) and not stack.top.timeline.ready(stack.now):
            player.app.update(stack.now + 10)
    player.app.close()
    return stack.now / 1000 / rounds


def _percentile_99(times: list[float]) -> str:
    return f"{sorted(times)[len(times) * 99 // 100]:.1f} ms"


def _megabytes(field: str = "VmRSS") -> str:
    line = next(
        line
        for line in Path("/proc/self/status").read_text().splitlines()
        if line.startswith(field)
    )
    return f"{int(line.split()[1]) * 1024 / 1e6:.0f}"


def measure_memory(scratch: Path) -> Iterator[Row]:
    player = Player(scratch, (1920, 1080), "instant")
    rounds = 0
    seen = []
    while rounds < 10_000:
        began = player.move()
        if began:
            rounds += 1
        player.frame()
        player.app.services.jobs.wait()
        if began and rounds in (1000, 5000, 10_000):
            seen.append(_megabytes())
    yield (
        "Memory at 1080p after 1,000, 5,000 and 10,000 rounds",
        f"{', '.join(seen)} MB",
        "250 MB, flat",
    )
    seen = []
    for resizes in range(1, 201):
        size = (
            (player.random.randint(800, 1920), player.random.randint(600, 1080))
            if resizes % 100
            else (1920, 1080)
        )
        player.canvas = Canvas(pygame.Surface(size, 0, 32))
        player.frame()
        if resizes % 100 == 0:
            seen.append(_megabytes())
    player.app.close()
    yield (
        "Memory after 100 and 200 resizes, and the peak of all",
        f"{', '.join(seen)}, {_megabytes('VmHWM')} MB",
        "250 MB, flat",
    )
