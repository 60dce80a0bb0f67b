"""This module names the moves as they stand within a sentence."""

from game.engine.state import Action
from game.language import trc


def verb(action: Action | str) -> str:
    """Return a move as a lower-case infinitive, as in "it is best to stand"."""
    return {
        Action.HIT: trc("infinitive", "hit"),
        Action.STAND: trc("infinitive", "stand"),
        Action.DOUBLE: trc("infinitive", "double"),
        Action.SPLIT: trc("infinitive", "split"),
        Action.SURRENDER: trc("infinitive", "surrender"),
        Action.INSURE: trc("infinitive", "insure"),
        Action.DECLINE: trc("infinitive", "decline"),
    }[Action(action)]
