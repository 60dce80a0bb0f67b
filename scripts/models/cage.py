"""The cashier's window and counter. The game lays the player's chips on the tray."""

from functools import partial
from math import acos, degrees

from game.ui.screens.summary import counter
from game.ui.table_view.colours import CHIP_TILT
from models import hall, materials, props, studio
from models.shapes import Spot, arc, block, hoop, placed, rod, rounded, slab, turned, wall

TILT = degrees(acos(CHIP_TILT))  # as the game draws its chips
_at = partial(studio.showing_at, tilt=TILT)
_X, _HALF, _OPEN = counter.WINDOW, 760, 188
_WALL = _at(0, 268)[1]
_SPRING, _TOP = 150, 420  # of the arch, and of the wall


def _counter() -> None:
    marble, brass = materials.leather("#06100c", "#1d3d31", 0.5), materials.brass()
    edge = _at(0, 612)[1]
    block((-_HALF, edge, -20), (_HALF, _WALL + 300, 0), marble)
    for y in (_WALL - 26, _WALL - 33):
        rod([(x, y, -0.4) for x in (-_HALF, _HALF)], 1.1, brass)
    tray = [
        slab(rounded(194, 76, 36), 0, 5, materials.wood(), 2),
        hoop(rounded(190, 72, 34), 8, 4.5, brass),
        slab(rounded(184, 67, 30), 5, 6, materials.velvet("#4a0d18")),
        hoop(rounded(170, 55, 24), 6, 0.7, brass),
        slab(props.spade(30), 6, 7, brass, 0.6),
    ]
    placed(tray, _at(_X, counter.TRAY + 4))


def _bars(left: float, right: float) -> None:
    brass, count = materials.brass(), round((right - left) / 22)
    for x in (left + (right - left) * (n + 0.5) / count for n in range(count)):
        rod([(x, _WALL, 0), (x, _WALL, _TOP)], 2.4, brass)
        wall([(x, 76), (x + 7, 92), (x, 108), (x - 7, 92)], _WALL - 3, _WALL + 3, brass, 1)
    for up in (64, 120, 300):
        rod([(x, _WALL, up) for x in (left, right)], 3, brass)
    block((left, _WALL - 8, 0), (right, _WALL + 8, 44), materials.wood(), 2)


def _arch(grown: float) -> list[Spot]:
    curve = arc((0, 0), 1, 0, 180, 48)
    return [(_X + (_OPEN + grown) * x, _WALL, _SPRING + (128 + grown) * z) for x, z in curve]


def _window() -> None:
    brass = materials.brass()
    for grown, thick in ((0, 6), (13, 2.5), (62, 4)):
        (right, *_), (left, *_) = _arch(grown)[0], _arch(grown)[-1]
        feet = [(x, _WALL, 0 if grown < 20 else _SPRING) for x in (right, left)]
        rod([feet[0], *_arch(grown), feet[1]], thick, brass)
    for inner, outer in list(zip(_arch(13), _arch(260), strict=True))[2:-2:2]:
        rod([inner, outer], 1.8, brass)
    for side in (-1, 1):
        _pillar(_X + side * (_OPEN + 46))
    _bars(-_HALF, _X - _OPEN - 76)
    _bars(_X + _OPEN + 76, _HALF)


def _pillar(x: float) -> None:
    front = _WALL - 18
    block((x - 30, front, 0), (x + 30, _WALL + 14, _TOP), materials.wood((0.3, 0.3, 0.012)), 3)
    block((x - 34, front - 4, 0), (x + 34, _WALL + 14, 16), materials.brass(), 2)
    placed(hall.sconce(), (x, front, 170), scale=0.42)
    glow = studio.lamp((x, front - 70, 240), (x, _WALL, 200), 60, 0.9, "#ffc880")
    glow.visible_glossy = False


def _beyond() -> None:
    """A dark curtain, before which the game writes."""
    placed([hall.curtain(-1700, 1700)], (0, _WALL - 262, 0), scale=0.45)


def _bell() -> None:
    dome = [(26, 0), (26, 5), *arc((0, 7), 21, 0, 82), (2, 29), (2, 36), (6, 37), (1, 40)]
    turned(dome, materials.brass(), _at(_X - 262, 348))


def cage() -> None:
    _counter()
    _window()
    _beyond()
    _bell()
