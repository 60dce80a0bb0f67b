"""The room in which the tables stand."""

from math import cos, pi, sin
from pathlib import Path

import pygame

from game.ui.graphics import images
from models import furnishings, materials, studio
from models.shapes import Thing, arc, block, placed, rod, skin, slab, wall

_WALL, _DADO, _TOP, _HALF = 720, 330, 1500, 3400


def _sunburst() -> None:
    """It stays dark, since the game's name lies over it."""
    brass, hub = materials.brass(), (0, _DADO)
    leaves = [materials.matte("#0d2a24"), materials.matte("#143a31")]
    for ray in range(36):
        leaf = [hub, *arc(hub, 2000, 5 * ray, 5 * ray + 5, 1)]
        wall(leaf, _WALL - 6 - 4 * (ray % 2), _WALL, leaves[ray % 2])
        ends = (arc(hub, reach, 5 * ray, 5 * ray, 1)[0] for reach in (560, 2000))
        rod([(x, _WALL - 10, z) for x, z in ends], 1.3, brass)


def sconce() -> list[Thing]:
    """Like a fan, on a wall that runs through the origin."""
    brass = materials.brass()
    things = [wall(arc((0, 2), 30, 0, 345, 23), -56, 0, brass, 6)]
    for rib in (-2, 2, -1, 1, 0):
        lean, long, near = pi / 2 - 0.26 * rib, 190 - 22 * abs(rib), 9 * abs(rib) - 44
        leaf = [
            (0.0, 0.0),
            *((long * cos(lean + by), long * sin(lean + by)) for by in (-0.13, 0.13)),
        ]
        things += [
            wall(leaf, near, 0, materials.glowing("#d98a3c", 0.7 - 0.3 * abs(rib))),
            rod([(x, near, z) for x, z in leaf], 3, brass, closed=True),
        ]
    return things


def _pilaster(x: float) -> None:
    brass, front = materials.brass(), _WALL - 90
    block((x - 125, front, 0), (x + 125, _WALL, _TOP), materials.wood((0.1, 0.1, 0.004)), 6)
    for flute in (-100, -70, 70, 100):
        rod([(x + flute, front, _DADO), (x + flute, front, _TOP)], 3.5, brass)
    block((x - 138, front - 14, _DADO - 24), (x + 138, _WALL, _DADO), brass, 4)
    placed(sconce(), (x, front, 560))
    studio.lamp((x, front - 170, 820), (x, _WALL, 820), 130, 1.3, "#ffc070").visible_glossy = False


def curtain(left: float, right: float) -> Thing:
    def ring(up: float) -> list[tuple[float, float, float]]:
        across = [left + (right - left) * n / 400 for n in range(401)]
        folds = [
            (x, _WALL - 60 + 26 * sin(x / 13 + 1.4 * sin(x / 57 + up / 900)), up) for x in across
        ]
        return [*folds, (right, _WALL, up), (left, _WALL, up)]

    return skin([ring(up) for up in range(0, _TOP + 1, 250)], materials.velvet("#7c1424"))


def carpeted_floor(folder: Path, fans: int) -> Thing:
    """`fans` is how many lie across it."""
    carpet = folder / "carpet.png"
    pygame.image.save(images.rasterise(images.sprite_svg("props/carpet"), (240, 240)), carpet)
    floor = [
        (-_HALF, _WALL - 2 * _HALF),
        (_HALF, _WALL - 2 * _HALF),
        (_HALF, _WALL),
        (-_HALF, _WALL),
    ]
    return slab(floor, -5, 0, materials.printed(carpet, fans))


def hall(folder: Path) -> None:
    carpeted_floor(folder, 34)
    block((-_HALF, _WALL, 0), (_HALF, _WALL + 10, _TOP), materials.matte("#0d2a24"))
    block((-_HALF, _WALL - 24, 0), (_HALF, _WALL, _DADO), materials.wood((0.1, 0.1, 0.004)))
    for up in (40, _DADO):
        rod([(x, _WALL - 26, up) for x in (-_HALF, _HALF)], 6, materials.brass())
    _sunburst()
    studio.lamp((0, 200, 1400), (0, _WALL, 420), 500, 0.4, spread=130)
    for side in (-1, 1):
        for away in (1480, 2560):
            _pilaster(side * away)
        curtain(*sorted((side * 1600, side * 2440)))
        curtain(*sorted((side * 2680, side * _HALF)))
        placed(furnishings.palm(), (side * 1900, 330, 0), 40 * side, 1.15)
        placed(furnishings.armchair(), (side * 2130, -170, 0), 180 - 8 * side, 1.55)
        studio.lamp((side * 1900, -900, 1200), (side * 2100, -250, 100), 300, 0.2, "#ffd9a0", 70)
        studio.lamp((side * 2000, 0, 1400), (side * 2020, 520, 400), 300, 0.26, "#ffd9a0", 120)
