"""This module prices a split, with each hand played best for its own cards (the CDP1 convention).

With that play fixed, a hand's worth depends only on which of the other hands drew a pair card.
So it is enough to price one hand with a few more pair cards gone, and to count the ways.
"""

from collections.abc import Iterator
from math import comb, perm

import numpy as np

from game.coach.decision import BUST
from game.coach.solver.dealer import ENDINGS, VALUES, Dealer, Draws, Floats, Ints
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


def split_worth(
    rules: Rules,
    pair: int,
    dealer: Dealer,
    unseen: Ints,
    spare: Ints,
    hands: int,
    doubles: bool = True,
) -> float:
    """Return a split's worth at the best limit of up to `hands`, given no dealer's natural."""
    if not may_split(rules, Holding((pair, pair), from_split=True, hands=2)):
        hands = 2
    tree = tree_for(rules, (pair,))
    worth = solve(rules, tree, dealer, unseen)
    play = _FixedPlay(rules, pair, dealer, tree, worth, doubles)
    prices = play.prices(unseen, 2 * hands - 3)
    if spare.any() and any(price is None for price in prices):
        return split_worth(rules, pair, dealer, unseen + spare, 0 * spare, hands, doubles)
    known = [price for price in prices if price is not None]
    best = max(_all_hands(known, limit) for limit in range(2, hands + 1))
    return best / float(worth.no_natural[0])


def _all_hands(prices: list[Floats], limit: int) -> float:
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
        self.pair = pair
        self.dealer = dealer
        open_hand = tree.open & (not is_frozen_ace(rules, Holding((pair,), from_split=True)))
        doubling = np.zeros(len(tree.points), dtype=bool)
        for second, row in zip(VALUES, tree.children[0], strict=True):
            if doubles and may_double(rules, Holding((pair, second), from_split=True)):
                doubling[row] = worth.double[row] > max(worth.stand[row], worth.hit[row])
        hitting = open_hand & ~doubling & (worth.hit > worth.stand)

        # Column 0 counts every second card, and column 1 those that make no new pair.
        reach = np.zeros((len(tree.points) + 1, 2))  # the last row takes the busts
        reach[tree.children[0]] = 1
        reach[tree.children[0, pair - 1], 1] = 0
        for level in tree.levels[1:]:
            rows = np.arange(level.start, level.stop)[hitting[level]]
            if not len(rows := rows[reach[rows, 0] > 0]):
                break
            np.add.at(reach, tree.children[rows], reach[rows, None])
        reach = reach[:-1]
        reached = reach[:, 0] > 0

        # Every start is priced as a bust, and every hand that does not bust adds the difference.
        starts = tree.children[0]
        stands = np.flatnonzero(reached & ~hitting & ~doubling)
        doubled, cards = np.nonzero(doubling[:, None] & (tree.children >= 0))
        ends = np.concatenate([stands, tree.children[doubled, cards]])
        sources = np.concatenate([starts, stands, doubled])
        as_bust = payoffs(rules)[BUST]
        gains = np.concatenate(
            [np.tile(as_bust, (len(starts), 1)), payoffs(rules)[tree.points[ends]] - as_bust]
        )
        self.gains = gains * np.where(doubling[sources], double_stake(rules), 1)[:, None]
        self.orderings = reach[sources]
        self.drawn = tree.drawn[np.concatenate([starts, ends])]
        self.draws = Draws(self.drawn)

    def prices(self, unseen: Ints, most: int) -> list[Floats | None]:
        """Return both columns' worth, times the chance that 0, 1, 2 or more other cards are pair cards.

        A price is None if the cards could run out.
        """
        pairs = int(unseen[self.pair - 1])
        size = int(unseen.sum())
        gone = np.arange(min(most, pairs + 1))
        shoes = unseen - gone[:, None] * (np.array(VALUES) == self.pair)
        left = np.maximum(shoes[:, None] - self.drawn, 0).reshape(-1, len(VALUES))
        totals = self.dealer.totals(left)
        missing = self.dealer.no_natural(left) - totals @ np.ones(ENDINGS)
        chances = self.draws.chances(shoes)
        shortfalls = np.vecdot(chances, missing.reshape(chances.shape))
        gains = np.vecdot(totals.reshape(len(shoes), -1, ENDINGS), self.gains)
        worths = (chances * gains) @ self.orderings
        prices = [
            None if shortfall > SURE or size - n < 2 else worth * perm(pairs, n) / perm(size, n)
            for n, (shortfall, worth) in enumerate(zip(shortfalls, worths, strict=True))
        ]
        return prices + [np.zeros(2)] * (most - len(prices))
