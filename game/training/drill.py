"""This module chooses the drill's hands, so that those the player misses return until learnt."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from game.coach.chart import KINDS, UPCARDS, Cell
from game.coach.decision import Decision
from game.coach.typed_hands import hands_by_cell
from game.engine.cards import DECK, Card
from game.engine.hand_rules import Holding, actions_on
from game.engine.rules import Rules
from game.engine.state import Action, Hand, Phase, new_table
from game.engine.view import View, view_of
from game.storage.history.records import CellKey, Learning

ALL, MISTAKES, CLOSE, DIFFERENCES = "all", "mistakes", "close", "differences"
FOCUSES = (ALL, *KINDS, MISTAKES, CLOSE)
_LOWEST_IN_DOUBT = {"hard": 12, "soft": 17}  # near a Charlie, anything less is a plain hit
_SHARE_OF_MISSED = 0.4
_NEW_TO_LEARNT = 6  # how much likelier an untried hand is than one already known


class Drill:
    def __init__(
        self,
        rules: Rules,
        learning: dict[CellKey, Learning],
        random: Random,
        differences: Collection[Cell] = (),
    ) -> None:
        self.rules = rules
        self.learning = learning
        self._random = random
        self._last: Cell | None = None
        self._hands = {
            cell: sorted(tuple(sorted(hand)) for hand in hands)
            for cell, hands in hands_by_cell(rules).items()
            if cell.cards == 2 or cell.number >= _LOWEST_IN_DOUBT[cell.plain.kind]
        }
        self._differences = differences
        self.close_calls: Collection[Cell] | None = None  # None until they are worked out

    def progress(self, cell: Cell) -> Learning:
        return self.learning.get(cell, Learning())

    def cells(self, focus: str) -> list[Cell]:
        missed = [Cell(*key) for key, known in self.learning.items() if self._can_ask(key, known)]
        if focus == MISTAKES:
            return sorted(cell for cell in missed if not self.progress(cell).learnt)
        if focus in (DIFFERENCES, CLOSE):
            chosen = self._differences if focus == DIFFERENCES else self.close_calls
            return sorted(self._hands.keys() & (chosen or ()))
        return sorted(cell for cell in {*self._hands, *missed} if focus in (ALL, cell.plain.kind))

    def _can_ask(self, key: CellKey, known: Learning) -> bool:
        """Return whether this is a missed hand that can be dealt; a damaged history holds others."""
        hand = known.missed_hand
        return key[2] in UPCARDS and len(hand) > 1 and bool(actions_on(self.rules, Holding(hand)))

    def ask(self, focus: str) -> tuple[Cell, Decision] | None:
        """Return the next cell and hand to ask about, or None if there is none of this kind."""
        cells = self.cells(focus)
        cells = [cell for cell in cells if cell != self._last] or cells
        if not cells:
            return None
        missed = [
            cell for cell in cells if self.progress(cell).misses and not self.progress(cell).learnt
        ]
        if missed and self._random.random() < _SHARE_OF_MISSED:
            cells = missed
        weights = [1 if self.progress(cell).learnt else _NEW_TO_LEARNT for cell in cells]
        self._last = cell = self._random.choices(cells, weights)[0]
        known = self.progress(cell)
        again = known.missed_hand and (not known.learnt or cell not in self._hands)
        hand = known.missed_hand if again else self._random.choice(self._hands[cell])
        decision = Decision.first(self.rules, hand, cell.upcard)
        if cell.kind != "pair":  # the hand may have been missed where it could not be split
            decision = decision._replace(legal=decision.legal - {Action.SPLIT})
        return cell, decision

    def answered(self, cell: Cell, hand: tuple[int, ...], mistake: bool) -> None:
        self.learning[cell] = self.progress(cell).after(hand, mistake)


def faces(values: tuple[int, ...], random: Random) -> tuple[Card, ...]:
    """Return random cards with these values, none of them twice unless it must be."""
    chosen: list[Card] = []
    for value in values:
        alike = [card for card in DECK if card.value == value]
        chosen.append(random.choice([card for card in alike if card not in chosen] or alike))
    return tuple(chosen)


def view_for(decision: Decision, random: Random) -> View:
    """Return a view of a table with this hand on it. It has no betting, so no stake is shown."""
    upcard, *cards = faces((decision.upcard, *decision.hand), random)
    rules = replace(decision.rules, betting=False, insurance=False, surrender=False)
    return view_of(new_table(rules, seed=0))._replace(
        phase=Phase.PLAYING,
        hands=(Hand(tuple(cards), 0),),
        dealer=(upcard,) if rules.naturals == "no_hole" else (upcard, None),
        players_turn=True,
    )
