"""This module finds cards for hands that players name by their total, as a chart does."""

import re
from functools import lru_cache
from itertools import combinations_with_replacement

from game.coach.chart import UPCARDS, Cell, cell_of, near_a_charlie
from game.coach.decision import Decision, full_shoe
from game.engine.cards import ACE, TEN, parse_values, total_of
from game.engine.hand_rules import Holding, actions_on
from game.engine.rules import Rules

_TOTAL = re.compile(r"(?P<kind>hard|soft|h|s)?[\s-]*(?P<points>[4-9]|1\d|2[01])")
_PLURALS = (
    "aces",
    "twos",
    "threes",
    "fours",
    "fives",
    "sixes",
    "sevens",
    "eights",
    "nines",
    "tens",
)


def cards_of_total(rules: Rules, typed: str, gone: tuple[int, ...] = ()) -> tuple[int, ...] | None:
    """Return typical cards for text such as "16", "soft 18" or "pair of 8s", or else None."""
    text = " ".join(typed.lower().split())
    if pair := re.fullmatch(r"pair(?: of)? (10|[2-9atjqk])'?s?", text):
        return 2 * parse_values(pair[1])
    if (plural := re.sub("^pair (of )?", "", text)) in _PLURALS:
        return (_PLURALS.index(plural) + 1,) * 2
    named = _TOTAL.fullmatch(text)
    if not named:
        return None
    total = (int(named["points"]), named["kind"] in ("soft", "s"))
    hands = [
        hand
        for size in (2, 3)
        for hand in combinations_with_replacement((*range(TEN, ACE, -1), ACE), size)
        if total_of(hand, rules.soft_aces) == total
        and all((*hand, *gone).count(value) <= full_shoe(rules)[value - 1] for value in hand)
    ]
    if not hands:
        raise ValueError(f"no hand makes {text} from the cards left under these rules")
    return min(hands, key=lambda hand: (len(hand), hand[0] == hand[1]))


@lru_cache(maxsize=8)
def hands_by_cell(rules: Rules) -> dict[Cell, list[tuple[int, ...]]]:
    """Return the hands that can be dealt for each cell of the chart, the most usual first."""
    found: dict[Cell, list[tuple[int, ...]]] = {}
    for size in (2, *near_a_charlie(rules)):
        hands = combinations_with_replacement((*range(TEN, ACE, -1), ACE), size)
        for hand in sorted(hands, key=lambda hand: -len(set(hand))):
            # Three alike at most, so that a single deck has one left to show.
            if max(map(hand.count, hand)) < 4 and (legal := actions_on(rules, Holding(hand))):
                for upcard in UPCARDS:
                    cell = cell_of(rules, hand, upcard, legal)
                    found.setdefault(cell, []).append(hand)
    return found


def decision_for(rules: Rules, cell: Cell) -> Decision | None:
    """Return the decision on a typical hand of the cell, off a fresh shoe, if there is one."""
    hands = hands_by_cell(rules).get(cell) or hands_by_cell(rules).get(cell.plain)
    if hands:
        return Decision.first(rules, hands[0], cell.upcard)
    pair = {("hard", 4): 2, ("hard", 20): TEN, ("soft", 12): ACE}.get(cell[:2])
    if cell.kind == "pair":
        pair = cell.number
    return Decision.first(rules, (pair, pair), cell.upcard) if pair else None
