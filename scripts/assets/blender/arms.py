"""This module models a dealer's arm and sleeve, in the same units as the head."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from assets.blender import materials
from assets.blender.distance_fields import Field, Form, carved, inflated, joined, limb, meshed
from assets.blender.heads import DEALERS
from assets.blender.materials import Material
from assets.blender.outfits import BLACK, CLOTH, LINEN
from assets.blender.shapes import Point3, SceneObject, ball
from game.ui.table.scenery.dealer_poses import STEPS, Arm, Gesture

_SHOULDERS = {"red": (26.5, 4, -52), "blue": (34, 4, -52), "green": (28.5, 4, -52)}
_UPPER_ARM = 50
_FOREARM = 46
_GLOVE_COLOUR = "#f4f0e8"


class Reach(NamedTuple):
    """A reach is a pose of the arm that is on the picture's right."""

    wrist: Point3
    fingers: Point3  # the way that they point
    back: Point3  # the way that the back of the hand faces
    bend: Point3 = (0.8, 0.4, -0.5)  # the way that the elbow points

    def towards(self, other: "Reach", share: float) -> "Reach":
        return Reach(*(np.array(self) * (1 - share) + np.array(other) * share))


REST = Reach((29, -44, -84), (-0.85, -0.45, -0.22), (0.1, -0.6, 0.8), (0.7, 0.5, -0.5))
_AT_THE_CARDS = Reach((44, -66, -104), (-0.2, -0.5, -0.8), (0.3, -0.8, 0.5))
GESTURES: dict[Gesture, Reach] = {  # the pose at which each gesture ends
    "reach": Reach((104, -16, -100), (0.72, -0.3, -0.62), (0.4, -0.75, 0.55), (0.7, 0.5, 0.1)),
    "draw": _AT_THE_CARDS,
    "offer": _AT_THE_CARDS,
    "clap": Reach((11, -40, -80), (-0.25, -0.2, 0.95), (0.85, -0.5, 0.1), (0.6, 0.3, -0.7)),
}


def reach_of(arm: Arm) -> Reach:
    start = GESTURES["reach"] if arm.gesture == "draw" else REST
    return start.towards(GESTURES[arm.gesture], arm.step / STEPS)


def _unit(vector: Field) -> Field:
    return np.array(vector) / np.linalg.norm(vector)


class _Bones:
    """The bones run from shoulder to elbow to wrist. A `place` is a distance along them."""

    def __init__(self, shoulder: Point3, reach: Reach) -> None:
        self.shoulder = np.array(shoulder, float)
        self.wrist = np.array(reach.wrist, float)
        way = _unit(self.wrist - self.shoulder)
        bend = np.array(reach.bend)
        far = min(float(np.linalg.norm(self.wrist - self.shoulder)), _UPPER_ARM + _FOREARM - 0.5)
        along = (far**2 + _UPPER_ARM**2 - _FOREARM**2) / (2 * far)
        aside = _unit(bend - way * (bend @ way)) * np.sqrt(_UPPER_ARM**2 - along**2)
        self.elbow = self.shoulder + way * along + aside

    def at(self, place: float) -> Field:
        if place < _UPPER_ARM:
            return self.shoulder + _unit(self.elbow - self.shoulder) * place
        return self.elbow + _unit(self.wrist - self.elbow) * (place - _UPPER_ARM)

    def tube_around(self, radii: dict[float, float]) -> Form:
        """Return a tube around the bones. `radii` maps each place to the radius there."""
        return limb([self.at(place) for place in radii], list(radii.values()))

    def beyond(self, place: float) -> Form:
        """Return a form that gives how far a point lies past a place, towards the wrist."""
        joint = self.at(place)
        way = _unit(self.at(place + 0.1) - self.at(place))
        return lambda *point: sum((p - j) * w for p, j, w in zip(point, joint, way, strict=True))

    def band(self, place: float, half: float, radius: float) -> Form:
        tube = self.tube_around({place - half - 1: radius, place + half + 1: radius})
        return carved(0.8, tube, lambda *point: half - abs(self.beyond(place)(*point)))

    def creased(self, sleeve: Form, depth: float) -> Form:
        """Return the sleeve with folds, which are deepest at the elbow."""

        def folds(x: Field, y: Field, z: Field) -> Field:
            off = sum((p - e) ** 2 for p, e in zip((x, y, z), self.elbow, strict=True))
            along = self.beyond(_UPPER_ARM - 1)(x, y, z) + self.beyond(_UPPER_ARM)(x, y, z)
            return depth * np.exp(-off / 300) * np.sin(along / 3 + 2 * np.sin(x / 6 + y / 7))

        return inflated(sleeve, folds)

    def mesh(self, form: Form, material: Material) -> SceneObject:
        joints = [self.shoulder, self.elbow, self.wrist]
        return meshed(form, np.min(joints, 0) - 15, np.max(joints, 0) + 15, material, 0.6)


