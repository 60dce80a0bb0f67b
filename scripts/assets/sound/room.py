"""This module synthesises the card room's echo and its background noise."""

import numpy as np
from numpy.random import Generator

from assets.sound.cards import shuffle
from assets.sound.chips import clack, pay, take
from assets.sound.signals import (
    RATE,
    Samples,
    about,
    band,
    faded,
    filtered,
    fitted,
    frequencies,
    mix,
    noise,
    normalised,
    times,
)

LOOP = 24.0
_VOWELS = ((730, 1090), (530, 1840), (400, 2000), (570, 840), (440, 1020), (500, 1500))


def _echo(rng: Generator, seconds: float) -> Samples:
    """Return the room's impulse response, in which the treble dies first."""
    time = times(seconds)
    tail = np.zeros_like(time)
    for low, high, lasts in ((150, 900, 1), (900, 3000, 0.8), (3000, 9000, 0.5)):
        tail += noise(rng, seconds, low, high) * 1000 ** (-time / (seconds * lasts))
    echo = mix((0.007, faded(tail, 0.01, 0.05)))
    for delay in (0.0083, 0.0137, 0.0211):  # the ceiling and the nearest walls
        echo[round(about(rng, delay) * RATE)] += 0.07 / delay
    scaled: Samples = echo / np.linalg.norm(echo)
    return scaled


def with_echo(rng: Generator, dry: Samples, wet: float, seconds: float, side: float) -> Samples:
    """Return a mono sound in stereo, with `wet` as the echo's level and `side` as its pan."""
    shared, parted = (wet * np.convolve(dry, _echo(rng, seconds)) for _ in range(2))
    middle, apart = mix((0, dry), (0, shared)), mix((0, side * dry), (0, parted))
    return np.array([middle - apart, middle + apart])


def _syllable(rng: Generator, pitch: float) -> Samples:
    seconds = rng.uniform(0.12, 0.3)
    glide = np.linspace(about(rng, pitch, 0.15), about(rng, pitch, 0.15), round(seconds * RATE))
    buzz = np.cumsum(glide) / RATE % 1 - 0.5 + 0.15 * rng.normal(size=len(glide))
    hertz = frequencies(buzz)
    mouth = [1 / (1 + ((hertz - formant) / 110) ** 2) for formant in rng.choice(_VOWELS)]
    return faded(normalised(filtered(buzz, np.sum(mouth, axis=0))), 0.35 * seconds, 0.6 * seconds)


def _voice(rng: Generator, pitch: float) -> Samples:
    """Return one person's murmur for the whole loop, starting at a random place in it."""
    cues = []
    start = 0.0
    while start < LOOP - 0.3:
        cues.append((start, rng.uniform(0.4, 1) * _syllable(rng, pitch)))
        start += rng.uniform(0.12, 0.26) if rng.random() < 0.87 else rng.uniform(0.5, 1.1)
    return np.roll(fitted(mix(*cues), LOOP), rng.integers(round(LOOP * RATE)))


def _distant(rng: Generator, near: Samples) -> Samples:
    """Return only the echo of a loop, wrapped round so that it has no seam."""
    return np.fft.irfft(np.fft.rfft(near) * np.fft.rfft(_echo(rng, 0.9), len(near)))


def _other_tables(rng: Generator) -> Samples:
    """Return chips and shuffles at uneven gaps, so that the ear does not learn the loop."""
    cues = []
    start = rng.uniform(0, 2)
    while start < LOOP - 1:
        make = (clack, clack, pay, take, shuffle)[rng.integers(5)]
        cues.append((start, rng.uniform(0.3, 1) * make(rng)))
        start += rng.uniform(1.2, 5)
    return fitted(mix(*cues), LOOP)


def ambience(rng: Generator) -> Samples:
    """Return the stereo background loop of air, voices and other tables."""
    voices = np.array([_voice(rng, pitch) for pitch in np.geomspace(95, 215, 12)])
    rightwards = rng.permutation(np.linspace(0, 1, len(voices)))
    ears = []
    for nearness in (1 - rightwards, rightwards):
        air = noise(rng, LOOP, 70, 5000)
        air = normalised(filtered(air, 1 / (200 + frequencies(air))))
        murmur = normalised(band(_distant(rng, np.sqrt(nearness) @ voices), 180, 1300))
        tables = band(_distant(rng, _other_tables(rng)), 600, 5000)
        ears.append(0.45 * air + murmur + 4.5 * tables / np.abs(tables).max())
    return np.array(ears)
