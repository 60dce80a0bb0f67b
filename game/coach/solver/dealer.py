"""This module works out how the dealer's hand ends, for many sets of unseen cards at once.

A set of cards is a row of ten counts, aces first. The chance of drawing some cards in one given
order is a product over the ranks of falling factorials. A few ranks together take few distinct
patterns, so each group's factor is worked out once and then looked up for each row. Only the hands
that must draw are priced so, since they are few, and the chances of their last card are sums.
"""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from game.coach.decision import BUST, DEALERS_NATURAL, full_shoe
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
_ROWS_AT_ONCE = 6000  # larger batches spend their time getting fresh memory from the system
_KEY_BITS = 6  # enough for a rank of eight decks; the tens come last, and have the bits left over
_KEY_SHIFTS = _KEY_BITS * np.arange(10, dtype=np.int64)
_KEY_PLACES = 1 << _KEY_SHIFTS
_FEW_ROWS = 150  # below this, finding the patterns costs more than it saves


def unpack(packed: list[int] | Ints) -> Ints:
    # Each rank's counts lie together in memory, since numpy is slow along rows as short as ten.
    return (np.asarray(packed, dtype=np.int64).ravel() >> 5 * np.arange(10)[:, None] & 31).T


def _starts_a_run(keys: Ints) -> NDArray[np.bool_]:
    differs = np.ones(len(keys), dtype=bool)
    differs[1:] = keys[1:] != keys[:-1]
    return differs


def distinct(keys: Ints) -> tuple[Ints, Ints]:
    """Return one index for each different key, in the keys' order, and each key's place in that.

    This is `np.unique` without its stable sort, which is several times slower.
    """
    order = keys.argsort()
    differs = _starts_a_run(keys[order])
    places = np.empty_like(order)
    places[order] = differs.cumsum() - 1
    return order[differs], places


def _packed(counts: Ints, places: Ints) -> Ints:
    """Return `counts @ places`, by a way that is faster for whole numbers."""
    keys: Ints = np.einsum("rc,c->r", counts, places)
    return keys


def take_rows(counts: Ints, rows: Ints) -> Ints:
    """Return `counts[rows]`, laid out in memory as `unpack` lays out its result."""
    return counts.T.take(rows, 1).T


def _with_size(counts: Ints, more: int = 0) -> Ints:
    return np.concatenate([counts.T, [counts.sum(axis=1) + more]]).T


