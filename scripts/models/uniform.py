"""A dealer below the neck, in a head's units. All three have the same arms."""

from typing import NamedTuple

import numpy as np

from game.ui.table_view.dealer import Gesture
from models import materials
from models.clay import Field, Form, carved, egg, joined, limb, paired, sculpted, swollen
from models.heads import DEALERS
from models.shapes import Spot, Thing, ball

_WAISTCOATS = {"red": "#7c0f1e", "blue": "#16386c", "green": "#0c4c30"}
_LINEN, _BLACK = "#e6dcc6", "#0e0c10"
_TRUNK = (-48, -32, -150), (48, 28, -16)
_SHOULDER: Field = np.array([31.5, 4, -53])
_UPPER_ARM, _FOREARM = 52, 48


class Reach(NamedTuple):
    """Of the arm on the picture's right."""

    wrist: Spot
    fingers: Spot  # the way that they point
    back: Spot  # the way that the back of the hand faces
    bend: Spot = (0.3, 0.7, -0.6)  # the way that the elbow points

    def towards(self, other: "Reach", share: float) -> "Reach":
        return Reach(*(np.array(self) * (1 - share) + np.array(other) * share))


REST = Reach((29, -46, -85), (-0.85, -0.45, -0.22), (0.1, -0.6, 0.8), (0.8, 0.4, -0.5))
GESTURES: dict[Gesture, Reach] = {
    "reach": Reach((114, -30, -86), (0.85, -0.3, -0.45), (0.3, -0.6, 0.75)),
    "offer": Reach((52, -72, -100), (-0.45, -0.65, -0.6), (0.3, -0.6, 0.7), (0.8, 0.4, -0.5)),
    "clap": Reach((13, -42, -78), (-0.32, -0.45, 0.8), (0.95, -0.3, 0.1), (0.8, 0.4, -0.5)),
}


def _trunk(is_woman: bool) -> Form:
    slim = 5 if is_woman else -3
    form = joined(
        12,
        egg((0, 3, -70), (30 - slim / 2, 19, 30)),
        limb([(0, 5, -40), (0, 4, -60)], [9, 14]),
        paired(limb([(6, 5, -43), (28, 4, -51)], [6, 8.5])),
        egg((0, 3, -118), (27 - slim, 16, 48)),
    )
    return joined(9, form, paired(egg((11, -9, -76), (12, 11, 12)))) if is_woman else form


def _opening(x: Field, y: Field, z: Field) -> Field:
    """Of the waistcoat, at the front."""
    return abs(x) - 17 * np.tanh((z + 92) / 30)


def waistcoat(felt: str) -> Thing:
    armholes = paired(egg((42, 3, -60), (13, 30, 28)))
    cloth = carved(1, swollen(_trunk(DEALERS[felt][0].is_woman), 1.4), _opening, armholes)
    return sculpted(cloth, *_TRUNK, materials.satin(_WAISTCOATS[felt], 0.5))


def body(felt: str) -> list[Thing]:
    looks = DEALERS[felt][0]
    chest, linen, gold = _trunk(looks.is_woman), materials.matte(_LINEN), materials.brass()

    def band(inner: float, outer: float, raised: float) -> Form:
        def beyond(x: Field, y: Field, z: Field) -> Field:
            tapered = ((z + 104) / 36).clip(0.12, 1)
            return np.minimum(
                outer * tapered - _opening(x, y, z), _opening(x, y, z) - inner * tapered
            )

        return carved(0.6, swollen(chest, raised), beyond)

    neck = 7.4 if looks.is_woman else 9.4
    collar = carved(
        1,
        limb([(0, 3.4, -30), (0, 2.6, -42)], [neck + 1.8, neck + 3]),
        lambda x, y, z: -32.5 + 0.3 * y - z,
    )
    bow = joined(
        1,
        carved(
            1,
            egg((0, -neck - 2.6, -41), (14, 3.2, 9)),
            lambda x, y, z: np.minimum(1.2 + 0.42 * abs(x) - abs(z + 41), 11 - abs(x)),
        ),
        egg((0, -neck - 4.4, -41), (2.4, 2.4, 2.8)),
    )
    front = -20.5 if looks.is_woman else -19
    things = [
        sculpted(
            limb([(0, 4, -16), (0, 3, -40)], [neck, neck]),
            *_TRUNK,
            materials.complexion(looks.skin),
        ),
        sculpted(joined(1, chest, collar), *_TRUNK, linen),
        waistcoat(felt),
        sculpted(band(0, 7, 2.5), *_TRUNK, materials.satin(_BLACK)),
        sculpted(band(6.4, 8, 2.7), *_TRUNK, gold),
        sculpted(bow, *_TRUNK, materials.satin(_BLACK), 0.5),
    ]
    things += [ball(1.9, gold, (0, y, z)) for y, z in ((-16.4, -100), (-15.2, -111), (-14.6, -122))]
    things += [
        ball(1.1, materials.lacquer(_BLACK), (0, y, z)) for y, z in ((-15.4, -55), (front + 1, -67))
    ]
    return things


