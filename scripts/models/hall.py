"""The room in which the tables stand."""

from collections.abc import Sequence
from math import cos, pi, sin
from pathlib import Path
from random import Random

import pygame

from game.ui.graphics import images
from models import materials, studio
from models.shapes import Thing, arc, block, placed, rod, rounded, skin, slab, turned, wall

WALL, _DADO, _TOP, _HALF = 720, 100, 1500, 3400
_WINDOWS_APART, _FAN, _HUB = 1190, 400, 150
# From the lamp outwards, for the leaves by turns.
_GLASS = {
    "red": (("#e08a48", "#36040c"), ("#b85a2c", "#220308")),
    "blue": (("#90b8c0", "#061a3c"), ("#5888a8", "#040f26")),
    "green": (("#b8c060", "#032616"), ("#78983c", "#02170d")),
}


def window(glass: Sequence[tuple[str, str]], droop: int = 12) -> list[Thing]:
    """A fan of lit glass, like a halo behind the dealer. It `droop`s below the level, in degrees."""
    brass, panes = materials.brass(), [materials.backlit(*ends, _FAN) for ends in glass]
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


def pilaster(x: float) -> None:
    brass, front = materials.brass(), WALL - 60
    block((x - 74, front, 0), (x + 74, WALL, 580), materials.walnut(), 5)
    for flute in (-58, -42, 42, 58):
        rod([(x + flute, front, _DADO), (x + flute, front, 580)], 2.4, brass)
    for up in (_DADO, 580):
        block((x - 84, front - 10, up - 14), (x + 84, WALL, up), brass, 4)
    placed(sconce(), (x, front, 360), scale=0.72)
    studio.lamp((x, front - 130, 540), (x, WALL, 480), 90, 1.5, "#ffb860").visible_glossy = False


def bottles(x: float, shelves: tuple[float, float], light: str = "#c87830") -> None:
    """On two lit shelves."""
    random, brass, middle = Random(3), materials.brass(), shelves[1] - 50
    glow = materials.backlit(light, "#1a0a04", 400)
    placed([block((-330, -8, -190), (330, 0, 190), glow)], (x, WALL - 26, middle))
    frame = [(x + across, WALL - 40, middle + up) for across, up in rounded(336, 196, 20)]
    rod(frame, 9, brass, closed=True)
    bottle = [(15, 0), (16, 54), (6, 72), (5, 96)]
    for up in shelves:
        block((x - 340, WALL - 90, up - 8), (x + 340, WALL, up), brass, 2)
        for place in range(-300, 301, 50):
            glass = materials.lacquer(random.choice(("#123a1c", "#5a2408", "#3a0a10", "#a07a30")))
            at = (x + place + random.uniform(-8, 8), WALL - 64, up)
            placed([turned(bottle, glass)], at, scale=random.uniform(0.85, 1.2))


def curtain(left: float, right: float, colour: str) -> Thing:
    def ring(up: float) -> list[tuple[float, float, float]]:
        across = [left + (right - left) * n / 1600 for n in range(1601)]
        folds = [(x, WALL + 22 * sin(x / 13 + 1.4 * sin(x / 57 + up / 900)), up) for x in across]
        return [*folds, (right, WALL + 60, up), (left, WALL + 60, up)]

    return skin([ring(up) for up in range(0, _TOP + 1, 250)], materials.velvet(colour))


def carpeted_floor(folder: Path, fans: int) -> Thing:
    """`fans` is how many lie across it."""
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
    """The floor and the wall."""
    carpeted_floor(folder, 44)
    curtain(-_HALF, _HALF, "#3c0a14")
    block((-_HALF, WALL - 40, 0), (_HALF, WALL, _DADO), materials.walnut())
    for up in (30, _DADO):
        rod([(x, WALL - 42, up) for x in (-_HALF, _HALF)], 5, materials.brass())


def hall(folder: Path) -> None:
    shell(folder)
    for place, glass in enumerate(_GLASS.values(), -1):
        placed(window(glass), (place * _WINDOWS_APART, WALL - 36, _HUB))
    for between in (-1.5, -0.5, 0.5, 1.5):
        pilaster(between * _WINDOWS_APART)
    for x in (-2150, 2150):
        studio.lamp((x, -700, 1200), (x, 0, 200), 300, 0.2, "#ffd9a0", 70)
