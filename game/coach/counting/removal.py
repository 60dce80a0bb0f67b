"""This module works out the effects of removal, by pricing every decision off eleven shoes."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from game.coach.chart import UPCARDS, Cell, cell_of, cell_of_total
from game.coach.counting.effects import Effects, MoveEffects, Progress, Question
from game.coach.counting.playbook import ORDER
from game.coach.decision import counts, full_shoe, without
from game.coach.solver import pricing
from game.coach.solver.dealer import ONES, VALUES, Floats, RememberingDealer
from game.coach.solver.hands import tree_for
from game.engine.rules import Rules
from game.engine.state import Action

_SHOES: list[tuple[int, ...]] = [(), *((value,) for value in VALUES)]  # by the card that is gone
_BARRED_SHARE = 0.01  # how often a hand reaches a later question, if an earlier move is best
# A hand that asks a question: its chance, the cards on the table, and each move's value by shoe.
_Sample = tuple[float, Floats, dict[Action, Floats]]


def compute_effects(rules: Rules, progress: Progress = lambda share: None) -> Effects:
    gains = np.zeros(len(_SHOES))
    samples = defaultdict[tuple[Cell, Action], list[_Sample]](list)
    for done, upcard in enumerate(UPCARDS):
        firsts = []
        hits = []
        stands = []
        dealer = RememberingDealer(rules, upcard)
        for place, gone in enumerate(_SHOES):
            progress((done + place / len(_SHOES)) / len(UPCARDS))
            shoe = pricing.FreshShoe(rules, upcard, gone, dealer)
            hands = list(shoe.first_hands())
            gains[place] += sum(chance * whole_round for _, chance, _, whole_round in hands)
            firsts.append({hand: (chance, values) for hand, chance, values, _ in hands})
            worth = shoe.every_hand
            hits.append(worth.after_peek(worth.hit))
            stands.append(worth.after_peek(worth.stand))
        for question, sample in (
            *_first_moves(rules, upcard, firsts),
            *_standing(rules, upcard, firsts[0], np.array(hits).T, np.array(stands).T),
        ):
            samples[question].append(sample)
    questions = [_averaged(*question, hands) for question, hands in sorted(samples.items())]
    return Effects(_worth(gains).removals, questions)


_FirstHands = dict[tuple[int, int], tuple[float, dict[Action, float]]]


def _first_moves(
    rules: Rules, upcard: int, shoes: list[_FirstHands]
) -> Iterator[tuple[tuple[Cell, Action], _Sample]]:
    """Yield the questions of surrendering, splitting and doubling, which only two cards may do."""
    for hand, (chance, legal) in shoes[0].items():
        values = {
            move: np.array([shoe.get(hand, (0, legal))[1][move] for shoe in shoes])
            for move in legal
        }
        seen = np.array(counts((*hand, upcard)), dtype=float)
        usual = max(legal, key=legal.__getitem__, default=None)
        for place, move in enumerate(ORDER[:-1]):
            if move in legal:
                cell = cell_of(rules, hand, upcard, () if move is Action.DOUBLE else legal)
                later = (*ORDER[place:], Action.HIT)
                yield (
                    (cell, move),
                    (
                        chance * (1 if usual in later else _BARRED_SHARE),
                        seen,
                        {other: values[other] for other in later if other in values},
                    ),
                )


def _standing(
    rules: Rules, upcard: int, firsts: _FirstHands, hits: Floats, stands: Floats
) -> Iterator[tuple[tuple[Cell, Action], _Sample]]:
    """Yield the question of standing for hands of any length, as often as best play meets them."""
    tree = tree_for(rules, ())
    unseen = np.array(without(full_shoe(rules), (upcard,)))
    left = np.maximum(unseen - tree.drawn, 0)
    reach = np.zeros(len(left) + 1)  # the last entry collects the busts
    for (first, second), (chance, values) in firsts.items():
        usual = max(values, key=values.__getitem__, default=None)
        share = 1 if usual in (Action.HIT, Action.STAND) else _BARRED_SHARE
        reach[tree.children[tree.children[0, first - 1], second - 1]] = chance * share
    for cards, level in list(enumerate(tree.levels))[2:]:
        rows = np.arange(level.start, level.stop)[tree.open[level] & (reach[level] > 1e-8)]
        hitting = rows[hits[rows, 0] > stands[rows, 0]]
        draws = left[hitting] / (left[hitting] @ ONES)[:, None]
        np.add.at(reach, tree.children[hitting], reach[hitting, None] * draws)
        for row in rows[(left[rows] > 0).all(axis=1) | (cards == 2)]:
            cell = cell_of_total(rules, tree.total(row), cards, upcard)
            values_by_shoe = {Action.STAND: stands[row], Action.HIT: hits[row]}
            seen = tree.drawn[row] + np.array(counts((upcard,)), dtype=float)
            yield (cell, Action.STAND), (float(reach[row]), seen, values_by_shoe)


def _averaged(cell: Cell, move: Action, hands: list[_Sample]) -> Question:
    chances = np.array([chance for chance, _, _ in hands])
    shares = chances / chances.sum()
    moves = [move for move in hands[0][2] if all(move in values for _, _, values in hands)]
    return Question(
        cell,
        move,
        float(chances.sum()),
        tuple((shares @ [seen for _, seen, _ in hands]).round(5).tolist()),
        {move: _worth(shares @ [values[move] for _, _, values in hands]) for move in moves},
    )


def _worth(by_shoe: Floats) -> MoveEffects:
    return MoveEffects(float(by_shoe[0]), tuple((by_shoe[1:] - by_shoe[0]).round(8).tolist()))