def _unit(vector: Field) -> Field:
    return np.array(vector) / np.linalg.norm(vector)


def _elbow(wrist: Field, bend: Field) -> Field:
    far = min(float(np.linalg.norm(wrist - _SHOULDER)), _UPPER_ARM + _FOREARM - 0.5)
    way, along = _unit(wrist - _SHOULDER), (far**2 + _UPPER_ARM**2 - _FOREARM**2) / (2 * far)
    return (
        _SHOULDER
        + way * along
        + _unit(bend - way * (bend @ way)) * np.sqrt(_UPPER_ARM**2 - along**2)
    )


def _glove(reach: Reach) -> Form:
    ahead = _unit(reach.fingers)
    up = _unit(reach.back - ahead * (ahead @ reach.back))
    axes = np.array([ahead, np.cross(up, ahead), up])  # the second is away from the thumb

    def at(*spot: float) -> Field:
        return reach.wrist + np.array(spot) @ axes

    palm = [limb([at(0, 0.4 * side, 0), at(15, side, 1)], [4, 2.9]) for side in (-5, -1.7, 1.7, 5)]
    fingers = [
        limb(
            [
                at(15, side, 1),
                at(15 + long / 2, 1.14 * side, 1.2),
                at(15 + long, 1.22 * side, -1.6),
            ],
            [2.3, 2.1, 1.7],
        )
        for side, long in ((-5.6, 14.5), (-1.9, 16), (1.9, 15), (5.6, 11.5))
    ]
    thumb = limb([at(3, -3, -0.5), at(10, -10, -1.5), at(17, -13.5, -2)], [3.6, 2.6, 1.9])
    return joined(0.8, joined(2.5, *palm, thumb), *fingers)


def arm(reach: Reach) -> list[Thing]:
    wrist: Field = np.array(reach.wrist, float)
    elbow = _elbow(wrist, np.array(reach.bend))
    down, along = _unit(elbow - _SHOULDER), _unit(wrist - elbow)

    def from_(joint: Field, way: Field) -> Form:
        return lambda *point: sum((p - j) * w for p, j, w in zip(point, joint, way, strict=True))

    def folds(x: Field, y: Field, z: Field) -> Field:
        gathered = np.exp(-((x - elbow[0]) ** 2 + (y - elbow[1]) ** 2 + (z - elbow[2]) ** 2) / 300)
        return (
            0.45
            * gathered
            * np.sin(from_(elbow, down + along)(x, y, z) / 3 + 2 * np.sin(x / 6 + y / 7))
        )

    def ring(form: Form, joint: Field, way: Field, half: float) -> Form:
        return carved(0.8, form, lambda *point: half - abs(from_(joint, way)(*point)))

    garter = _SHOULDER + 27 * down
    joints = [
        _SHOULDER,
        _SHOULDER + 16 * down,
        garter,
        elbow,
        elbow + 22 * along,
        wrist - 11 * along,
    ]
    sleeve = swollen(limb(joints, [9.2, 10, 8.6, 8.8, 8, 6]), folds)
    cuff = ring(limb([wrist - 16 * along, wrist + along], [7.2, 6.2]), wrist - 6 * along, along, 4)
    room = np.min([*joints, wrist], 0) - 14, np.max([*joints, wrist], 0) + 14
    return [
        sculpted(sleeve, *room, materials.matte(_LINEN), 0.7),
        sculpted(cuff, *room, materials.satin(_BLACK), 0.7),
        sculpted(
            ring(limb([garter - 8 * down, garter + 8 * down], [9.7, 9.7]), garter, down, 2.4),
            *room,
            materials.satin(_BLACK),
            0.7,
        ),
        sculpted(_glove(reach), wrist - 36, wrist + 36, materials.satin("#f4f2ee", 0.6), 0.5),
        ball(1.6, materials.brass(), wrist - 6 * along + 6.2 * _unit(reach.back)),
    ]
