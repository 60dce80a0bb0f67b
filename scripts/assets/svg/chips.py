"""This module draws the chips. The game writes their values on them."""

from math import cos, radians, sin

from assets.svg.elements import GOLD, around, circle, document, group, path
from game.ui.pieces.colours import CHIP_COLOURS, CHIP_TILT

_THICKNESS = 10
_INLAY = "#fbf4df"


def _gradient(name: str, line: str, *stops: tuple[int, str, float]) -> str:
    body = "".join(
        f'<stop offset="{at}%" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for at, colour, opacity in stops
    )
    return f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" {line}>{body}</linearGradient>\n'


def _top(name: str, turn: float) -> str:
    body, spot, shade = CHIP_COLOURS[name]
    insert = path("M-10-47.6A48.6 48.6 0 0 1 10-47.6L8-38.2A39 39 0 0 0-8-38.2Z", spot)
    insert += path("M-2-48.5H2L1.6-38H-1.6Z", body)
    pattern = around(0, 0, range(0, 360, 60), insert)
    pattern += around(0, 0, range(30, 360, 60), path("M0-46L2.4-42.6L0-39.4L-2.4-42.6Z", spot))
    inlay = circle(0, 0, 33, shade) + circle(0, 0, 30.5, _INLAY, GOLD, 2.2)
    light = _gradient(
        "light",
        'x1="-30" y1="-45" x2="30" y2="45"',
        (0, "#ffffff", 0.3),
        (45, "#ffffff", 0),
        (55, "#000000", 0),
        (100, "#000000", 0.25),
    )
    bevel = _gradient(
        "bevel",
        'x1="-20" y1="-48" x2="20" y2="48"',
        (0, "#ffffff", 0.75),
        (60, "#ffffff", 0.22),
        (100, "#ffffff", 0.4),
    )
    finish = circle(0, 0, 48.6, "url(#light)") + circle(0, 0, 47.8, stroke="url(#bevel)", width=1.8)
    return (
        light
        + bevel
        + circle(0, 0, 49, body, shade, 1.2)
        + group(f"rotate({turn})", pattern)
        + inlay
        + finish
    )


def flat(name: str) -> str:
    """Draw a chip from above, for the rack."""
    rim = circle(0, 3, 49, CHIP_COLOURS[name][2], "#000000", 0.8)
    return document(104, 104, group("translate(52 50.5)", rim + _top(name, 0)))


def lying(name: str, turned: bool) -> str:
    """Draw a chip as seen in a stack. Stacks alternate `turned`, so that edge spots do not line up."""
    _, spot, shade = CHIP_COLOURS[name]
    turn = 22 if turned else 0

    def edge(start: float, end: float, colour: str, outline: str = "") -> str:
        (x1, y1), (x2, y2) = (
            (49 * cos(radians(a)), 49 * CHIP_TILT * sin(radians(a))) for a in (start, end)
        )
        arc = f"A49 {49 * CHIP_TILT:g} 0 0"
        data = f"M{x1:.2f} {y1:.2f}{arc} 1 {x2:.2f} {y2:.2f}"
        data += f"v{_THICKNESS}{arc} 0 {x1:.2f} {y1 + _THICKNESS:.2f}Z"
        return path(data, colour, outline, 1.4)

    side = edge(0, 180, shade) + "".join(
        edge(a + turn - 11, min(a + turn + 11, 180), spot) for a in (30, 90, 150)
    )
    side += _gradient(
        "round",
        'x1="-49" y1="0" x2="49" y2="0"',
        (0, "#000000", 0.45),
        (30, "#ffffff", 0.16),
        (60, "#000000", 0.08),
        (100, "#000000", 0.55),
    )
    side += edge(0, 180, "url(#round)")
    side += f'<g opacity="0.55">{edge(0, 180, "none", "#000000")}</g>\n'
    top = group(f"scale(1 {CHIP_TILT})", _top(name, turn))
    return document(
        100,
        round(100 * CHIP_TILT) + _THICKNESS + 2,
        group(f"translate(50 {50 * CHIP_TILT + 0.5:g})", side + top),
    )
