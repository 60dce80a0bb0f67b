"""This module models the shoe and the two trays, in parts that the game can draw cards between."""

from math import cos, pi, sin
from random import Random

from assets.blender import materials
from assets.blender.shapes import (
    Point2,
    Point3,
    SceneObject,
    arc,
    block,
    hoop,
    lathed,
    placed,
    rod,
    rounded,
    skin,
    slab,
    wall,
)
from game.ui.pieces import discard_tray, shoe
from game.ui.pieces.colours import CHIP_COLOURS, CUT_CARD

_PAPER = "#f4ecd6"
# Each roll in the chip tray has a value and a number of chips.
_ROLLS = (("1", 6), ("5", 7), ("25", 7), ("500", 5), ("100", 7), ("25", 6), ("5", 7))


def spade(size: float) -> list[Point2]:
    half = [(0, 1), (-0.3, 0.62), *arc((-0.42, -0.16), 0.42, 128, 325), (-0.1, -0.62), (-0.3, -0.9)]
    return [(size * x, size * y) for x, y in half + [(-x, y) for x, y in half[:0:-1]]]


def _shoe_side(near: float) -> list[SceneObject]:
    brass = materials.brass()
    nose = shoe.NOSE
    tail = shoe.TAIL
    rim: list[Point2] = [(nose, 6), (shoe.BROW, shoe.TOP + 3), (shoe.FIRST + 1, shoe.TOP + 3)]
    rim += [*arc((shoe.FIRST + 15, shoe.TOP + 1), 13, 180, 270), (tail - 8, shoe.TOP - 12)]
    rim += arc((tail - 8, shoe.TOP - 20), 8, 90, 0)[1:]
    inlay = [(nose + 16, 8), (shoe.BROW + 2, shoe.TOP - 7), (shoe.FIRST + 6, shoe.TOP - 18)]
    inlay += [(tail - 7, shoe.TOP - 18), (tail - 7, 8)]
    return [
        wall([*rim, (tail, 2), (nose, 2)][::-1], near, near + 6, materials.wood(), 1.4),
        rod([(x, near + 3, z) for x, z in rim], 1.2, brass),
        rod([(x, near, z) for x, z in inlay], 0.5, brass, closed=True),
    ]


def _on_the_slope(down: float, across: float, above: float) -> Point3:
    along, up = shoe.on_the_slope(down)
    return along, across, up + above


def shoe_back() -> list[SceneObject]:
    length = (shoe.TAIL - shoe.NOSE) / 2
    wide = shoe.HALF_CARD + 1
    return [
        slab(rounded(length + 3, wide + 9, 5), 0, 3, materials.brass(), 1),
        block((shoe.NOSE, -wide, 3), (shoe.TAIL, wide, 4), materials.velvet("#5e1422")),
        block((shoe.TAIL - 6, -wide, 3), (shoe.TAIL, wide, shoe.TOP - 16), materials.wood(), 1.4),
        *_shoe_side(wide),
    ]


def shoe_slope() -> list[SceneObject]:
    """Add the shoe's slope, on which the next card lies."""
    profile = [shoe.on_the_slope(1), (shoe.FIRST, 3), (shoe.FIRST, shoe.TOP), shoe.on_the_slope(0)]
    return [wall(profile, -shoe.HALF_CARD - 1, shoe.HALF_CARD + 1, materials.lacquer("#17110e"))]


def shoe_front() -> list[SceneObject]:
    wide = shoe.HALF_CARD + 1
    brass = materials.brass()
    slot = [(0.5 - 0.34 * sin(pi * n / 16), 21 * cos(pi * n / 16)) for n in range(17)]
    plate = [(0, -wide), (0, wide), (0.9, wide), (0.9, 21), *slot, (0.9, -21), (0.9, -wide)]
    middle = (shoe.BROW + shoe.FIRST) / 2
    return [
        *_shoe_side(-wide - 6),
        skin([[_on_the_slope(*spot, up) for spot in plate] for up in (1, 2.6)], brass, 1),
        block(
            (shoe.BROW - 1, -wide, shoe.TOP),
            (shoe.FIRST + 1, wide, shoe.TOP + 4),
            materials.wood((0.3, 0.012, 0.3)),
            1.4,
        ),
        *placed([slab(spade(5.5), 0, 0.8, brass, 0.3)], (middle, 0, shoe.TOP + 4), -90),
    ]


