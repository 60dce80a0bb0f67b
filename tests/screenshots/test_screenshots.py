from dataclasses import replace
from pathlib import Path

import numpy as np
import pygame
import pytest
from PIL import Image

from tests.helpers import CASINO
from tests.screenshots.compare import Baseline
from tests.screenshots.shots import SHOTS

HERE = Path(__file__).parent
SMALLEST = (800, 600)
WIDE = (864, 405)  # the page of a 1280 by 600 window
TRANSLATED = [(name, code) for name in ("lobby", "coach-odds", "planner") for code in ("es", "de")]


@pytest.mark.parametrize(
    ("name", "size"), [*((name, SMALLEST) for name in SHOTS), ("coach-odds", WIDE)], ids=str
)
def test_screenshot(launch, request, monkeypatch, name, size):
    monkeypatch.setattr("game.ui.screens.record.screen.local_time", lambda time: time)
    game = launch(size)
    SHOTS[name](game)
    frame = game.finish_jobs().frame()
    baseline = Baseline(HERE, f"{name}-wide" if size == WIDE else name)
    if request.config.getoption("--update-screenshots"):
        baseline.update(frame)
    baseline.check(frame)


@pytest.mark.parametrize(("name", "code"), TRANSLATED)
def test_screenshot_in_another_language(launch, request, name, code):
    SHOTS[name](game := launch(language=code))
    frame, baseline = game.finish_jobs().frame(), Baseline(HERE, f"{name}-{code}")
    if request.config.getoption("--update-screenshots"):
        baseline.update(frame)
    baseline.check(frame)


def test_baselines_are_small_and_all_in_use():
    sizes = {path.name: path.stat().st_size for path in (HERE / "baselines").iterdir()}
    names = (*SHOTS, "coach-odds-wide", *map("-".join, TRANSLATED))
    assert set(sizes) == {f"{name}.{suffix}" for name in names for suffix in ("jpg", "sha256")}
    assert sum(sizes.values()) < 4_000_000


@pytest.fixture
def table(game):
    return game.practise("casino", rules=replace(CASINO, max_bet=500)).frame().copy()


@pytest.fixture
def baseline(table, tmp_path):
    baseline = Baseline(tmp_path, "table")
    baseline.update(table)
    return baseline


def failures_of(baseline):
    sizes = {}
    for path in baseline.failures.iterdir():
        with Image.open(path) as picture:
            sizes[path.stem.removeprefix("table-")] = picture.size
    return sizes


@pytest.mark.parametrize("has_passed", [True, False], ids=["after a pass", "fresh clone"])
def test_one_level_in_one_pixel_fails_and_leaves_three_pictures(table, baseline, has_passed):
    if has_passed:
        baseline.check(table, exact=True)
    red, green, blue, _ = table.get_at((400, 300))
    table.set_at((400, 300), (red ^ 1, green, blue))
    with pytest.raises(AssertionError, match="1 pixels differ" if has_passed else "its preview"):
        baseline.check(table, exact=True)
    size = SMALLEST if has_passed else (400, 300)
    assert failures_of(baseline) == {"actual": SMALLEST, "expected": size, "difference": size}


def test_another_system_may_round_colours_otherwise(table, baseline):
    levels = pygame.surfarray.array3d(table).astype(int)
    levels += np.random.default_rng(1).integers(-4, 5, levels.shape)
    noisy = pygame.surfarray.make_surface(levels.clip(0, 255))
    baseline.check(noisy, exact=False)
    with pytest.raises(AssertionError, match="has changed"):
        baseline.check(noisy, exact=True)


def test_one_changed_digit_fails_on_another_system_too(game, baseline):
    game.practise("casino", rules=replace(CASINO, max_bet=600))
    with pytest.raises(AssertionError, match="pixels of its preview differ"):
        baseline.check(game.frame(), exact=False)


def test_a_changed_tint_fails_on_another_system_too(table, baseline):
    table.fill((0, 0, 8), special_flags=pygame.BLEND_RGB_ADD)
    with pytest.raises(AssertionError, match="pixels of its preview differ"):
        baseline.check(table, exact=False)


def test_a_preview_is_rewritten_only_when_its_hash_changes(table, baseline):
    baseline.preview_file.write_bytes(b"as an earlier encoder wrote it")
    baseline.update(table)
    assert baseline.preview_file.read_bytes() == b"as an earlier encoder wrote it"
    table.set_at((0, 0), "magenta")
    baseline.update(table)
    assert baseline.preview_file.read_bytes().startswith(b"\xff\xd8")


def test_a_missing_baseline_fails(table, tmp_path):
    with pytest.raises(AssertionError, match="no baseline"):
        Baseline(tmp_path, "none").check(table)
