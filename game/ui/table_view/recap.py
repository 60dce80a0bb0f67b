"""Hands in little, for where there is no room for their cards."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.cards import Card
from game.engine.state import total
from game.engine.view import View
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.table_view import layout
from game.ui.table_view.colours import SUIT_COLOURS
from game.ui.wording import speech
from game.ui.wording.results import result_of

_TILE = (20, 26)


def draw_ranks(canvas: Canvas, hands: Sequence[str], x: float, y: float, room: float) -> float:
    """Hands as rows of tiny cards, as many as fit. Gives the x after the last."""
    with canvas.heard_as(
        " and ".join(speech.cards(map(Card, hand.split())) for hand in hands), (x, y)
    ):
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


def draw_last_round(canvas: Canvas, view: View) -> None:
    """After a shuffle has swept it away."""
    result = result_of(view)
    lines = {
        "Dealer": [" ".join(view.dealer_showing)],
        "You": [" ".join(hand.cards) for hand in view.hands],
    }
    totals = [[view.dealer_showing], [hand.cards for hand in view.hands]]
    tiles = max(
        sum(len(hand.split()) * (_TILE[0] + 1) + theme.GAP for hand in hands)
        for hands in lines.values()
    )
    box = FRect(0, 0, min(max(tiles, 170) + 120 + 22 * len(view.hands), 700), 104).move_to(
        center=layout.middle(canvas.page)
    )
    canvas.panel(box, theme.PANEL, theme.DARK_BRASS, 10)
    canvas.text(
        f"Before the shuffle: {result.headline} {result.amount}".strip(),
        (box.centerx, box.top + 16),
        theme.SMALL_BOLD,
        theme.BRASS,
        "centre",
    )
    for place, ((name, hands), cards) in enumerate(zip(lines.items(), totals, strict=True)):
        y = box.top + 48 + 33 * place
        canvas.text(name, (box.left + 14, y), theme.BODY, theme.MUTED)
        points = canvas.text(
            ", ".join(str(total(view.rules, held).points) for held in cards),
            (box.right - 14, y),
            theme.LABEL,
            align="right",
        )
        draw_ranks(canvas, hands, box.left + 68, y, points.left - box.left - 84)
