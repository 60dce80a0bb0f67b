"""Ada, the coach, at half length."""

from pathlib import Path

import numpy as np
from art.make_up import Looks

from game.ui.table_view.honours import Mood
from models import heads, materials, uniform
from models.clay import Field, carved, egg, joined, limb, paired, sculpted, swollen
from models.shapes import Thing, arc, ball, rod, wall

_LOOKS = Looks("#b4764a", "#96202c", "#4a2812", "#d8d4d0")
_ROOM = (-56, -34, -112), (56, 30, -14)


def _headdress() -> list[Thing]:
    """White waves under a gold band, with a fan at one side."""
    gold, ruby = materials.brass(), materials.lacquer("#a0101e")
    waves = heads.waved(parting=-7, brow=22)
    skullcap = egg((0, 2, 9), (23.6, 25, 25))
    band = carved(0.6, skullcap, lambda x, y, z: 2 - abs(z - 20.5 + 0.2 * y - 0.08 * x))
    things = [
        heads.hair(waves, "#d4d0cc", 0.5),
        sculpted(band, (-26, -26, 8), (26, 30, 32), gold, 0.4),
    ]
    for lean in range(10, 111, 20):
        leaf = [
            (13.0, 23.0),
            *arc((13, 23), 14, lean - 8, lean, 1),
            *arc((13, 23), 13, lean + 8, 0, 1)[:1],
        ]
        things.append(wall(leaf, -18.5, -17, gold, 0.4))
    return [*things, ball(3.2, ruby, (13, -19, 23))]


def _spectacles() -> list[Thing]:
    gold = materials.brass()
    things = [rod([(-2.2, -21.4, -1), (0, -22, 0), (2.2, -21.4, -1)], 0.45, gold)]
    for side in (-1, 1):
        rim = [(x, -22 + 0.12 * abs(x), z) for x, z in arc((side * 9, -0.6), 6.9, 0, 350, 35)]
        things += [
            rod(rim, 0.45, gold, closed=True),
            rod([(side * 15.8, -20, 0), (side * 19.6, -4, 1)], 0.45, gold),
        ]
    return things


def _clothes() -> list[Thing]:
    """A velvet wrap with a gold collar, over a dark gown and pearls."""
    trunk = joined(
        5, uniform.trunk(is_woman=True), paired(limb([(30, 4, -54), (38, 2, -110)], [10, 10]))
    )
    neck = joined(5, limb([(0, 4, -16), (0, 3, -40)], [7.6, 7.6]), uniform.trunk(is_woman=True))

    def opening(x: Field, y: Field, z: Field) -> Field:
        return abs(x) - 15 * np.tanh((z + 112) / 36)

    gown = carved(1, swollen(trunk, 0.8), egg((0, -10, -36), (15, 40, 26)))
    wrap = carved(1, swollen(trunk, 2), opening)
    collar = paired(
        limb(
            [(9, 9, -35), (15, -2, -40), (17, -16, -58), (14, -22, -78), (6, -18, -108)],
            [4, 4.6, 4.8, 4.2, 3],
        )
    )
    things = [
        sculpted(neck, *_ROOM, materials.complexion(_LOOKS.skin)),
        sculpted(gown, *_ROOM, materials.satin("#141c44")),
        sculpted(wrap, *_ROOM, materials.velvet("#8c1020")),
        sculpted(collar, *_ROOM, materials.satin("#b8862c", 0.28)),
    ]
    pearl = materials.lacquer("#fff4e0")
    for x, drop in arc((0, 0), 1, 0, 180, 14):
        things.append(ball(1.6, pearl, (10.4 * x, -2 - 15.6 * drop, -38 - 15 * drop)))
    return things


def ada(mood: Mood, folder: Path) -> list[Thing]:
    return heads.head(_LOOKS, _headdress() + _spectacles(), mood, folder) + _clothes()
