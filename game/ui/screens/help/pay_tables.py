"""This module draws a side bet's pay table, with an example of each outcome."""

from collections.abc import Mapping

from pygame import FRect

from game.engine.cards import parse_cards
from game.engine.side_bets import Made
from game.language import mark, tr
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.lettering import draw_metal
from game.ui.pieces.cards import draw_row
from game.ui.toolkit import rows
from game.ui.wording.play_text import MADE_NAMES

_EXAMPLES = {
    Made.TWO_COLOURS: ("8S 8H", mark("One red and one black")),
    Made.ONE_COLOUR: ("8D 8H", mark("Two suits of one colour")),
    Made.ONE_SUIT: ("8H 8H", mark("The same suit")),
    Made.FLUSH: ("2H 9H KH", mark("All of one suit")),
    Made.STRAIGHT: ("7S 8H 9C", mark("In a row; an ace is high or low")),
    Made.THREE_OF_A_KIND: ("8S 8H 8C", mark("All of one rank")),
    Made.STRAIGHT_FLUSH: ("7H 8H 9H", mark("In a row, and of one suit")),
    Made.SUITED_THREE: ("8H 8H 8H", mark("Of one rank and one suit")),
}


def _to_one(odds: int) -> str:
    return tr("{odds} to 1", odds=odds)


def in_words(pays: Mapping[Made, int]) -> list[str]:
    return [
        f"{MADE_NAMES[made]}. {tr(_EXAMPLES[made][1])}: {_to_one(odds)}"
        for made, odds in pays.items()
    ]


def draw(canvas: Canvas, felt: FRect, pays: Mapping[Made, int]) -> None:
    inside = felt.inflate(-60, -20)
    lines = rows.column([inside.h / len(pays)] * len(pays), *inside.topleft, inside.w, 0)
    for (made, odds), line in zip(pays.items(), lines, strict=True):
        cards, meaning = _EXAMPLES[made]
        draw_row(
            canvas, parse_cards(cards), (line.left + 60, line.centery), min(84, line.h - 6), 120
        )
        left, room = line.left + 140, line.w - 260
        canvas.text(
            MADE_NAMES[made], (left, line.centery - 10), theme.HEADING, theme.LETTERING, room=room
        )
        canvas.text(tr(meaning), (left, line.centery + 11), theme.BODY, room=room)
        draw_metal(canvas, _to_one(odds), (line.right - 58, line.centery), 28, room=116)
