"""The discards, rising in their holder."""

from functools import lru_cache

from game.ui.graphics.canvas import Canvas, Point
from game.ui.table_view.solids import (
    PAPER,
    PAPER_LINE,
    PAPER_SHADE,
    TRIM,
    WOOD,
    Piece,
    Sketch,
    Spot,
    draw_pieces,
    ring,
)

_LONG, _WIDE = 35, 25  # half of a card
_FULL = 130  # the height of a whole shoe's cards
_PLINTH, _GAP = 16, 3
_GLASS = ("#ffffff1e", "#ffffff08")


def draw_holder(canvas: Canvas, middle: Point, gone: float, decks: int, grown: float) -> None:
    """`gone` is a share of a full shoe."""
    draw_pieces(canvas, [_back(), *([_pile(gone)] if gone else []), _front(decks)], middle, grown)


def _sketch() -> Sketch:
    """It is turned a little to the middle, so that its near end and its left side show."""
    return Sketch((0, 14), -112)


def _wall(start: Point, end: Point, foot: float, top: float) -> list[Spot]:
    return [(*start, foot), (*end, foot), (*end, top), (*start, top)]


def _near_sides(margin: float) -> list[tuple[Point, Point]]:
    long, wide = _LONG + margin, _WIDE + margin
    return [((long, -wide), (-long, -wide)), ((-long, -wide), (-long, wide))]


@lru_cache(maxsize=1)
def _back() -> Piece:
    """A plinth and two walls, of the shoe's own wood."""
    sketch, long, wide, top = _sketch(), _LONG + _GAP, _WIDE + _GAP, _PLINTH + _FULL + 6
    for spread in (18, 14, 10):
        sketch.face(ring(-_LONG - spread, _LONG + spread, _WIDE + spread, -8), "#0000002c")
    for side, shade in zip(_near_sides(9), WOOD[:0:-1], strict=True):
        sketch.face(_wall(*side, 0, _PLINTH), shade, "#8a6a2c")
    sketch.face(ring(-_LONG - 9, _LONG + 9, _WIDE + 9, _PLINTH), WOOD[:2], TRIM)
    sketch.face(ring(-long, long, wide, _PLINTH), ("#1d090c", "#6e1b29"), "#b98f3c")
    sketch.face(_wall((long, -wide), (long, wide), _PLINTH, top), WOOD, TRIM)
    sketch.face(_wall((long, wide), (-long, wide), _PLINTH, top), ("#b06e36", *WOOD[:2]), TRIM)
    rim = [(long, -wide), (long + 4, -wide), (long + 4, wide + 4), (-long, wide + 4)]
    rim += [(-long, wide), (long, wide)]
    sketch.face([(*corner, top) for corner in rim], ("#fbe9b0", "#b98f3c"), "#6f5220", 0.5)
    return sketch.piece()


@lru_cache(maxsize=2)
def _pile(gone: float) -> Piece:
    sketch, top = _sketch(), _PLINTH + _FULL * gone
    for side, shade in zip(_near_sides(0), (PAPER_SHADE, PAPER), strict=True):
        sketch.face(_wall(*side, _PLINTH, top), shade)
        leaves = [_wall(*side, up, up)[:2] for up in range(_PLINTH, int(top), 5)]
        sketch.lines(leaves, PAPER_LINE, 0.45)
    sketch.card_back((_LONG, -_WIDE, top), (_LONG, _WIDE, top), (-_LONG, -_WIDE, top))
    return sketch.piece()


@lru_cache(maxsize=2)
def _front(decks: int) -> Piece:
    """Glass, with a brass post that has a mark for each deck."""
    sketch, top = _sketch(), _PLINTH + _FULL + 6
    for side in _near_sides(_GAP):
        sketch.face(_wall(*side, _PLINTH, top), _GLASS, "#e2bd6b", 1.1)
    long, wide = -_LONG - _GAP, -_WIDE - _GAP
    post = ((long, wide - 2), (long, wide + 4))
    sketch.face(_wall(*post, _PLINTH, top), ("#fbe9b0", "#b98f3c"), "#6f5220", 0.5)
    heights = (_PLINTH + _FULL * deck / decks for deck in range(1, decks + 1))
    sketch.lines([_wall(*post, up, up)[:2] for up in heights], "#3a2408", 0.9)
    return sketch.piece()