def _hand(reach: Reach, size: float, material: Material) -> SceneObject:
    wrist = np.array(reach.wrist, float)
    ahead = _unit(reach.fingers)
    up = _unit(reach.back - ahead * (ahead @ reach.back))
    axes = size * np.array([ahead, np.cross(up, ahead), up])  # the second is away from the thumb

    def bone(spots: Sequence[Point3], radii: Sequence[float]) -> Form:
        return limb([wrist + np.array(spot) @ axes for spot in spots], [size * r for r in radii])

    palm = [bone([(0, 0.3 * side, 0), (15, side, 1)], [4, 2.8]) for side in (-5, -1.7, 1.7, 5)]
    fingers = [
        bone(
            [(15, side, 1), (15 + long / 2, 1.2 * side, 1.4), (15 + long, 1.36 * side, -1.8)],
            [2.2, 2, 1.5],
        )
        for side, long in ((-5.6, 15.5), (-1.9, 17), (1.9, 16), (5.6, 12.5))
    ]
    thumb = bone([(3, -3, -0.5), (10, -10, -1.5), (17, -13.5, -2)], [3.6, 2.5, 1.7])
    form = joined(0.8, joined(2.5, *palm, thumb), *fingers)
    return meshed(form, wrist - 38, wrist + 38, material, 0.45)


def _in_a_long_glove(bones: _Bones, reach: Reach) -> list[SceneObject]:
    skin = materials.complexion(DEALERS["red"][0].skin)
    satin = materials.satin(_GLOVE_COLOUR, 0.45)
    glove = bones.tube_around({30: 6.9, 50: 6, 62: 6.3, 96: 3.7})
    return [
        bones.mesh(bones.tube_around({0: 7.4, 12: 7.2, 36: 5.6}), skin),
        bones.mesh(bones.creased(carved(0.6, glove, bones.beyond(32)), 0.25), satin),
        bones.mesh(bones.band(89, 1.8, 5.4), materials.brass()),
        _hand(reach, 0.86, satin),
    ]


def _in_a_jacket(bones: _Bones, reach: Reach) -> list[SceneObject]:
    sleeve = bones.tube_around({0: 10.6, 16: 10.4, 50: 9, 66: 8.6, 88: 7.2})
    cuff = bones.band(90, 3.4, 6)
    cut = carved(0.6, sleeve, lambda *at: np.maximum(-bones.beyond(88)(*at), cuff(*at) - 9))
    return [
        bones.mesh(bones.creased(cut, 0.6), materials.satin(CLOTH["blue"], 0.55)),
        bones.mesh(cuff, materials.matte(LINEN)),
        _hand(reach, 1, materials.satin(_GLOVE_COLOUR, 0.6)),
        *(
            ball(1.3, materials.brass(), bones.at(place) + 7.6 * _unit(reach.back))
            for place in (79, 83)
        ),
    ]


def _in_a_shirt(bones: _Bones, reach: Reach) -> list[SceneObject]:
    sleeve = bones.tube_around({0: 8, 13: 8.8, 25: 6.6, 36: 7.4, 50: 6.8, 72: 7, 85: 4.6})
    return [
        bones.mesh(bones.creased(sleeve, 0.5), materials.matte(LINEN)),
        bones.mesh(bones.band(25, 1.8, 7.8), materials.satin(CLOTH["green"])),
        bones.mesh(bones.band(90, 4, 5.4), materials.satin(BLACK)),
        _hand(reach, 0.88, materials.satin(_GLOVE_COLOUR, 0.6)),
        ball(1.4, materials.brass(), bones.at(90) + 5.2 * _unit(reach.back)),
    ]


def arm(felt: str, reach: Reach) -> list[SceneObject]:
    dressed = {"red": _in_a_long_glove, "blue": _in_a_jacket, "green": _in_a_shirt}[felt]
    return dressed(_Bones(_SHOULDERS[felt], reach), reach)
