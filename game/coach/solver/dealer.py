"""This module works out how the dealer's hand ends, for many sets of unseen cards at once.

A set of cards is a row of ten counts, aces first. The chance of drawing some cards in one given
order is a product over the ranks of falling factorials. A few ranks together take few distinct
patterns, so each group's factor is worked out once and then looked up for each row. Only the hands
that must draw are priced so, since they are few, and the chances of their last card are sums.
"""

from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from game.coach.decision import BUST, DEALERS_NATURAL
from game.engine.cards import ACE, TEN, total_from
from game.engine.hand_rules import ruled_out_by_peek
from game.engine.rules import Rules, dealer_draws

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

VALUES = range(ACE, TEN + 1)
# While they are being listed, sets of cards are packed into integers, five bits to a count.
ONE_CARD = {value: 1 << 5 * (value - 1) for value in VALUES}
ENDINGS = DEALERS_NATURAL + 1
_GOES_ON = -1
ONES = np.ones(10)  # a product with it sums each row, several times faster than `sum`
_LOG_OF_ZERO = -500.0
_CELLS_AT_ONCE = 24_000  # keeps the products within the processor's cache
_SIZE = 10  # the column after the counts, for the number of cards
_GROUPS = ([0, _SIZE], [1, 2], list(range(3, 10)))
_FEW_ROWS = 150  # below this, finding the patterns costs more than it saves


def unpack(packed: list[int] | Ints) -> Ints:
    return np.asarray(packed, dtype=np.int64).reshape(-1, 1) >> 5 * np.arange(10) & 31


def _with_size(counts: Ints, more: int = 0) -> Ints:
    return np.concatenate([counts, (counts @ ONES + more).astype(np.int64)[:, None]], axis=1)


class _Factor:
    """A factor is the part of each set's chance that comes from some of the columns."""

    def __init__(self, counts: Ints, columns: list[int]) -> None:
        most = counts[:, columns].max(axis=0)
        self._column = np.repeat(columns, most)
        self._taken = np.concatenate([np.arange(count) for count in most])
        divides = self._column == _SIZE
        self._signs = ((counts[:, self._column] > self._taken) * np.where(divides, -1.0, 1.0)).T
        self._if_none_left = np.where(divides, 0, _LOG_OF_ZERO)

    def of(self, unseen: Ints) -> Floats:
        left = unseen[:, self._column] - self._taken
        logs: Floats = (
            np.where(left < 1, self._if_none_left, np.log(np.maximum(left, 1))) @ self._signs
        )
        # The floor keeps exp and the products away from numbers too small to hold, which are slow.
        return np.exp(np.maximum(logs, -200.0, out=logs), out=logs)


class Draws:
    """This class holds fixed sets of cards, ready to be priced against any unseen cards."""

    def __init__(self, counts: Ints, and_next: bool = False) -> None:
        """Prepare the sets. With `and_next`, each chance is of the set and then one given card."""
        self._counts = _with_size(counts, 1 if and_next else 0)
        self._whole = _Factor(self._counts, list(range(_SIZE + 1)))

    @cached_property
    def _parts(self) -> list[_Factor]:
        return [_Factor(self._counts, columns) for columns in _GROUPS]

    def chances(self, unseen: Ints) -> Floats:
        """Return the chance of drawing each set in one given order, for each row of `unseen`."""
        return self._whole.of(_with_size(unseen))

    def weighted(self, unseen: Ints, weights: Floats) -> Floats:
        """Return `chances(unseen) @ weights`, by a way that is faster for many rows."""
        if len(unseen) < _FEW_ROWS:
            whole: Floats = self.chances(unseen) @ weights
            return whole
        unseen = _with_size(unseen)
        tables = []
        for part, columns in zip(self._parts, _GROUPS, strict=True):
            places: Ints = np.left_shift(1, 9 * np.arange(len(columns)), dtype=np.int64)
            keys = unseen[:, columns] @ places
            _, first, pattern = np.unique(keys, return_index=True, return_inverse=True)
            tables.append((part.of(unseen[first]), pattern))
        sums = np.empty((len(unseen), weights.shape[1]))
        step = _CELLS_AT_ONCE // len(weights)
        for at in range(0, len(unseen), step):
            product, *others = (
                table.take(rows[at : at + step], 0, mode="clip") for table, rows in tables
            )
            for other in others:
                product *= other
            np.matmul(product, weights, out=sums[at : at + step])
        return sums


