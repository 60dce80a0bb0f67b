"""The arithmetic that every sound is made with."""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

RATE = 44_100
Samples = NDArray[np.float64]
Cue = tuple[float, Samples]  # when it starts, in seconds, and what is heard
Mode = tuple[float, float, float]  # hertz, level, and seconds to fall to 1/e


def times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def rise(length: int) -> Samples:
    """From 0 to 1 with no corner at either end, since a corner is heard as a click."""
    curve: Samples = np.sin(np.linspace(0, np.pi / 2, length)) ** 2
    return curve


def faded(samples: Samples, start: float, end: float) -> Samples:
    shaped = samples.copy()
    head, tail = round(start * RATE), round(end * RATE)
    shaped[:head] *= rise(head)
    shaped[len(shaped) - tail :] *= rise(tail)[::-1]
    return shaped


def mix(*cues: Cue) -> Samples:
    mixed = np.zeros(max(round(start * RATE) + len(part) for start, part in cues))
    for start, part in cues:
        mixed[round(start * RATE) :][: len(part)] += part
    return mixed


def fitted(samples: Samples, seconds: float) -> Samples:
    return mix((0, samples), (0, np.zeros_like(times(seconds))))[: round(seconds * RATE)]


def pitches(samples: Samples) -> Samples:
    """The frequency of each bin of the spectrum, kept above zero so that it can divide."""
    hertz: Samples = np.maximum(np.fft.rfftfreq(len(samples), 1 / RATE), 1e-6)
    return hertz


def coloured(samples: Samples, gains: Samples) -> Samples:
    """The end wraps round to the start, which suits noise and loops."""
    return np.fft.irfft(np.fft.rfft(samples) * gains, len(samples))


def band(samples: Samples, low: float, high: float) -> Samples:
    hertz = pitches(samples)
    return coloured(samples, ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6)) ** -0.5)


def unit(samples: Samples) -> Samples:
    scaled: Samples = samples / samples.std()
    return scaled


def noise(rng: Generator, seconds: float, low: float, high: float) -> Samples:
    return unit(band(rng.normal(size=round(seconds * RATE)), low, high))


def burst(rng: Generator, decay: float, low: float, high: float) -> Samples:
    seconds = 7 * decay
    shaped = noise(rng, seconds, low, high) * np.exp(-times(seconds) / decay)
    return faded(shaped, decay / 5, decay)


def ring(modes: Iterable[Mode], seconds: float, attack: float) -> Samples:
    """A struck body, as the sum of its modes. A softer striker has a longer attack."""
    time = times(seconds)
    total = np.zeros_like(time)
    for hertz, level, decay in modes:
        if hertz < 0.47 * RATE:  # anything higher would fold back out of tune
            total += level * np.sin(2 * np.pi * hertz * time) * np.exp(-time / decay)
    return faded(total, attack, seconds / 4)


def about(rng: Generator, value: float, spread: float = 0.1) -> float:
    return value * rng.uniform(1 - spread, 1 + spread)
