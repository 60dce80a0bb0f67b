"""This module lists every sound and writes it to sprites/sounds/. A file's name is its random seed."""

from collections.abc import Callable, Iterator

from numpy.random import Generator, default_rng

from assets import SPRITES
from assets.sound import cards, chips, jingles, room
from assets.sound.mastering import compressed, levelled, started_at_quietest, trimmed, write
from assets.sound.signals import Samples

FOLDER = SPRITES / "sounds"
EffectMaker = Callable[[Generator], Samples]

# Each effect has its makers, its seconds with the echo, its decibels and its number of variants.
EFFECTS: dict[str, tuple[list[EffectMaker], float, float, int]] = {
    "card": ([cards.card_drawn, cards.card_pitched, cards.card_placed], 0.36, -35, 9),
    "flip": ([cards.flip], 0.16, -35, 4),
    "sweep": ([cards.sweep], 0.38, -34.5, 3),
    "shuffle": ([cards.shuffle], 0.92, -33, 3),
    "cut": ([cards.cut], 0.36, -33, 3),
    "chip": ([chips.chip_dropped, chips.chip_set_down, chips.chip_tossed], 0.22, -36, 9),
    "take": ([chips.take], 0.38, -35, 3),
    "pay": ([chips.pay], 0.38, -33.5, 4),
    "pay-big": ([chips.pay_big], 0.68, -31.5, 3),
}
# Where the shoe and the discards are, from -1 at the left to 1 at the right.
SIDES = {"card": 0.1, "cut": 0.2, "sweep": -0.2}

# Each jingle has its maker, its seconds, its decibels and the notes of each variant.
JINGLES: dict[str, tuple[Callable[[Generator, str], Samples], float, float, str]] = {
    "win": (jingles.win, 0.65, -28.2, "F5 Bb5, Db5 F5, Eb5 Ab5, Db5 Ab5"),
    "win-good": (jingles.win_good, 1.0, -26, "Db5 F5 Ab5, Ab4 Eb5 F5, Db5 Eb5 Ab5"),
    "win-big": (jingles.win_big, 1.4, -23.8, "Ab4 Db5 F5 Ab5, Db5 Eb5 F5 Bb5, Bb4 Db5 Eb5 Ab5"),
    "win-huge": (
        jingles.win_huge,
        1.8,
        -21.5,
        "Ab4 Bb4 Db5 Eb5 Ab5 Bb5, Eb4 Ab4 Db5 Eb5 F5 Ab5, F4 Ab4 Bb4 Eb5 Ab5 Bb5",
    ),
    "natural": (
        jingles.natural,
        1.4,
        -23,
        "Ab4 Db5 F5/Gb4 C5 Eb5, F4 Bb4 Db5/Eb4 Ab4 C5, Bb4 F5 Ab5/Ab4 Eb5 Gb5",
    ),
    "double": (jingles.double, 0.45, -27.5, "Db5 Ab5, Ab4 Db5 Db6, Ab4 Ab5"),
    "twenty-one": (jingles.twenty_one, 0.42, -30, "Db6 Ab6 Db7, F6 Ab6 Eb7, Eb6 Bb6 Db7"),
    "bust": (jingles.bust, 0.58, -29.5, "Db5 Bb4 F4, C5 Ab4 F4, Db5 Ab4 Gb4"),
    "loss": (jingles.loss, 0.72, -31.5, "Db5 Bb4, F5 C5, C5 Bb4"),
    "push": (jingles.push, 0.46, -31.5, "Ab4 Ab4, Eb5 Eb5, Bb4 Bb4"),
    "stamp": (jingles.stamp, 0.6, -30, "Ab6, Db7, F6"),
}


def _seeded(name: str) -> Generator:
    return default_rng(list(name.encode()))


def sounds() -> Iterator[tuple[str, Samples]]:
    """Yield the name and the stereo samples of every variant of every sound."""
    for name, (makers, seconds, decibels, variants) in EFFECTS.items():
        for number in range(1, variants + 1):
            rng = _seeded(stem := f"{name}-{number}")
            dry = makers[number % len(makers)](rng)
            heard = room.with_echo(rng, dry, 0.14, 0.45, SIDES.get(name, 0))
            yield stem, levelled(trimmed(heard, seconds), decibels)
    for name, (perform, seconds, decibels, scores) in JINGLES.items():
        for number, notes in enumerate(scores.split(", "), 1):
            rng = _seeded(stem := f"{name}-{number}")
            heard = room.with_echo(rng, perform(rng, notes), 0.2, 0.7 * seconds, 0)
            yield stem, levelled(trimmed(compressed(heard), seconds), decibels)
    yield "room-1", levelled(started_at_quietest(room.ambience(_seeded("room-1"))), -44)


def make() -> None:
    made = list(sounds())  # first, so that a failure leaves the old set whole
    FOLDER.mkdir(exist_ok=True)
    for old in FOLDER.glob("*.ogg"):
        old.unlink()
    for stem, pair in made:
        write(FOLDER / f"{stem}.ogg", pair)
