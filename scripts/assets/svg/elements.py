"""This module writes SVG elements as strings."""

from collections.abc import Iterable

GOLD = "#d9a93f"
DARK_GOLD = "#a87a22"
PALE_GOLD = "#f3dc9a"
IVORY = "#fbf6e9"
INK = "#23202a"


def document(width: int, height: int, body: str) -> str:
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n{body}</svg>\n'


def _paint(fill: str, stroke: str, width: float) -> str:
    outline = f' stroke="{stroke}" stroke-width="{width:g}" stroke-linejoin="round" stroke-linecap="round"'
    return f'fill="{fill}"{outline if stroke else ""}'


def path(data: str, fill: str = "none", stroke: str = "", width: float = 1.6) -> str:
    return f'<path d="{data}" {_paint(fill, stroke, width)}/>\n'


def circle(
    x: float, y: float, radius: float, fill: str = "none", stroke: str = "", width: float = 1.6
) -> str:
    return f'<circle cx="{x:.5g}" cy="{y:.5g}" r="{radius:g}" {_paint(fill, stroke, width)}/>\n'


def rect(
    box: tuple[float, float, float, float],
    radius: float,
    fill: str = "none",
    stroke: str = "",
    width: float = 1.6,
) -> str:
    place = 'x="{:g}" y="{:g}" width="{:g}" height="{:g}"'.format(*box)
    return f'<rect {place} rx="{radius:g}" {_paint(fill, stroke, width)}/>\n'


def group(transform: str, body: str) -> str:
    return f'<g transform="{transform}">\n{body}</g>\n'


def placed(x: float, y: float, scale: float, body: str, angle: float = 0) -> str:
    return group(f"translate({x:.5g} {y:.5g}) rotate({angle:g}) scale({scale:g})", body)


def mirrored(body: str) -> str:
    """Return the body together with its reflection about the middle of a card."""
    return body + group("translate(250 0) scale(-1 1)", body)


def double_headed(body: str) -> str:
    """Return the body together with a copy turned upside down about the middle of a card."""
    return body + group("rotate(180 125 175)", body)


def around(x: float, y: float, angles: Iterable[float], body: str) -> str:
    """Return a copy of the body at (x, y) for each angle."""
    return "".join(placed(x, y, 1, body, angle) for angle in angles)


def gradient(name: str, top: str, bottom: str) -> str:
    stops = f'<stop offset="0%" stop-color="{top}"/><stop offset="100%" stop-color="{bottom}"/>'
    line = 'x1="20%" y1="0%" x2="80%" y2="100%"'
    return f'<defs><linearGradient id="{name}" {line}>{stops}</linearGradient></defs>\n'
