"""This module draws the lobby's large buttons (its doors), its small links and its name plates."""

from datetime import date
from typing import NamedTuple

from pygame import FRect

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point
from game.ui.graphics.lettering import sign_type
from game.ui.pieces.icons import draw_icon_disc
from game.ui.toolkit.widgets import Look, draw_enamel, draw_key, key_width

_WIDE_DOOR = 170  # a door as wide as this has a larger picture
_ENAMEL_FOOT = "#050403"
_PLATE_OUTLINE = "#1a0d05"


class Door(NamedTuple):
    sprite: str
    title: str
    note: str


def draw_door(canvas: Canvas, box: FRect, door: Door, key: str, today: date, look: Look) -> None:
    sprite, title, note = door
    side, size = (54, 22) if box.w >= _WIDE_DOOR else (38, 17)
    face = draw_enamel(canvas, box, theme.BUTTON, look)
    coin = FRect(0, 0, side, side).move_to(midleft=face.move(side / 7, 0).midleft)
    if look.hover:
        canvas.glow(coin.inflate(-12, -12), theme.HALO, 12)
    canvas.blit(canvas.sprite(sprite, side), coin.center)
    if sprite == "doors/daily":
        with canvas.heard_as():
            kind = theme.DISPLAY._replace(size=round(side / 2.9))
            at = coin.move(0, side / 15).center
            canvas.text(str(today.day), at, kind, theme.PAPER_INK, "centre")
    left = coin.right + side / 8
    room = face.right - left - 4 - (6 if box.w >= _WIDE_DOOR else 0)
    canvas.text(
        title, (left, face.centery - 10), sign_type(title, size), theme.LETTERING, room=room
    )
    canvas.text(note, (left, face.centery + 12), theme.SMALL, theme.MUTED, room=room)
    if key:
        _draw_solid_key(canvas, key, box.move(0, -2).midtop)


def _draw_solid_key(canvas: Canvas, key: str, centre: Point) -> None:
    cap = FRect(0, 0, key_width(canvas, key), 17).move_to(center=centre)
    if cap.w:
        canvas.panel(cap, theme.WELL, radius=4)
        draw_key(canvas, key, cap.midleft)


def draw_link(icon: str, label: str, key: str, canvas: Canvas, box: FRect, look: Look) -> None:
    """Draw a link as a small coin above its name."""
    x, y = box.centerx, box.top + (20 if look.pressed else 19)
    if look.hover:
        canvas.glow(FRect(0, 0, 22, 22).move_to(center=(x, y)), theme.HALO, 12)
    draw_icon_disc(canvas, icon, (x, y), 34)
    ink = theme.LETTERING if look.hover else theme.MUTED
    canvas.text(label, (x, box.bottom - 9), theme.SMALL_BOLD, ink, "centre")
    if look.keyed:
        _draw_solid_key(canvas, key, (x, box.bottom + 10))


def draw_name_plate(canvas: Canvas, box: FRect, colour: str) -> None:
    """Draw a plate with stepped corners, enamelled in the colour of its table."""

    def edge(inset: float) -> str:
        wide, tall = box.w - 2 * inset - 20, box.h - 2 * inset - 20
        return (
            f"M{inset + 10} {inset}h{wide}v5h5v5h5v{tall}h-5v5h-5v5"
            f"h{-wide}v-5h-5v-5h-5v{-tall}h5v-5h5Z"
        )

    canvas.shadow(box, 8)
    canvas.svg(
        images.gradient("rim", theme.BEZEL)
        + images.gradient("enamel", (theme.felt(colour).dark, _ENAMEL_FOOT))
        + f'<path d="{edge(0.5)}" fill="url(#rim)" stroke="{_PLATE_OUTLINE}"/>'
        f'<path d="{edge(3)}" fill="url(#enamel)"/>',
        box,
    )
