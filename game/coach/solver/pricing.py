"""This module prices decisions. The chart and the odds reach the solver only through it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from functools import lru_cache
from itertools import chain, combinations_with_replacement
from math import comb, prod

import numpy as np
from threadpoolctl import ThreadpoolController

from game.coach.decision import (
    STRONG,
    Counts,
    Decision,
    Odds,
    counts,
    full_shoe,
    without,
)
from game.coach.solver.dealer import VALUES, Dealer, RememberingDealer, dealer_for
from game.coach.solver.hands import HandValues, solve, tree_for
from game.coach.solver.splits import Split, split_tree
from game.engine import insurance
from game.engine.cards import ACE, DECK, TEN, Total, total_of, values_of
from game.engine.hand_rules import Holding, actions_on, is_natural, ruled_out_by_peek
from game.engine.rules import Rules
from game.engine.settlement import gain, takes_first_bet_only
from game.engine.state import Action, Outcome

_ENOUGH_FOR_ANY_HAND = 24  # cards
_POOLS = ThreadpoolController()


def one_thread() -> AbstractContextManager[object]:
    """Return a context that limits numpy's products to one thread, since more only spin.

    The caller's own number of threads is put back afterwards.
    """
    limit: AbstractContextManager[object] = _POOLS.limit(limits=1, user_api="blas")
    return limit


def price(decision: Decision) -> Odds:
    if sum(decision.unseen) + sum(decision.discards) < _ENOUGH_FOR_ANY_HAND:
        # Only a full table comes so near to a void round, which is valued as if a deck were added.
        spare = np.add(decision.discards, counts(values_of(DECK)))
        decision = decision._replace(discards=tuple(map(int, spare)))
    if not any(decision.unseen):  # with no hole card, the last card can be out
        decision = decision._replace(unseen=decision.discards, discards=decision.unseen)
    if Action.INSURE in decision.legal:
        return _price_insurance(decision)
    rules = decision.rules
    unseen = np.array(decision.unseen)
    dealer = dealer_for(rules, decision.upcard)
    worth = _worth(decision, dealer)
    totals = zip(dealer.endings, worth.dealer_totals[0] / worth.no_natural[0], strict=True)

    # The peek rules out one kind of hole card, which makes that kind likelier to be drawn.
    hole = unseen * (np.array(VALUES) != ruled_out_by_peek(rules, decision.upcard))
    coming = unseen - hole / hole.sum() if unseen.sum() > 1 else np.array(decision.discards)
    if rules.naturals == "no_hole":
        coming = unseen
    after = np.array(
        [total_of((*decision.hand, value), rules.soft_aces).points for value in VALUES]
    )
    return Odds(
        values=_values(decision, worth, 0, _split(decision, dealer)),
        bust=float(coming[after > 21].sum() / coming.sum()),
        strong=float(coming[(after >= STRONG) & (after <= 21)].sum() / coming.sum()),
        dealer={points: float(chance) for points, chance in totals if chance > 1e-12},
    )


def _worth(decision: Decision, dealer: Dealer) -> HandValues:
    rules = decision.rules
    tree = tree_for(rules, decision.hand)
    return solve(rules, tree, dealer, np.array(decision.unseen), np.array(decision.discards))


def _split(decision: Decision, dealer: Dealer) -> Split | None:
    if Action.SPLIT not in decision.legal:
        return None
    return Split(
        decision.rules,
        decision.hand[0],
        dealer,
        np.array(decision.unseen),
        np.array(decision.discards),
        hands=int(min(decision.room, decision.spare_bets + 1)),
        doubles=decision.spare_bets >= 2,
    )


def _values(
    decision: Decision, worth: HandValues, row: int, split: Split | None
) -> dict[Action, float]:
    rules = decision.rules
    no_natural = float(worth.no_natural[row])
    values = {
        Action.HIT: float(worth.hit[row]) / no_natural,
        Action.STAND: float(worth.stand[row]) / no_natural,
        Action.DOUBLE: float(worth.double[row]) / no_natural,
    }
    if split:
        values[Action.SPLIT] = split.worth()
    lost = _first_bet_lost(rules, worth, row)
    values = {action: value - lost for action, value in values.items()}
    values[Action.SURRENDER] = float(gain(rules, Outcome.SURRENDER))
    return {action: values[action] for action in Action if action in decision.legal}


def _first_bet_lost(rules: Rules, worth: HandValues, row: int) -> float:
    """Return the part of the cost of a dealer's natural that the payoffs leave out."""
    return float(worth.dealer_natural[row]) if takes_first_bet_only(rules) else 0.0


