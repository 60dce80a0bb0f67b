"""This module frames a portrait. As in a face, the eyes lie on y = 0 and the chin near y = 30."""

import math
from itertools import pairwise

from assets.svg import elements
from assets.svg.courts.encode import UNITS
from assets.svg.courts.faces import Face
from assets.svg.courts.geometry import Drawing, Line, disc, fanned, lines, moved, trimmed
from assets.svg.courts.pen import placed, shape, wash
from assets.svg.elements import DARK_GOLD, GOLD, PALE_GOLD
from assets.svg.rivals.lighting import lit, mixed
from game.ui.pieces.portraits import SITTER

_MIDDLE = 3
_RADIUS = 63
_SCALE = 94 / _RADIUS  # the trimmed edges fall under the middle of the rim
_EDGE = disc(0, _MIDDLE, _RADIUS)[0]
PAINTS = (
    '<defs><linearGradient id="gilt" x1="0%" y1="0%" x2="100%" y2="100%">'
    f'<stop offset="0%" stop-color="{PALE_GOLD}"/><stop offset="50%" stop-color="{GOLD}"/>'
    '<stop offset="100%" stop-color="#bd8c2c"/></linearGradient>'
    '<linearGradient id="rim" x1="15%" y1="0%" x2="85%" y2="100%">'
    '<stop offset="0%" stop-color="#fff6cf"/><stop offset="30%" stop-color="#e0b552"/>'
    '<stop offset="62%" stop-color="#8f6620"/><stop offset="100%" stop-color="#e6c26c"/></linearGradient>'
    '<radialGradient id="blush" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="75">'
    '<stop offset="0%" stop-color="#d9524a" stop-opacity="0.34"/>'
    '<stop offset="100%" stop-color="#d9524a" stop-opacity="0"/></radialGradient></defs>\n'
)


def cropped(drawing: Drawing) -> list[Line]:
    """Return the parts of a drawing that fall within the rim, since the rasteriser has no clips."""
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
    sized = elements.group(f"scale({breadth:g} 1)", placed(0, -26, 1, head))
    return placed(0, 26 + drop, size, sized, tilt)


def _lamplight(ground: str, x: int, y: int, reach: int) -> str:
    """Return the gradient of lamplight on the wall behind a portrait."""
    stops = "".join(
        f'<stop offset="{at}%" stop-color="{mixed(ground, other, share)}"/>'
        for at, other, share in ((0, "#ffe2a8", 0.42), (52, ground, 0), (100, "#0a0406", 0.8))
    )
    return (
        f'<radialGradient id="wall" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{reach}">{stops}'
        "</radialGradient>\n"
    )


def _frame() -> str:
    """Draw the beaded brass frame and the shadow inside it."""
    shade = "".join(
        f'<circle cx="100" cy="100" r="{91 - width / 2:g}" fill="none" stroke="#0a0406" '
        f'stroke-width="{width}" opacity="0.13"/>\n'
        for width in (3, 6, 10)
    )
    beads = (
        '<circle cx="100" cy="100" r="94.6" fill="none" stroke="#5a3d10" stroke-width="2.6" '
        'stroke-dasharray="1.3 3.654"/>\n'
    )
    rim = elements.circle(100, 100, 94.6, "none", "#2a1a06", 10.4)
    return shade + rim + elements.circle(100, 100, 94.6, "none", "url(#rim)", 8.4) + beads


def framed(body: str, ground: str) -> str:
    niche = _lamplight(ground, 84, 84, 118) + elements.circle(100, 100, 96, "url(#wall)")
    return elements.document(200, 200, PAINTS + niche + body + _frame())


def medallion(face: Face, figure: str, ground: str, mirrored: bool = False) -> str:
    rays = moved(fanned("M0-14L1.5-62.6H-1.5Z", range(-130, 131, 10)), 0, _MIDDLE)

    def in_place(drawing: str) -> str:
        turned = elements.group(
            f"scale({-1 if mirrored else 1} 1)", placed(0, -_MIDDLE, 1, drawing)
        )
        return elements.placed(
            100, 100, _SCALE / UNITS, f'<g stroke-miterlimit="2">\n{turned}</g>\n'
        )

    sitter = SITTER + in_place(lit(figure, face.skin)) + SITTER
    return framed(in_place(wash(rays, 0.1, PALE_GOLD)) + sitter, ground)


def before_an_arch(figure: str, ground: str) -> str:
    """Draw an unshaded figure in front of an arch. The picture ends at the figure's y = 100."""
    arch = "M11 164V68A64 64 0 0 1 139 68V164"
    line = "M17.5 164V68A57.5 57.5 0 0 1 132.5 68V164"
    backdrop = elements.path(f"{arch}Z", "#f7eed6") + elements.path(
        line, stroke=DARK_GOLD, width=0.7
    )
    rim = elements.path(arch, stroke="#2a1a06", width=7) + elements.path(
        arch, stroke="url(#rim)", width=5
    )
    rays = moved(fanned("M0-30L.7-49H-.7Z", range(0, 360, 8)), 0, 4)
    fan = shape(disc(0, 4, 51), ground, 1.2, GOLD) + wash(rays, 0.55, GOLD)
    body = f'<g stroke-miterlimit="2">\n{fan}{figure}</g>\n'
    return elements.document(
        150, 160, PAINTS + backdrop + rim + elements.placed(75, 63, 1 / UNITS, body)
    )
