"""The shoe, with its cards and its cut card in their true places."""

from functools import lru_cache

from pygame import FRect

from game.ui.graphics.canvas import Canvas, Point
from game.ui.table_view.colours import CUT_CARD
from game.ui.table_view.solids import (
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

_SIZE = (154, 146)
_FULL_SHOE = 68  # the length of all its cards


def draw_shoe(canvas: Canvas, centre: Point, left: float, to_cut: float, grown: float) -> None:
    """`left` and `to_cut` are shares of a full shoe."""
    box = FRect((0, 0), _SIZE).scale_by(grown).move_to(center=centre).move(0, -8)
    draw_pieces(canvas, _shoe(left, to_cut), box.topleft, grown)


@lru_cache(maxsize=4)
def _shoe(left: float, to_cut: float) -> list[Piece]:
    """Its mouth is towards the middle of the table. A wedge follows the cards down it."""
    sketch = Sketch((56, 100), -38)
    half, nose, tail, wall, top = 28, -44, 86, 30, 37
    for spread in (11, 7, 3):
        sketch.face(ring(nose - spread, tail + spread / 2, half + spread + 2, -2), "#0000002c")
    sketch.face(ring(nose, tail, half, 0), "#170d08")

    def side(across: float) -> list[Spot]:
        return [
            (nose, across, 0),
            (nose, across, 4),
            (0, across, top + 3),
            (10, across, top + 3),
            (22, across, wall),
            (tail, across, wall),
            (tail, across, 0),
        ]

    sketch.face(side(-half), "#3b2213", "#c9a356")
    sketch.face(
        [(tail, -half, 0), (tail, -half, wall), (tail, half, wall), (tail, half, 0)],
        "#2a170c",
        "#c9a356",
    )
    pieces = [sketch.piece()]
    end, inside = 3 + _FULL_SHOE * left, half - 3
    sketch.face(
        [
            (end, -inside, top - 2),
            (end + 16, -inside, 8),
            (end + 16, inside, 8),
            (end, inside, top - 2),
        ],
        "#4a4d55",
        "#777b86",
        0.6,
    )
    sketch.face(
        [(end, inside, top - 2), (end + 16, inside, 8), (end + 16, inside, 0), (end, inside, 0)],
        "#25272c",
    )
    sketch.face(
        [(end, -inside, top - 2), (end, inside, top - 2), (end, inside, 0), (end, -inside, 0)],
        "#33353b",
    )
    if left:
        sketch.face(
            [(0, inside, top), (end, inside, top), (end, inside, 0), (0, inside, 0)], PAPER_SHADE
        )
        sketch.face(ring(0, end, inside, top), ("#fffbee", PAPER_SHADE))
        edges = [
            [(at, -inside, top), (at, inside, top), (at, inside, wall - 3)]
            for at in range(3, int(end), 3)
        ]
        sketch.lines(edges, PAPER_LINE, 0.5)
    if to_cut:
        at = 3 + _FULL_SHOE * to_cut
        sketch.face(
            [(at, -inside, top), (at, -inside, top + 7), (at, inside, top + 7), (at, inside, top)],
            CUT_CARD[0],
            CUT_CARD[1],
            0.7,
        )
    pieces.append(sketch.piece())
    if left:
        sketch.card_back((0, -inside, top), (0, inside, top), (nose - 2, -inside, 1))
    sketch.face(side(half), WOOD, TRIM)
    sketch.lines(
        [
            [
                (nose + 12, half, 5),
                (tail - 6, half, 5),
                (tail - 6, half, wall - 6),
                (20, half, wall - 6),
            ]
        ],
        "#d9b56270",
        0.7,
    )

    sketch.lines(
        [[(nose + 14 + 2 * up, half, up), (tail - 9, half, up + 0.8)] for up in (8, 11.5, 15)],
        "#2a140860",
        0.7,
    )

    def on_the_slope(across: float, down: float) -> Spot:
        return (nose * down, across, (top + 3) * (1 - down) + 4 * down)

    plate = (
        (-28, 0),
        (28, 0),
        (28, 0.86),
        (20, 0.86),
        (18, 0.36),
        (11, 0.2),
        (-11, 0.2),
        (-18, 0.36),
        (-20, 0.86),
        (-28, 0.86),
    )
    sketch.face(
        [on_the_slope(*corner) for corner in plate], ("#f3dc9a", "#b98f3c", "#6f5220"), "#d9b562"
    )
    sketch.face(ring(0, 10, half, top + 3), ("#b06e36", "#6a3a18"), "#d9b562")
    return [*pieces, sketch.piece()]
