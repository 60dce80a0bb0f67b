"""This module draws the rival at the table, and what a match puts on the console."""

from collections.abc import Sequence

from pygame import FRect

from game.coach.decision import value_name
from game.engine.cards import ACE
from game.language import tr
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Point, repeatable
from game.ui.graphics.lettering import sign_type
from game.ui.pieces.medals import draw_marks
from game.ui.pieces.portraits import Mood, draw_bust
from game.ui.table import layout
from game.ui.table.controls.console import Box, draw_lid
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_balloon, draw_plate


@repeatable
def draw_rival(canvas: Canvas, portrait: str, name: str, line: str, mood: Mood) -> None:
    x, y = layout.rivals_seat(canvas.page)
    draw_bust(canvas, portrait, (x, y), mood)
    plate = FRect(0, 0, canvas.width_of(name, theme.BOLD) + 26, 22).move_to(center=(x, y + 10))
    draw_plate(canvas, plate)
    canvas.text(name, plate.center, theme.BOLD, theme.LETTERING, "centre")
    if line:
        draw_bubble(canvas, (x, plate.bottom + 12), 170, line)


def draw_bubble(canvas: Canvas, top: Point, width: float, line: str, beside: bool = False) -> None:
    """Draw what a portrait says, below it or else `beside` it."""
    width = min(width, canvas.width_of(line, theme.SMALL_BOLD) + 32)
    bubble = FRect(top, (width, canvas.height_of(line, theme.SMALL_BOLD, width - 16) + 12))
    tail, shape = FRect(top[0] - 22, top[1] + 4, 24, 18), "M24 4L1 1L24 17"
    if not beside:
        bubble.midtop = top
        tail, shape = FRect(top[0] - 7, top[1] - 7, 14, 8), "M0 8L7 1L14 8"
    draw_balloon(canvas, bubble, tail, shape, shadow=6)
    canvas.paragraph(line, bubble.inflate(-16, -12), theme.SMALL_BOLD, theme.PAPER_INK, "centre")


@repeatable
def draw_luck(canvas: Canvas, box: Box, hand: str, luck: str) -> None:
    """Draw which hand this is on the console, above a small note on the chips."""
    place = FRect(*box)
    draw_lid(canvas, place.inflate(5, 5))
    canvas.text(hand, place.move(0, 16).midtop, theme.HEADING, theme.LETTERING, "centre")
    note = FRect(place.left + 8, place.top + 28, place.w - 16, 34)
    canvas.paragraph_in_the_middle(luck, note, theme.SMALL, theme.MUTED, "centre")


@repeatable
def draw_rivals_move(canvas: Canvas, box: Box, move: str, mark: str, judged: str) -> None:
    """Draw what the rival did with the same cards, and whether that was right."""
    place = FRect(*box)
    draw_lid(canvas, place.inflate(5, 5))
    draw_marks(canvas, mark, 1, (place.left + 34, place.centery), 40)
    left, room = place.left + 68, place.w - 76
    canvas.text(move, (left, place.top + 21), theme.HEADING, theme.LETTERING, room=room)
    ink = {"+": theme.GOOD, "x": theme.BAD}.get(mark, theme.MUTED)
    canvas.text(judged, (left, place.top + 45), theme.BOLD, ink, room=room)


def draw_cards_gone(canvas: Canvas, box: FRect, counts: Sequence[int]) -> None:
    gone = {value: count for value, count in enumerate(counts, ACE) if count}
    draw_lid(canvas, box.inflate(5, 5))
    words = tr("Cards gone")
    heading, kind = (box.left + 10, box.centery), sign_type(words, 16)
    left = canvas.text(words, heading, kind, theme.LETTERING, room=box.w - 180).right
    tiles = rows.centred_row([25] * len(gone), (left + box.right) / 2, box.centery - 24, 32, 7)
    for (value, count), tile in zip(gone.items(), tiles, strict=True):
        canvas.panel(tile, theme.PAPER, radius=3)
        canvas.text(value_name(value), tile.center, theme.LABEL, theme.PAPER_INK, "centre")
        canvas.text(f"×{count}", tile.move(0, 10).midbottom, theme.SMALL_BOLD, align="centre")