def _price_insurance(decision: Decision) -> Odds:
    """Return the worth of the whole round, with and without the side bet."""
    natural = decision.unseen[TEN - 1] / sum(decision.unseen)
    rules = decision.rules
    values = {}
    plays_on = 1 - natural if rules.naturals == "peek" else 1
    dealer = dealer_for(rules, decision.upcard)
    worth = _worth(decision, dealer) if plays_on else None
    for action in (Action.INSURE, Action.DECLINE):
        spare_bets = decision.spare_bets
        side_gain = 0.0
        if action is Action.INSURE:
            spare_bets -= float(insurance.SHARE_OF_BET)
            side_gain = insurance.expected_gain(natural)
        legal = actions_on(rules, Holding(decision.hand, upcard=ACE), can_pay=spare_bets >= 1)
        playing = decision._replace(legal=legal, spare_bets=spare_bets)
        best = (
            _best(playing, worth, 0, _values(playing, worth, 0, _split(playing, dealer)))
            if worth
            else 0.0
        )
        values[action] = _whole_round(playing, plays_on, best) + side_gain
    return Odds(values, natural=natural)


def _is_natural(decision: Decision) -> bool:
    return is_natural(decision.rules, Holding(decision.hand))


def _best(decision: Decision, worth: HandValues, row: int, values: dict[Action, float]) -> float:
    if _is_natural(decision):
        unmatched = 1 - float(worth.dealer_natural[row])
        return unmatched * float(gain(decision.rules, Outcome.NATURAL))
    standing = float(worth.stand[row] / worth.no_natural[row])
    return max(values.values(), default=standing - _first_bet_lost(decision.rules, worth, row))


def _whole_round(decision: Decision, no_natural: float, best: float) -> float:
    lost_to_natural = 0 if _is_natural(decision) else 1 - no_natural
    return no_natural * best - lost_to_natural


@lru_cache(maxsize=2)
def every_hand(rules: Rules, upcard: int, unseen: Counts) -> HandValues:
    return solve(rules, tree_for(rules, ()), dealer_for(rules, upcard), np.array(unseen))


def long_hands(
    rules: Rules, upcard: int, cards: int
) -> Iterator[tuple[Total, dict[Action, float]]]:
    """Yield each open hand of so many cards off a fresh shoe, with its values times its chance."""
    unseen = without(full_shoe(rules), (upcard,))
    tree = tree_for(rules, ())
    worth = every_hand(rules, upcard, unseen)
    for level in tree.levels[cards : cards + 1]:
        for row in range(level.start, level.stop):
            ways = prod(map(comb, unseen, map(int, tree.drawn[row])))
            if ways and tree.open[row]:
                chance = ways / comb(sum(unseen), cards)
                values = {Action.HIT: worth.hit[row], Action.STAND: worth.stand[row]}
                yield (
                    tree.total(row),
                    {move: chance * float(value) for move, value in values.items()},
                )


def first_hands(
    rules: Rules, upcard: int, gone: tuple[int, ...] = ()
) -> Iterator[tuple[tuple[int, int], float, dict[Action, float], float]]:
    """Yield every two-card hand off a fresh shoe less the cards `gone`.

    Each comes with its chance together with this upcard, its moves' values and the round's gain.
    """
    return FreshShoe(rules, upcard, gone, RememberingDealer(rules, upcard)).first_hands()


class FreshShoe:
    """This class prices the hands against one upcard, off a fresh shoe less the cards `gone`.

    Shoes that differ by a few cards are priced faster if they share a dealer.
    """

    def __init__(
        self, rules: Rules, upcard: int, gone: tuple[int, ...], dealer: RememberingDealer
    ) -> None:
        self._rules = rules
        shoe = without(full_shoe(rules), gone)
        size = sum(shoe)
        unseen = without(shoe, (upcard,))
        self._deals: list[tuple[tuple[int, int], float, Decision]] = []
        for first, second in combinations_with_replacement(VALUES, 2):
            hand = (first, second)
            if (
                ways := unseen[first - 1]
                * (unseen[second - 1] - (first == second))
                * len(set(hand))
            ):
                chance = shoe[upcard - 1] * ways / (size * (size - 1) * (size - 2))
                self._deals.append((hand, chance, Decision.first(rules, hand, upcard, gone)))
        pairs = [decision for _, _, decision in self._deals if Action.SPLIT in decision.legal]
        # The dealer is asked twice in all: for what settles the play, then for what prices splits.
        tree = tree_for(rules, ())
        after_splits = (
            split_tree(rules, pair.hand[0]).left(np.array(pair.unseen)) for pair in pairs
        )
        dealer.prepare(chain([tree.left(np.array(unseen))], after_splits))
        self.every_hand = solve(rules, tree, dealer, np.array(unseen))
        self._splits = {pair.hand: split for pair in pairs if (split := _split(pair, dealer))}
        if self._splits:
            dealer.prepare(split.left for split in self._splits.values())

    def first_hands(self) -> Iterator[tuple[tuple[int, int], float, dict[Action, float], float]]:
        """Yield every two-card hand, with its chance, its moves' values and the round's gain."""
        tree = tree_for(self._rules, ())
        worth = self.every_hand
        for hand, chance, decision in self._deals:
            row = int(tree.children[tree.children[0, hand[0] - 1], hand[1] - 1])
            values = _values(decision, worth, row, self._splits.get(hand))
            best = _best(decision, worth, row, values)
            yield hand, chance, values, _whole_round(decision, float(worth.no_natural[row]), best)
