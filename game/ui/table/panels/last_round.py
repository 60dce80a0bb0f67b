"""This module draws a round's hands in miniature, for where the real cards have gone."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.cards import Card
from game.engine.state import total
from game.engine.view import View
from game.language import tr, trc
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.pieces.cards import draw_row
from game.ui.pieces.colours import SUIT_COLOURS
from game.ui.pieces.total_coins import OF_SIGN, CoinMetal, draw_total_coin
from game.ui.table import layout
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_board
from game.ui.wording import speech
from game.ui.wording.results import result_of

_TILE = (20, 26)
_MOST_CARDS = 5  # of a hand, before they are shown as tiles


def draw_ranks(canvas: Canvas, hands: Sequence[str], x: float, y: float, room: float) -> float:
    """Draw hands as rows of tiny cards, as many as fit, and return the x after the last."""
    between = trc("between two hands", " and ")
    said = between.join(speech.cards(map(Card, hand.split())) for hand in hands)
    with canvas.heard_as(said, (x, y)):
        return _draw_tiles(canvas, hands, x, y, x + room)


def _draw_tiles(canvas: Canvas, hands: Sequence[str], x: float, y: float, limit: float) -> float:
    for hand in hands:
        for card in hand.split():
            if x + _TILE[0] > limit:
                return canvas.text("…", (x, y), theme.SMALL).right
            face = FRect((0, 0), _TILE).move_to(midleft=(x, y))
            canvas.panel(face, theme.PAPER, theme.FAINT, 3)
            ink = SUIT_COLOURS[card[1]][0]
            canvas.text(
                card[0].replace("T", "10"),
                face.center,
                theme.BOLD,
                dict(canvas.inks).get(ink, ink),
                "centre",
            )
            x += _TILE[0] + 1
        x += theme.GAP
    return x - theme.GAP


def draw_last_round(canvas: Canvas, view: View, opacity: float) -> None:
    """Draw the last round on a board, after a shuffle has swept it away."""
    if not opacity:
        return
    box = FRect(0, 0, 440, 138).move_to(midtop=layout.at(canvas.page, 0, 256))
    result = result_of(view)

    def draw() -> None:
        draw_board(canvas, box)
        heading = tr(
            "Before the shuffle: {result} {amount}", result=result.headline, amount=result.amount
        ).strip()
        at = (box.centerx, box.top + 18)
        canvas.text(heading, at, theme.HEADING, theme.LETTERING, "centre", box.w - 40)
        draw_hands(canvas, FRect(box.left + 16, box.top + 30, box.w - 32, 102), view)

    canvas.layer(
        ("last round", view.dealer, view.hands, result), box.inflate(20, 24), draw, opacity
    )


def draw_hands(canvas: Canvas, box: FRect, view: View) -> None:
    """Draw the dealer's hand and the player's in a box that is at least 100 high."""
    view = view.own_part
    if view.lone_hand and max(len(view.dealer), len(view.lone_hand.cards)) <= _MOST_CARDS:
        _draw_cards(canvas, box.inflate(-16, 0), view)
    else:
        _draw_lines(canvas, box, view)


def _draw_cards(canvas: Canvas, box: FRect, view: View) -> None:
    hand = view.hand_in_play
    standing: CoinMetal = OF_SIGN[hand.outcome.sign] if hand.outcome else "playing"
    sides: list[tuple[str, tuple[Card | None, ...], CoinMetal]] = [
        (tr("Dealer"), view.dealer, "waiting"),
        (tr("You"), hand.cards, standing),
    ]
    for (name, cards, stands), side in zip(sides, rows.side_by_side(box, 2, 26), strict=True):
        points = total(view.rules, tuple(filter(None, cards))).points
        width = min(side.w - 50, 71 + 50 * (len(cards) - 1))
        left = side.centerx - (width + 50) / 2
        draw_total_coin(canvas, (left + 22, side.centery - 10), str(points), stands, 42)
        canvas.text(name, (left + 22, side.centery + 28), theme.FELT_SMALL, align="centre")
        draw_row(canvas, cards, (left + 50 + width / 2, side.centery), 92, width)


def _draw_lines(canvas: Canvas, box: FRect, view: View) -> None:
    """Draw the dealer's cards on one line, and the player's hands one or two to a line."""
    lines = rows.column([32] * 3, *box.topleft, box.w, 2)
    places = [lines[0], *(half for line in lines[1:] for half in rows.side_by_side(line, 2, 2))]
    if len(view.hands) < 3:
        places = lines
    held = [view.dealer_showing, *(hand.cards for hand in view.hands)]
    for number, (cards, place) in enumerate(zip(held, places, strict=False)):
        name = "" if len(view.hands) > 2 and number else tr("You") if number else tr("Dealer")
        label = f"{name} {total(view.rules, cards).points}".strip()
        left = place.left + (76 if name else 22)
        canvas.text(label, place.midleft, theme.BOLD, theme.LETTERING, room=74)
        draw_ranks(canvas, [" ".join(cards)], left, place.centery, place.right - left)
