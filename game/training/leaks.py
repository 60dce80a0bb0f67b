"""This module groups a player's mistakes into leaks, which are mistakes of one kind."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from game.coach.chart import Cell
from game.engine.cards import ACE
from game.engine.state import Action
from game.language import mark, tr, trc
from game.storage.history.records import Mistake

_UPCARDS = {"a low card": (2, 3, 4, 5, 6), "a high card": (7, 8, 9, 10, ACE)}
_HANDS = {
    "pairs": ("pair", range(1, 11)),
    "soft hands": ("soft", range(12, 22)),
    "11 or less": ("hard", range(2, 12)),
    "12 to 16": ("hard", range(12, 17)),
    "17 or more": ("hard", range(17, 22)),
}
# A mistake is named after the first of these that it made or missed.
_HABITS = {
    Action.SURRENDER: (
        mark("You surrender too readily with {hands} against {upcard}"),
        mark("You miss surrenders with {hands} against {upcard}"),
    ),
    Action.SPLIT: (
        mark("You split too many {hands} against {upcard}"),
        mark("You miss splits of {hands} against {upcard}"),
    ),
    Action.DOUBLE: (
        mark("You double too freely on {hands} against {upcard}"),
        mark("You miss doubles on {hands} against {upcard}"),
    ),
    Action.STAND: (
        mark("You stand too soon on {hands} against {upcard}"),
        mark("You hit too often on {hands} against {upcard}"),
    ),
}


class Leak(NamedTuple):
    habit: str
    times: int
    cost: float
    cells: list[Cell]  # the hands to drill; none, for insurance


def leaks_of(mistakes: Iterable[Mistake]) -> list[Leak]:
    """Return the leaks that some mistakes show, the costliest first."""
    groups = defaultdict[str, list[Mistake]](list)
    cells = defaultdict[str, set[Cell]](set)
    for mistake in mistakes:
        habit, alike = _habit_of(mistake)
        groups[habit].append(mistake)
        cells[habit] |= alike
    leaks = (
        Leak(habit, sum(m.times for m in group), sum(m.cost for m in group), sorted(cells[habit]))
        for habit, group in groups.items()
    )
    return sorted(leaks, key=lambda leak: -leak.cost)


def _habit_of(mistake: Mistake) -> tuple[str, set[Cell]]:
    """Return a mistake's kind in words, and the cells in which that kind can be made."""
    if mistake.kind == "insurance":
        took_it = mistake.action == Action.INSURE
        return tr("You insure when it is a poor bet") if took_it else tr(
            "You miss good insurance"
        ), set()
    move = next((each for each in _HABITS if each in (mistake.action, mistake.best)), Action.STAND)
    cell = Cell(*mistake[:3])
    kind, number = cell.kind.partition("-")[0], cell.number
    if kind == "pair" and move is not Action.SPLIT:
        kind, number = ("soft", 12) if number == ACE else ("hard", 2 * number)
    fitting = (name for name, group in _HANDS.items() if group[0] == kind and number in group[1])
    hands = next(fitting, "17 or more")
    against = "a low card" if cell.upcard in _UPCARDS["a low card"] else "a high card"
    kind, numbers = _HANDS[hands]
    alike = {Cell(kind, each, upcard) for each in numbers for upcard in _UPCARDS[against]}
    habit = _HABITS[move][move != mistake.action]
    return tr(habit, hands=_in_words(hands), upcard=_in_words(against)), {cell, *alike}


def _in_words(group: str) -> str:
    return {
        "a low card": trc("in a leak", "a low card"),
        "a high card": trc("in a leak", "a high card"),
        "pairs": trc("in a leak", "pairs"),
        "soft hands": trc("in a leak", "soft hands"),
        "11 or less": trc("in a leak", "11 or less"),
        "12 to 16": trc("in a leak", "12 to 16"),
        "17 or more": trc("in a leak", "17 or more"),
    }[group]
