"""This module synthesises the sounds of clay chips, as small, stiff, well-damped discs."""

import numpy as np
from numpy.random import Generator

from assets.sound.signals import Cue, Samples, about, burst, faded, mix, noise, ring
from assets.sound.table import thud

_FREE_DISC = (1, 1.73, 2.33, 3.91, 4.11)  # a disc's modes, as multiples of the lowest


def _knock(rng: Generator, discs: tuple[float, float], force: float) -> Samples:
    """Return one contact between two discs of these pitches. More force makes it brighter."""
    brightest = 3500 + 4000 * force
    modes = [
        (
            hertz,
            rng.choice((-1, 1)) * rng.uniform(0.5, 1) / (1 + (hertz / brightest) ** 2),
            about(rng, 42, 0.25) / (np.pi * hertz),  # clay is well damped, so it dies fast
        )
        for hertz in np.outer(discs, _FREE_DISC).flat
    ]
    gap = (about(rng, 1250, 0.15), 0.45, 0.003)  # the air squeezed from between the faces
    body = ring([*modes, gap], 0.05, 0.0001)
    return force * mix((0, body / np.abs(body).max()), (0, 0.2 * burst(rng, 0.0012, 1500, 8000)))


def clack(rng: Generator, force: float = 1, pitch: float = 2500) -> Samples:
    """Return a chip landing on another and rocking flat in ever quicker bounces."""
    discs = about(rng, pitch, 0.05), about(rng, pitch * 1.17, 0.05)
    cues: list[Cue] = [(0, 0.1 * force * thud(rng, 220, 0.01))]
    start = 0.0
    gap = about(rng, 0.022, 0.35)
    for _ in range(4):
        cues.append((start, _knock(rng, discs, force)))
        start = start + gap
        gap = gap * 0.62
        force = force * about(rng, 0.42, 0.25)
    return mix(*cues)


def _slide(rng: Generator, seconds: float) -> Samples:
    return faded(noise(rng, seconds, 350, about(rng, 1700)), 0.4 * seconds, 0.6 * seconds)


def _counted(rng: Generator, count: int, seconds: float) -> Samples:
    """Return chips being counted onto a stack, each lower in pitch, and the last the loudest."""
    gap = seconds / (count - 1)
    cues = []
    for place in range(count):
        force = 1 if place == count - 1 else rng.uniform(0.55, 0.9)
        start = gap * (place + rng.uniform(-0.2, 0.2)) if place else 0
        cues.append((start, clack(rng, force, 2700 - 55 * place)))
    return mix(*cues)


def chip_dropped(rng: Generator) -> Samples:
    return mix((0, 0.08 * thud(rng)), (0.002, clack(rng, 1, about(rng, 2500, 0.08))))


def chip_set_down(rng: Generator) -> Samples:
    """Return a chip touching a stack with its rim and then falling flat."""
    pitch = about(rng, 2650, 0.08)
    return mix((0, clack(rng, 0.5, pitch)), (about(rng, 0.04, 0.25), clack(rng, 1, pitch)))


def chip_tossed(rng: Generator) -> Samples:
    """Return a chip landing on the felt and sliding into others."""
    meets = about(rng, 0.06, 0.2)
    return mix(
        (0, 0.3 * thud(rng, 260, 0.009)),
        (0.004, 0.04 * _slide(rng, meets)),
        (meets, clack(rng, 0.85, about(rng, 2300, 0.08))),
    )


def take(rng: Generator) -> Samples:
    """Return a hand closing on a stack and drawing it away."""
    jostles = [
        (about(rng, start, 0.2), clack(rng, force, 2050))
        for start, force in ((0.004, 0.65), (0.045, 0.45), (0.14, 0.2), (0.22, 0.25))
    ]
    return mix(*jostles, (0.03, 0.035 * _slide(rng, 0.26)))


def pay(rng: Generator) -> Samples:
    return _counted(rng, int(rng.integers(4, 6)), about(rng, 0.23, 0.06))


def pay_big(rng: Generator) -> Samples:
    """Return two stacks being counted out and pushed across together."""
    return mix(
        (0, 0.85 * _counted(rng, 6, 0.19)),
        (about(rng, 0.27, 0.05), _counted(rng, 8, 0.25)),
        (0.42, 0.03 * _slide(rng, 0.2)),
        (0.52, 0.12 * thud(rng, 150, 0.02)),
    )
