"""This module draws cards with their tags, which are what each adds to the count."""

from collections.abc import Sequence
from itertools import accumulate

from pygame import FRect

from game.coach.chart import UPCARDS
from game.coach.counting.systems import System
from game.engine.cards import RANKS, SUITS, Card
from game.language import tr
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Point
from game.ui.pieces.cards import CARD_SHAPE, Pose, draw_small
from game.ui.pieces.colours import SIGN_COLOURS
from game.ui.toolkit import rows
from game.ui.wording import count_text, numbers, speech


def draw_tag(canvas: Canvas, tag: float, centre: Point, width: float = 34) -> None:
    colour = SIGN_COLOURS[numbers.sign_of(tag)]
    box = FRect(0, 0, width, 22).move_to(center=centre)
    canvas.panel(box, theme.WELL, colour, 11)
    with canvas.heard_as():
        canvas.text(numbers.count(tag), centre, theme.BOLD, colour, "centre", width - 2)


def draw_tags(canvas: Canvas, box: FRect, system: System, in_a_row: int = 10) -> None:
    """Draw one card of each value, with its tag in a counting system."""
    canvas.describe(count_text.tags(system), box.center, on_request=True)
    lines = rows.column([box.h * in_a_row / 10] * (10 // in_a_row), *box.topleft, box.w, 0)
    places = [place for line in lines for place in rows.side_by_side(line, in_a_row, 0)]
    for number, (value, place) in enumerate(zip(UPCARDS, places, strict=True)):
        height = int(min(place.h - 36, (place.w - 6) / CARD_SHAPE))
        draw_small(
            canvas,
            Card(RANKS[value - 1] + SUITS[number % 4]),
            Pose(place.centerx, place.centery - 13, height),
        )
        draw_tag(
            canvas,
            system.tags[value - 1],
            (place.centerx, place.centery + height / 2 + 3),
            min(40, place.w - 4),
        )


def draw_counted(
    canvas: Canvas, box: FRect, system: System, cards: Sequence[Card], in_a_row: int, start: int = 0
) -> None:
    """Draw cards with the running count under each. A tag goes over its card, or on it in a crowd."""
    count = -(-len(cards) // in_a_row)
    lines = rows.column([box.h / count] * count, *box.topleft, box.w, 0)
    places = (place for line in lines for place in rows.side_by_side(line, in_a_row, 0))
    tags = [system.tags[card.value - 1] for card in cards]
    runs = (start + run for run in accumulate(tags))
    for card, tag, running, place in zip(cards, tags, runs, places, strict=False):
        height = int(min(place.h - 24, (place.w - 6) / CARD_SHAPE, 116))
        draw_small(canvas, card, Pose(place.centerx, place.centery - 10, height))
        down = -26 - height / 2 if count == 1 else height / 2 - 24
        draw_tag(canvas, tag, (place.centerx, place.centery + down))
        kind = theme.FIGURE if height > 80 else theme.BOLD
        under = (place.centerx, place.centery + height / 2 - 10 + 0.7 * kind.size)
        said = tr("{card} makes {count}", card=speech.cards([card]), count=numbers.count(running))
        with canvas.heard_as(said, under):
            canvas.text(numbers.count(running), under, kind, theme.LETTERING, "centre")
