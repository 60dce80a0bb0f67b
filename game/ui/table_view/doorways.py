"""The lobby's doors: a medallion over a name."""

from datetime import date

from pygame import FRect

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.lettering import draw_metal
from game.ui.toolkit.widgets import Look, draw_key

_WIDTH = 72


def draw_door(
    name: str,
    title: str,
    note: str,
    key: str,
    today: date,
    canvas: Canvas,
    box: FRect,
    look: Look,
    beckons: bool,
) -> None:
    """One that `beckons` has its note in gold."""
    coin = (
        FRect(0, 0, _WIDTH, _WIDTH)
        .move_to(midtop=box.midtop)
        .move(0, look.pressed - 2 * look.hover)
    )
    canvas.glow(coin.inflate(-18, -18), theme.HALO if look.hover else "#000000", 20)
    canvas.blit(canvas.sprite(f"doors/{name}", _WIDTH), coin.center)
    if name == "daily":
        with canvas.heard_as():
            kind = theme.DISPLAY._replace(size=24)
            canvas.text(str(today.day), coin.move(0, 4).center, kind, theme.PAPER_INK, "centre")
    draw_key(canvas, key, (coin.right + 3, box.top + 56))
    metal = theme.GOLD if look.hover or beckons else theme.SILVER
    draw_metal(canvas, title, (box.centerx, box.top + 85), 20, metal, room=box.w)
    kind, ink = (theme.SMALL_BOLD, theme.HALO) if beckons else (theme.SMALL, theme.MUTED)
    canvas.text(note, (box.centerx, box.top + 103), kind, ink, "centre", box.w)
