"""This module decides the rivals' bets in a tournament, from what everyone can see."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from game.matches.tournament.standings import RULES

_LEAST = RULES.min_bet
_FLAT_BET = 50
_ENDGAME = 4  # hands, before which a finalist only keeps their chips


class Turn(NamedTuple):
    """This is all that a player knows when it is their turn to bet."""

    chips: tuple[float, ...]  # of those who play this hand, in the order of betting
    bets: tuple[int, ...]  # those made so far
    places: int  # how many of them win or go on
    hands_left: int  # with this one

    @property
    def bettor(self) -> int:
        return len(self.bets)

    @property
    def own(self) -> float:
        return self.chips[self.bettor]

    @property
    def opponent(self) -> int:
        """The one to finish ahead of: whoever holds the last place that matters, or is next to it."""
        others = [other for other in range(len(self.chips)) if other != self.bettor]
        return sorted(others, key=lambda other: -self.chips[other])[self.places - 1]

    def most_of(self, player: int) -> int:
        return min(int(self.chips[player]), RULES.max_bet)

    def within_limits(self, bet: float) -> int:
        return max(_LEAST, min(ceil(bet), self.most_of(self.bettor)))

    def after(self, bet: int) -> "Turn":
        return self._replace(bets=(*self.bets, bet))


Style = Callable[[Turn], int]


def timid(turn: Turn) -> int:
    return turn.within_limits(2 * _LEAST if turn.own > RULES.starting_chips else _LEAST)


def flat(turn: Turn) -> int:
    return turn.within_limits(_FLAT_BET)


def chasing(turn: Turn) -> int:
    """Bet enough to win back all that has been lost."""
    return turn.within_limits(
        _LEAST * ceil((RULES.starting_chips - turn.own) / _LEAST) + 2 * _LEAST
    )


def reckless(turn: Turn) -> int:
    return turn.within_limits(_FLAT_BET * ceil(turn.own / 3 / _FLAT_BET))


def expert(turn: Turn) -> int:
    """Protect a lead by matching the nearest threat, and go against the leader from behind."""
    if turn.hands_left > _ENDGAME:
        return _LEAST
    other = turn.opponent
    lead = turn.own - turn.chips[other]
    theirs = turn.bets[other] if other < turn.bettor else None
    if lead > 0 and theirs is not None:
        return turn.within_limits(theirs)
    if lead > 0:  # on the last hand, stay ahead even of their largest win
        is_last = turn.hands_left == 1
        return turn.within_limits(turn.most_of(other) - lead + _LEAST if is_last else _LEAST)
    if theirs is not None and theirs + lead > _LEAST:
        return _LEAST  # their loss is enough
    # A win must pass them: even their own win, if their bet is known.
    return turn.within_limits(-lead + (theirs or _FLAT_BET) + 2 * _LEAST)


_IN_CHARACTER = {
    **dict.fromkeys(("mabel", "prudence"), timid),
    **dict.fromkeys(("gus", "vivian"), flat),
    **dict.fromkeys(("captain", "lucky"), chasing),
    **dict.fromkeys(("rex", "duke"), reckless),
}


def style_of(rival: str, is_the_final: bool) -> Style:
    """Return how a rival bets. All bet well in a final, and a person, with no id, is assumed to."""
    return expert if is_the_final else _IN_CHARACTER.get(rival, expert)
