"""This module says what the rules let a hand do. The table and the coach both use it."""

from typing import NamedTuple

from game.engine.cards import ACE, TEN, Total, total_of, values_of
from game.engine.rules import Rules
from game.engine.state import Action, Hand

_DOUBLE_TOTALS = {"none": range(0), "any": range(21), "9-11": range(9, 12), "10-11": range(10, 12)}


class Holding(NamedTuple):
    """A holding is all that the rules need to know about a hand."""

    values: tuple[int, ...]
    from_split: bool = False
    hands: int = 1  # how many its seat has
    upcard: int = 0  # only surrender depends on it

    @classmethod
    def of(cls, hand: Hand, hands: int = 1, upcard: int = 0) -> "Holding":
        return cls(values_of(hand.cards), hand.from_split, hands, upcard)


def is_natural(rules: Rules, held: Holding) -> bool:
    return rules.naturals != "none" and not held.from_split and sorted(held.values) == [ACE, TEN]


def ruled_out_by_peek(rules: Rules, upcard: int) -> int | None:
    """Return the value that the dealer peeks for, and so cannot hold once play has begun."""
    return {ACE: TEN, TEN: ACE}.get(upcard) if rules.naturals == "peek" else None


def is_charlie(rules: Rules, total: Total, cards: int) -> bool:
    return 0 < rules.charlie <= cards and not total.bust


def is_open(rules: Rules, total: Total, cards: int) -> bool:
    """Return whether a hand can play on. A soft 21 can if its next card is a sure Charlie."""
    if is_charlie(rules, total, cards):
        return False
    return total.points < 21 or (total == (21, True) and cards == rules.charlie - 1)


def _is_open(rules: Rules, held: Holding) -> bool:
    return is_open(rules, total_of(held.values, rules.soft_aces), len(held.values))


def is_frozen_ace(rules: Rules, held: Holding) -> bool:
    """Return whether the hand is a split ace that may take only its second card."""
    return held.from_split and held.values[0] == ACE and not rules.hit_split_aces


def is_pair(held: Holding) -> bool:
    return len(held.values) == 2 and held.values[0] == held.values[1]


def may_hit(rules: Rules, held: Holding) -> bool:
    return _is_open(rules, held) and not is_frozen_ace(rules, held)


def may_double(rules: Rules, held: Holding) -> bool:
    return (
        len(held.values) == 2
        and may_hit(rules, held)
        and total_of(held.values, rules.soft_aces).points in _DOUBLE_TOTALS[rules.double]
        and (rules.double_after_split or not held.from_split)
    )


def may_split(rules: Rules, held: Holding) -> bool:
    aces_again = held.from_split and held.values[0] == ACE
    return is_pair(held) and held.hands < rules.max_hands and (rules.resplit_aces or not aces_again)


def may_surrender(rules: Rules, held: Holding) -> bool:
    first_move = len(held.values) == 2 and not held.from_split
    return rules.surrender and first_move and (rules.surrender_against_ace or held.upcard != ACE)


def actions_on(rules: Rules, held: Holding, can_pay: bool = True) -> frozenset[Action]:
    """Return the actions that a hand may take. A hand with none ends by itself.

    `can_pay` says whether the player can afford another bet.
    """
    if not _is_open(rules, held):
        return frozenset()
    allowed = {
        Action.HIT: may_hit(rules, held),
        Action.DOUBLE: can_pay and may_double(rules, held),
        Action.SPLIT: can_pay and may_split(rules, held),
        Action.SURRENDER: may_surrender(rules, held),
    }
    choices = {action for action, legal in allowed.items() if legal}
    return frozenset({Action.STAND, *choices} if choices else ())
