"""The lobby's doors: a medallion over a name, and the plate on a table."""

from datetime import date
from typing import NamedTuple

from pygame import FRect

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.lettering import draw_metal
from game.ui.toolkit.widgets import Look, draw_key

_WIDTH = 62


class Door(NamedTuple):
    sprite: str
    title: str
    note: str


def draw_door(canvas: Canvas, box: FRect, door: Door, key: str, today: date, look: Look) -> None:
    sprite, title, note = door
    coin = (
        FRect(0, 0, _WIDTH, _WIDTH)
        .move_to(midtop=box.midtop)
        .move(0, look.pressed - 2 * look.hover)
    )
    canvas.glow(coin.inflate(-18, -18), theme.HALO if look.hover or look.lit else "#000000", 22)
    canvas.blit(canvas.sprite(sprite, _WIDTH), coin.center)
    if sprite == "doors/daily":
        with canvas.heard_as():
            kind = theme.DISPLAY._replace(size=21)
            canvas.text(str(today.day), coin.move(0, 4).center, kind, theme.PAPER_INK, "centre")
    metal = theme.GOLD if look.hover or look.lit else theme.SILVER
    aside = 11 * bool(key)
    words = draw_metal(
        canvas, title, (box.centerx - aside, box.top + 76), 20, metal, room=box.w - 24
    )
    if key:
        draw_key(canvas, key, (words.right + 5, words.centery + 1))
    kind, ink = (theme.SMALL_BOLD, theme.HALO) if look.lit else (theme.SMALL, theme.MUTED)
    canvas.text(note, (box.centerx, box.top + 95), kind, ink, "centre", box.w)


def draw_name_plate(canvas: Canvas, box: FRect, colour: str) -> None:
    """Enamelled in the colour of its table, with stepped corners."""

    def edge(inset: float) -> str:
        wide, tall = box.w - 2 * inset - 20, box.h - 2 * inset - 20
        return (
            f"M{inset + 10} {inset}h{wide}v5h5v5h5v{tall}h-5v5h-5v5"
            f"h{-wide}v-5h-5v-5h-5v{-tall}h5v-5h5Z"
        )

    canvas.shadow(box, 8)
    canvas.svg(
        images.gradient("rim", theme.BEZEL)
        + images.gradient("enamel", (theme.felt(colour).dark, "#050403"))
        + f'<path d="{edge(0.5)}" fill="url(#rim)" stroke="#1a0d05"/>'
        f'<path d="{edge(3)}" fill="url(#enamel)"/>',
        box,
    )
