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
    rounded,
    skin,
    slab,
    turned,
)

_TABLE_TOP = 242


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


def _round_table() -> list[Thing]:
    brass, height = materials.brass(), _TABLE_TOP - 12
    return [
        turned([(66, 0), (66, 6), (30, 16), (12, 44), (9, 130), (16, height)], brass),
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


def whisky() -> list[Thing]:
    random, ice = Random(7), materials.lacquer("#f3dfb0")
    cubes = (
        placed([block((-5, -5, -5), (5, 5, 5), ice, 1.5)], (*spot, 20), random.uniform(0, 90))
        for spot in arc((0, 0), 7.5, 0, 240, 2)
    )
    return [
        turned([(16, 0), (18, 32), (17, 32), (15, 4)], materials.glass()),
        hoop(arc((0, 0), 17.6, 0, 350, 35), 32, 0.8, materials.lacquer("#fff6e0")),
        turned([(15, 3), (16, 19)], materials.glowing("#b8580c", 0.35)),
        *(thing for cube in cubes for thing in cube),
    ]


def _candle() -> list[Thing]:
    return [
        turned([(24, 0), (26, 4), (16, 6)], materials.brass()),
        turned([(13, 5), (13, 34), (11, 34), (8, 31)], materials.glowing("#ffcf86", 0.7)),
        turned([(1, 32), (3.6, 39), (2.4, 47), (0.2, 56)], materials.glowing("#fff0c0", 9)),
    ]


def drinks_table() -> list[Thing]:
    return [
        *_round_table(),
        *placed(_candle(), (0, 26, _TABLE_TOP), scale=1.25),
        *_on_a_mat(whisky(), (-50, -30)),
        *_on_a_mat(whisky(), (46, -44)),
    ]


def piano() -> list[Thing]:
    """A baby grand with its lid up. Its keys are on the side of negative y."""
    ivory, brass = materials.lacquer("#c8b490"), materials.brass()
    case = [
        (-130, -90),
        (130, -90),
        (130, 0),
        *arc((130, 90), 90, 270, 190),
        *arc((-45, 150), 85, 10, 180),
    ]
    lid = [[(x - 0.2 * (x + 130), y, up + 0.62 * (x + 130)) for x, y in case] for up in (214, 220)]
    things = [
        slab(case, 150, 210, ivory, 5),
        hoop(case, 210, 3, brass),
        skin(lid, ivory),
        rod([(120, -20, 210), (70, -20, 368)], 3, brass),
        block((-130, -140, 150), (130, -90, 172), ivory, 4),
        block((-120, -118, 172), (120, -90, 178), materials.lacquer("#0c0a0a")),
        block((-80, -250, 84), (80, -180, 108), materials.velvet("#701420"), 8),
        *placed(_candle(), (96, -70, 210), scale=1.3),
    ]
    for x, y in ((-112, -80), (112, -80), (-50, 200)):
        things.append(turned([(7, 0), (15, 150)], ivory, (x, y, 0)))
    return things + [rod([(x, -215, 0), (x, -215, 86)], 6, brass) for x in (-66, 66)]


def armchair() -> list[Thing]:
    """A club chair with a fluted back, which faces along y."""
    hide, brass = materials.leather("#43090f", "#6e141c", 0.38), materials.brass()
    round_the_back = arc((0, 0), 92, 180, 360, 24)
    arms = [(-92, 80), (-92, 40), *round_the_back, (92, 40), (92, 80)]

    def height(y: float) -> float:
        return 150 + 0.3 * (80 - y)

    return [
        slab(rounded(100, 88, 50), 20, 84, hide, 8),
        *placed([slab(rounded(70, 80, 34), 84, 118, hide, 14)], (0, 14, 0)),
        *placed([hoop(rounded(66, 76, 32), 115, 1.6, brass)], (0, 14, 0)),
        rod([(x, y, height(y)) for x, y in arms], 23, hide),
        *(ball(23, hide, (x, y, height(y))) for x, y in (arms[0], arms[-1])),
        *(rod([(x, y, 20), (x, y, height(y))], 21, hide) for x, y in arms[:2] + arms[2::2]),
    ]
