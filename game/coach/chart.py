"""This module computes the strategy chart and the house edge, for best play off a fresh shoe."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from game.coach.decision import TIE
from game.engine.cards import ACE, Total, total_of
from game.engine.rules import Rules
from game.engine.state import Action

UPCARDS = (*range(2, 11), ACE)
KINDS = ("hard", "soft", "pair")
_CLOSE = 0.03  # of the bet
_ALWAYS = (Action.HIT, Action.STAND)
_FIRST_MOVE_ONLY = (Action.DOUBLE, Action.SURRENDER)


class Cell(NamedTuple):
    kind: str  # one of KINDS; near a Charlie it has the number of cards too, as in "hard-4"
    number: int  # a total, or the value of a pair's card
    upcard: int

    @property
    def plain(self) -> "Cell":
        """The cell for the same total, whatever its number of cards."""
        return self._replace(kind=self.kind.partition("-")[0])

    @property
    def cards(self) -> int:
        return int(self.kind.partition("-")[2] or 2)


class Chart(NamedTuple):
    edge: float
    moves: dict[Cell, tuple[Action, ...]]  # best first

    def move(self, cell: Cell, legal: Collection[Action]) -> Action:
        """Return the chart's best legal move. Off a fresh shoe, insurance is never worth taking."""
        return next(
            (action for action in self.moves.get(cell, ()) if action in legal), Action.DECLINE
        )

    def play(self, cell: Cell) -> tuple[Action, ...]:
        """Return the best move and, after a double or a surrender, the move to make if that is barred.

        The cell may be from another table's chart. The result is empty if no such hand is dealt
        here.
        """
        moves = self.moves.get(cell, ())
        if not moves and cell.cards > 2:
            moves = tuple(move for move in self.moves.get(cell.plain, ()) if move in _ALWAYS)
        elif not moves and cell.kind == "pair":
            whole = ("soft", 12) if cell.number == ACE else ("hard", 2 * cell.number)
            moves = self.moves.get(Cell(*whole, cell.upcard), ())
        if moves and moves[0] in _FIRST_MOVE_ONLY:
            return moves[0], next(move for move in moves if move not in _FIRST_MOVE_ONLY)
        return moves[:1]

    def is_needed(self, cell: Cell) -> bool:
        """Return False for a total that only a pair makes, where that pair has its own row."""
        only_pairs = {("hard", 4): 2, ("soft", 12): ACE}
        return Cell("pair", only_pairs.get(cell[:2], 0), cell.upcard) not in self.moves


def differences(charts: Sequence[Chart]) -> list[Cell]:
    """Return the cells that every chart has a play for, but on which they disagree."""
    cells = {cell for chart in charts for cell in chart.moves if chart.is_needed(cell)}
    plays = {cell: {chart.play(cell) for chart in charts} for cell in cells}
    return sorted(
        (cell for cell, found in plays.items() if len(found) > 1 and all(found)), key=reading_order
    )


def reading_order(cell: Cell) -> tuple[int, int, int, int]:
    number = 11 if cell.number == ACE else cell.number
    return cell.cards, KINDS.index(cell.plain.kind), number, UPCARDS.index(cell.upcard)


def cell_of(rules: Rules, hand: tuple[int, ...], upcard: int, legal: Collection[Action]) -> Cell:
    if Action.SPLIT in legal:
        return Cell("pair", hand[0], upcard)
    return cell_of_total(rules, total_of(hand, rules.soft_aces), len(hand), upcard)


def near_a_charlie(rules: Rules) -> range:
    """Return the numbers of cards, just short of a Charlie, that have chart rows of their own."""
    return range(rules.charlie - 2, rules.charlie) if rules.charlie else range(0)


def cell_of_total(rules: Rules, total: Total, cards: int, upcard: int) -> Cell:
    kind = "soft" if total.soft else "hard"
    return Cell(f"{kind}-{cards}" if cards in near_a_charlie(rules) else kind, total.points, upcard)


def house_edge(rules: Rules) -> float:
    """Return the player's expected loss per unit bet, with best play off a fresh shoe."""
    from game.coach.solver.pricing import one_thread

    with one_thread():
        return compute_chart(rules).edge


def compute_chart(rules: Rules, progress: Callable[[float], None] = lambda share: None) -> Chart:
    """Compute a chart, ranking each cell's moves by their average over the hands that make it."""
    from game.coach.solver import pricing  # numpy would double the time to the first frame

    gain = 0.0
    sums: dict[Cell, dict[Action, float]] = defaultdict(lambda: defaultdict(float))
    for done, upcard in enumerate(UPCARDS):
        for count, (hand, chance, values, whole_round) in enumerate(
            pricing.first_hands(rules, upcard)
        ):
            progress((done + count / 55) / len(UPCARDS))
            gain += chance * whole_round
            for cell in {cell_of(rules, hand, upcard, values), cell_of(rules, hand, upcard, ())}:
                for action, value in values.items():
                    if action is not Action.SPLIT or cell.kind == "pair":
                        sums[cell][action] += chance * value
        for cards in near_a_charlie(rules):
            for total, values in pricing.long_hands(rules, upcard, cards):
                for action, value in values.items():
                    sums[cell_of_total(rules, total, cards, upcard)][action] += value
    return Chart(-gain, {cell: _ranked(sums[cell]) for cell in sorted(sums)})


def _ranked(values: dict[Action, float]) -> tuple[Action, ...]:
    # Rounding lets hit win its tie with a double that stakes nothing.
    unit = max(map(abs, values.values())) or 1
    return tuple(sorted(values, key=lambda action: -round(values[action] / unit, 9)))


def close_calls(rules: Rules) -> list[Cell]:
    """Return the cells whose second best move is nearly as good as the best."""
    from game.coach.solver import pricing

    margins: dict[Cell, float] = {}
    for upcard in UPCARDS:
        for hand, _, values, _ in pricing.first_hands(rules, upcard):
            if len(values) > 1:
                best, second, *_ = sorted(values.values(), reverse=True)
                cell = cell_of(rules, hand, upcard, values)
                margins[cell] = max(margins.get(cell, 0), best - second)
    # Without betting, a double is often the very same as a hit.
    return [cell for cell, margin in margins.items() if TIE < margin < _CLOSE]
