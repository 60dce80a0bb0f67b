"""This module makes the questions of the counting drills, and keeps their scores."""

from random import Random

from msgspec.structs import replace

from game.coach.counting.playbook import INSURANCE, ORDER, Index
from game.coach.counting.systems import DECK_SIZE, Count, System
from game.coach.decision import Decision
from game.coach.typed_hands import decision_for
from game.engine.cards import ACE, DECK, TEN, Card
from game.engine.legality import INSURANCE_ACTIONS
from game.engine.rules import Rules
from game.storage.settings import DrillScore, Settings

_LEEWAY = 0.3  # decks; a pile between two halves may be called either


def short_deck(random: Random, at_once: int) -> list[Card]:
    """Return a shuffled deck with a few cards held back, since a whole deck always counts to 0."""
    return random.sample(DECK, len(DECK) - at_once * random.randint(2 // at_once, 6 // at_once))


def cards_unseen(random: Random, decks: int) -> int:
    return random.randint(round(DECK_SIZE * max(0.5, decks / 6)), DECK_SIZE * decks - 16)


def judges_well(decks: float, unseen: int) -> bool:
    return abs(decks - unseen / DECK_SIZE) <= _LEEWAY


def count_to_convert(random: Random, system: System, decks: int) -> Count:
    """Return a random count with a whole or half number of decks left."""
    halves = random.randint(1, 2 * decks - 1)
    running = random.uniform(-system.reach(4), system.reach(7)) * halves / 2
    return Count(round(running / system.step) * system.step or system.step, DECK_SIZE * halves // 2)


def index_question(random: Random, rules: Rules, index: Index) -> tuple[Decision, int]:
    """Return a hand that the index decides, with any earlier move barred, and a true count near it."""
    true_count = index.threshold + random.choice((-2, -1, -1, 0, 0, 1))
    if index.cell == INSURANCE:
        hand = (TEN, random.randint(2, 9))
        offer = Decision.first(rules, hand, ACE)._replace(legal=frozenset(INSURANCE_ACTIONS))
        return offer, true_count
    decision = decision_for(rules, index.cell)
    assert decision, "an index is for a hand that can be dealt"
    earlier_moves = set(ORDER[: ORDER.index(index.move)])
    return decision._replace(legal=decision.legal - earlier_moves), true_count


def with_an_answer(drill: str, right: bool, run_took: int, settings: Settings) -> Settings:
    """Add an answer to a drill's score. `run_took` is the time of a faultless run that it ends, or 0."""
    before = settings.drill_scores.get(drill, DrillScore())
    best = min(filter(None, (before.best_time, run_took)), default=0)
    score = DrillScore(before.right + right, before.asked + 1, best)
    return replace(settings, drill_scores=settings.drill_scores | {drill: score})
