"""The discards, rising in their holder."""

from functools import lru_cache

import pygame
from pygame import FRect

from game.ui.graphics.canvas import Canvas, Point
from game.ui.graphics.images import gradient
from game.ui.table_view.cards import card_image
from game.ui.table_view.solids import PAPER, PAPER_LINE, TRIM, WOOD, Piece, draw_pieces

_CARD = FRect(-28, -30, 56, 70)  # the lowest one, about the middle of the tray
_FULL = 36  # the height of a whole shoe's cards
_POST = 5  # its width
_BOX = (-50, -68, 52, 68)


def draw_holder(canvas: Canvas, middle: Point, gone: float, decks: int, grown: float) -> None:
    """`gone` is a share of a full shoe."""
    draw_pieces(canvas, [_tray()], middle, grown)
    if gone:
        rise = 1 + (_FULL - 1) * gone
        draw_pieces(canvas, [_edges(rise)], middle, grown)
        back = card_image(canvas, None)
        size = (canvas.px(_CARD.w * grown), canvas.px(_CARD.h * grown))
        top = canvas.kept((back, size, "discard"), lambda: pygame.transform.smoothscale(back, size))
        canvas.blit(top, (middle[0], middle[1] + (_CARD.centery - rise) * grown))
    draw_pieces(canvas, _front(decks), middle, grown)


def _rounded(box: FRect, radius: float, style: str) -> str:
    return f'<rect x="{box.x}" y="{box.y}" width="{box.w}" height="{box.h}" rx="{radius}" {style}/>'


def _post(x: float, foot: float) -> str:
    """Turned brass."""
    rod = FRect(x - _POST / 2, foot - _FULL - 3, _POST, _FULL + 5)
    return (
        gradient("rod", ("#8a6a2c", "#fbe9b0", "#b98f3c", "#5a4218"), across=True)
        + _rounded(rod, 2, 'fill="url(#rod)"')
        + f'<circle cx="{x}" cy="{rod.top}" r="3.4" fill="#f3dc9a" stroke="#8a6a2c" stroke-width="0.7"/>'
    )


@lru_cache(maxsize=1)
def _tray() -> Piece:
    """The shoe's own wood, lined with velvet."""
    well = _CARD.union(_CARD.move(0, -_FULL * 0.7)).inflate(2, 2)  # the pile rises up its back
    rim = well.inflate(16, 14)
    shade = "".join(
        _rounded(rim.inflate(spread, spread).move(2, 9), 8 + spread / 2, 'opacity="0.11"')
        for spread in (14, 10, 6, 2)
    )
    svg = (
        shade
        + gradient("wood", WOOD[:2])
        + gradient("velvet", ("#1d090c", "#5c1622", "#6e1b29"))
        + _rounded(rim.move(0, 7), 8, f'fill="{WOOD[2]}" stroke="#8a6a2c" stroke-width="0.8"')
        + _rounded(rim, 8, f'fill="url(#wood)" stroke="{TRIM}" stroke-width="1.2"')
        + _rounded(well, 4, 'fill="url(#velvet)" stroke="#b98f3c" stroke-width="0.8"')
        + (
            f'<g transform="translate(0 -10)" fill="none" stroke="{TRIM}" '
            'opacity="0.45"><path d="M0 -19L15 2L0 23L-15 2Z"/>'
        )
        + '<path d="M0 -7L2.5 -0.5L7 2L2.5 4.5L0 11L-2.5 4.5L-7 2L-2.5 -0.5Z"/></g>'
    )
    return Piece(svg, _BOX)


@lru_cache(maxsize=2)
def _edges(rise: float) -> Piece:
    side = FRect(_CARD.left + 0.5, _CARD.bottom - rise - 8, _CARD.w - 1, rise + 8)
    leaves = "".join(
        f"M{side.left + 1} {side.bottom - up / 2}h{side.w - 2}" for up in range(3, int(2 * rise), 3)
    )
    svg = _rounded(side, 3.5, f'fill="{PAPER}"') + (
        f'<path d="{leaves}" stroke="{PAPER_LINE[:7]}" stroke-width="0.45" opacity="0.6"/>'
    )
    return Piece(svg, (-30, int(side.top) - 1, 30, int(side.bottom) + 1))


@lru_cache(maxsize=2)
def _front(decks: int) -> list[Piece]:
    """A post on each side, with a mark for each deck."""
    foot, posts = _CARD.bottom, []
    for x in (int(_CARD.left) - 3, int(_CARD.right) + 3):
        marks = "".join(
            f"M{x - _POST / 2} {foot - _FULL * deck / decks:.1f}h{_POST}"
            for deck in range(1, decks + 1)
        )
        svg = f'{_post(x, foot)}<path d="{marks}" stroke="#3a2408" stroke-width="0.9"/>'
        posts.append(Piece(svg, (x - 5, int(foot) - _FULL - 8, x + 5, int(foot) + 3)))
    return posts
