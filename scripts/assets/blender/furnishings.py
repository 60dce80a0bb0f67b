"""This module models the room's loose furniture, each piece at the origin."""

from math import cos, pi, sin
from random import Random

from assets.blender import materials
from assets.blender.shapes import (
    Point3,
    SceneObject,
    arc,
    ball,
    block,
    hoop,
    lathed,
    placed,
    rod,
    surface,
)


def _frond(long: float, droop: float) -> list[SceneObject]:
    """Add a palm frond that rises from the origin and bends towards +x."""
    green = materials.satin("#1c3c18", 0.34)
    spine = [(0.0, 0.0, 0.0)]
    corners: list[Point3] = []
    for step in range(36):
        share = step / 36
        x, _, z = spine[-1]
        lean = droop * (0.12 + share**1.7)
        spine.append((x + long / 36 * sin(lean), 0, z + long / 36 * cos(lean)))
        reach = 0.24 * long * sin(pi * (0.12 + 0.8 * (share - 0.3) / 0.7))
        for side in (-1, 1) if share > 0.3 else ():
            ahead, up = 0.6 * reach * sin(lean), 0.6 * reach * cos(lean)
            middle = (x + ahead / 2, side * 0.45 * reach, z + up / 2 - 0.05 * reach)
            corners += [
                (x, 0, z),
                (middle[0] - 4 * sin(lean), middle[1], middle[2] - 4 * cos(lean) - 2),
                (x + ahead, side * 0.8 * reach, z + up - 0.45 * reach),
                (middle[0] + 4 * sin(lean), middle[1], middle[2] + 4 * cos(lean) + 2),
            ]
    leaves = [range(first, first + 4) for first in range(0, len(corners), 4)]
    return [rod(spine, 2, green), surface(corners, leaves, green)]


def palm() -> list[SceneObject]:
    random = Random(5)
    brass = materials.brass()
    urn = [(44, 0), (44, 10), (26, 24), (30, 40), (58, 90), (66, 150), (72, 160)]
    things = [lathed(urn, materials.lacquer("#0e0c0a"))]
    things += [hoop(arc((0, 0), wide + 1, 0, 350, 35), up, 4, brass) for wide, up in urn[1::2]]
    for number in range(18):
        frond = _frond(random.uniform(330, 400) + 6 * (18 - number), 0.5 + 0.085 * number)
        things += placed(frond, (0, 0, 150), 137.5 * number)
    return things


def stool() -> list[SceneObject]:
    """Add a stool whose seat is level with the origin."""
    hide = materials.leather("#2c050a", "#480a12", 0.3)
    brass = materials.brass()
    things = [
        lathed([(47, -22), (50, -14), (49, -6), (43, -1), (26, 2), (1, 3)], hide),
        hoop(arc((0, 0), 49, 0, 350, 35), -21, 2.2, brass),
        hoop(arc((0, 0), 44, 0, 350, 35), -85, 2.8, brass),
    ]
    things += [ball(2, brass, (x, y, 2)) for x, y in [(0, 0), *arc((0, 0), 23, 0, 300, 5)]]
    for x, y in arc((0, 0), 40, 45, 315, 3):
        things.append(rod([(x, y, -22), (1.15 * x, 1.15 * y, -130)], 3.4, brass))
    return things


def cocktail_table() -> list[SceneObject]:
    """Add a small table with a lamp and a drink. Its top is level with the origin."""
    brass = materials.brass()
    stone = materials.lacquer("#140c08")
    shade = materials.backlit("#ffd070", "#8c3408", 36)
    ribs = [
        rod([(x, y, -22), (0.4 * x, 0.4 * y, 2)], 0.6, brass)
        for x, y in arc((0, 0), 27.4, 0, 330, 11)
    ]
    ribs += [
        hoop(arc((0, 0), wide, 0, 350, 35), up, 1.1, brass) for wide, up in ((27, -22), (11, 2))
    ]
    return [
        lathed([(58, -7), (60, -3), (58, 0)], stone),
        *(
            hoop(arc((0, 0), wide, 0, 354, 59), -1, thick, brass)
            for wide, thick in ((60, 2.6), (50, 1.3))
        ),
        lathed([(36, -190), (34, -184), (7, -172), (5, -7)], brass),
        lathed([(12, 0), (10, 3), (2.6, 7), (2, 44)], brass, (8, 18, 0)),
        *placed([lathed([(27, -22), (19, -10), (11, 2)], shade), *ribs], (8, 18, 66)),
        *placed(whisky(), (-26, -16, 0), scale=0.6),
    ]


def whisky() -> list[SceneObject]:
    random = Random(7)
    ice = materials.lacquer("#f3dfb0")
    cubes = (
        placed([block((-5, -5, -5), (5, 5, 5), ice, 1.5)], (*spot, 20), random.uniform(0, 90))
        for spot in arc((0, 0), 7.5, 0, 240, 2)
    )
    return [
        lathed([(16, 0), (18, 32), (17, 32), (15, 4)], materials.glass()),
        hoop(arc((0, 0), 17.6, 0, 350, 35), 32, 0.8, materials.lacquer("#fff6e0")),
        lathed([(15, 3), (16, 19)], materials.glowing("#b8580c", 0.35)),
        *(thing for cube in cubes for thing in cube),
    ]
