"""The lobby's doors: a medallion beside a name, and the plate on a table."""

from datetime import date
from typing import NamedTuple

from pygame import FRect

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas
from game.ui.toolkit.widgets import Look, draw_key

_ROOMY = 170  # a door as wide as this has a larger medallion


class Door(NamedTuple):
    sprite: str
    title: str
    note: str


def draw_door(canvas: Canvas, box: FRect, door: Door, key: str, today: date, look: Look) -> None:
    sprite, title, note = door
    side, size = (48, 19) if box.w >= _ROOMY else (40, 16)
    heading = theme.HEADING._replace(size=size)
    words = max(canvas.width_of(title, heading), canvas.width_of(note, theme.SMALL_BOLD))
    whole = FRect(0, 0, min(box.w, side * 8 / 7 + words), side).move_to(center=box.center)
    coin = FRect(whole.topleft, (side, side))
    coin.y += look.pressed - 2 * look.hover
    if look.hover:
        canvas.glow(coin.inflate(-12, -12), theme.HALO, 16)
    canvas.blit(canvas.sprite(sprite, side), coin.center)
    if sprite == "doors/daily":
        with canvas.heard_as():
            kind, at = (
                theme.DISPLAY._replace(size=round(side / 2.9)),
                coin.move(0, side / 15).center,
            )
            canvas.text(str(today.day), at, kind, theme.PAPER_INK, "centre")
    left = coin.right + side / 7
    ink = theme.LETTERING if look.hover else theme.IVORY
    canvas.text(title, (left, box.centery - 9), heading, ink)
    kind, ink = (theme.SMALL_BOLD, theme.HALO) if look.lit else (theme.SMALL, theme.MUTED)
    canvas.text(note, (left, box.centery + 11), kind, ink, room=box.right - left)
    if key:
        cap = FRect(0, 0, 17, 17).move_to(bottomleft=coin.move(-7, 3).bottomleft)
        canvas.panel(cap, theme.WELL, radius=4)
        draw_key(canvas, key, cap.midleft)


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
