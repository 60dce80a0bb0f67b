"""Every hand that can grow from a first few cards, and the worth of each."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.coach.decision import BUST
from game.coach.solver.dealer import ENDINGS, ONE_CARD, VALUES, Dealer, Floats, Ints, unpack
from game.engine.cards import ACE, total_from
from game.engine.hand_rules import is_charlie, is_open
from game.engine.rules import Rules
from game.engine.settlement import gain, showdown, takes_first_bet_only
from game.engine.state import Outcome

CHARLIE = BUST + 1  # stands in for the total of such a hand
SURE = 1e-9  # chances that fall short of their sum by more than this mean that the shoe ran out


class HandTree:
    """Row 0 is the first cards, and each level of rows holds one card more than the last."""

    def __init__(self, rules: Rules, first: tuple[int, ...]) -> None:
        aces = first.count(ACE)
        cards, lows, totals = [0], [sum(first)], [total_from(sum(first), aces, rules.soft_aces)]
        opens, points = [], []
        row_of = {0: 0}
        children: list[list[int]] = []
        self.levels: list[slice] = []
        while len(children) < len(cards):
            level = slice(len(children), len(cards))
            held = len(first) + len(self.levels)
            self.levels.append(level)
            for row in range(level.start, level.stop):
                after = [-1] * 10
                opens.append(is_open(rules, totals[row], held))
                charlie = is_charlie(rules, totals[row], held)
                points.append(CHARLIE if charlie else min(totals[row].points, BUST))
                for value in VALUES if opens[row] else ():
                    grown, low = cards[row] + ONE_CARD[value], lows[row] + value
                    if low > 21:
                        break
                    if grown not in row_of:
                        row_of[grown] = len(cards)
                        cards.append(grown)
                        lows.append(low)
                        totals.append(total_from(low, aces + (grown & 31), rules.soft_aces))
                    after[value - 1] = row_of[grown]
                children.append(after)
        self.drawn = unpack(cards)
        self.totals, self.open = totals, np.array(opens)
        self.points: Ints = np.array(points)
        self.children: Ints = np.array(children)  # -1 is a bust, which needs no row


tree_for = lru_cache(maxsize=16)(HandTree)


@lru_cache(maxsize=8)
def payoffs(rules: Rules) -> Floats:
    """The gain on one chip, by the player's total and the dealer's.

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


class Worth(NamedTuple):
    """For each hand of a tree, the expectation of "payoff, and no dealer natural".

    Dividing by `no_natural` only at the end lets the peek change the player's draws too.
    """

    stand: Floats
    hit: Floats
    double: Floats
    no_natural: Floats
    dealer_totals: Floats
    runs_out: bool

    def after_peek(self, values: Floats) -> Floats:
        return values / np.maximum(self.no_natural, SURE)


def solve(
    rules: Rules, tree: HandTree, dealer: Dealer, unseen: Ints, spare: Ints | None = None
) -> Worth:
    """Work backwards over the tree. `spare` are the discards, for a shoe that runs out."""
    left = unseen - tree.drawn
    possible = (left >= 0).all(axis=1) & (left.sum(axis=1) > 0)
    left = np.maximum(left, 0)
    size = left.sum(axis=1)
    no_natural = dealer.no_natural(left)
    totals = np.zeros((len(left), ENDINGS))
    totals[possible] = dealer.totals(left[possible])
    missing = (no_natural - totals.sum(axis=1)) * possible
    only_hole_left = possible & (size == 1) & tree.open
    runs_out = bool(missing.max() > SURE or only_hole_left.any())

    refilled = (
        solve(rules, tree, dealer, unseen + spare) if runs_out and spare is not None else None
    )
    if refilled:
        totals += refilled.after_peek(refilled.dealer_totals.T).T * missing[:, None]
    stand = (totals * payoffs(rules)[tree.points]).sum(axis=1)

    chance = left / np.maximum(size, 1)[:, None] * (tree.children >= 0)
    # One more card, averaged over every card, leaves the dealer's chances as they are. So the draws
    # that bust are worth what a bust is worth now, less the share of the draws that do not.
    as_bust = totals @ payoffs(rules)[BUST]
    busting = np.clip(
        as_bust - (chance * as_bust[tree.children]).sum(axis=1), chance.sum(axis=1) - 1, 0
    )

    def after_one_card(values: Floats, rows: slice) -> Floats:
        expected: Floats = (chance[rows] * values[tree.children[rows]]).sum(axis=1) + busting[rows]
        return expected

    double = double_stake(rules) * after_one_card(stand, slice(None))
    hit, best = np.zeros_like(stand), stand.copy()
    if refilled:
        double = np.where(only_hole_left, refilled.after_peek(refilled.double) * no_natural, double)
        hit = refilled.after_peek(refilled.hit) * no_natural
    for rows in reversed(tree.levels):
        hit[rows] = np.where(only_hole_left[rows], hit[rows], after_one_card(best, rows))
        best[rows] = np.where(tree.open[rows], np.maximum(stand[rows], hit[rows]), stand[rows])
    return Worth(stand, hit, double, no_natural, totals, runs_out)
