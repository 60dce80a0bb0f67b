"""This module builds the simulator's lookup tables of hands and plays from the engine's rules."""

from collections.abc import Hashable

import numpy as np

from game.coach.counting.playbook import Playbook
from game.coach.decision import BUST
from game.coach.solver.dealer import VALUES, Ints
from game.coach.solver.hands import CHARLIE
from game.engine.cards import ACE, total_of
from game.engine.hand_rules import (
    Holding,
    actions_on,
    is_charlie,
    is_frozen_ace,
    is_natural,
    may_split,
)
from game.engine.rules import Rules, dealer_draws
from game.engine.state import Action

WIDTH = 16  # a row's length, with room for each card value
# A finished hand is its points, or one of these. A hand that goes on has a number from OPEN up.
PLAYERS_NATURAL = CHARLIE + 1
SURRENDERED = CHARLIE + 2
SPLIT = CHARLIE + 3
DOUBLED = 32  # added to a doubled hand's points
OPEN = 64


class PlayerTables:
    """These tables play the player's hands.

    `moves[hand, upcard, count]` is a row of `after`, which says what each card then makes.
    """

    def __init__(self, playbook: Playbook, counts: range) -> None:
        self._counts = counts
        self._playbook = playbook
        self._rules = playbook.rules
        self._numbers: dict[Hashable, int] = {}
        self._moves: dict[int, Ints] = {}
        # The first rows take no card, and lead to the ending of their own number.
        self._rows = [[ending] * WIDTH for ending in range(OPEN)]
        self.dealt = np.zeros((WIDTH, WIDTH), dtype=np.intp)
        # This is indexed by the split card and the number of hands.
        self.split = np.zeros((WIDTH, self._rules.max_hands + 1), dtype=np.intp)
        for first in VALUES:
            for second in VALUES:
                self.dealt[first, second] = self._number(Holding((first, second)))
            for hands in range(2, self._rules.max_hands + 1):
                self.split[first, hands] = self._number(Holding((first,), True, hands))
        self.after = np.array(self._rows, dtype=np.intp).ravel()
        self.moves = np.zeros((OPEN + len(self._moves), WIDTH, len(counts)), dtype=np.int16)
        self.moves[:OPEN] = WIDTH * np.arange(OPEN)[:, None, None]
        for number, rows in self._moves.items():
            self.moves[number] = WIDTH * rows
        self.insures = np.array(
            [playbook.move((), ACE, (Action.INSURE,), count) is Action.INSURE for count in counts]
        )

    def _ending(self, held: Holding) -> int:
        rules = self._rules
        total = total_of(held.values, rules.soft_aces)
        if is_natural(rules, held):
            return PLAYERS_NATURAL
        return CHARLIE if is_charlie(rules, total, len(held.values)) else min(total.points, BUST)

    def _number(self, held: Holding) -> int:
        rules = self._rules
        cards = len(held.values)
        if cards > 2:
            kind: Hashable = (total_of(held.values, rules.soft_aces), cards if rules.charlie else 3)
        elif cards == 2:
            allowed = (may_split(rules, held), is_frozen_ace(rules, held))
            kind = (*sorted(held.values), held.from_split, allowed)
        else:
            kind = held
        if kind not in self._numbers:
            self._numbers[kind] = self._add(held)
        return self._numbers[kind]

    def _add(self, held: Holding) -> int:
        if len(held.values) > 1 and not actions_on(self._rules, held):
            return self._ending(held)
        rows: dict[Action, int] = {}
        moves = np.zeros((WIDTH, len(self._counts)), dtype=np.int64)
        for upcard in VALUES:
            for count, move in self._plays(held._replace(upcard=upcard)):
                if move not in rows:
                    rows[move] = self._row(held, move)
                moves[upcard, count - self._counts[0] :] = rows[move]
        if list(rows) == [Action.STAND]:
            return self._ending(held)
        self._moves[number := OPEN + len(self._moves)] = moves
        return number

    def _plays(self, held: Holding) -> list[tuple[int, Action]]:
        """Return pairs of a true count and the move that is made from it upwards, lowest first."""
        if len(held.values) == 1:
            return [(self._counts[0], Action.HIT)]
        asked = (held.values, held.upcard, actions_on(self._rules, held))
        changes = {
            self._counts[0],
            *(index.threshold for index in self._playbook.indices_for(*asked)),
        }
        return [(count, self._playbook.move(*asked, count)) for count in sorted(changes)]

    def _row(self, held: Holding, move: Action) -> int:
        endings = {
            Action.STAND: self._ending(held),
            Action.SURRENDER: SURRENDERED,
            Action.SPLIT: SPLIT,
        }
        if move in endings:
            return endings[move]
        row = [BUST] * WIDTH
        for value in VALUES:
            grown = held._replace(values=(*held.values, value))
            row[value] = (
                self._number(grown) if move is Action.HIT else DOUBLED + self._ending(grown)
            )
        self._rows.append(row)
        return len(self._rows) - 1


class DealerTables:
    """These tables play the dealer's hand.

    `after[hand + card]` is the next hand, and a finished hand is its points.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._numbers: dict[Hashable, int] = {}
        self._rows = [[0] * WIDTH for _ in range(OPEN // WIDTH)]
        self.dealt = np.zeros((WIDTH, WIDTH), dtype=np.intp)
        self.natural = np.zeros((WIDTH, WIDTH), dtype=bool)
        for first in VALUES:
            for second in VALUES:
                self.dealt[first, second] = self._number((first, second))
                counts = rules.naturals in ("peek", "no_hole")
                self.natural[first, second] = counts and is_natural(rules, Holding((first, second)))
        self.after = np.array(self._rows, dtype=np.intp).ravel()

    def _number(self, values: tuple[int, ...]) -> int:
        total = total_of(values, self._rules.soft_aces)
        if not dealer_draws(self._rules, total, len(values)):
            return min(total.points, BUST)
        if (kind := (total, len(values) > 2)) not in self._numbers:
            row = [0] * WIDTH
            for value in VALUES:
                row[value] = self._number((*values, value))
            self._numbers[kind] = WIDTH * len(self._rows)
            self._rows.append(row)
        return self._numbers[kind]
