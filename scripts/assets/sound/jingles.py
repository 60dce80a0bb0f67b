"""This module plays the jingles in D flat. Wins keep to five of its notes, so any two can overlap."""

from numpy.random import Generator

from assets.sound.instruments import (
    bell,
    celesta,
    cymbal,
    glockenspiel,
    horn,
    marimba,
    piano,
    play,
    vibraphone,
)
from assets.sound.signals import Samples, about, burst, mix
from assets.sound.table import thud


def _raised(notes: str, octaves: int) -> str:
    return " ".join(f"{note[:-1]}{int(note[-1]) + octaves}" for note in notes.split())


def win(rng: Generator, notes: str) -> Samples:
    """Return the smallest win's jingle. Each greater win adds more bright, metallic notes."""
    return mix(
        (0, play(rng, vibraphone, notes, 0.085, 0.6, 1.15)),
        (0.088, 0.32 * play(rng, glockenspiel, _raised(notes.split()[-1], 2), 0, 0.5)),
    )


def win_good(rng: Generator, notes: str) -> Samples:
    return mix(
        (0, play(rng, vibraphone, notes, 0.085, 0.85, 1.12)),
        (0, 0.32 * play(rng, glockenspiel, _raised(notes, 2), 0.085, 0.7, 1.12)),
        (0.17, 0.45 * play(rng, piano, "Db4 Ab4", 0.01, 0.85)),
    )


def win_big(rng: Generator, notes: str) -> Samples:
    return mix(
        (0, play(rng, vibraphone, notes, 0.08, 1.1, 1.08)),
        (0, 0.36 * play(rng, glockenspiel, _raised(notes, 2), 0.08, 0.9, 1.08)),
        (0, 0.1 * cymbal(rng, 1.1, 0.24)),
        (0.24, 0.55 * play(rng, piano, "Db3 Ab3 F4 Bb4", 0.014, 1.2)),
        (0.33, 0.4 * play(rng, celesta, "Db6 F6", 0.08, 0.95)),
    )


def win_huge(rng: Generator, notes: str) -> Samples:
    """Return the greatest win's jingle: a run over a suspended dominant, and then the tonic."""
    return mix(
        (0, 0.4 * play(rng, piano, "Ab2 Ab3 Eb4 Bb4", 0.012, 0.55)),
        (0, 0.8 * play(rng, vibraphone, notes, 0.07, 1.2, 1.06)),
        (0, 0.36 * play(rng, glockenspiel, _raised(notes, 2), 0.07, 0.8, 1.06)),
        (0, 0.2 * cymbal(rng, 1.4, 0.43)),
        (0.43, 0.7 * play(rng, piano, "Db2 Db3 Ab3 F4 Bb4 Eb5", 0.016, 1.7)),
        (0.46, 0.55 * play(rng, vibraphone, "F5 Db6", 0.03, 1.6)),
        (0.56, 0.5 * play(rng, glockenspiel, "F6 Ab6 Db7 F7 Ab7", 0.085, 1.0, 0.92)),
    )


def natural(rng: Generator, voices: str) -> Samples:
    """Return a blackjack's fanfare. `voices` is two chords with a slash between them."""
    call, dip = voices.split("/")
    return mix(
        (0, 0.9 * play(rng, horn, call, 0.004, 0.17)),
        (0.17, 0.7 * play(rng, horn, dip, 0.004, 0.12)),
        (0.27, play(rng, horn, call, 0.005, 1.0)),
        (0.27, 0.7 * play(rng, piano, "Db3 Ab3", 0.008, 1.0)),
        (0.12, 0.14 * cymbal(rng, 1.1, 0.15)),
        (0.28, 0.3 * play(rng, bell, "Ab6", 0, 1.1)),
    )


def double(rng: Generator, notes: str) -> Samples:
    """Return two marimba strikes, which stand out from the win's jingle that plays with them."""
    return mix(
        *(
            (start, level * mix((0, play(rng, marimba, notes, 0.003, 0.28)), (0, 0.3 * thud(rng))))
            for start, level in ((0, 0.8), (about(rng, 0.135, 0.04), 1))
        )
    )


def twenty_one(rng: Generator, notes: str) -> Samples:
    return play(rng, celesta, notes, 0.036, 0.36, 1.1)


def bust(rng: Generator, notes: str) -> Samples:
    return mix(
        (0, 0.9 * thud(rng, 115, 0.035)), (0.035, play(rng, piano, notes, 0.085, 0.36, 0.95))
    )


def loss(rng: Generator, notes: str) -> Samples:
    """Return a fall into the relative minor, high enough for a laptop's speakers."""
    return play(rng, piano, notes, 0.17, 0.6, 0.85)


def push(rng: Generator, notes: str) -> Samples:
    """Return a repeated note, which neither rises nor falls."""
    return mix(
        (0, play(rng, vibraphone, notes, 0.15, 0.26, 0.85)),
        (0, 0.5 * play(rng, piano, notes, 0.15, 0.26, 0.85)),
    )


def stamp(rng: Generator, note: str) -> Samples:
    """Return the cashier's rubber stamp, followed by a bell."""
    lands = about(rng, 0.035, 0.15)
    return mix(
        (0, 0.12 * burst(rng, 0.003, 1500, 5000)),
        (lands, 0.6 * thud(rng, 190, 0.018)),
        (lands, 0.3 * burst(rng, 0.007, 600, 3200)),
        (lands + 0.06, 0.35 * play(rng, bell, note, 0, 0.55)),
    )
