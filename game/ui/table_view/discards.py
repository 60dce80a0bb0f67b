"""The discards, rising in their holder."""

from functools import lru_cache

from pygame import FRect

from game.ui.graphics.canvas import Canvas, Point
from game.ui.table_view.solids import (
    PAPER,
    PAPER_LINE,
    PAPER_SHADE,
    TRIM,
    WOOD,
    Piece,
    Sketch,
    draw_pieces,
    ring,
)

_SIZE = (124, 148)
_FULL_HOLDER = 74  # the height of a whole shoe's cards


def draw_holder(canvas: Canvas, foot: Point, gone: float, decks: int, grown: float) -> None:
    """`gone` is a share of a full shoe."""
    box = FRect((0, 0), _SIZE).scale_by(grown).move_to(midbottom=(foot[0], foot[1] + 60 * grown))
    draw_pieces(canvas, _holder(gone, decks), box.topleft, grown)


@lru_cache(maxsize=4)
def _holder(gone: float, decks: int) -> list[Piece]:
    """A corner of the shoe's own wood, with a mark for each deck."""
    sketch = Sketch((62, 92), 14)
    wide, deep, tall, foot, wall = 27, 36, _FULL_HOLDER + 2, -8, 5
    for spread in (13, 9, 5):
        sketch.face(ring(-wide - spread, wide + spread, deep + spread, foot), "#0000002c")
    x, y = wide + wall, deep + wall
    sketch.face([(-x, y, 0), (x, y, 0), (x, y, foot), (-x, y, foot)], WOOD, TRIM)
    sketch.face([(x, y, 0), (x, -y, 0), (x, -y, foot), (x, y, foot)], WOOD[1:], TRIM)
    sketch.face(ring(-x, x, y, 0), WOOD[:2], TRIM)
    sketch.face(ring(-wide, wide, deep, 0), ("#1d090c", "#6e1b29"))

    def upright(
        start: tuple[float, float],
        end: tuple[float, float],
        thick: tuple[float, float],
        wood: tuple[str, ...],
    ) -> None:
        """A wall that is high at the corner and falls away to its `end`."""
        middle = (0.45 * start[0] + 0.55 * end[0], 0.45 * start[1] + 0.55 * end[1])
        top = [(*start, tall), (*middle, tall), (*end, 12), (*end, 0)]
        outside = [(along + thick[0], across + thick[1], up) for along, across, up in top]
        sketch.face([(*start, 0), *top], wood)
        sketch.face([*top, *reversed(outside)], ("#f3dc9a", "#b98f3c", "#8a6a2c"), "#5a4218", 0.5)

    upright((-wide, -deep), (wide, -deep), (0, -wall), WOOD[1:])
    upright((-wide, -deep), (-wide, deep), (-wall, 0), WOOD)
    sketch.face(
        [(-wide, -deep, tall), (-x, -deep, tall), (-x, -y, tall), (-wide, -y, tall)], "#f3dc9a"
    )
    marks = (_FULL_HOLDER * n / decks for n in range(1, decks + 1))
    sketch.lines([[(-wide, -deep, up), (-wide, 4, up)] for up in marks], "#d9b562a0", 0.8)
    holder = sketch.piece()
    if height := _FULL_HOLDER * gone:
        x, y = wide - 3, deep - 3
        sketch.face([(-x, y, 0), (x, y, 0), (x, y, height), (-x, y, height)], PAPER)
        sketch.face([(x, y, 0), (x, -y, 0), (x, -y, height), (x, y, height)], PAPER_SHADE)
        edges = [[(-x, y, up), (x, y, up), (x, -y, up)] for up in range(2, int(height), 2)]
        sketch.lines(edges, PAPER_LINE, 0.45)
        sketch.card_back((-x, -y, height), (x, -y, height), (-x, y, height))
    return [holder, sketch.piece()]
