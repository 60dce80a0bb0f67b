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
    hoop,
    placed,
    rod,
    skin,
    slab,
    turned,
)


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
    stem = [(15, 0), (15, 1.5), (2, 4), (1.6, 30), (21, 52), (20, 52), (17, 47)]
    return [
        turned(stem, materials.lacquer("#c9d6d2")),
        turned([(17, 47), (18, 49)], materials.lacquer("#d98a1c")),
        ball(4.2, materials.lacquer("#a3101c"), (4, 2, 50)),
        rod([(2, 1, 49), (24, 12, 60)], 0.7, materials.brass()),
    ]


def table_lamp() -> list[Thing]:
    brass = materials.brass()
    foot = [(24, 0), (24, 4), (6, 12), (11, 34), (4, 56), (4, 70)]
    shade = [[(x, y, z) for x, y in fluted(r, r, 20)] for r, z in ((50, 62), (40, 88), (20, 108))]
    return [
        turned(foot, brass),
        skin(shade, materials.glowing("#ffb257", 0.75)),
        hoop(arc((0, 0), 52, 0, 350, 35), 62, 2, brass),
        turned([(22, 107), (21, 110), (4, 114), (5, 120), (1, 124)], brass),
    ]


def side_table() -> list[Thing]:
    """With a lit lamp and a drink."""
    brass, height = materials.brass(), 230
    top = height + 12
    return [
        turned([(60, 0), (60, 6), (12, 24), (12, height)], materials.wood()),
        turned([(112, height), (116, height + 6), (112, top)], materials.wood()),
        hoop(arc((0, 0), 114, 0, 355, 71), top, 3, brass),
        hoop(arc((0, 0), 96, 0, 355, 71), top, 0.8, brass),
        *placed(table_lamp(), (-24, 26, top)),
        slab(arc((44, -52), 26, 0, 350, 35), top, top + 1, materials.matte("#e8dcc0")),
        *placed(cocktail(), (44, -52, top + 1)),
    ]
