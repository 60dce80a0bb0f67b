"""This module models the dealers' heads. They face -y, with the eyes at z = 0."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import pygame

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
from assets.blender.shapes import SceneObject, arc, ball, placed, rod
from assets.svg import face_texture
from assets.svg.face_texture import Looks
from game.ui.graphics import images
from game.ui.table.scenery.dealer_poses import Face

_BOUNDS = (-34, -34, -34), (34, 36, 50)
_NECK = (0, 4, -26)  # the head turns about it
# Each mood turns the head by these degrees about x, y and z.
_NOD = {"calm": (3, 3, -5), "pleased": (-2, -7, 4), "worried": (8, 6, 9), "watching": (9, 5, 16)}


def _skull(is_woman: bool) -> Form:
    jaw = 0 if is_woman else 1
    bones = joined(
        7,
        ellipsoid((0, 2, 6), (19, 21, 23)),
        ellipsoid((0, -3, -8), (16 + 1.4 * jaw, 14.5, 16 + 2 * jaw)),
        ellipsoid((0, -10.5, -21.4 - 2.4 * jaw), (4.2 + 3.4 * jaw, 5, 4.2)),
    )
    cheeks = joined(4, bones, mirrored(ellipsoid((9.5, -11, -8.5), (5.6, 5.6, 5))))
    sockets = carved(5, cheeks, mirrored(ellipsoid((9, -22.6, 0.6), (6, 4, 2.6))))
    nose = joined(
        1.6,
        limb([(0, -15.8, 1), (0, -20 - jaw, -8.2)], [1.2 + jaw / 2, 2.2 + 0.8 * jaw]),
        mirrored(ellipsoid((2.1 + jaw, -18, -9.2), (1.7, 1.9, 1.4))),
    )
    lips = ellipsoid((0, -14, -17), (6.4, 3.6, 3.6))
    return joined(2.4, sockets, nose, lips, mirrored(ellipsoid((19, 2, -3), (2.4, 3.6, 5.6))))


def _hair(form: Form, colour: str, roughness: float = 0.38) -> SceneObject:
    return meshed(form, *_BOUNDS, materials.satin(colour, roughness), 0.4)


def _combed(flow: Field) -> Field:
    """Return the height of ridges of hair, which run along the lines where `flow` is constant."""
    return 0.5 * abs(np.sin(9 * flow)) + 0.2 * np.sin(47 * flow + 2 * np.sin(13 * flow))


def _waved_bob() -> list[SceneObject]:
    def waves(x: Field, y: Field, z: Field) -> Field:
        from_the_parting = np.sqrt((x - 8) ** 2 + (z - 32) ** 2)
        return 1.2 * np.sin(from_the_parting / 2.5) + _combed(np.arctan2(y + 4, abs(x - 8) + 6))

    def face(x: Field, y: Field, z: Field) -> Field:
        fringe = 19 - np.maximum(0.56 * (8 - x), 1.1 * (x - 8)) + 1.3 * np.sin(x / 3)
        return np.maximum(np.maximum(z - fringe, abs(x) - 17.2), y - 4)

    mass = joined(
        8, ellipsoid((0, 2, 9), (22, 23.5, 24)), mirrored(ellipsoid((14, 4, -12), (11, 15, 11)))
    )
    return [_hair(carved(2.5, inflated(mass, waves), face), "#7c2a0e")]


def _side_parting() -> list[SceneObject]:
    def face(x: Field, y: Field, z: Field) -> Field:
        hairline = 19.5 - (abs(x) / 17.5) ** 6 * 11 - (y + 12).clip(0) * 0.5
        return z - hairline.clip(1 - (y - 4).clip(0) * 3)

    mass = joined(5, ellipsoid((0, 3, 8), (20.4, 22.5, 23)), ellipsoid((-3, -8, 24), (14, 11, 7.5)))
    combed = inflated(mass, lambda x, y, z: _combed(np.arctan2(x - 0.5 * y - 12, z + 6) * 1.3))
    whiskers = mirrored(
        limb([(1.4, -19.4, -13.2), (5.6, -17.6, -14.6), (10, -14.4, -13.4)], [1.8, 1.9, 0.6])
    )
    return [_hair(carved(2, combed, face), "#9a9694", 0.45), _hair(whiskers, "#b4b0ac", 0.6)]


def _chignon() -> list[SceneObject]:
    def face(x: Field, y: Field, z: Field) -> Field:
        fringe = 20 - np.where(x > -6, 0.026 * (x + 6) ** 2 + 0.16 * (x + 6), -1.15 * (x + 6))
        return z - fringe.clip(1 - (y - 3).clip(0) * 4)

    mass = joined(6, ellipsoid((0, 2, 8.5), (21.4, 23, 23.5)), ellipsoid((7, -7, 20), (14, 13, 11)))
    combed = inflated(mass, lambda x, y, z: _combed(np.arctan2(y + 8, abs(x + 6) + 9)))
    knot = inflated(
        ellipsoid((17, 13, -15), (11.5, 11, 11)),
        lambda x, y, z: _combed(np.hypot(x - 20, z + 15) / 9),
    )
    gold = materials.brass()
    hoops = [
        rod([(x, 0, z) for x, z in arc((side * 20, -11), 3, 0, 340, 17)], 0.7, gold, True)
        for side in (-1, 1)
    ]
    clip = [ball(1.5, gold, (-19.6 + 1.7 * n, -9 - 0.9 * n, 11 + 2.6 * n)) for n in range(4)]
    return [_hair(joined(2, carved(2, combed, face), knot), "#1c1210", 0.34), *hoops, *clip]


# Each felt's colour has a dealer, with a face and a hairstyle.
DEALERS: dict[str, tuple[Looks, Callable[[], list[SceneObject]]]] = {
    "red": (Looks("#eebc9c", "#b01824", "#3c7a58", "#5a200c"), _waved_bob),
    "blue": (Looks("#d49c74", "#a85c4c", "#4a6888", "#6c6866", is_woman=False), _side_parting),
    "green": (Looks("#a8683e", "#8c1824", "#5a3014", "#1c100c"), _chignon),
}


def head(felt: str, mood: Face, folder: Path, lifted: float = 0) -> list[SceneObject]:
    """Add the head of a felt's dealer, with the chin raised by `lifted` degrees."""
    looks, hairstyle = DEALERS[felt]
    picture = folder / f"{felt}-{mood}.png"
    pygame.image.save(images.rasterise(face_texture.face(looks, mood), (1024, 1024)), picture)
    paint = materials.painted_face(picture, face_texture.ACROSS)
    things = [meshed(_skull(looks.is_woman), *_BOUNDS, paint, 0.45), *hairstyle()]
    placed(things, (0, -_NECK[1], -_NECK[2]))
    placed(things, (0, _NECK[1], _NECK[2] - 2.5), scale=1.04)
    things[0].parent.parent.rotation_euler = np.radians(np.subtract(_NOD[mood], (lifted, 0, 0)))
    return things
