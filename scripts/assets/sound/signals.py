"""This module has the signal processing from which every sound is made."""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

RATE = 44_100
Samples = NDArray[np.float64]
Cue = tuple[float, Samples]  # when it starts, in seconds, and what is heard
Mode = tuple[float, float, float]  # hertz, level, and seconds to fall to 1/e


def times(seconds: float) -> Samples:
    """Return the time of each sample in a sound of this length."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def rise(length: int) -> Samples:
    """Return a curve from 0 to 1 that is level at both ends, since a corner is heard as a click."""
    curve: Samples = np.sin(np.linspace(0, np.pi / 2, length)) ** 2
    return curve


def faded(samples: Samples, start: float, end: float) -> Samples:
    """Fade a sound in over `start` seconds and out over `end` seconds."""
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
    """Cut or pad a sound to a length."""
    return mix((0, samples), (0, np.zeros_like(times(seconds))))[: round(seconds * RATE)]


def frequencies(samples: Samples) -> Samples:
    """Return the frequency of each bin of the spectrum, kept above zero so that it can divide."""
    hertz: Samples = np.maximum(np.fft.rfftfreq(len(samples), 1 / RATE), 1e-6)
    return hertz


def filtered(samples: Samples, gains: Samples) -> Samples:
    """Multiply each bin of the spectrum by its gain. The sound's end wraps round to its start."""
    return np.fft.irfft(np.fft.rfft(samples) * gains, len(samples))


def band(samples: Samples, low: float, high: float) -> Samples:
    """Keep the frequencies between `low` and `high`."""
    hertz = frequencies(samples)
    return filtered(samples, ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6)) ** -0.5)


def normalised(samples: Samples) -> Samples:
    """Scale a sound to a standard deviation of 1."""
    scaled: Samples = samples / samples.std()
    return scaled


def noise(rng: Generator, seconds: float, low: float, high: float) -> Samples:
    return normalised(band(rng.normal(size=round(seconds * RATE)), low, high))


def burst(rng: Generator, decay: float, low: float, high: float) -> Samples:
    """Return a band of noise that dies away."""
    seconds = 7 * decay
    shaped = noise(rng, seconds, low, high) * np.exp(-times(seconds) / decay)
    return faded(shaped, decay / 5, decay)


def ring(modes: Iterable[Mode], seconds: float, attack: float) -> Samples:
    """Return a struck body's sound, as the sum of its modes. A softer striker has a longer attack."""
    time = times(seconds)
    total = np.zeros_like(time)
    for hertz, level, decay in modes:
        if hertz < 0.47 * RATE:  # anything higher would fold back out of tune
            total += level * np.sin(2 * np.pi * hertz * time) * np.exp(-time / decay)
    return faded(total, attack, seconds / 4)


def about(rng: Generator, value: float, spread: float = 0.1) -> float:
    """Return the value, changed at random by up to `spread` of itself."""
    return value * rng.uniform(1 - spread, 1 + spread)
