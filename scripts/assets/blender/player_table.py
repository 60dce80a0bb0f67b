"""This module models the table as its player sees it, apart from the felt, which the game paints."""

from itertools import accumulate, pairwise
from math import dist

from assets.blender import furnishings, materials
from assets.blender.shapes import Point2, SceneObject, ball, block, placed, rod, slab
from assets.blender.studio import page_to_world
from game.ui.table import layout

_GLEAM = "#8f5a30"  # in white, a flat top looks washed out
_LEDGE = 500  # points down the page
_FAR_SIDE = layout.BACK_EDGE - layout.BACK_RAIL


def _curve(wider: float, deeper: float, roundness: float, corners: int = 180) -> list[Point2]:
    """Return the table's curved edge from right to left, in the page's points."""
    wide, deep = layout.HALF_WIDTH + wider, layout.FRONT_EDGE - layout.BACK_EDGE + deeper
    return [
        (-wide * across, layout.BACK_EDGE + deep * down)
        for across, down in layout.curve(corners, roundness)
    ]


def _beside_the_rail(outwards: float, corners: int = 180) -> list[Point2]:
    """Return a line `outwards` from the rail, which is squarer than the felt."""
    line = _curve(36 + outwards, 15 + outwards, 3.1, corners)
    return [(line[0][0] - 5, _FAR_SIDE + 8), *line, (line[-1][0] + 5, _FAR_SIDE + 8)]


def _rail() -> list[SceneObject]:
    hide = materials.leather("#2c150b", "#4a2513", 0.32)
    thread = materials.matte("#b89560")
    things = [rod([page_to_world(*point, 4) for point in _beside_the_rail(0)], 16, hide)]
    for end in (0, -1):
        things.append(ball(16, hide, page_to_world(*_beside_the_rail(0)[end], 4)))
    things.append(
        rod([page_to_world(*point, 4) for point in _beside_the_rail(-16.5)], 1.5, materials.brass())
    )
    seam = [page_to_world(*point, 18.7) for point in _beside_the_rail(6.5, 4000)[1:-1]]
    walked = accumulate((dist(*step) for step in pairwise(seam)), initial=0.0)
    holes = list({int(far / 4.5): spot for far, spot in zip(walked, seam, strict=True)}.values())
    things += [rod(stitch, 0.45, thread) for stitch in zip(holes[::2], holes[1::2], strict=False)]
    return things


def _ledge() -> list[SceneObject]:
    """Add the dark ledge under the controls, whose ends show in a wide window."""
    _, far, up = page_to_world(0, _LEDGE, -26)
    _, near, _ = page_to_world(0, 620, -26)
    brass = materials.brass()
    return [
        block((-900, near, up - 20), (900, far, up), materials.walnut()),
        rod([(x, far, up) for x in (-900, 900)], 2, brass),
    ]


def _beside_the_table() -> list[SceneObject]:
    """Add the stools and the cocktail table, which show in a wide window."""
    things = placed(furnishings.cocktail_table(), page_to_world(612, 352, -70), scale=0.95)
    for right, down in ((-640, 330), (-586, 410)):
        things += placed(furnishings.stool(), page_to_world(right, down, -80), 20, 0.8)
    return things


def table() -> list[SceneObject]:
    edge = _beside_the_rail(4)
    far = [(side * (edge[0][0] - 14), _FAR_SIDE + 1) for side in (-1, 1)]
    top = [page_to_world(*point)[:2] for point in edge + far]
    felt = [page_to_world(*point)[:2] for point in _curve(-3, -3, layout.ROUNDNESS)]
    back = [page_to_world(*point, 2) for point in far]
    return [
        slab(top[::-1], -24, 0, materials.wood((0.006, 0.2, 0.2), _GLEAM)),
        slab([(x * 0.97, y - 4) for x, y in felt[::-1]], 0, 0.1, materials.matte("#1c241f")),
        rod(back, 1.5, materials.brass()),
        *_rail(),
        *_ledge(),
        *_beside_the_table(),
    ]
