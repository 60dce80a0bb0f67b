"""This module draws a brass dial whose needle shows who has the edge."""

from math import cos, radians, sin, tanh

from pygame import FRect

from game.language import tr, trc
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point

_SIZE = (150, 76)
_HUB = (75, 68)
_SWING = 65  # degrees, to each side
_PLAYERS_BAND = "#3f9a62"
_HOUSES_BAND = "#c2453c"
_FACE = ("#2a2620", "#060504")


def _svg_point(radius: float, degrees: float) -> str:
    return f"{radius * sin(radians(degrees)):.1f} {-radius * cos(radians(degrees)):.1f}"


def _face() -> str:
    ticks = "".join(
        f"M{_svg_point(58, 13 * step)}L{_svg_point(52 if step else 44, 13 * step)}"
        for step in range(-5, 6)
    )
    bands = "".join(
        f'<path d="M0 -55A55 55 0 0 {sweep} {_svg_point(55, end)}" stroke="{ink}"/>'
        for sweep, end, ink in ((0, -_SWING, _PLAYERS_BAND), (1, _SWING, _HOUSES_BAND))
    )
    return (
        f"{images.gradient('rim', theme.BEZEL)}{images.gradient('face', _FACE)}"
        f'<path d="M-67 7V0A67 67 0 0 1 67 0V7Z" fill="url(#rim)" stroke="{theme.ENGRAVING}"/>'
        f'<path d="M-62 2V0A62 62 0 0 1 62 0V2Z" fill="url(#face)" stroke="{theme.ENGRAVING}"/>'
        f'<g fill="none" stroke-width="4">{bands}</g><path d="{ticks}" stroke="{theme.LETTERING}"/>'
    )


def draw_dial(canvas: Canvas, centre: Point, edge: float) -> None:
    """Draw the dial, with its needle upright for a fair game.

    The scale is widest around there, since that is where real tables lie.
    """
    box = FRect((0, 0), _SIZE).move_to(center=centre)
    placed = f'<g transform="translate({_HUB[0]} {_HUB[1]})">'
    canvas.svg(f"{placed}{_face()}</g>", box)
    with canvas.heard_as():
        for words, aside, ink in (
            (tr("You"), -29, theme.GOOD),
            (trc("side of the dial", "House"), 32, theme.BAD),
        ):
            at = (box.centerx + aside, box.top + _HUB[1] - 7)
            canvas.text(words, at, theme.SMALL_BOLD, ink, "centre")
    canvas.svg(
        f'{placed}<path transform="rotate({_SWING * tanh(edge / 0.025):.1f})" '
        f'd="M-3 0L0 -56L3 0Z" fill="{theme.IVORY}"/>'
        f'<circle r="6" fill="{theme.BRASS}" stroke="{theme.INK}"/></g>',
        box,
    )
