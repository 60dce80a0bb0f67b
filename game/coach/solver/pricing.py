"""Prices decisions. This is the only door to the modules that need numpy."""

from collections.abc import Iterator

import numpy as np

from game.coach.decision import (
    BUST,
    Decision,
    Odds,
    full_shoe,
    without,
)
from game.coach.solver.dealer import VALUES, dealer_for
from game.coach.solver.hands import Worth, solve, tree_for
from game.coach.solver.splits import split_worth
from game.engine import insurance
from game.engine.cards import TEN, total_of
from game.engine.hand_rules import Holding, actions_on, is_natural, ruled_out_by_peek
from game.engine.rules import Rules
from game.engine.settlement import gain
from game.engine.state import Action, Outcome


def price(decision: Decision) -> Odds:
    if Action.INSURE in decision.legal:
        return _price_insurance(decision)
    rules, unseen, worth = decision.rules, np.array(decision.unseen), _worth(decision)
    totals = worth.dealer_totals[0] / worth.no_natural[0]

    # The peek rules out one kind of hole card, which makes that kind likelier to be drawn.
    hole = unseen * (np.array(VALUES) != ruled_out_by_peek(rules, decision.upcard))
    coming = unseen - hole / hole.sum() if unseen.sum() > 1 else np.array(decision.discards)
    busts = [total_of((*decision.hand, value), rules.soft_aces).bust for value in VALUES]
    return Odds(
        values=_values(decision, worth, 0),
        bust=float(coming[busts].sum() / coming.sum()),
        dealer={
            points: float(totals[points]) for points in range(BUST + 1) if totals[points] > 1e-12
        },
    )


def _worth(decision: Decision) -> Worth:
    rules = decision.rules
    tree, dealer = tree_for(rules, decision.hand), dealer_for(rules, decision.upcard)
    return solve(rules, tree, dealer, np.array(decision.unseen), np.array(decision.discards))


def _values(decision: Decision, worth: Worth, row: int) -> dict[Action, float]:
    rules, no_natural = decision.rules, float(worth.no_natural[row])
    values = {
        Action.HIT: float(worth.hit[row]) / no_natural,
        Action.STAND: float(worth.stand[row]) / no_natural,
        Action.DOUBLE: float(worth.double[row]) / no_natural,
        Action.SURRENDER: float(gain(rules, Outcome.SURRENDER)),
    }
    if Action.SPLIT in decision.legal:
        values[Action.SPLIT] = split_worth(
            rules,
            decision.hand[0],
            dealer_for(rules, decision.upcard),
            np.array(decision.unseen),
            np.array(decision.discards),
            hands=int(min(decision.room, decision.spare_bets + 1)),
            doubles=decision.spare_bets >= 2,
        )
    return {action: values[action] for action in Action if action in decision.legal}


def _price_insurance(decision: Decision) -> Odds:
    """The worth of the whole round, with and without the side bet."""
    natural = decision.unseen[TEN - 1] / sum(decision.unseen)
    rules, values = decision.rules, {}
    worth = _worth(decision) if natural < 1 else None
    for action, taken in ((Action.INSURE, 1), (Action.DECLINE, 0)):
        spare_bets = decision.spare_bets - taken * float(insurance.SHARE_OF_BET)
        legal = actions_on(rules, Holding(decision.hand), can_pay=spare_bets >= 1)
        playing = decision._replace(legal=legal, spare_bets=spare_bets)
        best = _best(playing, worth, 0, _values(playing, worth, 0)) if worth else 0.0
        values[action] = _whole_round(playing, 1 - natural, best) + taken * insurance.expected_gain(
            natural
        )
    return Odds(values, natural=natural)


def _is_natural(decision: Decision) -> bool:
    return is_natural(decision.rules, Holding(decision.hand))


def _best(decision: Decision, worth: Worth, row: int, values: dict[Action, float]) -> float:
    if _is_natural(decision):
        return float(gain(decision.rules, Outcome.NATURAL))
    return max(values.values(), default=float(worth.stand[row] / worth.no_natural[row]))


def _whole_round(decision: Decision, no_natural: float, best: float) -> float:
    return no_natural * best - (1 - no_natural) * (not _is_natural(decision))


def first_hands(
    rules: Rules, upcard: int
) -> Iterator[tuple[tuple[int, int], float, dict[Action, float], float]]:
    """Off a fresh shoe: two cards, their chance with this upcard, their values, the round's gain."""
    shoe = full_shoe(rules)
    size = sum(shoe)
    unseen = without(shoe, (upcard,))
    tree = tree_for(rules, ())
    worth = solve(rules, tree, dealer_for(rules, upcard), np.array(unseen))
    for first in VALUES:
        for second in range(first, TEN + 1):
            hand = (first, second)
            ways = unseen[first - 1] * (unseen[second - 1] - (first == second)) * len(set(hand))
            chance = shoe[upcard - 1] * ways / (size * (size - 1) * (size - 2))
            row = int(tree.children[tree.children[0, first - 1], second - 1])
            decision = Decision.first(rules, hand, upcard)
            values = _values(decision, worth, row)
            best = _best(decision, worth, row, values)
            yield hand, chance, values, _whole_round(decision, float(worth.no_natural[row]), best)
