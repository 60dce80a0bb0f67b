"""This module finds the true counts at which the best move changes, for one table and system.

Each move's value is taken to be a straight line in the true count, whose slope follows from the
effects of removal.
"""

from collections.abc import Iterator
from math import floor

from game.coach.chart import Chart
from game.coach.counting.effects import Effects, MoveEffects, Question
from game.coach.counting.playbook import INSURANCE, ORDER, Index, chart_makes
from game.coach.counting.ramp import USUAL_RAMP
from game.coach.counting.spread import Likely, likely_counts
from game.coach.counting.systems import DECK_SIZE, System
from game.coach.decision import TIE, counts, full_shoe
from game.engine import insurance
from game.engine.cards import ACE, TEN
from game.engine.rules import Rules
from game.engine.state import Action

_MAX_INDEX = 10  # in Hi-Lo; further out, the lines bend and the counts hardly come
_MIN_WORTH = 2e-7
_KO_INSURES_AT = 3  # as published, for any number of decks


def find_indices(rules: Rules, chart: Chart, effects: Effects, system: System) -> list[Index]:
    """Return a system's indices for a table, the most valuable first."""
    likely = likely_counts(rules, system)
    weights = _weights(rules, system, likely)
    questions = [*effects.questions, *([_insurance(rules)] if rules.insurance else [])]
    found = [
        index.moved_to(_KO_INSURES_AT) if system.pivot and index.cell == INSURANCE else index
        for question in questions
        for index in _changes(rules, chart, question, system, likely, weights)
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


def _weights(rules: Rules, system: System, likely: dict[int, Likely]) -> dict[int, float]:
    """Return the stake at each count: how often it comes, times a usual bet."""
    reach = system.reach(100)
    return {
        count: chance * (USUAL_RAMP.bet_at(floor(true) * 100 // reach) if rules.betting else 1)
        for count, (chance, true) in likely.items()
    }


def _line(
    rules: Rules, question: Question, worth: MoveEffects, system: System, likely: dict[int, Likely]
) -> dict[int, float]:
    """Return a move's value at each count."""
    cards = DECK_SIZE * rules.decks - sum(question.seen)
    average_tag = system.pivot / DECK_SIZE
    seen_cards = zip(system.tags, question.seen, strict=True)
    running = sum((tag - average_tag) * seen for tag, seen in seen_cards)
    slope = system.slope(worth.removals, round(cards))
    at_zero = worth.value - slope * running * DECK_SIZE / cards
    return {count: at_zero + slope * true for count, (_, true) in likely.items()}


def _changes(
    rules: Rules,
    chart: Chart,
    question: Question,
    system: System,
    likely: dict[int, Likely],
    weights: dict[int, float],
) -> Iterator[Index]:
    lines = {
        move: _line(rules, question, worth, system, likely)
        for move, worth in question.worths.items()
    }
    own = lines.pop(question.move)
    if not lines:
        return
    rivals = {count: max(lines, key=lambda move: lines[move][count]) for count in weights}
    leads = {count: own[count] - lines[rival][count] for count, rival in rivals.items()}
    usual = question.move is not Action.INSURE and chart_makes(
        chart, question.cell, question.move, question.worths
    )
    first = chart.moves.get(question.cell, (Action.HIT,))[0]
    behind = first if first in ORDER and ORDER.index(first) < ORDER.index(question.move) else None
    furthest = system.reach(_MAX_INDEX)
    for count in system.counts[1:]:
        makes = leads[count] > TIE
        if makes != (leads[count - 1] > TIE) and abs(floor(likely[count].true)) <= furthest:
            rises = makes != usual
            scale = -question.chance if usual else question.chance
            gains = {other: scale * weights[other] * lead for other, lead in leads.items()}
            worth = sum(
                gain for other, gain in gains.items() if (other >= count) == rises and gain > 0
            )
            plays = (question.move, rivals[count - 1]) if makes else (rivals[count], question.move)
            yield Index(question.cell, count, *plays, worth, rises, behind, tuple(gains.items()))
