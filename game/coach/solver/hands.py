"""This module lists every hand that can grow from a first few cards, and works out its worth."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.coach.decision import BUST, DEALERS_NATURAL
from game.coach.solver.dealer import ONE_CARD, ONES, VALUES, Dealer, Floats, Ints, distinct, unpack
from game.engine.cards import ACE, Total, total_from, total_of
from game.engine.hand_rules import is_charlie, is_open
from game.engine.rules import Rules
from game.engine.settlement import gain, showdown, takes_first_bet_only
from game.engine.state import Outcome

CHARLIE = BUST + 1  # stands in for the total of such a hand
SURE = 1e-9  # chances that fall short of their sum by more than this mean that the shoe ran out
_VALUES = np.array(VALUES)
_ONE_CARD = np.array(list(ONE_CARD.values()), dtype=np.int64)


class HandTree:
    """This tree has a row for every hand that can grow from some first cards.

    Row 0 is the first cards, and each level of rows holds one card more than the last. With
    `one_card`, the tree stops after one draw, so only its values for standing mean anything.
    """

    def __init__(self, rules: Rules, first: tuple[int, ...], one_card: bool = False) -> None:
        self._rules = rules
        self._first = first
        cards = np.zeros(1, dtype=np.int64)
        lows = np.array([sum(first)])
        found: list[tuple[Ints, Ints, Ints]] = []
        self.levels: list[slice] = []
        while len(cards):
            start = self.levels[-1].stop if self.levels else 0
            facts = self._facts(lows, cards & 31, len(first) + len(self.levels))
            self.levels.append(slice(start, start + len(cards)))
            grown_lows = lows[:, None] + _VALUES
            grows = (facts[:, :1] > 0) & (grown_lows <= 21) & (not (one_card and start))
            grown = (cards[:, None] + _ONE_CARD)[grows]
            one_way, places = distinct(grown)
            children = np.full(grows.shape, -1)
            children[grows] = self.levels[-1].stop + places
            found.append((cards, facts, children))
            cards = grown[one_way]
            lows = grown_lows[grows][one_way]
        cards, facts, children = (np.concatenate(part) for part in zip(*found, strict=True))
        self.drawn = unpack(cards)
        self.sizes = self.drawn.sum(axis=1)  # how many cards each hand has drawn
        self.open = facts[:, 0] > 0
        self.points: Ints = facts[:, 1]
        self.children: Ints = np.asfortranarray(children)  # -1 is a bust, which needs no row
        self.survives = (self.children >= 0).astype(float)  # 1 for each draw that has a row

    def _facts(self, lows: Ints, drawn_aces: Ints, held: int) -> Ints:
        """Return whether each hand is open, and its points. Few differ, so each kind is done once."""
        rules = self._rules
        kinds = 4 * lows + np.minimum(drawn_aces + self._first.count(ACE), 3)
        table = np.zeros((kinds.max() + 1, 2), dtype=np.int64)
        for kind in np.flatnonzero(np.bincount(kinds)).tolist():
            total = total_from(kind // 4, kind % 4, rules.soft_aces)
            points = CHARLIE if is_charlie(rules, total, held) else min(total.points, BUST)
            table[kind] = is_open(rules, total, held), points
        return table.take(kinds, 0)

    def left(self, unseen: Ints) -> Ints:
        """Return the cards that each hand leaves unseen. No count goes below zero."""
        left: Ints = np.maximum(unseen - self.drawn, 0)
        return left

    def total(self, row: int) -> Total:
        drawn = np.repeat(_VALUES, self.drawn[row]).tolist()
        return total_of((*self._first, *drawn), self._rules.soft_aces)


tree_for = lru_cache(maxsize=16)(HandTree)


@lru_cache(maxsize=8)
def payoffs(rules: Rules) -> Floats:
    """Return the gain on one chip, by the player's total and the dealer's.

    Where a natural takes only the first bet, no play can change that loss, so it is left out here.
    """
    totals = range(BUST + 1)
    outcomes = [[showdown(rules, mine, theirs) for theirs in totals] for mine in totals]
    outcomes.append([Outcome.CHARLIE] * len(totals))
    gains = {outcome: float(gain(rules, outcome)) for outcome in set().union(*outcomes)}
    to_a_natural = 0.0 if takes_first_bet_only(rules) else -1.0
    return np.array([[*(gains[outcome] for outcome in row), to_a_natural] for row in outcomes])


def double_stake(rules: Rules) -> int:
    return 2 if rules.betting else 1


class HandValues(NamedTuple):
    """These arrays hold the expectation of "payoff, and no dealer natural" for a tree's hands.

    Dividing by `no_natural` only at the end lets the peek change the player's draws too.
    """

    stand: Floats
    hit: Floats
    double: Floats
    no_natural: Floats
    dealer_totals: Floats  # a column for each of the dealer's `endings`
    dealer_natural: Floats
    runs_out: bool

    def after_peek(self, values: Floats) -> Floats:
        return values / np.maximum(self.no_natural, SURE)


def solve(
    rules: Rules, tree: HandTree, dealer: Dealer, unseen: Ints, spare: Ints | None = None
) -> HandValues:
    """Value every hand, working backwards. `spare` are the discards, for a shoe that runs out."""
    left = tree.left(unseen)
    size = left.sum(axis=1)
    possible = (size == unseen.sum() - tree.sizes) & (size > 0)
    no_natural = dealer.no_natural(left)
    totals = dealer.totals(left) * possible[:, None]
    missing = (no_natural - totals @ np.ones(len(dealer.endings))) * possible
    only_hole_left = possible & (size == 1) & tree.open
    runs_out = bool(missing.max() > SURE or only_hole_left.any())

    refilled = (
        solve(rules, tree, dealer, unseen + spare) if runs_out and spare is not None else None
    )
    if refilled:
        totals += refilled.after_peek(refilled.dealer_totals.T).T * missing[:, None]
    gains = payoffs(rules)[:, dealer.endings]
    stand = np.einsum("rt,rt->r", totals, gains.take(tree.points, 0))

    children = tree.children.T  # by card, then by hand
    chance = left.T * tree.survives.T
    chance *= 1 / np.maximum(size, 1)

    def unless_bust(values: Floats, rows: slice = slice(None)) -> Floats:
        """Return the expected value after one more card, counting a bust as zero."""
        expected: Floats = np.einsum("cr,cr->r", chance[:, rows], values.take(children[:, rows]))
        return expected

    # One more card, averaged over every card, leaves the dealer's chances as they are. So the draws
    # that bust are worth what a bust is worth now, less the share of the draws that do not.
    as_bust = totals @ gains[BUST]
    busting = np.minimum(np.maximum(as_bust - unless_bust(as_bust), ONES @ chance - 1), 0)

    double = double_stake(rules) * (unless_bust(stand) + busting)
    # With only the hole card left, a hit draws from the refilled shoe instead.
    hit = np.where(only_hole_left, 0, busting)
    if runs_out:
        chance[:, only_hole_left] = 0
    if refilled:
        double = np.where(only_hole_left, refilled.after_peek(refilled.double) * no_natural, double)
        hit = np.where(only_hole_left, refilled.after_peek(refilled.hit) * no_natural, hit)
    best = stand.copy()
    for rows in reversed(tree.levels):
        hit[rows] += unless_bust(best, rows)
        np.maximum(stand[rows], hit[rows], out=best[rows], where=tree.open[rows])
    natural = totals @ np.equal(dealer.endings, DEALERS_NATURAL)
    return HandValues(stand, hit, double, no_natural, totals, natural, runs_out)
