"""This module gives each of the five seats a fixed area, for a table at which several are in use."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine.state import MIDDLE
from game.engine.view import View
from game.ui.graphics.canvas import Page, Point
from game.ui.pieces.cards import CARD_SHAPE, Pose

BADGE = 30  # the width of a total, which lies to the left of its hand
_WIDEST_SEAT = 168
_CIRCLE_Y = (440, 428, 384)  # down the table, by a seat's distance from the middle
_CARDS_ABOVE_THE_CIRCLE = 28
_PLATE_BELOW_THE_CIRCLE = 24
_SMALL, _SPLIT, _LARGE, _SMALLEST = 72, 64, 104, 52  # the heights of cards
_LARGE_AMONG_MANY = 80  # beside other hands of the same seat
_ROW_PITCH = 23  # enough to show the ranks of the row behind
_INDEX_WIDTH = 0.3  # the share of a card's width that shows its rank, even a 10
_USUAL_STEP = 0.5


class Row(NamedTuple):
    """A row is one hand, as far as its place on the table depends on it."""

    seat: int
    cards: int
    is_in_play: bool


def seat_width(page: Page) -> float:
    return min(page.width / 5, _WIDEST_SEAT)


def circle(page: Page, seat: int) -> Point:
    """Return the centre of a seat's betting circle. The first seat is on the dealer's left."""
    right = (MIDDLE - seat) * seat_width(page)
    return page.width / 2 + right, page.frame.top + _CIRCLE_Y[abs(seat - MIDDLE)]


def plate(page: Page, seat: int) -> FRect:
    x, y = circle(page, seat)
    return FRect(0, 0, seat_width(page) - 8, 19).move_to(center=(x, y + _PLATE_BELOW_THE_CIRCLE))


def rows_of(view: View) -> tuple[Row, ...]:
    is_playing = view.players_turn and view.is_dealt and view.is_taking_turns
    return tuple(
        Row(hand.seat, len(hand.cards), is_playing and number == view.active)
        for number, hand in enumerate(view.hands)
    )


def card_poses(page: Page, rows: Sequence[Row]) -> Iterator[tuple[tuple[int, int], Pose]]:
    """Yield each card's hand, its place in that hand and its pose, from the back row to the front."""
    for seat in dict.fromkeys(row.seat for row in rows):
        numbers = [number for number, row in enumerate(rows) if row.seat == seat]
        numbers.sort(key=lambda number: rows[number].is_in_play)
        heights = [_height(page, rows[number], len(numbers)) for number in numbers]
        x, y = circle(page, seat)
        front = y - _CARDS_ABOVE_THE_CIRCLE - heights[-1]
        for place, (number, height) in enumerate(zip(numbers, heights, strict=True)):
            top = front - _ROW_PITCH * (len(numbers) - 1 - place)
            width, count, room = height * CARD_SHAPE, rows[number].cards, _room(page)
            step = min(_USUAL_STEP * width, (room - width) / max(count - 1, 1))
            # A lone hand is centred as if it had its first two cards, and split hands line up.
            span = width + step * max(count - 1, 1) if len(numbers) == 1 else room
            left = x + (BADGE - span) / 2
            for card in range(count):
                yield (number, card), Pose(left + width / 2 + step * card, top + height / 2, height)


def _room(page: Page) -> float:
    return seat_width(page) - BADGE - 8


def _height(page: Page, row: Row, hands: int) -> float:
    """Return the height of a hand's cards, which shrink before any rank would be hidden."""
    wanted = _SMALL if hands == 1 else _SPLIT
    if row.is_in_play:
        wanted = _LARGE if hands == 1 else _LARGE_AMONG_MANY
    fitting = _room(page) / (CARD_SHAPE * (1 + _INDEX_WIDTH * max(row.cards - 1, 0)))
    return max(_SMALLEST, min(wanted, 4 * (fitting // 4)))