class Dealer:
    """This class models the dealer with one upcard.

    Every chance is the joint chance of an event and of the peek's finding no natural.
    """

    def __init__(self, rules: Rules, upcard: int) -> None:
        self.natural_card = ruled_out_by_peek(rules, upcard)
        hands = self._drawing_hands(rules, upcard)
        drawn = unpack([cards for cards, _, _ in hands])
        self._draws = Draws(drawn, and_next=True)
        # Hands that every card would end alike are of one kind.
        kinds = list(dict.fromkeys(endings for _, _, endings in hands))
        self._totals = sorted({ending for endings in kinds for ending in endings} - {_GOES_ON})
        ends = (np.array(kinds)[..., None] == self._totals).astype(float)  # by kind, card and total
        kind_of = np.array([kinds.index(endings) for _, _, endings in hands])
        used_up = np.einsum("hc,hct->ht", drawn, ends[kind_of])
        orderings = np.array([orderings for _, orderings, _ in hands])
        self._sums = np.hstack([used_up, np.eye(len(kinds))[kind_of]]) * orderings[:, None]
        self._ends = ends.reshape(len(kinds), -1)

    def _drawing_hands(self, rules: Rules, upcard: int) -> list[tuple[int, int, tuple[int, ...]]]:
        """List each set of cards on which the dealer draws, its orderings and each card's ending."""

        @cache
        def ending(low: int, aces: int, held: int) -> int:
            total = total_from(low, aces, rules.soft_aces)
            if held == 2 and total.points == 21 and rules.naturals == "no_hole":
                return DEALERS_NATURAL
            return _GOES_ON if dealer_draws(rules, total, held) else min(total.points, BUST)

        hands = []
        drawing = {0: [upcard, 1]}
        held = 1
        while drawing:
            held += 1
            reached: dict[int, list[int]] = {}
            for cards, (low, orderings) in drawing.items():
                aces = (cards & 31) + (upcard == ACE)
                endings = [ending(low + value, aces + (value == ACE), held) for value in VALUES]
                for value in VALUES:
                    if held == 2 and value == self.natural_card:
                        # The peek has ended the round, so this has no ending and no next hand.
                        endings[value - 1] = _GOES_ON
                    elif endings[value - 1] == _GOES_ON:
                        grown = reached.setdefault(cards + ONE_CARD[value], [low + value, 0])
                        grown[1] += orderings
                hands.append((cards, orderings, tuple(endings)))
            drawing = reached
        return hands

    def totals(self, unseen: Ints) -> Floats:
        """Return the chance of each final total for each row of `unseen`. Every bust is BUST."""
        count = len(self._totals)
        totals = np.zeros((len(unseen), ENDINGS))
        sums = self._draws.weighted(unseen, self._sums)
        by_card = (sums[:, count:] @ self._ends).reshape(len(unseen), len(VALUES), count)
        # Every unseen card that would end the hand, less those that the dealer has already drawn.
        ending = (unseen[:, None, :].astype(float) @ by_card)[:, 0] - sums[:, :count]
        totals[:, self._totals] = np.maximum(ending, 0)
        return totals

    def no_natural(self, unseen: Ints) -> Floats:
        if self.natural_card is None:
            return np.ones(len(unseen))
        chance: Floats = 1 - unseen[:, self.natural_card - 1] / np.maximum(unseen @ ONES, 1)
        return chance


dealer_for = lru_cache(maxsize=20)(Dealer)
