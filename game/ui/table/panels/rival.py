"""This module draws the rival at the table, the rival's hand and the running score."""

from collections.abc import Sequence
from decimal import Decimal

from pygame import FRect

from game.coach.decision import value_name
from game.engine.cards import ACE
from game.engine.state import Action, TableState
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Point, repeatable
from game.ui.graphics.lettering import sign_type
from game.ui.pieces.cards import draw_row
from game.ui.pieces.colours import SIGN_COLOURS
from game.ui.pieces.portraits import Mood, draw_bust
from game.ui.table import layout
from game.ui.table.controls import console_layout
from game.ui.table.controls.console import draw_cover, draw_lid, gain_meter
from game.ui.table.panels.last_round import draw_ranks
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_balloon, draw_board, draw_plate
from game.ui.wording import match_text, numbers


def _colour(amount: Decimal) -> str:
    return SIGN_COLOURS[numbers.sign_of(amount)]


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


def draw_score(canvas: Canvas, box: FRect, rival: str, yours: Decimal, theirs: Decimal) -> None:
    meters = tuple(
        gain_meter(f"{name}, ahead" if gain > other else name, gain)
        for name, gain, other in (("You", yours, theirs), (rival, theirs, yours))
    )
    draw_cover(canvas, tuple(box), 1, meters=meters)


def moves_made_within(canvas: Canvas, room: float, who: str, moves: tuple[Action, ...]) -> str:
    """Return what someone did with a hand, leaving out insurance if the room is short."""
    words = f"{who} {match_text.moves_made(moves)}"
    if canvas.width_of(words, theme.FELT_SMALL) < room - 2:
        return words
    return (
        f"{who} {match_text.moves_made(tuple(move for move in moves if move is not Action.INSURE))}"
    )


def draw_rivals_hand(
    canvas: Canvas, box: FRect, rival: str, finished: TableState, gain: Decimal
) -> None:
    box = FRect(
        box.left,
        box.top,
        max(box.w, min(400, console_layout.whole(canvas.page).right - box.left)),
        box.h,
    )
    draw_lid(canvas, box.inflate(5, 5))
    worth = canvas.text(
        numbers.signed(gain), (box.right - 14, box.centery), theme.TITLE, _colour(gain), "right"
    )
    left, ending = box.left + 12, match_text.ending(finished)
    cards = [card for hand in finished.hands for card in hand.cards]
    for_words = max(110, canvas.width_of(ending, theme.SMALL) + 8)
    if worth.left - left - for_words - 16 >= 21 * len(cards) + 26 * len(finished.hands):
        for hand in finished.hands:
            width = 21 * len(hand.cards) + 18
            draw_row(canvas, hand.cards, (left + width / 2, box.centery), 52, width)
            left += width + 8
        after = left
    else:
        hands = [" ".join(hand.cards) for hand in finished.hands]
        room = max(44, worth.left - left - canvas.width_of(ending, theme.SMALL) - 30)
        after = draw_ranks(canvas, hands, left, box.top + 43, room) + 8
    room = worth.left - left - 10
    heading = moves_made_within(canvas, room, rival, finished.moves)
    canvas.text(heading, (left, box.top + 20), theme.HEADING, theme.LETTERING, room=room)
    canvas.text(ending, (after, box.top + 43), theme.BODY, room=worth.left - after - 4)


def draw_cards_gone(canvas: Canvas, counts: Sequence[int]) -> None:
    box = layout.wall_board(canvas.page, 1)
    box.move_ip(0, -4)
    box.h -= 16  # the marks are below it
    gone = {value: count for value, count in enumerate(counts, ACE) if count}
    draw_board(canvas, box)
    heading, kind = (box.left + 16, box.centery), sign_type("Cards gone", 16)
    left = canvas.text("Cards gone", heading, kind, theme.LETTERING).right
    tiles = rows.centred_row([25] * len(gone), (left + box.right) / 2 - 3, box.centery - 24, 32, 9)
    for (value, count), tile in zip(gone.items(), tiles, strict=True):
        canvas.panel(tile, theme.PAPER, radius=3)
        canvas.text(value_name(value), tile.center, theme.LABEL, theme.PAPER_INK, "centre")
        canvas.text(f"×{count}", tile.move(0, 10).midbottom, theme.SMALL_BOLD, align="centre")
