"""This module models a match's medal on its ribbon, face up and centred on the origin."""

from math import cos, pi, radians, sin

from assets.blender import materials
from assets.blender.materials import Material
from assets.blender.shapes import SceneObject, arc, ball, hoop, lathed, placed, skin, slab

# Each medal has a metal's colour and the positions of its stars.
MEDALS = {
    "gold": ("#ffd670", ((0, 13), (-14, -10), (14, -10))),
    "silver": ("#e6e9ee", ((-14, 0), (14, 0))),
    "bronze": ("#eaa068", ((0, 0),)),
}


def _star(reach: float, metal: Material) -> SceneObject:
    points = [
        (far * sin(-pi * n / 5), far * cos(pi * n / 5))
        for n, far in enumerate((reach, 0.45 * reach) * 5)
    ]
    return skin(
        [[(x * size, y * size, up) for x, y in points] for size, up in ((1, 5), (0.02, 8.5))], metal
    )


def _wreath(metal: Material) -> list[SceneObject]:
    things = []
    for side in (-1, 1):
        for step in range(10):
            angle = 8 + 16 * step
            at = (side * 43 * sin(radians(angle)), -43 * cos(radians(angle)), 5)
            for lean in (-30, 30):
                leaf = ball(1, metal, (6 * side, 0, 0))
                leaf.scale = (6.8, 3, 2.2)
                things += placed([leaf], at, side * angle + lean)
    return things


def _ribbon() -> list[SceneObject]:
    stripes = (
        (-22, -15, "#6e0f1c"),
        (-15, -11, "#e8d49a"),
        (-11, 11, "#a3182a"),
        (11, 15, "#e8d49a"),
        (15, 22, "#6e0f1c"),
    )
    things = []
    for side, up in ((-1, -6), (1, -3)):
        for left, right, colour in stripes:
            top, foot = side * 27, -side * 2
            band = [
                (foot + 0.7 * left, 50),
                (foot + 0.7 * right, 50),
                (top + right, 112),
                (top + left, 112),
            ]
            things.append(slab(band, up - 1, up, materials.velvet(colour)))
    return things


def medal(name: str) -> list[SceneObject]:
    colour, stars = MEDALS[name]
    bright = materials.brass(colour, 0.22)
    satin = materials.brass(colour, 0.42)
    things = [
        lathed([(66, 0), (66, 5), (62, 9), (57, 9), (52, 5)], satin),
        *(ball(1.9, bright, (x, y, 9)) for x, y in arc((0, 0), 59.5, 0, 354, 59)),
        lathed([(55, 0), (55, 5.2)], materials.matte("#640a16")),  # the wreath stands out on it
        lathed([(33, 0), (33, 5.4)], materials.matte("#14101c")),
        hoop(arc((0, 0), 33, 0, 355, 71), 5.6, 1.6, bright),
        hoop(arc((0, 67), 7, 0, 345, 23), 2, 2.4, bright),
        *_wreath(satin),
        *_ribbon(),
    ]
    for x, y in stars:
        things += placed([_star(26 if len(stars) == 1 else 14.5, satin)], (x, y, 0))
    return things
