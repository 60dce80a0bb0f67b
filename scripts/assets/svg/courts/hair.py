"""This module draws hair, beards and feathers."""

from typing import NamedTuple

from assets.svg.courts.geometry import Drawing, disc, evened, lines, moved, row, stretched, widened
from assets.svg.courts.pen import blend, flat, shape, tapered


class Hair(NamedTuple):
    fill: str
    dark: str
    light: str


WHITE = Hair("#e9e7e4", "#777885", "#ffffff")
GREY = Hair("#b4b2b4", "#4d4b55", "#f2f0ec")
BLOND = Hair("#dcae58", "#8a5c1c", "#f9e5ab")
AUBURN = Hair("#9a4a22", "#4f2210", "#d98c4c")
CHESTNUT = Hair("#5c3722", "#2a170e", "#a57146")
BLACK = Hair("#2b2733", "#131118", "#7b7c96")

_CURL = "M-2.8 1.4C-3.4-3.4 3-3.6 2.6.4Q2 2.8-.6 1"


def locks(outline: Drawing, guides: Drawing, hair: Hair, count: int = 4) -> str:
    """Draw a mass of hair, with dark and light strands by turns between each pair of guides."""
    combed = blend(guides, 2 * count - 1)
    dark = [line for index, line in enumerate(combed) if index % (2 * count - 1) % 2 == 0]
    light = [line for index, line in enumerate(combed) if index % (2 * count - 1) % 2 == 1]
    return (
        shape(outline, hair.fill, 0.85)
        + tapered(dark, hair.dark, 0.8)
        + tapered(light, hair.light, 0.7)
    )


def curls(along: Drawing, hair: Hair, radius: float = 3.6) -> str:
    gap = radius * 1.8
    line = hair.light if hair in (BLACK, CHESTNUT) else hair.dark
    balls = flat(row(along, gap, disc(0, 0, radius)), hair.fill)
    return balls + tapered(row(along, gap, _CURL, radius / 3.6), line, 0.85)


def moustache(half: str, x: float, hair: Hair, far_side: float = 1) -> str:
    """Draw a moustache from one half. `far_side` narrows the other half, for a turned head."""

    def pair(drawing: str) -> Drawing:
        return moved(lines(drawing) + stretched(drawing, -far_side), x, 15)

    combing = tapered(pair("M1.5 1.6Q5 1.6 9 4.6"), hair.light, 0.8)
    return shape(pair(half), hair.fill, 0.65, hair.dark) + combing


def plume(spine: str, width: float, fill: str, barb: str) -> str:
    points = evened(lines(spine)[0], 19)
    # Every other point is drawn in, to fray the edge.
    widths = [
        width * (step / 18) ** 0.7 * (1 - step / 18) ** 0.45 * (2.2 - 0.3 * (step % 2))
        for step in range(19)
    ]
    outline = widened(points, widths)
    barbs = [
        [points[step - 2], outline[side]] for step in range(3, 18, 2) for side in (step, 37 - step)
    ]
    return shape([outline], fill, 0.75) + tapered(barbs, barb, 0.7) + tapered(spine, barb, 1.2)
