"""The card room: its echo, and how it sounds when nothing is happening."""

import numpy as np
from numpy.random import Generator

from sound.chips import clack, pay
from sound.signals import (
    RATE,
    Samples,
    about,
    band,
    coloured,
    faded,
    fitted,
    mix,
    noise,
    pitches,
    times,
    unit,
)

LOOP = 8.0
_VOWELS = ((730, 1090), (530, 1840), (400, 2000), (570, 840), (440, 1020), (500, 1500))


def _echo(rng: Generator, seconds: float) -> Samples:
    """Carpet and curtains take the treble first."""
    time = times(seconds)
    tail = np.zeros_like(time)
    for low, high, lasts in ((150, 900, 1), (900, 3000, 0.8), (3000, 7000, 0.5)):
        tail += noise(rng, seconds, low, high) * 1000 ** (-time / (seconds * lasts))
    echo = mix((0.007, faded(tail, 0.01, 0.05)))
    for delay in (0.0083, 0.0137, 0.0211):  # the ceiling and the nearest walls
        echo[round(about(rng, delay) * RATE)] += 0.07 / delay
    scaled: Samples = echo / np.linalg.norm(echo)
    return scaled


def reverberated(rng: Generator, dry: Samples, wet: float) -> Samples:
    return mix((0, dry), (0, wet * np.convolve(dry, _echo(rng, 0.45)).astype(np.float64)))


def _syllable(rng: Generator, pitch: float) -> Samples:
    seconds = rng.uniform(0.12, 0.3)
    glide = np.linspace(about(rng, pitch, 0.15), about(rng, pitch, 0.15), round(seconds * RATE))
    buzz = np.cumsum(glide) / RATE % 1 - 0.5 + 0.15 * rng.normal(size=len(glide))
    hertz = pitches(buzz)
    mouth = [1 / (1 + ((hertz - formant) / 110) ** 2) for formant in rng.choice(_VOWELS)]
    return faded(unit(coloured(buzz, np.sum(mouth, axis=0))), 0.35 * seconds, 0.6 * seconds)


def _voice(rng: Generator, pitch: float) -> Samples:
    """It starts anywhere in the loop, and what runs off the end comes round to the start."""
    cues = []
    start = 0.0
    while start < LOOP - 0.3:
        cues.append((start, rng.uniform(0.4, 1) * _syllable(rng, pitch)))
        start += rng.uniform(0.12, 0.26) if rng.random() < 0.87 else rng.uniform(0.5, 1.1)
    return np.roll(fitted(mix(*cues), LOOP), rng.integers(round(LOOP * RATE)))


def _distant(rng: Generator, near: Samples) -> Samples:
    """Only the echo arrives. It wraps round, as every step here does, so there is no seam."""
    return np.fft.irfft(np.fft.rfft(near) * np.fft.rfft(_echo(rng, 0.9), len(near)))


def tone(rng: Generator) -> Samples:
    air = noise(rng, LOOP, 70, 5000)
    air = unit(coloured(air, 1 / (200 + pitches(air))))
    voices = np.sum([_voice(rng, pitch) for pitch in np.geomspace(95, 215, 12)], axis=0)
    murmur = unit(band(_distant(rng, voices), 180, 900))
    # Faint and unevenly spaced, or the ear would learn the loop from them.
    near = mix((1.1, clack(rng, 0.8)), (3.9, 0.5 * pay(rng)), (5.6, clack(rng, 0.6)))
    chips = band(_distant(rng, fitted(near, LOOP)), 600, 3600)
    heard: Samples = 0.7 * air + murmur + 3 * chips / np.abs(chips).max()
    return heard
