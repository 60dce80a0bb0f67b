"""The table as its player sees it, and the floor around it. The game paints the felt."""

from itertools import accumulate, pairwise
from math import copysign, cos, dist, pi, sin
from pathlib import Path

from game.ui.table_view import layout
from models import furnishings, hall, materials, studio
from models.shapes import Flat, Thing, ball, block, placed, rod, slab
from models.studio import showing_at

_FLOOR = -150
_GLEAM = "#8f5a30"  # in white, a flat top looks washed out
_LEDGE = 500  # down the page
# To each side: where a lamp hangs, what it lights, its size, strength, colour and spread.
_ROOM_LAMPS = (
    ((600, 40, 460), (640, 130, -40), 160, 0.1, "#ffd9a0", 70),  # the palm
    ((580, 260, -24), (570, 400, _FLOOR), 110, 0.3, "#ffbf78", 150),  # the carpet
    ((640, 120, 420), (610, 300, 0), 120, 0.07, "#ffd9a0", 50),  # the small table
)
_DEPTH = layout.FRONT_EDGE - layout.BACK_EDGE


def _curve(wider: float, deeper: float, roundness: float, corners: int = 180) -> list[Flat]:
    """Round the player's side, in the page's points."""
    angles, power = (pi * n / corners for n in range(corners + 1)), 2 / roundness
    return [
        (
            (layout.HALF_WIDTH + wider) * copysign(abs(cos(a)) ** power, cos(a)),
            layout.BACK_EDGE + (_DEPTH + deeper) * abs(sin(a)) ** power,
        )
        for a in angles
    ]


def _beside_the_rail(outwards: float, corners: int = 180) -> list[Flat]:
    """It is squarer than the felt, which leaves a band of wood."""
    line = _curve(36 + outwards, 15 + outwards, 3.1, corners)
    return [(line[0][0], 34), *line, (line[-1][0], 34)]


def _rail() -> list[Thing]:
    hide, thread = materials.leather("#2c150b", "#4a2513", 0.32), materials.matte("#b89560")
    things = [rod([showing_at(*point, 4) for point in _beside_the_rail(0)], 16, hide)]
    for end in (0, -1):
        things.append(ball(16, hide, showing_at(*_beside_the_rail(0)[end], 4)))
    things.append(
        rod([showing_at(*point, 2) for point in _beside_the_rail(-16.5)], 1.5, materials.brass())
    )
    seam = [showing_at(*point, 17.8) for point in _beside_the_rail(6.5, 4000)[1:-1]]
    walked = accumulate((dist(*step) for step in pairwise(seam)), initial=0.0)
    holes = list({int(far / 4.5): spot for far, spot in zip(walked, seam, strict=True)}.values())
    things += [rod(stitch, 0.45, thread) for stitch in zip(holes[::2], holes[1::2], strict=False)]
    return things


def _ledge() -> list[Thing]:
    """A wide window shows its ends, past the controls. It is dark, to keep the eye on the felt."""
    (_, far, up), (_, near, _) = showing_at(0, _LEDGE, -26), showing_at(0, 620, -26)
    brass = materials.brass()
    return [
        block((-900, near, up - 20), (900, far, up), materials.walnut()),
        rod([(x, far, up) for x in (-900, 900)], 2, brass),
        rod(
            [(x, far - 9, up - 2) for x in (-900, 900)],
            7.5,
            materials.leather("#1c0d07", "#331a0e"),
        ),
    ]


def table() -> list[Thing]:
    top = [showing_at(*point)[:2] for point in _beside_the_rail(4)]
    felt = [showing_at(*point)[:2] for point in _curve(-3, -3, layout.ROUNDNESS)]
    back = [showing_at(side * (layout.HALF_WIDTH + 24), 35, 3) for side in (-1, 1)]
    return [
        slab(top[::-1], -24, 0, materials.wood((0.006, 0.2, 0.2), _GLEAM)),
        slab([(x * 0.97, y - 4) for x, y in felt[::-1]], 0, 0.1, materials.matte("#1c241f")),
        rod(back, 3, materials.brass()),
        *_rail(),
        *_ledge(),
    ]


def surroundings(folder: Path) -> None:
    """All this is just out of sight at 16:9, where slivers of it would look wrong."""
    placed([hall.carpeted_floor(folder, 44)], (0, 1100, _FLOOR), scale=0.4)

    def stand(things: list[Thing], right: float, down: float, turn: float, scale: float) -> None:
        placed(things, showing_at(right, down, _FLOOR), turn, scale)

    for side in (-1, 1):
        stand(furnishings.palm(), side * 700, 150 - 10 * side, 20 + 70 * side, 0.4)
        for (x, y, z), (aim, down, up), size, strength, colour, spread in _ROOM_LAMPS:
            studio.lamp(
                showing_at(side * x, y, z),
                showing_at(side * aim, down, up),
                size,
                strength,
                colour,
                spread,
            )
    stand(furnishings.armchair(), -626, 262, 196, 0.6)
    stand(furnishings.armchair(), 634, 424, 32, 0.6)
    for right, down, turn in ((-612, 432, -20), (612, 274, 30)):
        stand(furnishings.drinks_table(), right, down, turn, 0.52)
        over_it = showing_at(right, down - 112, 40)
        studio.lamp(over_it, showing_at(right, down - 72, -24), 30, 0.5, "#ffb257")