def in_one_order(unseen: Ints, drawn: Ints) -> Floats:
    """Return the chance of drawing each row of `drawn` in one order, for each row of `unseen`."""
    drawn = _with_size(drawn)
    most = drawn.max()
    ways = np.ones((len(unseen), _SIZE + 1, most + 1))  # by row, column and number drawn
    np.maximum(_with_size(unseen)[..., None] - np.arange(most), 0, out=ways[..., 1:])
    places = drawn.T + (most + 1) * np.arange(_SIZE + 1)[:, None]
    factors = ways.cumprod(axis=2).reshape(len(unseen), -1).take(places, 1)
    chances: Floats = factors[:, :_SIZE].prod(axis=1) / np.maximum(factors[:, _SIZE], 1)
    return chances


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

    @cached_property
    def _whole(self) -> _Factor:
        return _Factor(self._counts, list(range(_SIZE + 1)))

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
            first, pattern = distinct(_packed(unseen[:, columns], places))
            tables.append((part.of(unseen[first]), pattern))
        sums = np.empty((len(unseen), weights.shape[1]))
        step = _CELLS_AT_ONCE // len(weights)
        buffers = np.empty((2, step, len(weights)))
        (first_table, first_rows), *others = tables
        for at in range(0, len(unseen), step):
            rows = slice(at, at + step)
            product, factor = buffers[:, : len(unseen) - at]
            first_table.take(first_rows[rows], 0, out=product, mode="clip")
            for table, pattern in others:
                product *= table.take(pattern[rows], 0, out=factor, mode="clip")
            np.matmul(product, weights, out=sums[rows])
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
        # These are the final totals that can happen, where every bust is BUST.
        self.endings = sorted({ending for endings in kinds for ending in endings} - {_GOES_ON})
        ends = (np.array(kinds)[..., None] == self.endings).astype(float)  # by kind, card and total
        kind_of = np.array([kinds.index(endings) for _, _, endings in hands])
        used_up = np.einsum("hc,hct->ht", drawn, ends[kind_of])
        orderings = np.array([orderings for _, orderings, _ in hands])
        self._sums = np.hstack([used_up, np.eye(len(kinds))[kind_of]]) * orderings[:, None]
        self._ends = ends.T.reshape(-1, len(kinds))

    def _drawing_hands(self, rules: Rules, upcard: int) -> list[tuple[int, int, tuple[int, ...]]]:
        """List each set of cards on which the dealer draws, its orderings and each card's ending."""

        @cache
        def ending(low: int, aces: int, held: int) -> int:
            total = total_from(low, aces, rules.soft_aces)
            if held == 2 and total.points == 21 and rules.naturals == "no_hole":
                return DEALERS_NATURAL
            return _GOES_ON if dealer_draws(rules, total, held) else min(total.points, BUST)

        @cache
        def endings_from(low: int, aces: int, held: int) -> tuple[int, ...]:
            return tuple(ending(low + value, aces + (value == ACE), held) for value in VALUES)

        aces_that_matter = 1 if rules.soft_aces else 3  # any more cannot change an ending
        hands = []
        drawing = {0: [upcard, 1]}
        held = 1
        while drawing:
            held += 1
            reached: dict[int, list[int]] = {}
            for cards, (low, orderings) in drawing.items():
                aces = min((cards & 31) + (upcard == ACE), aces_that_matter)
                endings = list(endings_from(low, aces, held))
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
        """Return the chance of each final total in `endings`, for each row of `unseen`."""
        count = len(self.endings)
        sums = self._draws.weighted(unseen, self._sums).T
        totals = np.empty((len(unseen), count))
        step = _CELLS_AT_ONCE // len(self._ends)
        for at in range(0, len(unseen), step):
            rows = slice(at, at + step)
            by_card = (self._ends @ sums[count:, rows]).reshape(count, len(VALUES), -1)
            # Every unseen card that would end the hand, less those that the dealer has already drawn.
            ending = np.einsum("tcr,cr->tr", by_card, unseen[rows].T.astype(float, order="C"))
            totals[rows] = (ending - sums[:count, rows]).T
        return np.maximum(totals, 0, out=totals)

    def no_natural(self, unseen: Ints) -> Floats:
        if self.natural_card is None:
            return np.ones(len(unseen))
        chance: Floats = 1 - unseen[:, self.natural_card - 1] / np.maximum(unseen.sum(axis=1), 1)
        return chance


class RememberingDealer(Dealer):
    """This dealer works out each set of unseen cards only once. It is for one thread's use.

    Different hands, splits and shoes often leave the very same cards unseen. Every set must be
    part of one full shoe.
    """

    def __init__(self, rules: Rules, upcard: int) -> None:
        super().__init__(rules, upcard)
        self._full = np.array(full_shoe(rules))
        self._full_key = self._full @ _KEY_PLACES
        self._keys = np.array([np.iinfo(np.int64).max])  # sorted; the last one ends every search
        self._rows = np.zeros(1, dtype=np.int64)  # each key's row in `_known`
        self._known = np.zeros((1, len(self.endings)))

    def _keys_of(self, unseen: Ints) -> Ints:
        """Pack the cards that each row lacks from a full shoe into one integer."""
        keys: Ints = self._full_key - _packed(unseen, _KEY_PLACES)
        return keys

    def totals(self, unseen: Ints) -> Floats:
        keys = self._keys_of(unseen)
        at = self._keys.searchsorted(keys)
        if (self._keys[at] != keys).any():
            self.prepare([unseen])
            at = self._keys.searchsorted(keys)
        return self._known.take(self._rows[at], 0)

    def prepare(self, tables: Iterable[Ints]) -> None:
        """Work out the new rows of some tables of unseen cards, which is faster done together."""
        keys = np.sort(np.concatenate([self._keys_of(unseen) for unseen in tables]))
        keys = keys[_starts_a_run(keys)]
        at = self._keys.searchsorted(keys)
        new = self._keys[at] != keys
        keys, at = keys[new], at[new]
        found = [self._known]
        for start in range(0, len(keys), _ROWS_AT_ONCE):
            gone = keys[start : start + _ROWS_AT_ONCE] >> _KEY_SHIFTS[:, None]
            gone[:-1] -= gone[1:] << _KEY_BITS  # leaves each rank only its own bits
            found.append(super().totals(self._full - gone.T))
        self._keys = np.insert(self._keys, at, keys)
        self._rows = np.insert(self._rows, at, len(self._known) + np.arange(len(keys)))
        self._known = np.concatenate(found)


dealer_for = lru_cache(maxsize=20)(Dealer)
