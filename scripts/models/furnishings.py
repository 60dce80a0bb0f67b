"""What stands about the room. Each stands on the origin."""

from math import cos, pi, radians, sin
from random import Random

from models import materials
from models.materials import Material
from models.shapes import (
    Flat,
    Spot,
    Thing,
    arc,
    ball,
    block,
    hoop,
    placed,
    rod,
    skin,
    slab,
    turned,
)

_TABLE_TOP = 242


def fluted(wide: float, deep: float, flutes: int) -> list[Flat]:
    angles = (2 * pi * n / (6 * flutes) for n in range(6 * flutes))
    swells = ((a, 1 + 0.04 * abs(sin(a * flutes / 2))) for a in angles)
    return [(wide * swell * cos(a), deep * swell * sin(a)) for a, swell in swells]


def _frond(turn: float, rise: float, length: float, green: Material) -> list[Thing]:
    def spine(on: float) -> Spot:
        return length * on * cos(rise), 0, length * (on * sin(rise) - 0.42 * on**2.4)

    things = [rod([spine(n / 10) for n in range(11)], 1.6, green)]
    for number in range(5, 23):
        (x, _, z), reach = spine(number / 22), 0.26 * length * sin(pi * number / 25)
        for side in (-1, 1):
            leaf = [
                (x + 0.6 * reach * out, side * reach * out, z - 0.3 * reach * out**2, wide)
                for out, wide in ((0, 1), (0.3, 6), (0.65, 5), (1, 0.3))
            ]
            rings = [[(a - w, b, c), (a, b, c + 1.5), (a + w, b, c)] for a, b, c, w in leaf]
            things.append(skin(rings, green))
    return placed(things, turn=turn)


def palm() -> list[Thing]:
    random, green = Random(21), materials.leather("#12381c", "#2f6b2c")
    pot = [
        (52, 0),
        (56, 10),
        (44, 22),
        (78, 90),
        (84, 140),
        (74, 165),
        (86, 176),
        (72, 176),
        (70, 160),
    ]
    things = [
        turned(pot, materials.brass()),
        turned([(71, 160), (71, 168)], materials.matte("#140c08")),
    ]
    for number in range(17):
        rise = radians(86 - 2.4 * number)
        frond = _frond(137.5 * number, rise, random.uniform(520, 640) - 12 * number, green)
        things += placed(frond, (0, 0, 165))
    return things


def cocktail() -> list[Thing]:
    stem = [(15, 0), (15, 1.5), (2, 4), (1.6, 30), (21, 52), (20, 52), (16, 46)]
    return [
        turned(stem, materials.glass()),
        hoop(arc((0, 0), 20.5, 0, 350, 35), 52, 0.7, materials.brass()),
        turned([(2, 31), (16, 46.5)], materials.glass("#e0a840")),
        ball(3.6, materials.lacquer("#55661c"), (4, 2, 46)),
        rod([(2, 1, 49), (24, 12, 60)], 0.7, materials.brass()),
    ]


def table_lamp() -> list[Thing]:
    brass = materials.brass()
    foot = [(24, 0), (24, 4), (6, 12), (11, 34), (4, 56), (4, 70)]
    shade = [[(x, y, z) for x, y in fluted(r, r, 20)] for r, z in ((50, 62), (22, 108))]
    return [
        turned(foot, brass),
        skin(shade, materials.glowing("#e6c48a", 0.45)),
        *(rod([ring[n] for ring in shade], 0.8, brass) for n in range(0, 120, 6)),
        hoop(arc((0, 0), 52, 0, 350, 35), 62, 2, brass),
        turned([(22, 107), (21, 110), (4, 114), (5, 120), (1, 124)], brass),
    ]


def _round_table() -> list[Thing]:
    brass, height = materials.brass(), _TABLE_TOP - 12
    return [
        turned([(60, 0), (60, 6), (12, 24), (12, height)], materials.wood()),
        turned([(112, height), (116, height + 6), (112, _TABLE_TOP)], materials.marble()),
        hoop(arc((0, 0), 114, 0, 355, 71), _TABLE_TOP, 3, brass),
        hoop(arc((0, 0), 96, 0, 355, 71), _TABLE_TOP, 0.8, brass),
    ]


def _on_a_mat(drink: list[Thing], at: Flat) -> list[Thing]:
    edge = arc(at, 24, 0, 350, 35)
    return [
        slab(edge, _TABLE_TOP, _TABLE_TOP + 1, materials.matte("#1c1410")),
        hoop(edge, _TABLE_TOP + 1, 1, materials.brass()),
        *placed(drink, (*at, _TABLE_TOP + 1), scale=1.15),
    ]


def side_table() -> list[Thing]:
    """With a lit lamp and a drink."""
    return [
        *_round_table(),
        *placed(table_lamp(), (-24, 26, _TABLE_TOP)),
        *_on_a_mat(cocktail(), (44, -52)),
    ]


def _bottle_on_ice() -> list[Thing]:
    random, ice = Random(21), materials.lacquer("#cfe0e2")
    pail = [(30, 0), (42, 62), (46, 66), (42, 68), (39, 60), (38, 48)]
    things = [turned(pail, materials.brass("#d8d4c8", 0.2))]
    for spot in arc((0, 0), 27, 0, 330, 11):
        cube = block((-7, -7, -7), (7, 7, 7), ice, 2)
        things += placed([cube], (*spot, random.uniform(50, 58)), random.uniform(0, 90))
    bottle = placed(
        [
            turned([(18, 0), (18, 70), (14, 86), (8, 100)], materials.lacquer("#0c2e16")),
            turned([(9, 98), (7, 126), (9, 129), (9, 138), (5, 142)], materials.brass()),
        ],
        (0, 0, 6),
    )
    bottle[0].parent.rotation_euler.y = radians(22)
    return things + bottle


def wine_table() -> list[Thing]:
    return [
        *_round_table(),
        *placed(_bottle_on_ice(), (14, 30, _TABLE_TOP)),
        *_on_a_mat(cocktail(), (-54, -36)),
        *_on_a_mat(cocktail(), (8, -66)),
    ]


def stool() -> list[Thing]:
    """Pleated leather, drawn in to a button."""
    brass, hide, seat = materials.brass(), materials.leather("#3c0a12", "#641521", 0.42), 92
    angles = [2 * pi * n / 192 for n in range(192)]
    cushion = [
        (58, -12, 0),
        (61, 0, 0.3),
        (59, 8, 0.2),
        (50, 14, 0.5),
        (30, 14, 1),
        (12, 13, 0.6),
        (3, 10, 0),
    ]
    rings = [
        [(r * cos(a), r * sin(a), seat + up + 4 * swell * abs(sin(5 * a)) ** 0.6) for a in angles]
        for r, up, swell in cushion
    ]
    return [
        turned([(44, 0), (42, 4), (7, 12), (7, seat - 12)], brass),
        hoop(arc((0, 0), 50, 0, 355, 71), 36, 2.6, brass),
        hoop(arc((0, 0), 60, 0, 355, 71), seat - 12, 3, brass),
        skin(rings, hide),
        ball(5.5, brass, (0, 0, seat + 11)),
        *(ball(1.9, brass, (*spot, seat - 3)) for spot in arc((0, 0), 61, 0, 352.5, 47)),
    ]
