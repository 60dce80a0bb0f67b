"""This module works out the chance that each bet on the last hand wins a tournament.

One sample of the five seats' joint results serves every bet. docs/tournaments.md says what is assumed.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from game.engine.rules import Rules
from game.engine.state import SEATS
from game.matches.tournament.standings import RULES
from game.matches.tournament.styles import Style, Turn
from game.training import ready_charts
from game.training.chart_cache import strategy_key

if TYPE_CHECKING:
    from game.coach.counting.playbook import Playbook
    from game.coach.solver.dealer import Floats

EQUAL = 0.02  # chances closer than this are called equal
_SAMPLED_ROUNDS = 40_000  # a chance then has a standard error of a quarter of a point at most
_STEP = 5  # between the bets that are tried


class Advice(NamedTuple):
    chances: dict[int, float]  # of a few sensible bets, from the smallest up
    best: int
    opponents_bet: int  # as made, or as expected after the best bet


@lru_cache(maxsize=2)
def chart_play(rules: Rules) -> "Playbook":
    from game.coach.counting.playbook import Playbook

    chart = ready_charts.find(strategy_key(rules))
    assert chart, "a tournament's chart is ready-made"
    return Playbook(rules, chart)


@lru_cache(maxsize=2)
def joint_results(rules: Rules = RULES) -> "tuple[Floats, Floats]":
    """Return each way in which a round ends for five seats, as gains on one chip, and its chance."""
    import numpy as np  # off the frame loop

    from game.coach.counting.simulator import sampled_gains

    gains = sampled_gains(chart_play(rules), SEATS, _SAMPLED_ROUNDS)
    endings, times = np.unique(gains, axis=0, return_counts=True)
    return endings, times / times.sum()


def all_bets(turn: Turn, bet: int, later: Sequence[Style]) -> tuple[int, ...]:
    """Return everyone's bets if this one is made. `later` has the styles of those still to bet."""
    turn = turn.after(bet)
    for style in later:
        turn = turn.after(style(turn))
    return turn.bets


def chance_of(turn: Turn, bet: int, later: Sequence[Style], rules: Rules = RULES) -> float:
    """Return the chance of a place that matters after this bet. A tie for it counts as a share."""
    import numpy as np

    endings, weights = joint_results(rules)
    chips, bets = np.array(turn.chips), np.array(all_bets(turn, bet, later))
    gains = endings[:, : len(chips)]
    # Whoever cannot pay for a double or a split wins or loses only the bets that they can pay.
    most = chips // bets
    gains = np.where(abs(gains) >= 2, gains.clip(-most, most), gains)
    after = chips + bets * gains
    # Those who go out rank below all others, by their chips before the hand.
    after = np.where(after < rules.min_bet, chips - 2 * chips.max(), after)
    own = after[:, [turn.bettor]]
    above, level = (after > own).sum(axis=1), (after == own).sum(axis=1)
    return float(weights @ ((turn.places - above) / level).clip(0, 1))


def advise(turn: Turn, later: Sequence[Style]) -> Advice:
    least, most = RULES.min_bet, turn.most_of(turn.bettor)
    chances = {bet: chance_of(turn, bet, later) for bet in (*range(least, most, _STEP), most)}
    best = max(chances, key=lambda bet: (round(chances[bet], 3), bet % 50 == 0, -bet))
    theirs = all_bets(turn, best, later)[turn.opponent]
    sensible = sorted({least, best, turn.within_limits(theirs), most})
    return Advice({bet: chance_of(turn, bet, later) for bet in sensible}, best, theirs)
