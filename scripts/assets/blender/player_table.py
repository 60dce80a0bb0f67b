"""The table as its player sees it. The game paints the felt."""

from itertools import accumulate, pairwise
from math import dist

from assets.blender import furnishings, materials
from assets.blender.shapes import Flat, Thing, ball, block, placed, rod, slab
from assets.blender.studio import showing_at
from game.ui.table import layout

_GLEAM = "#8f5a30"  # in white, a flat top looks washed out
_LEDGE = 500  # down the page
_FAR_SIDE = layout.BACK_EDGE - layout.BACK_RAIL


def _curve(wider: float, deeper: float, roundness: float, corners: int = 180) -> list[Flat]:
    """Round the player's side from the right, in the page's points."""
    wide, deep = layout.HALF_WIDTH + wider, layout.FRONT_EDGE - layout.BACK_EDGE + deeper
    return [
        (-wide * across, layout.BACK_EDGE + deep * down)
        for across, down in layout.curve(corners, roundness)
    ]


def _beside_the_rail(outwards: float, corners: int = 180) -> list[Flat]:
    """It is squarer than the felt, which leaves a band of wood."""
    line = _curve(36 + outwards, 15 + outwards, 3.1, corners)
    return [(line[0][0] - 5, _FAR_SIDE + 8), *line, (line[-1][0] + 5, _FAR_SIDE + 8)]


def _rail() -> list[Thing]:
    hide, thread = materials.leather("#2c150b", "#4a2513", 0.32), materials.matte("#b89560")
    things = [rod([showing_at(*point, 4) for point in _beside_the_rail(0)], 16, hide)]
    for end in (0, -1):
        things.append(ball(16, hide, showing_at(*_beside_the_rail(0)[end], 4)))
    things.append(
        rod([showing_at(*point, 4) for point in _beside_the_rail(-16.5)], 1.5, materials.brass())
    )
    seam = [showing_at(*point, 18.7) for point in _beside_the_rail(6.5, 4000)[1:-1]]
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
    ]


def _beside_the_table() -> list[Thing]:
    """A wide window shows them."""
    things = placed(furnishings.cocktail_table(), showing_at(612, 352, -70), scale=0.95)
    for right, down in ((-640, 330), (-586, 410)):
        things += placed(furnishings.stool(), showing_at(right, down, -80), 20, 0.8)
    return things


def table() -> list[Thing]:
    edge = _beside_the_rail(4)
    far = [(side * (edge[0][0] - 14), _FAR_SIDE + 1) for side in (-1, 1)]
    top = [showing_at(*point)[:2] for point in edge + far]
    felt = [showing_at(*point)[:2] for point in _curve(-3, -3, layout.ROUNDNESS)]
    back = [showing_at(*point, 2) for point in far]
    return [
        slab(top[::-1], -24, 0, materials.wood((0.006, 0.2, 0.2), _GLEAM)),
        slab([(x * 0.97, y - 4) for x, y in felt[::-1]], 0, 0.1, materials.matte("#1c241f")),
        rod(back, 1.5, materials.brass()),
        *_rail(),
        *_ledge(),
        *_beside_the_table(),
    ]
