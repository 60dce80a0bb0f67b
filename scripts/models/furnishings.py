"""What stands about the room. Each stands on the origin."""

from random import Random

from models import materials
from models.shapes import (
    Thing,
    arc,
    block,
    hoop,
    placed,
    turned,
)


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
