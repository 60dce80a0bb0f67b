"""This module synthesises the sound of the padded table being struck."""

from numpy.random import Generator

from assets.sound.signals import Samples, about, burst, mix, ring


def thud(rng: Generator, pitch: float = 170, decay: float = 0.014) -> Samples:
    """Return a thud, with upper modes that small speakers can play."""
    modes = [
        (about(rng, pitch * ratio, 0.07), level, decay / ratio**0.5)
        for ratio, level in ((1, 1), (1.7, 0.7), (2.6, 0.55), (3.9, 0.35), (5.5, 0.2))
    ]
    return mix((0, ring(modes, 8 * decay, 0.0015)), (0, 0.3 * burst(rng, decay / 2, 250, 1300)))
