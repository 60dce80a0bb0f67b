"""The round frame. All is drawn in a face's units: the eyes on y = 0, the chin near y = 30."""

import math
from itertools import pairwise

from art import svg
from art.courts.encode import UNITS
from art.courts.geometry import Drawing, Line, disc, fanned, lines, moved, trimmed
from art.courts.pen import BRONZE, GILT, flat, placed
from art.svg import GOLD, PALE_GOLD

_MIDDLE, _RADIUS = 3, 63
_SCALE = 97 / _RADIUS  # the trimmed edges fall under the middle of the rim
_EDGE = disc(0, _MIDDLE, _RADIUS)[0]
_PAINTS = (
    '<defs><linearGradient id="gilt" x1="0%" y1="0%" x2="100%" y2="100%">'
    f'<stop offset="0%" stop-color="{PALE_GOLD}"/><stop offset="50%" stop-color="{GOLD}"/>'
    '<stop offset="100%" stop-color="#bd8c2c"/></linearGradient>'
    '<radialGradient id="blush" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="75">'
    '<stop offset="0%" stop-color="#d9524a" stop-opacity="0.34"/>'
    '<stop offset="100%" stop-color="#d9524a" stop-opacity="0"/></radialGradient></defs>\n'
)


def cropped(drawing: Drawing) -> list[Line]:
    """What falls within the rim, since the rasteriser has no clips."""
    kept = []
    for outline in lines(drawing):
        if any(math.dist(point, (0, _MIDDLE)) > _RADIUS for point in outline):
            for start, end in pairwise(_EDGE + _EDGE[:1]):
                outline = trimmed(outline, start, end)
        if outline:
            kept.append(outline)
    return kept


def posed(head: str, tilt: float = 0, drop: float = 0, size: float = 1, breadth: float = 1) -> str:
    """Set a head on the shoulders, turning it about the throat."""
    sized = svg.group(f"scale({breadth:g} 1)", placed(0, -26, 1, head))
    return placed(0, 26 + drop, size, sized, tilt)


def medallion(figure: str, ground: str, ray: str, mirrored: bool = False) -> str:
    rays = moved(fanned("M0-14L1.5-62.6H-1.5Z", range(-130, 131, 10)), 0, _MIDDLE)
    picture = placed(0, -_MIDDLE, 1, flat(rays, ray) + figure)
    turned = svg.group(f"scale({-1 if mirrored else 1} 1)", picture)
    body = svg.placed(100, 100, _SCALE / UNITS, f'<g stroke-miterlimit="2">\n{turned}</g>\n')
    rim = svg.circle(100, 100, 96.8, "none", BRONZE, 5.4) + svg.circle(
        100, 100, 96.8, "none", GILT, 3.6
    )
    return svg.document(200, 200, _PAINTS + svg.circle(100, 100, 97, ground) + body + rim)
