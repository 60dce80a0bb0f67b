from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pygame
import pytest

from tests.helpers import CASINO
from tests.screenshots.compare import LEVELS_ELSEWHERE, compare, save_baseline
from tests.screenshots.shots import SHOTS

BASELINES = Path(__file__).with_name("baselines")
FAILURES = Path(__file__).with_name("failures")
SMALLEST = (800, 600)
WIDE = (864, 405)  # the page of a 1280 by 600 window, in few enough pixels for the cap on size


class InGreenwich(datetime):
    @classmethod
    def fromtimestamp(cls, timestamp):
        return datetime.fromtimestamp(timestamp, UTC)


@pytest.mark.parametrize(
    ("name", "size"), [*((name, SMALLEST) for name in SHOTS), ("coach-odds", WIDE)], ids=str
)
def test_screenshot(launch, request, monkeypatch, name, size):
    monkeypatch.setattr("game.ui.screens.record.screen.datetime", InGreenwich)
    game = launch(size)
    SHOTS[name](game)
    frame, baseline = (
        game.finish_jobs().frame(),
        BASELINES / f"{name}{'-wide' * (size == WIDE)}.png",
    )
    if request.config.getoption("--update-screenshots"):
        save_baseline(frame, baseline)
    compare(frame, baseline, FAILURES)


def test_baselines_are_small_and_all_in_use():
    sizes = {path.stem: path.stat().st_size for path in BASELINES.iterdir()}
    assert set(sizes) == {*SHOTS, "coach-odds-wide"}
    assert max(sizes.values()) < 500_000


def test_one_changed_digit_fails_even_at_the_wider_tolerance(game, tmp_path):
    # The prompt and the placard read "5 to 500" in one frame and "5 to 600" in the other.
    baseline = tmp_path / "chips.png"
    pygame.image.save(game.practise("casino", rules=replace(CASINO, max_bet=500)).frame(), baseline)
    compare(game.frame(), baseline, tmp_path / "failures")
    game.practise("casino", rules=replace(CASINO, max_bet=600))
    with pytest.raises(AssertionError, match=r": \d{1,3} pixels differ"):
        compare(game.frame(), baseline, tmp_path / "failures", LEVELS_ELSEWHERE)
    assert {path.stem for path in (tmp_path / "failures").iterdir()} == {
        "chips-expected",
        "chips-actual",
        "chips-difference",
    }


def test_a_missing_baseline_fails(game, tmp_path):
    with pytest.raises(AssertionError, match="no baseline"):
        compare(game.lobby().frame(), tmp_path / "none.png", tmp_path)
