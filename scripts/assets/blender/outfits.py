"""This module models a dealer's body and clothes from neck to waist, in the same units as the head."""

import numpy as np

from assets.blender import materials
from assets.blender.distance_fields import (
    Field,
    Form,
    carved,
    ellipsoid,
    inflated,
    joined,
    limb,
    meshed,
    mirrored,
)
from assets.blender.heads import DEALERS
from assets.blender.materials import Material
from assets.blender.shapes import Point3, SceneObject, arc, ball

CLOTH = {"red": "#9c1226", "blue": "#1c3a70", "green": "#0c5434"}
LINEN = "#ece3cf"
BLACK = "#0e0c10"


def _mesh(form: Form, material: Material) -> SceneObject:
    return meshed(form, (-50, -32, -150), (50, 28, -16), material, 0.5)


def _womans_trunk(shoulder: float) -> Form:
    form = joined(
        11,
        ellipsoid((0, 3, -68), (shoulder - 3.5, 16, 26)),
        limb([(0, 5, -40), (0, 4, -60)], [6.4, 11]),
        mirrored(limb([(5, 5, -44), (shoulder - 3, 4, -50.5)], [4.4, 6.6])),
        ellipsoid((0, 3, -118), (19, 14, 48)),
    )
    return joined(7, form, mirrored(ellipsoid((10.5, -8, -74), (10.5, 10, 10.5))))


def _mans_trunk() -> Form:
    return joined(
        12,
        ellipsoid((0, 3, -70), (31, 19, 30)),
        limb([(0, 5, -40), (0, 4, -60)], [9, 14]),
        mirrored(limb([(6, 5, -43), (30, 4, -49)], [6, 7.6])),
        ellipsoid((0, 3, -118), (30, 17, 48)),
    )


def _front_point(form: Form, x: float, z: float) -> Point3:
    """Return the point on the front of the form at this x and z."""
    depths = np.linspace(-32, 28, 600)
    return x, float(depths[np.argmax(form(np.float32(x), depths, np.float32(z)) < 0)]), z


def _neck(radius: float) -> Form:
    return limb([(0, 4, -16), (0, 3.4, -40)], [radius, radius])


def _opening(wide: float, foot: float) -> Form:
    """Return the V-shaped opening of a jacket, which closes at the height `foot`."""
    return lambda x, y, z: abs(x) - wide * np.tanh((z - foot) / 30)


def _lapel(cloth: Form, opening: Form, inner: float, outer: float) -> Form:
    """Return the strip of cloth between two distances from the opening, narrowing to the waist."""

    def beyond(x: Field, y: Field, z: Field) -> Field:
        tapered = ((z + 104) / 36).clip(0.12, 1)
        out = opening(x, y, z)
        return np.minimum(outer * tapered - out, out - inner * tapered)

    return carved(0.6, cloth, beyond)


def _shirt_and_tie(felt: str, trunk: Form, neck: float, tie: str) -> list[SceneObject]:
    collar = carved(
        1,
        limb([(0, 3.4, -30), (0, 2.6, -42)], [neck + 1.8, neck + 3]),
        lambda x, y, z: -33.5 + 0.3 * y - z,
    )
    wings = carved(
        1,
        ellipsoid((0, -neck - 2.6, -41), (14, 3.2, 9)),
        lambda x, y, z: np.minimum(1.1 + 0.42 * abs(x) - abs(z + 41), neck + 2.4 - abs(x)),
    )
    bow = joined(1, wings, ellipsoid((0, -neck - 4.4, -41), (2.2, 2.4, 2.6)))
    return [
        _mesh(_neck(neck), materials.complexion(DEALERS[felt][0].skin)),
        _mesh(joined(1, trunk, collar), materials.matte(LINEN)),
        _mesh(bow, materials.satin(tie)),
        *(ball(1.1, materials.lacquer(BLACK), _front_point(trunk, 0, z)) for z in (-53, -62, -71)),
    ]


def _gown() -> list[SceneObject]:
    trunk = _womans_trunk(26.5)
    gold = materials.brass()
    pearl = materials.lacquer("#fff6e8")

    def under_the_neckline(x: Field, y: Field, z: Field) -> Field:
        return np.minimum(-71 + 0.95 * abs(x), -58.5 - 0.012 * (abs(x) - 13) ** 2) - z

    def off_the_straps(x: Field, y: Field, z: Field) -> Field:
        return np.minimum(2 - abs(abs(x) - 16.5), z + 62)

    def off_the_hem(x: Field, y: Field, z: Field) -> Field:
        return 1 - abs(under_the_neckline(x, y, z) - 0.6)

    pleated = inflated(trunk, lambda x, y, z: 1.2 + 0.3 * np.sin(16 * np.arctan2(x, z + 104)))
    pearls = arc((0, -41), 13, 186, 354, 14)
    return [
        _mesh(joined(3, trunk, _neck(6.4)), materials.complexion(DEALERS["red"][0].skin)),
        _mesh(carved(0.6, pleated, under_the_neckline), materials.satin(CLOTH["red"], 0.36)),
        _mesh(carved(0.5, inflated(trunk, 1), off_the_straps), materials.satin(CLOTH["red"])),
        _mesh(carved(0.5, inflated(trunk, 2), off_the_hem), gold),
        ball(2.6, gold, _front_point(inflated(trunk, 2), 0, -72)),
        *(ball(1.4, pearl, _front_point(inflated(trunk, 0.6), 0.8 * x, z)) for x, z in pearls),
    ]


def _jacket() -> list[SceneObject]:
    trunk = _mans_trunk()
    opening = _opening(13, -94)
    cloth = inflated(trunk, 1.8)
    x, y, z = _front_point(cloth, 23.5, -66)
    carnation = inflated(
        ellipsoid((x - 4, y - 2.4, z + 7), (3.8, 2.6, 3.8)),
        lambda x, y, z: 0.4 * np.sin(2.2 * x) * np.sin(2.2 * z),
    )
    return [
        *_shirt_and_tie("blue", trunk, 9.4, BLACK),
        _mesh(carved(1, cloth, opening), materials.satin(CLOTH["blue"], 0.55)),
        _mesh(_lapel(inflated(trunk, 3), opening, 0, 11), materials.satin("#12141e", 0.32)),
        _mesh(carnation, materials.matte("#d02838")),
    ]


def _waistcoat() -> list[SceneObject]:
    trunk = _womans_trunk(28.5)
    opening = _opening(12, -84)
    gold = materials.brass()
    armholes = mirrored(ellipsoid((37, 3, -60), (13, 30, 28)))
    cloth = inflated(trunk, 1.4)
    return [
        *_shirt_and_tie("green", trunk, 6.8, "#8c1824"),
        _mesh(carved(1, cloth, opening, armholes), materials.satin(CLOTH["green"], 0.45)),
        _mesh(_lapel(inflated(trunk, 2.2), opening, 0, 1.8), gold),
        *(ball(1.7, gold, _front_point(cloth, 0, z)) for z in (-88, -97, -106)),
    ]


def body(felt: str) -> list[SceneObject]:
    return {"red": _gown, "blue": _jacket, "green": _waistcoat}[felt]()
