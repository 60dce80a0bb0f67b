"""This module prices a split, with each hand played best for its own cards (the CDP1 convention).

With that play fixed, a hand's worth depends only on which of the other hands drew a pair card.
So it is enough to price one hand with a few more pair cards gone, and to count the ways.
"""

from collections.abc import Iterator
from functools import partial
from math import comb, perm

import numpy as np

from game.coach.decision import BUST
from game.coach.solver.dealer import VALUES, Dealer, Ints, in_one_order, take_rows
from game.coach.solver.hands import (
    SURE,
    HandTree,
    HandValues,
    double_stake,
    payoffs,
    solve,
    tree_for,
)
from game.engine.hand_rules import Holding, is_frozen_ace, may_double, may_split
from game.engine.rules import Rules


def _is_frozen(rules: Rules, pair: int) -> bool:
    return is_frozen_ace(rules, Holding((pair,), from_split=True))


def split_tree(rules: Rules, pair: int) -> HandTree:
    """Return the tree of the hands that one card of a split pair may become."""
    return tree_for(rules, (pair,), one_card=_is_frozen(rules, pair))


class Split:
    """This class prices a split in two steps, so that a dealer can prepare for many at once.

    Making one settles the play, and `left` then lists the unseen cards that `worth` asks about.
    """

    def __init__(
        self,
        rules: Rules,
        pair: int,
        dealer: Dealer,
        unseen: Ints,
        spare: Ints,
        hands: int,
        doubles: bool = True,
    ) -> None:
        resplits = may_split(rules, Holding((pair, pair), from_split=True, hands=2))
        self._hands = hands if resplits else 2
        self._pair = pair
        self._dealer = dealer
        self._unseen = unseen
        self._refilled = (
            partial(Split, rules, pair, dealer, unseen + spare, 0 * spare, hands, doubles)
            if spare.any()
            else None
        )
        tree = split_tree(rules, pair)
        worth = solve(rules, tree, dealer, unseen)
        self._no_natural = float(worth.no_natural[0])
        self._play = _FixedPlay(rules, pair, dealer, tree, worth, doubles)
        self._most = 2 * self._hands - 3
        gone = np.arange(min(self._most, unseen[pair - 1] + 1))
        self._shoes = unseen - gone[:, None] * (np.array(VALUES) == pair)
        left = self._shoes.T[:, :, None] - self._play.drawn.T[:, None]  # by rank, shoe and hand
        self.left = np.maximum(left, 0, order="C").reshape(len(VALUES), -1).T

    def worth(self) -> float:
        """Return the worth at the best limit on the number of hands, given no dealer's natural."""
        prices = self._prices()
        if self._refilled and any(price is None for price in prices):
            return self._refilled().worth()
        known = [price for price in prices if price is not None]
        best = max(_all_hands(known, limit) for limit in range(2, self._hands + 1))
        return best / self._no_natural

    def _prices(self) -> list[list[float] | None]:
        """Return both columns' worth, times the chance that 0, 1, 2 or more other cards are pair cards.

        A price is None if the cards could run out.
        """
        play, dealer = self._play, self._dealer
        pairs = int(self._unseen[self._pair - 1])
        size = int(self._unseen.sum())
        totals = dealer.totals(self.left)
        missing = dealer.no_natural(self.left) - totals @ np.ones(len(dealer.endings))
        chances = in_one_order(self._shoes, play.drawn)
        shortfalls = np.vecdot(chances, missing.reshape(chances.shape))
        gains = np.einsum("sht,ht->sh", totals.reshape(-1, *play.gains.shape), play.gains)
        worths = (chances * gains) @ play.orderings
        prices = [
            None
            if shortfall > SURE or size - n < 2
            else (worth * perm(pairs, n) / perm(size, n)).tolist()
            for n, (shortfall, worth) in enumerate(zip(shortfalls, worths, strict=True))
        ]
        return prices + [[0.0, 0.0]] * (self._most - len(prices))


def _all_hands(prices: list[list[float]], limit: int) -> float:
    def one_hand(column: int, pairs: int, others: int) -> float:
        # "Not a pair card" is "any card" less "a pair card", once for each of the others.
        terms = ((-1) ** n * comb(others, n) * prices[pairs + n][column] for n in range(others + 1))
        return float(sum(terms))

    worth = 0.0
    for pairs, others in _second_cards(limit):
        if others:
            worth += others * one_hand(1, pairs, others - 1)
        if waiting := 2 + pairs - others:
            worth += waiting * one_hand(0, pairs, others)
    return worth


def _second_cards(limit: int, pairs: int = 0, others: int = 0) -> Iterator[tuple[int, int]]:
    """Yield the numbers of pair cards and of others, for each order of second cards.

    An order ends when no more splitting is possible.
    """
    if 2 + pairs in (limit, others):
        yield pairs, others
    else:
        yield from _second_cards(limit, pairs + 1, others)
        yield from _second_cards(limit, pairs, others + 1)


class _FixedPlay:
    """This class lists the hands that one split hand can become, with orderings and gains."""

    def __init__(
        self,
        rules: Rules,
        pair: int,
        dealer: Dealer,
        tree: HandTree,
        worth: HandValues,
        doubles: bool,
    ) -> None:
        open_hand = tree.open & (not _is_frozen(rules, pair))
        doubling = np.zeros(len(tree.points), dtype=bool)
        for second, row in zip(VALUES, tree.children[0], strict=True):
            if doubles and worth.double[row] > max(worth.stand[row], worth.hit[row]):
                doubling[row] = may_double(rules, Holding((pair, second), from_split=True))
        hitting = open_hand & ~doubling & (worth.hit > worth.stand)

        # The first count is of every second card, and the other of those that make no new pair.
        starts = tree.children[0]
        reach = np.zeros((2, len(tree.points) + 1))  # the last entry takes the busts
        reach[:, starts] = 1
        reach[1, starts[pair - 1]] = 0
        for level in tree.levels[1:]:
            rows = level.start + (hitting[level] & (reach[0, level] > 0)).nonzero()[0]
            if not len(rows):
                break
            children = tree.children[rows].ravel()
            for orderings in reach:
                np.add.at(orderings, children, orderings[rows].repeat(len(VALUES)))
        reached = reach[0, :-1] > 0

        # Every start is priced as a bust, and every hand that does not bust adds the difference.
        stands = np.flatnonzero(reached & ~hitting & ~doubling)
        doubled = np.flatnonzero(doubling)
        which, cards = np.nonzero(tree.children[doubled] >= 0)
        doubled = doubled[which]
        ends = np.concatenate([stands, tree.children[doubled, cards]])
        sources = np.concatenate([starts, stands, doubled])
        payoff = payoffs(rules)[:, dealer.endings]
        as_bust = payoff[BUST]
        gains = np.concatenate(
            [np.tile(as_bust, (len(starts), 1)), payoff.take(tree.points[ends], 0) - as_bust]
        )
        self.gains = gains * np.where(doubling[sources], double_stake(rules), 1)[:, None]
        self.orderings = reach[:, sources].T
        self.drawn = take_rows(tree.drawn, np.concatenate([starts, ends]))
