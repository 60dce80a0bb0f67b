"""How the dealer's hand ends, for many sets of unseen cards at once.

A set of cards is a row of ten counts, aces first. The chance of drawing some cards in one given
order is a ratio of falling factorials, so in logarithms every pairing of unseen cards with a
dealer's hand is one matrix product. Only the hands that must draw are priced so, since they are few,
and the chances of their last card are sums.
"""

from functools import cache, lru_cache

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
_GOES_ON = -1
_LOG_OF_ZERO = -500.0
_ROWS_AT_ONCE = 256  # keeps the product within the processor's cache


def unpack(packed: list[int]) -> Ints:
    return np.array(packed, dtype=np.int64).reshape(-1, 1) >> 5 * np.arange(10) & 31


class Draws:
    """Fixed sets of cards, ready to be priced against any unseen cards."""

    def __init__(
        self, counts: Ints, orderings: list[int] | None = None, and_next: bool = False
    ) -> None:
        """`and_next` makes each chance that of the set, and then of one given card."""
        counts = np.column_stack([counts, counts.sum(axis=1) + and_next])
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
        hands = self._drawing_hands(rules, upcard)
        drawn = unpack([cards for cards, _, _ in hands])
        self._draws = Draws(drawn, [orderings for _, orderings, _ in hands], and_next=True)
        # Hands that every card would end alike are of one kind.
        kinds = list(dict.fromkeys(endings for _, _, endings in hands))
        self._totals = sorted({ending for endings in kinds for ending in endings} - {_GOES_ON})
        ends = (np.array(kinds)[..., None] == self._totals).astype(float)  # by kind, card and total
        kind_of = np.array([kinds.index(endings) for _, _, endings in hands])
        used_up = np.einsum("hc,hct->ht", drawn, ends[kind_of])
        self._sums = np.hstack([used_up, np.eye(len(kinds))[kind_of]])
        self._ends = ends.reshape(len(kinds), -1)

    def _drawing_hands(self, rules: Rules, upcard: int) -> list[tuple[int, int, tuple[int, ...]]]:
        """Each set of cards on which the dealer draws, its orderings, and what each card would end on."""

        @cache
        def ending(low: int, aces: int, held: int) -> int:
            total = total_from(low, aces, rules.soft_aces)
            if held == 2 and total.points == 21 and rules.naturals == "no_hole":
                return NATURAL
            return _GOES_ON if dealer_draws(rules, total, held) else min(total.points, BUST)

        hands, drawing, held = [], {0: [upcard, 1]}, 1
        while drawing:
            held += 1
            reached: dict[int, list[int]] = {}
            for cards, (low, orderings) in drawing.items():
                aces = (cards & 31) + (upcard == ACE)
                endings = [ending(low + value, aces + (value == ACE), held) for value in VALUES]
                for value in VALUES:
                    if held == 2 and value == self.natural_card:
                        endings[value - 1] = (
                            _GOES_ON  # to nowhere, since the peek has ended the round
                        )
                    elif endings[value - 1] == _GOES_ON:
                        reached.setdefault(cards + ONE_CARD[value], [low + value, 0])[1] += (
                            orderings
                        )
                hands.append((cards, orderings, tuple(endings)))
            drawing = reached
        return hands

    def totals(self, unseen: Ints) -> Floats:
        """For each row of `unseen`, the chance of each final total, with every bust at BUST."""
        count, totals = len(self._totals), np.zeros((len(unseen), ENDINGS))
        sums = np.empty((len(unseen), self._sums.shape[1]))
        for at in range(0, len(unseen), _ROWS_AT_ONCE):
            rows = slice(at, at + _ROWS_AT_ONCE)
            sums[rows] = self._draws.chances(unseen[rows]) @ self._sums
        by_card = (sums[:, count:] @ self._ends).reshape(len(unseen), len(VALUES), count)
        # Every unseen card that would end the hand, less those that the dealer has already drawn.
        ending = np.einsum("rc,rct->rt", unseen.astype(float), by_card) - sums[:, :count]
        totals[:, self._totals] = np.maximum(ending, 0)
        return totals

    def no_natural(self, unseen: Ints) -> Floats:
        if self.natural_card is None:
            return np.ones(len(unseen))
        chance: Floats = 1 - unseen[:, self.natural_card - 1] / np.maximum(unseen.sum(axis=1), 1)
        return chance


dealer_for = lru_cache(maxsize=20)(Dealer)
