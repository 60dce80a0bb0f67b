"""Chips, from above for the tray and from the player's seat for the stacks."""

from math import cos, radians, sin

from art.svg import around, circle, document, group, path
from game.ui.table_view.colours import CHIP_COLOURS

_TILT = 0.56
_THICKNESS = 11


def _top(name: str) -> str:
    body, spot, shade = CHIP_COLOURS[name]
    spots = around(
        0,
        0,
        range(0, 360, 60),
        path("M-9-47.6A48.5 48.5 0 0 1 9-47.6L7-36A37 37 0 0 0-7-36Z", spot),
    )
    dots = around(0, 0, range(30, 360, 60), circle(0, -42, 1.9, spot))
    inlay = circle(0, 0, 32, shade) + circle(0, 0, 30, body, spot, 1.3)
    return circle(0, 0, 49, body, shade, 1.2) + spots + dots + inlay


def flat(name: str) -> str:
    return document(100, 100, group("translate(50 50)", _top(name)))


def lying(name: str, turned: bool) -> str:
    """Stacks alternate two turns, so that the edge spots do not line up."""
    _, spot, shade = CHIP_COLOURS[name]
    turn = 24 if turned else 0

    def edge(start: float, end: float, colour: str, outline: str = "") -> str:
        (x1, y1), (x2, y2) = (
            (49 * cos(radians(a)), 49 * _TILT * sin(radians(a))) for a in (start, end)
        )
        arc = f"A49 {49 * _TILT:g} 0 0"
        data = f"M{x1:.2f} {y1:.2f}{arc} 1 {x2:.2f} {y2:.2f}"
        data += f"v{_THICKNESS}{arc} 0 {x1:.2f} {y1 + _THICKNESS:.2f}Z"
        return path(data, colour, outline, 1.3)

    side = edge(0, 180, shade) + "".join(
        edge(a + turn - 10, min(a + turn + 10, 180), spot) for a in (30, 90, 150)
    )
    side += f'<g opacity="0.45">{edge(0, 180, "none", "#000000")}</g>\n'
    top = group(f"scale(1 {_TILT}) rotate({turn})", _top(name))
    return document(100, 68, group("translate(50 28.2)", side + top))
