"""This module draws the figures' fills and strokes. A figure is centred on x = 0, with the card's y."""

import math

from assets.svg import elements
from assets.svg.courts.encode import UNITS, encoded
from assets.svg.courts.geometry import (
    Drawing,
    Line,
    between,
    clockwise,
    disc,
    evened,
    length,
    lines,
    moved,
    row,
    trimmed,
    widened,
)
from assets.svg.elements import INK, IVORY

# The two halves of a court meet on this slope, which leaves room for an arm on the right.
SEAM = (109.0, 192.5), (-109.0, 157.5)

GILT = "url(#gilt)"
BRONZE = "#7d5716"
STEEL = "#dde2e8"
DARK_STEEL = "#8f9aa9"
RUBY = "#b3202e"
SAPPHIRE = "#2f5ca8"
EMERALD = "#1f8062"


def placed(x: float, y: float, scale: float, body: str, angle: float = 0) -> str:
    return elements.placed(x * UNITS, y * UNITS, scale, body, angle)


def above_seam(drawing: Drawing) -> list[Line]:
    return [kept for outline in lines(drawing) if (kept := trimmed(outline, *SEAM))]


def _filled(drawing: Drawing, paint: str) -> str:
    data = "".join(encoded(clockwise(outline), closed=True) for outline in above_seam(drawing))
    return f'<path d="{data}" {paint}/>\n' if data else ""


def shape(drawing: Drawing, fill: str, width: float = 0.95, edge: str = INK) -> str:
    """Draw a filled shape with an outline."""
    return _filled(drawing, f'fill="{fill}" stroke="{edge}" stroke-width="{width * UNITS:g}"')


def flat(drawing: Drawing, fill: str) -> str:
    """Draw a filled shape with no outline."""
    return _filled(drawing, f'fill="{fill}"')


def wash(drawing: Drawing, opacity: float = 0.22, fill: str = INK) -> str:
    """Draw a translucent shape, which shades whatever colour is under it."""
    return _filled(drawing, f'fill="{fill}" opacity="{opacity:g}"')


def rule(drawing: Drawing, colour: str = INK, width: float = 0.8) -> str:
    """Draw lines of even width."""
    data = "".join(encoded(line, closed=False) for line in lines(drawing))
    return f'<path d="{data}" fill="none" stroke="{colour}" stroke-width="{width * UNITS:g}"/>\n'


def tapered(drawing: Drawing, colour: str = INK, width: float = 1) -> str:
    """Draw lines that are thickest in the middle and taper to points, as in an engraving."""
    outlines = []
    for line in lines(drawing):
        points = line if len(line) > 3 else evened(line, 4)
        shares = (length(points[: index + 1]) / length(points) for index in range(len(points)))
        widths = [width * abs(math.sin(math.pi * share)) ** 0.7 for share in shares]
        outlines.append(widened(points, widths))
    return flat(outlines, colour)


def blend(guides: Drawing, count: int) -> list[Line]:
    """Return `count` lines that change by steps from the first guide of each pair to the second."""
    found: list[Line] = []
    pairs = lines(guides)
    for first, last in zip(pairs[::2], pairs[1::2], strict=True):
        points = max(2, min(len(first), len(last), 11))
        ends = list(zip(evened(first, points), evened(last, points), strict=True))
        found += [[between(a, b, step / (count - 1)) for a, b in ends] for step in range(count)]
    return found


def ribbon(drawing: Drawing, width: float) -> list[Line]:
    return [widened(line, [width] * len(line)) for line in lines(drawing)]


def pearls(drawing: Drawing, radius: float = 1.9, fill: str = IVORY) -> str:
    backing = flat(ribbon(drawing, radius * 2.1), BRONZE)  # far cheaper than an outline for each
    return backing + flat(row(drawing, radius * 2.4, disc(0, 0, radius)), fill)


def gem(x: float, y: float, size: float, colour: str) -> str:
    stone = moved("M0-1.2L.9 0L0 1.2L-.9 0Z", x, y, size)
    glint = moved("M0-1L0 0L-.75 0Z", x, y, size)
    return shape(disc(x, y, size * 1.4), GILT, 0.6) + flat(stone, colour) + wash(glint, 0.5, IVORY)
