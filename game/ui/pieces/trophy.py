"""This module draws the tournament's cup."""

from pygame import FRect

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point

_METAL = ("#9a6a12", "#fff3b8", "#e9b63a", "#c08a22", "#7a520c")
_PLINTH = ("#3a1d0e", "#170a04")
_EDGE = "#5a3a08"
_HANDLE = "M27 16H10Q5 42 33 48"
_CUP = "M25 8H75Q76 48 55 57V68Q56 75 66 78H34Q44 75 45 68V57Q24 48 25 8Z"
_SPADE = "M50 19Q61 29 59 34Q57 39 51.5 36L54 42H46L48.5 36Q43 39 41 34Q39 29 50 19Z"


def draw_trophy(canvas: Canvas, centre: Point, height: float) -> None:
    handles = "".join(
        f'<path transform="{turn}" d="{_HANDLE}" fill="none" stroke="{ink}" stroke-width="{width}" '
        'stroke-linejoin="round"/>'
        for turn in ("scale(1)", "translate(100) scale(-1 1)")
        for ink, width in ((_EDGE, 6), (_METAL[2], 4.2))
    )
    body = (
        f'<g transform="scale({height / 100})">{images.gradient("gold", _METAL, across=True)}'
        f"{images.gradient('wood', _PLINTH)}{handles}"
        f'<g fill="url(#gold)" stroke="{_EDGE}" stroke-width="0.8"><path d="{_CUP}"/>'
        '<rect x="22" y="4" width="56" height="6" rx="3"/><rect x="42" y="59" width="16" height="4" rx="2"/>'
        f'</g><path d="{_SPADE}" fill="{_EDGE}"/>'
        f'<path d="M28 78H72L75 97H25Z" fill="url(#wood)" stroke="{theme.DARK_BRASS}"/>'
        '<rect x="38" y="84" width="24" height="7" rx="1" fill="url(#gold)"/></g>'
    )
    canvas.svg(body, FRect(0, 0, height, height).move_to(center=centre))
