"""This module draws a tournament's two boards: the standings, and the hands that are left."""

from typing import NamedTuple

from pygame import FRect

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, repeatable
from game.ui.graphics.lettering import draw_metal
from game.ui.table import layout
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_board

_TO_ACT = "#e2bd6b38"
_LAMP = 11


class Standing(NamedTuple):
    name: str
    chips: str
    bet: str
    is_in_the_places: bool
    is_to_act: bool


@repeatable
def draw_standings(canvas: Canvas, ranked: tuple[Standing, ...]) -> None:
    """Draw the players from first to last, with a line under the places that matter."""
    box = layout.wall_board(canvas.page, -1).inflate(0, 14)
    draw_board(canvas, box)
    inside = box.inflate(-28, -12)
    lines = rows.column([inside.h / len(ranked)] * len(ranked), *inside.topleft, inside.w, 0)
    kind = theme.BOLD if len(ranked) > 3 else theme.LABEL
    with canvas.heard_as():
        for place, (standing, line) in enumerate(zip(ranked, lines, strict=True), 1):
            name, chips, bet, is_in_the_places, is_to_act = standing
            if is_to_act:
                canvas.panel(line.inflate(8, 0), _TO_ACT, radius=4)
            ink = theme.HALO if is_in_the_places else theme.IVORY
            canvas.text(str(place), line.midleft, kind, ink)
            canvas.text(name, line.move(18, 0).midleft, kind, ink, room=line.w - 140)
            canvas.text(chips, line.move(-62, 0).midright, kind, ink, "right")
            canvas.text(bet, line.midright, theme.SMALL, theme.MUTED, "right")
        cut = lines[sum(standing.is_in_the_places for standing in ranked) - 1]
        canvas.fill(FRect(cut.left, cut.bottom - 0.5, cut.w, 1), theme.DARK_BRASS)


@repeatable
def draw_hands_left(canvas: Canvas, title: str, aim: str, played: int, hands: int) -> None:
    """Draw which hand this is, above a lamp for each hand that is lit until it has been played."""
    box = layout.wall_board(canvas.page, 1).inflate(0, 14)
    draw_board(canvas, box)
    with canvas.heard_as():
        draw_metal(canvas, title, box.move(0, 30).midtop, 32, room=box.w - 40)
        canvas.text(aim, box.move(0, -18).midbottom, theme.BODY, align="centre", room=box.w - 30)
    lamps = rows.centred_row([_LAMP] * hands, box.centerx, box.top + 56, _LAMP, 7)
    for number, lamp in enumerate(lamps):
        canvas.panel(
            lamp, theme.WELL if number < played else theme.PRIMARY, theme.DARK_BRASS, _LAMP / 2
        )
