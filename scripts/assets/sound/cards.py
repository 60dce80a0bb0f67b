"""This module synthesises the sounds of cards sliding, snapping and landing."""

import numpy as np
from numpy.random import Generator

from assets.sound.signals import (
    Cue,
    Samples,
    about,
    band,
    burst,
    mix,
    noise,
    normalised,
    ring,
    times,
)
from assets.sound.table import thud

_LANDS = 0.178  # seconds until a card lands, to match its animation


def _rub(rng: Generator, seconds: float, pitch: float, fastest: float) -> Samples:
    """Return a card sliding. `fastest` is the share of the time at which it is loudest."""
    progress = times(seconds) / seconds
    speed = np.sin(np.pi * progress ** (np.log(0.5) / np.log(fastest))) ** 2
    caught = rng.random(len(speed)) < 0.03 + 0.15 * speed
    grain = normalised(band(caught * rng.uniform(-1, 1, len(speed)), pitch * 0.7, pitch * 3.5))
    hush = noise(rng, seconds, pitch / 4, pitch)
    rubbed: Samples = speed**0.7 * (0.7 * hush + 0.65 * speed * grain)
    return rubbed


def _snap(rng: Generator, pitch: float) -> Samples:
    """Return a bent card springing flat, as many modes that are too brief to have a note."""
    modes = [
        (pitch * 2 ** rng.uniform(-1.3, 1.4), rng.normal(0, 0.3), about(rng, 0.0025, 0.5))
        for _ in range(18)
    ]
    body = ring(modes, 0.025, 0.0002)
    return mix(
        (0, body / np.abs(body).max()),
        (0, 0.3 * burst(rng, 0.003, pitch / 2, pitch * 2.6)),
        (0, 0.2 * burst(rng, 0.002, 6000, 13_000)),  # its cut edge
    )


def _land(rng: Generator) -> Samples:
    """Return a card landing: one edge touches, and the rest follows."""
    return mix(
        (0, 0.7 * _snap(rng, about(rng, 1600))),
        (0.001, 0.3 * thud(rng, 200, 0.011)),
        (about(rng, 0.005, 0.4), 0.22 * burst(rng, 0.011, 450, 2600)),
    )


def card_drawn(rng: Generator) -> Samples:
    """Return a card pulled out of the shoe and laid down."""
    lands = about(rng, _LANDS, 0.025)
    return mix(
        (0, 0.085 * _rub(rng, about(rng, 0.15), about(rng, 2900, 0.2), about(rng, 0.45, 0.25))),
        (about(rng, 0.085, 0.2), 0.22 * _snap(rng, about(rng, 3000))),  # the lip of the shoe
        (lands, _land(rng)),
        (lands, 0.04 * _rub(rng, about(rng, 0.08, 0.2), 1800, 0.2)),
    )


def card_pitched(rng: Generator) -> Samples:
    """Return a card flicked off the thumb, which flies in silence and then skids."""
    lands = about(rng, _LANDS, 0.025)
    return mix(
        (0, 0.1 * _rub(rng, about(rng, 0.045, 0.2), about(rng, 3600), 0.7)),
        (about(rng, 0.035, 0.2), 0.27 * _snap(rng, about(rng, 3600))),
        (lands, _land(rng)),
        (lands, 0.11 * _rub(rng, about(rng, 0.12), about(rng, 2100), 0.15)),
    )


def card_placed(rng: Generator) -> Samples:
    """Return a card put down by one edge and then let go."""
    lands = about(rng, _LANDS, 0.025)
    return mix(
        (about(rng, 0.03, 0.3), 0.06 * _rub(rng, about(rng, 0.09), about(rng, 2200), 0.4)),
        (lands - about(rng, 0.04, 0.25), 0.38 * _land(rng)),
        (lands, 0.9 * _snap(rng, about(rng, 2500))),
        (lands, 0.25 * thud(rng, 220, 0.009)),
    )


def flip(rng: Generator) -> Samples:
    return mix(
        (0, 0.08 * _rub(rng, 0.06, about(rng, 2200, 0.2), 0.6)),
        (about(rng, 0.018, 0.2), 0.6 * _snap(rng, about(rng, 2900))),
        (about(rng, 0.064), 0.85 * _land(rng)),
    )


def sweep(rng: Generator) -> Samples:
    edges = [
        (about(rng, start, 0.15), about(rng, 0.25, 0.4) * _snap(rng, about(rng, 2300, 0.25)))
        for start in (0.07, 0.115, 0.16, 0.2)
    ]
    return mix(
        (0, 0.1 * _rub(rng, 0.27, about(rng, 1700, 0.15), about(rng, 0.45, 0.2))),
        (0.1, 0.07 * _rub(rng, 0.16, about(rng, 3200), 0.6)),
        *edges,
        (about(rng, 0.255, 0.04), 0.5 * _land(rng)),
    )


def shuffle(rng: Generator) -> Samples:
    riffle: list[Cue] = []
    for pitch in (about(rng, 2000), about(rng, 2600)):  # a packet under each thumb
        start = rng.uniform(0, 0.015)
        while (progress := start / 0.46) < 1:
            level = about(rng, 0.2 + 0.45 * np.sin(np.pi * progress**1.3), 0.35)
            riffle.append((start, level * _snap(rng, pitch * (0.85 + 0.4 * progress))))
            start += about(rng, 0.029 - 0.016 * progress, 0.35)
    return mix(
        *riffle,
        (0.02, 0.035 * _rub(rng, 0.46, 1200, 0.6)),
        (0.49, 0.11 * _rub(rng, 0.18, about(rng, 2400), 0.6)),  # the packets are pushed together
        *(
            (about(rng, start, 0.012), level * mix((0, _land(rng)), (0, 0.3 * thud(rng, 240))))
            for start, level in ((0.695, 0.75), (0.79, 0.55))
        ),
    )


def cut(rng: Generator) -> Samples:
    """Return the plastic cut card going in: a thin slide, and a tick with a note in it."""
    pitch = about(rng, 1150, 0.08)
    modes = [
        (pitch * ratio, about(rng, level, 0.3), 0.013 / ratio**0.6)
        for ratio, level in ((1, 1), (1.62, 0.7), (2.76, 0.7), (3.9, 0.4), (5.4, 0.25))
    ]
    tick = mix((0, 0.4 * ring(modes, 0.09, 0.0002)), (0, 0.4 * _snap(rng, 3400)))
    lands = about(rng, 0.19, 0.06)
    return mix(
        (0, 0.07 * _rub(rng, 0.16, about(rng, 4400), 0.7)),
        (about(rng, 0.125), 0.45 * tick),
        (lands, tick),
        (lands, 0.25 * thud(rng)),
        (lands + about(rng, 0.032, 0.2), 0.3 * tick),
    )
