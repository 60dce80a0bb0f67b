"""This module draws a match's one scoreboard, which counts the hands that each side has played right."""

from typing import NamedTuple

from pygame import FRect

from game.language import tr
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, repeatable
from game.ui.graphics.lettering import draw_metal
from game.ui.pieces.medals import draw_marks
from game.ui.table import layout
from game.ui.table.controls.console import GILT, draw_seam
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_board


class Score(NamedTuple):
    name: str
    right: int
    marks: str


@repeatable
def draw_scoreboard(canvas: Canvas, scores: tuple[Score, Score], hands: int) -> None:
    """Draw each side's marks beside its score."""
    box = layout.wall_board(canvas.page, 1).inflate(0, 8)
    draw_board(canvas, box)
    heading = box.move(0, 17).midtop
    canvas.text(tr("HANDS PLAYED RIGHT"), heading, theme.FELT_SMALL, GILT, "centre", box.w - 30)
    sides = rows.side_by_side(FRect(box.left + 8, box.top + 26, box.w - 16, box.h - 32), 2, 4)
    draw_seam(canvas, box.centerx, sides[0])
    for (name, right, marks), side in zip(scores, sides, strict=True):
        draw_metal(canvas, str(right), (side.left + 27, side.centery), 48, room=46)
        x = side.right - 48
        canvas.text(name, (x, side.top + 11), theme.BOLD, theme.LETTERING, "centre", 92)
        for row in range(2):
            first = row * hands // 2
            centre = (x, side.top + 32 + 16 * row)
            draw_marks(canvas, marks[first:], hands // 2, centre, 13, len(marks) - first)
