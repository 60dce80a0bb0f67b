"""This module models the cashier's counter. The game draws chips and cards on its pad."""

from functools import partial
from math import acos, degrees

from assets.blender import materials, props, studio
from assets.blender.shapes import SceneObject, arc, block, hoop, lathed, placed, rod, rounded, slab
from game.ui.graphics import theme
from game.ui.pieces.colours import CHIP_TILT
from game.ui.screens.summary import counter

TILT = degrees(acos(CHIP_TILT))  # as the game draws its chips
_at = partial(studio.page_to_world, tilt=TILT)
_X = counter.WINDOW
_HALF = 760
_EDGE = 538  # points down the page
_PAD = (16, 524)  # its top and bottom, in points down the page
_BAY = 76  # from post to post


def _pad() -> None:
    brass = materials.brass()
    hide = materials.leather("#2c150b", "#4a2513", 0.32)
    deep = (_at(0, _PAD[0])[1] - _at(0, _PAD[1])[1]) / 2 - 8
    edge = rounded(208, deep, 30)
    pad = [
        slab(edge, 0, 2, materials.baize("#11603a")),
        hoop(edge, 3, 8, hide),
        hoop(rounded(199, deep - 9, 22), 3, 1.5, brass),
    ]
    placed(pad, _at(_X, sum(_PAD) / 2))
    ink = materials.matte(theme.BRASS)
    for grown, thick in ((0, 1.1), (5, 0.5)):  # the chips stand within these lines
        line = hoop(rounded(168 + grown, 58 + grown, 56 + grown), 2, thick, ink)
        placed([line], _at(_X, counter.TRAY + 10))


def _front() -> None:
    """Add the row of brass fans under the counter's edge."""
    brass = materials.brass()
    y = _at(0, _EDGE)[1]
    foot = -62
    block((-_HALF, y, -200), (_HALF, y + 8, -1), materials.matte("#1c0a08"))
    for up, thick in ((-2, 4.5), (-16, 1.6), (foot, 2.6)):
        rod([(x, y - 3, up) for x in (-_HALF, _HALF)], thick, brass)
    for bay in range(-10, 11):
        x = _BAY * bay
        rod([(x + _BAY / 2, y - 3, up) for up in (-16, -120)], 2.4, brass)
        for reach in (12, 35):
            rod([(a, y - 3, up) for a, up in arc((x, foot), reach, 0, 180, 18)], 1.8, brass)
        for ray in zip(*(arc((x, foot), reach, 22, 158, 6) for reach in (12, 35)), strict=True):
            rod([(a, y - 3, up) for a, up in ray], 1.2, brass)


def _bell() -> list[SceneObject]:
    brass = materials.brass(roughness=0.5)
    bright = materials.lacquer("#e6c674")
    return [
        lathed([(44, 0), (44, 6), (40, 10), (20, 12)], materials.lacquer("#0c0806")),
        lathed(arc((0, 13), 33, 0, 86, 14), brass),
        *(
            hoop(arc((0, 0), reach, 0, 355, 71), up, 1.2, bright)
            for reach, up in ((44, 6), (34, 14), (13, 43))
        ),
        lathed([(2.4, 44), (2.4, 56), (8, 57), (8, 60), (1, 62)], bright),
    ]


def _ledger() -> list[SceneObject]:
    hide = materials.leather("#0e2a22", "#1d4a3a", 0.5)
    brass = materials.brass(roughness=0.5)
    return [
        slab(rounded(76, 116, 6), 0, 3, hide, 1),
        slab(rounded(73, 113, 3), 3, 19, materials.matte("#e8dcc0")),
        slab(rounded(76, 116, 6), 19, 23, hide, 1.5),
        *(hoop(rounded(76 - by, 116 - by, 3), 23, 0.8, brass) for by in (10, 15)),
        slab(props.spade(24), 23, 24, brass, 0.4),
    ]


def _pen() -> list[SceneObject]:
    brass = materials.brass(roughness=0.4)
    green = materials.lacquer("#0d3a2a")
    barrel = lathed([(6.4, 50), (8, 60), (8.4, 110), (9, 112), (9, 156), (6, 170), (1, 173)], green)
    grip = lathed([(5.6, 27), (4.8, 31), (6, 50)], materials.lacquer("#0c0806"))
    nib = lathed([(0.3, 0), (2, 9), (5.6, 19), (3.8, 28)], brass)
    bands = [lathed([(9.4, at), (9.4, at + tall)], brass) for at, tall in ((110, 7), (156, 3))]
    clip = rod([(0, -9, 158), (0, -12, 154), (0, -11, 122)], 2, brass)
    things = placed(
        [barrel, grip, nib, clip, *bands, hoop(arc((0, 0), 6, 0, 350, 35), 50, 1.4, brass)],
        (0, 0, 9),
    )
    barrel.parent.rotation_euler.x = -1.57
    return things


def build() -> None:
    block(
        (-_HALF, _at(0, _EDGE)[1], -20),
        (_HALF, _at(0, -40)[1], 0),
        materials.wood((0.004, 0.16, 0.16), "#8f5a30"),
    )
    _front()
    _pad()
    placed(_bell(), _at(452, 130))  # the smallest window shows none of it
    placed(_ledger(), _at(-500, 260), 9)
    placed(_pen(), _at(428, 440), -6, 1.3)
