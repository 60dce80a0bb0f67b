"""This module finds the true counts at which the best move changes, for one table and system.

Each move's value is taken to be a straight line in the true count, whose slope follows from the
effects of removal.
"""

from collections.abc import Callable, Iterator
from math import erf, sqrt

from game.coach.chart import Chart
from game.coach.counting.effects import Effects, MoveEffects, Question
from game.coach.counting.playbook import INSURANCE, ORDER, Index, chart_makes
from game.coach.counting.ramp import USUAL_RAMP, bet_at
from game.coach.counting.systems import DECK_SIZE, MOST_COUNT, System
from game.coach.decision import TIE, counts, full_shoe
from game.engine import insurance
from game.engine.cards import ACE, TEN
from game.engine.rules import Rules
from game.engine.state import Action

_MAX_INDEX = 10  # in Hi-Lo; further out, the lines bend and the counts hardly come
_MIN_WORTH = 2e-7
_DEPTHS = 12


def find_indices(rules: Rules, chart: Chart, effects: Effects, system: System) -> list[Index]:
    """Return a system's indices for a table, the most valuable first."""
    weights = _weights(rules, system)
    questions = [*effects.questions, *([_insurance(rules)] if rules.insurance else [])]
    found = [
        index
        for question in questions
        for index in _changes(rules, chart, question, system, weights)
        if index.worth > _MIN_WORTH and chart.is_needed(index.cell)
    ]
    return sorted(found, key=lambda index: (-index.worth, index.cell, index.threshold))


def _insurance(rules: Rules) -> Question:
    tens = full_shoe(rules)[TEN - 1]
    cards = DECK_SIZE * rules.decks - 1
    value = insurance.expected_gain(tens / cards)
    removals = tuple(
        insurance.expected_gain((tens - (gone == TEN)) / (cards - 1)) - value
        for gone in range(ACE, TEN + 1)
    )
    worths = {
        Action.INSURE: MoveEffects(value, removals),
        Action.DECLINE: MoveEffects(0, (0,) * 10),
    }
    return Question(INSURANCE, Action.INSURE, 1 / 13, counts((ACE,)), worths)


def _weights(rules: Rules, system: System) -> dict[int, float]:
    """Return the stake at each floored true count: how often it comes, times a usual bet."""
    cards = DECK_SIZE * rules.decks
    weights = dict.fromkeys(range(-MOST_COUNT, MOST_COUNT + 1), 0.0)
    for depth in range(_DEPTHS):
        seen = 3 + (cards - 4) * rules.penetration / 100 * (depth + 0.5) / _DEPTHS
        spread = DECK_SIZE * sqrt(2 * system.variance * seen / (cards - seen) / (cards - 1))
        for count in weights:
            bet = bet_at(USUAL_RAMP, count * 100 // system.reach(100)) if rules.betting else 1
            weights[count] += bet * (erf((count + 1) / spread) - erf(count / spread)) / 2 / _DEPTHS
    return weights


def _line(
    rules: Rules, question: Question, worth: MoveEffects, system: System
) -> Callable[[int], float]:
    """Return a function that gives a move's value in the middle of each floored true count."""
    cards = DECK_SIZE * rules.decks - sum(question.seen)
    running = sum(tag * seen for tag, seen in zip(system.tags, question.seen, strict=True))
    slope = system.slope(worth.removals, round(cards))
    return lambda count: worth.value + slope * (count + 0.5 - running * DECK_SIZE / cards)


def _changes(
    rules: Rules, chart: Chart, question: Question, system: System, weights: dict[int, float]
) -> Iterator[Index]:
    lines = {move: _line(rules, question, worth, system) for move, worth in question.worths.items()}
    own = lines.pop(question.move)
    if not lines:
        return
    rivals = {count: max(lines, key=lambda move: lines[move](count)) for count in weights}
    leads = {count: own(count) - lines[rival](count) for count, rival in rivals.items()}
    usual = question.move is not Action.INSURE and chart_makes(
        chart, question.cell, question.move, question.worths
    )
    first = chart.moves.get(question.cell, (Action.HIT,))[0]
    behind = first if first in ORDER and ORDER.index(first) < ORDER.index(question.move) else None
    furthest = system.reach(_MAX_INDEX)
    for count in range(-furthest, furthest + 1):
        if (makes := leads[count] > TIE) != (leads[count - 1] > TIE):
            rises = makes != usual
            side = (other for other in weights if (other >= count) == rises)
            gain = sum(
                weights[other] * abs(leads[other])
                for other in side
                if (leads[other] > TIE) != usual
            )
            plays = (question.move, rivals[count - 1]) if makes else (rivals[count], question.move)
            yield Index(question.cell, count, *plays, question.chance * gain, rises, behind)
