"""This module synthesises the jingles' instruments. A note is a name such as "Db5"."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from assets.sound.signals import Samples, about, burst, faded, mix, noise, normalised, ring, times

Instrument = Callable[[Generator, float, float], Samples]  # given hertz, and seconds to ring
_NAMES = ("C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B")


def hertz_of(note: str) -> float:
    return 440 * 2 ** (int(note[-1]) - 4 + (_NAMES.index(note[:-1]) - 9) / 12)


def play(
    rng: Generator, instrument: Instrument, notes: str, gap: float, seconds: float, swell: float = 1
) -> Samples:
    """Play the notes about `gap` seconds apart, each `swell` times as loud as the last."""

    def start_of(place: int) -> float:
        lateness = rng.uniform(0, 0.1)
        return gap * (place + lateness) if place else 0

    return mix(
        *(
            (
                start_of(place),
                about(rng, swell**place, 0.08) * instrument(rng, hertz_of(note), seconds),
            )
            for place, note in enumerate(notes.split())
        )
    )


def vibraphone(rng: Generator, hertz: float, seconds: float) -> Samples:
    """Return a vibraphone's note, whose modes are at 1:4:10. Only the lowest wavers."""
    decay = seconds / 2.6
    fan = 1 - 0.3 * np.sin(np.pi * 5.2 * times(seconds)) ** 2
    yarn = 1 / (1 + (hertz / 1100) ** 2)  # a soft mallet gives a high bar few overtones
    overtones = [
        (hertz * 2, 0.035, decay / 2),
        (hertz * 3.995, about(rng, 0.4, 0.2) * yarn, decay / 3.5),
        (hertz * 9.9, 0.1 * yarn**2, 0.03),
    ]
    return mix(
        (0, fan * ring([(hertz, 1, decay)], seconds, 0.003)),
        (0, ring(overtones, seconds, 0.002)),
        (0, 0.06 * burst(rng, 0.005, 300, 1800)),
    )


def celesta(rng: Generator, hertz: float, seconds: float) -> Samples:
    """Return a celesta's note, whose overtones are out of tune and die at once."""
    decay = seconds / 3.5
    modes = [
        (hertz, 1, decay),
        (hertz * 1.0025, 0.2, decay),
        (hertz * 2, 0.12, decay / 2),
        (hertz * 2.756, about(rng, 0.25, 0.2), 0.05),
        (hertz * 5.404, 0.08, 0.018),
    ]
    return mix((0, ring(modes, seconds, 0.0012)), (0, 0.07 * burst(rng, 0.004, 500, 2500)))


def piano(rng: Generator, hertz: float, seconds: float) -> Samples:
    """Return a piano's note: two slightly detuned strings, struck an eighth of the way along."""
    modes = []
    for tuning in (0.9992, about(rng, 1.0008, 0.0004)):
        for partial in range(1, 13):
            pitch = hertz * tuning * partial * (1 + 0.0004 * partial**2) ** 0.5
            level = np.sin(np.pi * partial / 8) / partial**1.4 / (1 + (pitch / 1700) ** 3)
            modes.append((pitch, level, seconds / 3 / partial**0.6))
    return mix((0, ring(modes, seconds, 0.004)), (0, 0.05 * burst(rng, 0.008, 120, 900)))


def marimba(rng: Generator, hertz: float, seconds: float) -> Samples:
    modes = [(hertz, 1, seconds / 5), (hertz * 3.98, 0.4, 0.022), (hertz * 9.2, 0.1, 0.007)]
    return mix((0, ring(modes, seconds, 0.001)), (0, 0.16 * burst(rng, 0.003, 700, 3200)))


def horn(rng: Generator, hertz: float, seconds: float) -> Samples:
    """Return a muted trumpet's note, which slides up to pitch and brightens as it gets louder."""
    time = times(seconds)
    breath = (1 - np.exp(-time / 0.014)) * np.cos(np.pi / 2 * (time / seconds) ** 1.4) ** 2
    vibrato = 0.004 * np.minimum(time / 0.5, 1) * np.sin(2 * np.pi * about(rng, 5.4) * time)
    waver = 0.001 * np.interp(time, np.linspace(0, seconds, 24), rng.normal(size=24))
    bend = 1 - 0.022 * np.exp(-time / 0.025) + vibrato + waver
    phase = 2 * np.pi * hertz * np.cumsum(bend) * time[1]
    tone = np.zeros_like(time)
    for partial in range(1, int(6500 / hertz)):
        mute = 0.25 + np.exp(-((np.log2(partial * hertz / 1250) / 0.7) ** 2))
        level = mute / partial**0.8 / (1 + (partial * hertz / 3000) ** 4)
        tone += level * breath ** (0.8 + 0.3 * partial) * np.sin(partial * phase + about(rng, 1, 1))
    return mix((0, tone), (0, 0.025 * burst(rng, 0.018, 900, 3000)))


def bell(rng: Generator, hertz: float, seconds: float) -> Samples:
    """Return a desk bell's ring, in which each mode is a pair of pitches that beat."""
    modes = [
        (hertz * ratio + split, level * share, seconds / 4 / ratio**0.7)
        for ratio, level in ((1, 1), (2.66, 0.35), (4.9, 0.1))
        for split, share in ((0, 0.7), (about(rng, 5, 0.3) * ratio, 0.3))
    ]
    return ring(modes, seconds, 0.0005)


def glockenspiel(rng: Generator, hertz: float, seconds: float) -> Samples:
    """Return a glockenspiel's note, whose high modes ring on."""
    modes = [
        (hertz * ratio, about(rng, level, 0.2), seconds / 3.5 / ratio**0.6)
        for ratio, level in ((1, 1), (2.756, 0.55), (5.404, 0.3), (8.933, 0.14))
    ]
    return mix((0, ring(modes, seconds, 0.0006)), (0, 0.08 * burst(rng, 0.002, 4000, 12_000)))


def cymbal(rng: Generator, seconds: float, swell: float) -> Samples:
    """Return a cymbal that is rolled for `swell` seconds and then left to ring."""
    modes = [
        (2800 * 2 ** rng.uniform(0, 2.3), rng.normal(), about(rng, seconds / 4, 0.5))
        for _ in range(300)
    ]
    wash = noise(rng, seconds, 4000, 13_000) * np.exp(-5 * times(seconds) / seconds)
    struck = normalised(ring(modes, seconds, 0.002)) + 0.6 * normalised(
        faded(wash, 0.002, seconds / 4)
    )
    rolled = 1.5 * noise(rng, swell, 3500, 11_000) * (times(swell) / swell) ** 3
    return mix((0, faded(rolled, 0.002, 0.004)), (swell - 0.004, struck))