def shoe_cards(along: float, cut: bool = False) -> list[SceneObject]:
    """Add one slice of the cards in the shoe, or the cut card."""
    wide = shoe.HALF_CARD
    if cut:
        high = (along + 1.6, wide, shoe.TOP + 7)
        return [block((along, -wide, 4), high, materials.lacquer(CUT_CARD[0]), 0.6)]
    high = (along + 0.92 * shoe.STEP, wide, shoe.TOP - 1)
    return [block((along, -wide, 4), high, materials.matte(_PAPER), 0.35)]


def wedge() -> list[SceneObject]:
    """Add the wedge and roller that push the cards down the shoe."""
    wide = shoe.HALF_CARD - 1
    top = shoe.TOP - 3
    profile = [(0, 4), (13, 4), (13, top - 16), (5, top), (0, top)]
    return [
        wall(profile, -wide, wide, materials.lacquer("#15100e"), 1),
        rod([(10, -wide + 4, top - 7), (10, wide - 4, top - 7)], 3.6, materials.brass()),
    ]


def _holder_lip(outline: list[tuple[float, float]]) -> list[SceneObject]:
    foot = discard_tray.BED
    walnut = materials.wood((0.3, 0.012, 0.3))
    return [
        *(
            rod([(x, y, up) for x, y in outline], 3.4, walnut)
            for up in (foot - 2, foot + 1, foot + 4)
        ),
        rod([(x, y, foot + 7) for x, y in outline], 1.3, materials.brass()),
    ]


def holder_back() -> list[SceneObject]:
    """Add the discard tray, without its front lip."""
    wide = discard_tray.WIDE + 2
    long = discard_tray.LONG + 2
    foot = discard_tray.BED
    brass = materials.brass()
    rim = rounded(wide + 4, long + 4, 7)
    return [
        slab(rounded(wide + 11, long + 11, 11), 0, 3, brass, 1),
        slab(rounded(wide + 9, long + 9, 10), 3, foot - 1, materials.wood((0.3, 0.012, 0.3)), 2.5),
        slab(rounded(wide + 2, long + 2, 3), foot - 1, foot, materials.velvet("#701a29")),
        hoop(rounded(wide - 6, long - 7, 3), foot, 0.5, brass),
        slab(spade(13), foot, foot + 0.6, brass, 0.3),
        *_holder_lip(rim[-1:] + rim[:18]),
    ]


def holder_front() -> list[SceneObject]:
    return _holder_lip(rounded(discard_tray.WIDE + 6, discard_tray.LONG + 6, 7)[17:])


def discarded() -> list[SceneObject]:
    """Add one layer of the pile of discards."""
    outline = rounded(discard_tray.WIDE, discard_tray.LONG, 3.5)
    return [slab(outline, 0, 0.9 * discard_tray.STEP, materials.matte(_PAPER), 0.25)]


def chip(name: str, spin: float, spot: float = 22) -> list[SceneObject]:
    """Add a chip lying on the origin, 22 across and 2.6 thick. `spot` is an edge spot's degrees."""
    body, spots, _ = CHIP_COLOURS[name]
    rim = [(10.6, 0), (11, 0.4), (11, 2.1), (10.6, 2.5)]
    things = [
        lathed(rim, materials.matte(body)),
        lathed([(6, 0), (6, 2.55)], materials.matte(_PAPER)),
    ]
    for start in range(0, 360, 60):
        inlay = arc((0, 0), 11.08, start, start + spot, 3) + arc(
            (0, 0), 8.4, start + spot, start, 3
        )
        things.append(slab(inlay, 0.3, 2.53, materials.matte(spots)))
    return placed(things, turn=spin)


def tray() -> list[SceneObject]:
    """Add the dealer's chip tray, with rolls of chips in its grooves."""
    brass = materials.brass()
    random = Random(21)
    things = [
        slab(rounded(94, 19.5, 7), 0, 4, materials.lacquer("#120e0c"), 1.5),
        hoop(rounded(92, 17.5, 6), 5, 2.1, brass),
    ]
    for place, (name, count) in enumerate(_ROLLS):
        x = 24.6 * (place - 3)
        if place:
            things.append(rod([(x - 12.3, -17, 5), (x - 12.3, 17, 5)], 0.8, brass))
        for number in range(count):
            one = placed(chip(name, random.uniform(0, 60), 9), (x, -11 + 4.1 * number, 1.5))
            one[0].parent.parent.scale.z = 1.4  # at true size, a roll would be a blur of spots
            one[0].parent.parent.rotation_euler.x = pi / 2
            things += one
    return things
