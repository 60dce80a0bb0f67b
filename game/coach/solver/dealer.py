"""How the dealer's hand ends, for many sets of unseen cards at once.

A set of cards is a row of ten counts, aces first. The chance of drawing some cards in one given
order is a ratio of falling factorials, so in logarithms every pairing of unseen cards with a
dealer's hand is one matrix product.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.coach.decision import BUST, NATURAL
from game.engine.cards import ACE, TEN, total_from
from game.engine.hand_rules import ruled_out_by_peek
from game.engine.rules import Rules, dealer_draws

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

VALUES = range(ACE, TEN + 1)
# While they are being listed, sets of cards are packed into integers, five bits to a count.
ONE_CARD = {value: 1 << 5 * (value - 1) for value in VALUES}
ENDINGS = NATURAL + 1
_LOG_OF_ZERO = -500.0
_ROWS_AT_ONCE = 64  # keeps the product within the processor's cache


def unpack(packed: list[int]) -> Ints:
    return np.array(packed, dtype=np.int64).reshape(-1, 1) >> 5 * np.arange(10) & 31


class Draws:
    """Fixed sets of cards, ready to be priced against any unseen cards."""

    def __init__(self, counts: Ints, orderings: list[int] | None = None) -> None:
        counts = np.column_stack([counts, counts.sum(axis=1)])
        most = counts.max(axis=0)
        self._column = np.repeat(np.arange(11), most)
        self._taken = np.concatenate([np.arange(count) for count in most])
        self._is_divisor = self._column == 10
        uses = counts[:, self._column] > self._taken
        signs = uses * np.where(self._is_divisor, -1.0, 1.0)
        self._factors = np.vstack([signs.T, np.log(orderings or np.ones(len(counts)))])

    def chances(self, unseen: Ints) -> Floats:
        """For each row of `unseen` and each set, the chance of drawing it in one of its orderings."""
        left = np.column_stack([unseen, unseen.sum(axis=1)])[:, self._column] - self._taken
        logs = np.log(np.maximum(left, 1))
        logs[(left < 1) & ~self._is_divisor] = _LOG_OF_ZERO
        product: Floats = np.column_stack([logs, np.ones(len(logs))]) @ self._factors
        # The floor keeps exp away from its slow path for results too small to hold.
        return np.exp(np.maximum(product, -200.0, out=product), out=product)


class Dealer:
    """The dealer with one upcard. Every chance is of "this, and no natural found by a peek"."""

    def __init__(self, rules: Rules, upcard: int) -> None:
        self.natural_card = ruled_out_by_peek(rules, upcard)
        stops = sorted(self._stopping_hands(rules, upcard), key=lambda stop: stop[1])
        self._draws = Draws(
            unpack([cards for cards, _, _ in stops]), [ways for _, _, ways in stops]
        )
        self._totals, self._firsts = np.unique(
            [points for _, points, _ in stops], return_index=True
        )

    def _stopping_hands(self, rules: Rules, upcard: int) -> list[tuple[int, int, int]]:
        """Each set of drawn cards on which the dealer stops, with its total and its orderings."""
        stops = []
        drawing = {0: [upcard, 1]}
        held = 1
        while drawing:
            held += 1
            values = [value for value in VALUES if held > 2 or value != self.natural_card]
            reached: dict[int, list[int]] = {}
            for cards, (low, orderings) in drawing.items():
                for value in values:
                    reached.setdefault(cards + ONE_CARD[value], [low + value, 0])[1] += orderings
            drawing = {}
            for cards, (low, orderings) in reached.items():
                total = total_from(low, (cards & 31) + (upcard == ACE), rules.soft_aces)
                if held == 2 and total.points == 21 and rules.naturals == "no_hole":
                    stops.append((cards, NATURAL, orderings))
                elif dealer_draws(rules, total, held):
                    drawing[cards] = [low, orderings]
                else:
                    stops.append((cards, min(total.points, BUST), orderings))
        return stops

    def totals(self, unseen: Ints) -> Floats:
        """For each row of `unseen`, the chance of each final total, with every bust at BUST."""
        totals = np.zeros((len(unseen), ENDINGS))
        for at in range(0, len(unseen), _ROWS_AT_ONCE):
            rows = slice(at, at + _ROWS_AT_ONCE)
            totals[rows, self._totals] = np.add.reduceat(
                self._draws.chances(unseen[rows]), self._firsts, axis=1
            )
        return totals

    def no_natural(self, unseen: Ints) -> Floats:
        if self.natural_card is None:
            return np.ones(len(unseen))
        chance: Floats = 1 - unseen[:, self.natural_card - 1] / np.maximum(unseen.sum(axis=1), 1)
        return chance


dealer_for = lru_cache(maxsize=20)(Dealer)
