"""The cashier's window and counter. The game lays the player's chips on the tray."""

from functools import partial
from math import acos, degrees

from game.ui.screens.summary import counter
from game.ui.table_view.colours import CHIP_TILT
from models import hall, materials, studio
from models.shapes import Flat, arc, ball, block, hoop, placed, rod, rounded, slab, wall

TILT = degrees(acos(CHIP_TILT))  # as the game draws its chips
_at = partial(studio.showing_at, tilt=TILT)
_X, _HALF, _OPEN = counter.WINDOW, 760, 188
_WALL = _at(0, 268)[1]
_DADO, _SPRING, _TOP = 44, 150, 440  # of the wall, its arch and its head
_GLEAM = "#8f5a30"


def _counter() -> None:
    brass, wood = materials.brass(), materials.wood((0.004, 0.16, 0.16), _GLEAM)
    block((-_HALF, _at(0, 612)[1], -20), (_HALF, _WALL + 100, 0), wood)
    deep = _at(0, 296)[1] - _at(0, 438)[1]
    baize = [
        slab(rounded(208, deep, 22), 0, 1, materials.matte("#0f5232")),
        hoop(rounded(209, deep + 1, 23), 1, 2.6, brass),
    ]
    placed(baize, _at(_X, 438))
    _, front, _ = _at(0, 598, 4)
    rod([(x, front, 4) for x in (-_HALF, _HALF)], 13, materials.leather("#2c150b", "#4a2513", 0.32))
    rod([(x, front + 14, 1) for x in (-_HALF, _HALF)], 1.8, brass)
    tray = [
        slab(rounded(186, 72, 36), 0, 9, wood, 3),
        hoop(rounded(180, 66, 32), 11, 3.4, brass),
        slab(rounded(177, 63, 30), 9, 10, materials.matte("#4a0d18")),
    ]
    placed(tray, _at(_X, counter.TRAY + 10))


def _arch(grown: float) -> list[Flat]:
    """Across and up, from its right foot to its left."""
    curve = [
        (_X + (_OPEN + grown) * x, _SPRING + (128 + grown) * z)
        for x, z in arc((0, 0), 1, 0, 180, 48)
    ]
    return [(curve[0][0], 0), *curve, (curve[-1][0], 0)]


def _window() -> None:
    """Its shutter is a dark fan, before which the game writes."""
    brass, leaves = materials.brass(), [materials.matte("#06150f"), materials.matte("#0d271d")]
    rim = _arch(4)
    for number, (start, end) in enumerate(zip(rim[::2], rim[2::2], strict=False)):
        wall([(_X, 10), start, end], _WALL - 4 - 2 * (number % 2), _WALL, leaves[number % 2])
    for grown, thick, material in (
        (0, 4, brass),
        (16, 13, materials.lacquer("#140c08")),
        (32, 4, brass),
    ):
        rod([(x, _WALL - 10, z) for x, z in _arch(grown)], thick, material)
    for up in (3, _DADO):  # a low grille
        rod([(_X + side * _OPEN, _WALL - 22, up) for side in (-1, 1)], 2.8, brass)
    for bar in range(-10, 11):
        rod([(_X + 17 * bar, _WALL - 22, up) for up in (0, _DADO + 10)], 2, brass)
        ball(3.8, brass, (_X + 17 * bar, _WALL - 22, _DADO + 13))


def _wall() -> None:
    """Reeded wood, with curtains further off."""
    brass, wood = materials.brass(), materials.wood((0.3, 0.3, 0.012), _GLEAM)
    block((-_HALF, _WALL, 0), (_HALF, _WALL + 4, _TOP), wood)
    for side in (-1, 1):
        x = _X + side * (_OPEN + 67)
        for reed in range(-3, 4):
            rod([(x + 12 * reed, _WALL - 2, up) for up in (0, _TOP)], 6.4, wood)
        for edge in (-45, 45):
            rod([(x + edge, _WALL - 6, up) for up in (0, _TOP)], 2.6, brass)
        placed(hall.sconce(), (x, _WALL - 10, 190), scale=0.29)
        studio.lamp((x, _WALL - 80, 260), (x, _WALL, 220), 60, 1, "#ffc880").visible_glossy = False
        near, far = x + side * 50, side * _HALF
        left, right = sorted((near, far))
        placed([hall.curtain(left / 0.6, right / 0.6)], (0, _WALL - 404, 0), scale=0.6)
        left, right = sorted((_X + side * (_OPEN - 6), far))
        block((left, _WALL - 30, 0), (right, _WALL, _DADO), materials.lacquer("#0c1f19"), 3)
        for up in (3, _DADO):
            rod([(end, _WALL - 30, up) for end in (left, right)], 2.8, brass)


def cage() -> None:
    _counter()
    _wall()
    _window()
