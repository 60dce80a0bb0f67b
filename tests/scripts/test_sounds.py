from functools import cache
from itertools import combinations

import numpy as np
import pytest
import soundfile
from assets import SPRITES

FOLDER = SPRITES / "sounds"
WINS = ("win", "win-good", "win-big", "win-huge")
FOLEY = ("card", "flip", "sweep", "shuffle", "cut", "chip", "take", "pay", "pay-big", "stamp")
EFFECTS = (*FOLEY, *WINS, "natural", "double", "twenty-one", "bust", "loss", "push")


class Sound:
    def __init__(self, path):
        self.pair, self.rate = soundfile.read(path)
        self.samples = self.pair.mean(axis=1)  # as one speaker plays it
        self.seconds = len(self.samples) / self.rate
        self.peak = np.abs(self.pair).max()

    def loudness(self):
        """Decibels in the loudest fifth of a second."""
        window = self.rate // 5
        energy = np.cumsum(np.pad(self.samples, window) ** 2)
        return 10 * np.log10((energy[window:] - energy[:-window]).max() / window)


@cache
def variants(name):
    count = len(list(FOLDER.glob(f"{name}-[0-9].ogg")))
    return [Sound(FOLDER / f"{name}-{number}.ogg") for number in range(1, count + 1)]


def likeness(first, second):
    """The correlation at the best alignment, so that a delayed or quieter copy scores 1."""
    size = len(first) + len(second)
    lags = np.fft.irfft(np.fft.rfft(first, size) * np.fft.rfft(second, size).conj())
    return np.abs(lags).max() / np.linalg.norm(first) / np.linalg.norm(second)


def test_the_folder_is_small_and_holds_only_the_set():
    files = list(FOLDER.glob("*"))
    assert len(files) == sum(len(variants(name)) for name in (*EFFECTS, "room"))
    assert sum(path.stat().st_size for path in files) < 2_000_000


@pytest.mark.parametrize("name", EFFECTS)
def test_variants_differ_but_are_as_loud_as_each_other(name):
    assert len(variants(name)) >= (4 if name in ("card", "chip") else 3)
    for first, second in combinations(variants(name), 2):
        assert likeness(first.samples, second.samples) < 0.85
        assert abs(first.loudness() - second.loudness()) < 2


@pytest.mark.parametrize("name", EFFECTS)
def test_ends_are_silent_and_there_is_no_offset(name):
    for sound in variants(name):
        assert np.abs(sound.samples[:8]).max() < 0.0005
        assert np.abs(sound.samples[-32:]).max() < 0.0005
        assert abs(sound.samples.mean()) < 0.00005


def test_any_three_can_play_over_the_room_without_clipping():
    highest = max(sound.peak for name in EFFECTS for sound in variants(name))
    assert 3 * highest + variants("room")[0].peak < 1


def test_a_card_lands_when_its_picture_does():
    for sound in variants("card"):
        assert np.abs(sound.samples).argmax() / sound.rate == pytest.approx(0.18, abs=0.02)


def test_the_room_is_quiet_and_loops_without_a_seam():
    (room,) = variants("room")
    assert room.seconds == 24
    assert room.loudness() < -42
    # A click would be a sharper bend across the join than the loop has elsewhere.
    bends = np.abs(np.diff(np.roll(room.samples, 2), 2))
    assert bends[:2].max() < np.percentile(bends, 99)
    # The mixer resamples as if silence lay beyond each end.
    assert np.abs(room.samples[[0, -1]]).max() < 0.0005
    edge = room.rate // 10
    for end in (room.samples[:edge], room.samples[-edge:]):
        assert 0.7 < end.std() / room.samples.std() < 1.4


@pytest.mark.parametrize("name", EFFECTS)
def test_a_sound_has_width_but_loses_little_on_one_speaker(name):
    for sound in variants(name):
        left, right = sound.pair.T
        assert 0.01 < (left - right).var() / (left + right).var() < 1
