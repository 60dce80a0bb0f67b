"""This module models the bar behind the dealer, with its bottles in lit arches."""

from random import Random

from assets.blender import materials
from assets.blender.hall import WALL
from assets.blender.shapes import Point2, SceneObject, arc, block, lathed, placed, rod, wall

_HALF = 92  # half of an arch's width
_CURVE_START = 170  # the height at which an arch starts to curve
_SHELVES = (0, 112)
_BOTTLES: tuple[list[Point2], ...] = (
    [(11, 0), (11.5, 48), (9, 58), (4, 66), (3.8, 84)],
    [(14, 0), (14.5, 46), (12, 52), (4.4, 56), (4.4, 72)],
    [(10, 0), (17, 12), (18, 24), (13, 38), (4.4, 48), (4, 66)],
    [(10.5, 0), (11, 34), (8, 54), (4.2, 72), (4, 90)],
)
_SPIRITS = ("#14300f", "#6c2c06", "#3a060a", "#96601a", "#0c1c0e", "#481c05", "#2a1004")


def _bottle(random: Random) -> list[SceneObject]:
    shape = random.choice(_BOTTLES)
    neck, top = shape[-1]
    belly = max(radius for radius, _ in shape) + 0.4
    label = materials.glowing(random.choice(("#b8a478", "#a8905c", "#18100c")), 0.12)
    things = [
        lathed(shape, materials.liquor(random.choice(_SPIRITS))),
        lathed([(neck + 0.6, top - 9), (neck + 0.6, top + 1)], materials.brass()),
    ]
    return things if belly > 16 else [*things, lathed([(belly, 13), (belly, 33)], label)]


def _outline(wider: float) -> list[Point2]:
    half = _HALF + wider
    return [(half, -20), *arc((0, _CURVE_START), half, 0, 180, 30), (-half, -20)]


def _arch(random: Random) -> list[SceneObject]:
    brass = materials.brass()
    things = [
        wall(_outline(0), -4, 0, materials.backlit("#c07a30", "#200a03", 270)),
        rod([(x, -22, z) for x, z in _outline(9)], 8, materials.lacquer("#0c0806")),
        *(rod([(x, -26, z) for x, z in _outline(wider)], 2.4, brass) for wider in (0, 18)),
    ]
    for up in _SHELVES:
        things.append(block((-_HALF, -52, up - 4), (_HALF, 0, up), brass, 1))
        for place in range(-2, 3):
            at = (34 * place + random.uniform(-2, 2), -28, up)
            things += placed(_bottle(random), at, scale=random.uniform(0.9, 1.05))
    return things


def bar(x: float, counter: float) -> None:
    """Add three arches in a panelled wall, with bottles standing at the height `counter`."""
    random = Random(round(x))
    front = WALL - 34
    block((x - 380, front, 0), (x + 380, WALL, 900), materials.walnut())
    for place in (-1, 0, 1):
        placed(_arch(random), (x + 232 * place, front, counter))
    block((x - 380, front - 110, counter - 22), (x + 380, WALL, counter - 6), materials.wood(), 4)
    for flute in range(-360, 361, 24):
        rod([(x + flute, front - 80, up) for up in (0, counter - 22)], 12, materials.walnut())
    for up in (24, counter - 26):
        rod([(x + end, front - 100, up) for end in (-376, 376)], 4, materials.brass())
