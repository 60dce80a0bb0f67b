"""This module draws all the chips that a player has at a table, in large stacks."""

from game.engine.state import TableState
from game.ui.graphics.canvas import Canvas, Point
from game.ui.graphics.easing import ease_out, part
from game.ui.pieces.chips import chips_for, draw_column

_TALLEST = 10
_MOST_STACKS = 5


def stacks_of(state: TableState) -> list[list[str]]:
    """Return the player's tallest stacks of chips. A table without betting gives a chip for each win."""
    if not state.rules.betting:
        chips = ["tally-win"] * min(state.tally.player, _TALLEST * _MOST_STACKS)
    else:
        chips = chips_for(state.chips, spread=True)
    by_kind = [[kind] * chips.count(kind) for kind in dict.fromkeys(chips)]
    stacks = [kind[at : at + _TALLEST] for kind in by_kind for at in range(0, len(kind), _TALLEST)]
    return sorted(stacks, key=len, reverse=True)[:_MOST_STACKS]


def draw_stacks(
    canvas: Canvas, stacks: list[list[str]], foot: Point, chip: float, progress: float = 1
) -> None:
    """Draw stacks in a row, with the tallest in the middle. `chip` is the width of one chip."""
    for number, chips in enumerate(stacks[1::2][::-1] + stacks[::2]):
        landed = ease_out(part(progress, 0.05 * number, 0.2 + 0.05 * number))
        right = (number - (len(stacks) - 1) / 2) * (chip + 2)
        draw_column(canvas, chips, (foot[0] + right, foot[1] - 40 * (1 - landed)), chip, landed)
