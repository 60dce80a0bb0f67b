"""This module chooses what a rival says in a match, so that no line comes twice."""

from collections.abc import Sequence

from game.language import tr
from game.matches.dealing import shuffled
from game.matches.rivals import Rival
from game.matches.scoring import CLEAN, MISTAKE, Scored

_HANDS_BETWEEN_COMPLIMENTS = 4


def last_words(rival: Rival, seed: str, player_has_won: bool) -> str:
    return tr(shuffled(rival.lines.defeat if player_has_won else rival.lines.victory, seed)[0])


def line_after(rival: Rival, seed: str, rounds: Sequence[Scored]) -> str:
    """Return what a rival says after these rounds. A rival who has run out of lines says nothing."""
    if not rounds:
        return tr(shuffled(rival.lines.greeting, seed)[0])
    *earlier, fitting = (_fitting(rival, number, each) for number, each in enumerate(rounds, 1))
    unsaid = shuffled(fitting, seed)[earlier.count(fitting) :]
    return tr(unsaid[0]) if unsaid else ""


def _fitting(rival: Rival, number: int, scored: Scored) -> tuple[str, ...]:
    if (scored.mark, scored.rivals_mark) == (MISTAKE, CLEAN):
        return rival.lines.gained
    # A rival who plays by the chart never falls behind, and so remarks on being kept up with.
    is_kept_up_with = not rival.habit and number % _HANDS_BETWEEN_COMPLIMENTS == 0
    if scored.mark == CLEAN and (scored.rivals_mark == MISTAKE or is_kept_up_with):
        return rival.lines.fell_behind
    return ()
