"""This module models the room in which the tables stand."""

from collections.abc import Sequence
from math import cos, pi, sin
from pathlib import Path

import pygame

from assets.blender import furnishings, materials, studio
from assets.blender.shapes import SceneObject, arc, block, placed, rod, skin, slab, wall
from game.ui.graphics import images

WALL = 720
_PANEL_TOP = 100
_TOP = 1500
_HALF = 3400
_WINDOWS_APART = 1190
_FAN = 400
_HUB = 150
# Each window alternates two kinds of pane, and each has an inner and an outer colour.
_GLASS = {
    "red": (("#e08a48", "#36040c"), ("#b85a2c", "#220308")),
    "blue": (("#90b8c0", "#061a3c"), ("#5888a8", "#040f26")),
    "green": (("#b8c060", "#032616"), ("#78983c", "#02170d")),
}


def window(glass: Sequence[tuple[str, str]], droop: int = 12) -> list[SceneObject]:
    """Add a fan of lit glass that reaches `droop` degrees below the horizontal on each side."""
    brass = materials.brass()
    panes = [materials.backlit(*ends, _FAN) for ends in glass]
    things = []
    for leaf, start in enumerate(range(-droop, 180 + droop, 12)):
        edge = [(0.0, 0.0), *arc((0, 0), _FAN, start, start + 12, 3)]
        things += [
            wall(edge, -8, 0, panes[leaf % 2]),
            rod([(x, -10, z) for x, z in edge], 2.2, brass, closed=True),
        ]
    for radius, thick, finish in (
        (_FAN - 62, 2.2, brass),
        (_FAN + 2, 7, brass),
        (_FAN + 20, 15, materials.lacquer("#120a06")),
        (_FAN + 38, 3, brass),
    ):
        things.append(
            rod(
                [(x, -12, z) for x, z in arc((0, 0), radius, -droop, 180 + droop, 68)],
                thick,
                finish,
            )
        )
    return things


def sconce() -> list[SceneObject]:
    """Add a fan-shaped lamp, for a wall that runs through the origin."""
    brass = materials.brass()
    things = [wall(arc((0, 2), 30, 0, 345, 23), -56, 0, brass, 6)]
    for rib in (-2, 2, -1, 1, 0):
        lean = pi / 2 - 0.26 * rib
        long = 190 - 22 * abs(rib)
        near = 9 * abs(rib) - 44
        leaf = [
            (0.0, 0.0),
            *((long * cos(lean + by), long * sin(lean + by)) for by in (-0.13, 0.13)),
        ]
        things += [
            wall(leaf, near, 0, materials.backlit("#ffe098", "#c87818", 210 - 36 * abs(rib))),
            rod([(x, near, z) for x, z in leaf], 3, brass, closed=True),
        ]
    return things


def pilaster(x: float) -> None:
    brass = materials.brass()
    front = WALL - 60
    block((x - 74, front, 0), (x + 74, WALL, 580), materials.walnut(), 5)
    for flute in (-58, -42, 42, 58):
        rod([(x + flute, front, _PANEL_TOP), (x + flute, front, 580)], 2.4, brass)
    for up in (_PANEL_TOP, 580):
        block((x - 84, front - 10, up - 14), (x + 84, WALL, up), brass, 4)
    placed(sconce(), (x, front, 360), scale=0.72)
    studio.lamp((x, front - 130, 540), (x, WALL, 480), 90, 1.5, "#ffb860").visible_glossy = False


def curtain(left: float, right: float, colour: str) -> SceneObject:
    def ring(up: float) -> list[tuple[float, float, float]]:
        across = [left + (right - left) * n / 1600 for n in range(1601)]
        folds = [(x, WALL + 22 * sin(x / 13 + 1.4 * sin(x / 57 + up / 900)), up) for x in across]
        return [*folds, (right, WALL + 60, up), (left, WALL + 60, up)]

    return skin([ring(up) for up in range(0, _TOP + 1, 250)], materials.velvet(colour))


def carpeted_floor(folder: Path, fans: int) -> SceneObject:
    """Add the floor, with the carpet's pattern repeated `fans` times across it."""
    carpet = folder / "carpet.png"
    pygame.image.save(images.rasterise(images.sprite_svg("props/carpet"), (240, 240)), carpet)
    floor = [
        (-_HALF, WALL - 2 * _HALF),
        (_HALF, WALL - 2 * _HALF),
        (_HALF, WALL),
        (-_HALF, WALL),
    ]
    return slab(floor, -5, 0, materials.printed(carpet, fans))


def shell(folder: Path) -> None:
    """Add the floor and the back wall."""
    carpeted_floor(folder, 44)
    curtain(-_HALF, _HALF, "#3c0a14")
    block((-_HALF, WALL - 40, 0), (_HALF, WALL, _PANEL_TOP), materials.walnut())
    for up in (30, _PANEL_TOP):
        rod([(x, WALL - 42, up) for x in (-_HALF, _HALF)], 5, materials.brass())


def hall(folder: Path) -> None:
    shell(folder)
    for place, glass in enumerate(_GLASS.values(), -1):
        placed(window(glass), (place * _WINDOWS_APART, WALL - 36, _HUB))
    for between in (-1.5, -0.5, 0.5, 1.5):
        pilaster(between * _WINDOWS_APART)
    for side in (-1, 1):
        pilaster(side * 2720)
        placed(furnishings.palm(), (side * 2060, WALL - 480, 0), 70 * side, 1.25)
        studio.lamp((side * 2000, -700, 1300), (side * 2060, 100, 250), 300, 0.5, "#ffd9a0", 70)
