"""Sliders that look like what they set."""

from pygame import FRect

from game.engine.fields import FIELDS
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.table_view.cards import Pose, draw_small
from game.ui.table_view.colours import CUT_CARD


def _draw_decks(canvas: Canvas, box: FRect, share: float) -> None:
    """A pack for each deck in the shoe, and an empty place for each more that it could hold."""
    last = len(FIELDS["decks"].values) - 1
    for deck in range(last + 1):
        pack = FRect(0, 0, 21, 28).move_to(center=(box.left + box.w * deck / last, box.centery - 1))
        if deck <= round(share * last):
            canvas.panel(pack.move(1.5, 3), theme.PAPER, "#6b5226", 2.5)
            draw_small(canvas, None, Pose(*pack.center, pack.h))
        else:
            canvas.panel(pack, theme.WELL, theme.DARK_BRASS, 2.5)


def _draw_shoe(canvas: Canvas, box: FRect, share: float) -> None:
    """The cards' edges. Those behind the cut card are never dealt."""
    cards = box.inflate(14, -8)
    canvas.panel(cards.inflate(6, 6), ("#74431f", "#2e180b"), theme.DARK_BRASS, 4)
    canvas.panel(cards, theme.PAPER, radius=1)
    edges = "".join(f"M{x} 0v{cards.h}" for x in range(2, int(cards.w), 3))
    canvas.svg(f'<path d="{edges}" stroke="#8d8266" stroke-width="0.7"/>', cards)
    cut = box.left + box.w * max(share, 0)
    canvas.fill(FRect(cut, cards.top, cards.right - cut, cards.h), "#0e1312a0")
    canvas.panel(FRect(0, 0, 9, 32).move_to(center=(cut, box.centery)), CUT_CARD, "#fff3c8", 2.5)


TRACKS = {"decks": _draw_decks, "penetration": _draw_shoe}
