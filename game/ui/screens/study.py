"""This screen offers the ways to study the game, and the player's record."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.cards import parse_cards
from game.language import mark, tr
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.lettering import draw_metal
from game.ui.pieces.cards import draw_row
from game.ui.pieces.cloth import draw_felt_panel
from game.ui.screens.base import Screen
from game.ui.screens.page import back_button, draw_heading
from game.ui.table.round.totals import draw_label
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_section
from game.ui.toolkit.widgets import Button, Look, draw_key, key_width


class _Room(NamedTuple):
    title: str
    felt: str
    upper_cards: str
    caption: str  # between the two rows of cards
    lower_cards: str
    purpose: str


_ROOMS = {
    "drill": _Room(
        mark("Strategy drill"),
        "green",
        "TS",
        mark("Hit or stand?"),
        "9H 7C",
        mark("Quick hands with no chips at stake, until the chart is second nature."),
    ),
    "what if": _Room(
        mark("What if"),
        "blue",
        "6D",
        mark("Split, or not?"),
        "8S 8H",
        mark("Set up any hand, and see exactly what each move is worth."),
    ),
    "school": _Room(
        mark("Counting school"),
        "purple",
        "2C 5H 6S",
        mark("Count +1"),
        "KD AS",
        mark("Learn to count cards, and see what that would win at your table."),
    ),
    "record": _Room(
        mark("Your record"),
        "red",
        "QC",
        mark("Luck or skill?"),
        "AH KD",
        mark("See what was luck and what was skill, and replay any hand."),
    ),
}


class StudyScreen(Screen):
    def _open_what_if(self) -> None:
        self.go.what_if(self.services.tables.for_study(self.settings.study_table))

    def buttons(self, page: Page) -> list[Button]:
        ways: dict[str, tuple[Callable[[], None], tuple[str, ...]]] = {
            "drill": (partial(self.go.open, "drill"), ("d", "enter")),
            "what if": (self._open_what_if, ("w",)),
            "school": (partial(self.go.open, "school"), ("c",)),
            "record": (partial(self.go.open, "record"), ("r",)),
        }
        boxes = rows.side_by_side(
            FRect(page.frame.left, page.frame.top + 72, page.frame.w, 456), len(ways), 8
        )
        return [
            *(
                Button(
                    name,
                    box,
                    tr(_ROOMS[name].title),
                    press,
                    keys,
                    picture=partial(_draw_room, name, keys[0]),
                )
                for (name, (press, keys)), box in zip(ways.items(), boxes, strict=True)
            ),
            back_button(page, self.close),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, tr("Study"))


def _draw_room(name: str, key: str, canvas: Canvas, box: FRect, look: Look) -> None:
    title, colour, above, words, below, purpose = _ROOMS[name]
    if look.hover:
        canvas.glow(box, theme.HALO, 14, 0.6)
    inside = draw_section(canvas, box)
    felt = draw_felt_panel(canvas, FRect(inside.left - 2, box.top + 14, inside.w + 4, 282), colour)
    for cards, rise in ((above, -72), (below, 72)):
        draw_row(canvas, parse_cards(cards), (felt.centerx, felt.centery + rise), 100, felt.w - 20)
    draw_label(canvas, felt.center, tr(words), theme.LETTERING)
    draw_metal(canvas, tr(title), (box.centerx, felt.bottom + 36), 25, room=inside.w)
    canvas.paragraph(
        tr(purpose), inside.move_to(top=felt.bottom + 58), theme.BODY, theme.IVORY, "centre"
    )
    draw_key(canvas, key, (box.centerx - key_width(canvas, key) / 2, box.bottom - 24))
