"""A brass dial whose needle shows who has the edge."""

from math import cos, radians, sin, tanh

from pygame import FRect

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point

_SIZE = (150, 76)
_HUB = (75, 68)
_SWING = 65  # degrees, to each side


def _at(reach: float, degrees: float) -> str:
    return f"{reach * sin(radians(degrees)):.1f} {-reach * cos(radians(degrees)):.1f}"


def _face() -> str:
    ticks = "".join(
        f"M{_at(58, 13 * step)}L{_at(52 if step else 44, 13 * step)}" for step in range(-5, 6)
    )
    bands = "".join(
        f'<path d="M0 -55A55 55 0 0 {int(side > 0)} {_at(55, side * _SWING)}" stroke="{ink}"/>'
        for side, ink in ((-1, "#3f9a62"), (1, "#c2453c"))
    )
    return (
        f"{images.gradient('rim', theme.BEZEL)}{images.gradient('face', ('#2a2620', '#060504'))}"
        '<path d="M-67 7V0A67 67 0 0 1 67 0V7Z" fill="url(#rim)" stroke="#2a1a06"/>'
        '<path d="M-62 2V0A62 62 0 0 1 62 0V2Z" fill="url(#face)" stroke="#2a1a06"/>'
        f'<g fill="none" stroke-width="4">{bands}</g><path d="{ticks}" stroke="{theme.LETTERING}"/>'
    )


def draw_dial(canvas: Canvas, centre: Point, edge: float) -> None:
    """A fair game is upright. The scale is widest there, where real tables lie."""
    box = FRect((0, 0), _SIZE).move_to(center=centre)
    placed = f'<g transform="translate({_HUB[0]} {_HUB[1]})">'
    canvas.svg(f"{placed}{_face()}</g>", box)
    with canvas.heard_as():
        for words, aside, ink in (("You", -29, theme.GOOD), ("House", 32, theme.BAD)):
            at = (box.centerx + aside, box.top + _HUB[1] - 7)
            canvas.text(words, at, theme.SMALL_BOLD, ink, "centre")
    canvas.svg(
        f'{placed}<path transform="rotate({_SWING * tanh(edge / 0.025):.1f})" '
        f'd="M-3 0L0 -56L3 0Z" fill="{theme.IVORY}"/>'
        f'<circle r="6" fill="{theme.BRASS}" stroke="{theme.INK}"/></g>',
        box,
    )
