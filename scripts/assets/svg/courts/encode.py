"""This module turns points into the path data that the rasteriser reads fastest.

Its time grows with the number of steps, so runs of points are joined back into curves.
"""

import math
from itertools import pairwise

from assets.svg.courts.geometry import Line, Point, between

UNITS = 10  # path units to one unit of the card

_STRAY = 0.13  # how far a curve may pass from the points
_BULGE = 0.34  # how far a curve may pass from the chords between them


def _weights(share: float) -> tuple[float, float, float, float]:
    rest = 1 - share
    return rest**3, 3 * rest * rest * share, 3 * rest * share * share, share**3


def _point_on(curve: Line, share: float) -> Point:
    pairs = list(zip(_weights(share), curve, strict=True))
    return math.fsum(w * p[0] for w, p in pairs), math.fsum(w * p[1] for w, p in pairs)


def _fitted(run: Line) -> Line | None:
    """Return the least-squares cubic through the points, or None if it is not close enough."""
    steps = len(run) - 1
    start, end = complex(*run[0]), complex(*run[-1])
    same = mixed = 0.0
    first = second = 0j
    for step, point in enumerate(run):
        a, b, c, d = _weights(step / steps)
        rest = complex(*point) - a * start - d * end
        same = same + b * b
        mixed = mixed + b * c
        first, second = first + b * rest, second + c * rest
    scale = same * same - mixed * mixed
    handles = (same * first - mixed * second) / scale, (same * second - mixed * first) / scale
    curve = [run[0], *((handle.real, handle.imag) for handle in handles), run[-1]]
    close = all(
        math.dist(_point_on(curve, step / steps), a) < _STRAY
        and math.dist(_point_on(curve, (step + 0.5) / steps), between(a, b, 0.5)) < _BULGE
        for step, (a, b) in enumerate(pairwise(run))
    )
    return curve if close else None


def _steps(line: Line) -> list[Line]:
    """Split a line into steps. Each is an end point, after two control points if it curves."""
    steps = []
    start = 0
    while start < len(line) - 1:
        step = [line[start + 1]]
        reach = start + 1
        for end in range(start + 3, len(line)):
            curve = _fitted(line[start : end + 1])
            if curve is None or math.dist(curve[0], curve[-1]) < 1:
                break
            step = curve[1:]
            reach = end
        steps.append(step)
        start = reach
    return steps


def _rounded(point: Point) -> tuple[int, int]:
    # The nudge keeps halves from rounding differently on another platform.
    return round(point[0] * UNITS + 0.001), round(point[1] * UNITS + 0.001)


def encoded(line: Line, closed: bool) -> str:
    # A step of no length, even the closing one, costs as much as fifty others: none is written.
    start = x, y = _rounded(line[0])
    commands = []
    for step in _steps(line + line[:1] if closed else line):
        points = [_rounded(point) for point in step]
        if points[-1] != (x, y):
            numbers = " ".join(f"{a - x} {b - y}" for a, b in points)
            commands.append(("l" if len(points) == 1 else "c") + numbers)
            x, y = points[-1]
    if len(commands) < (2 if closed else 1):
        return ""
    if closed and commands[-1][0] == "l":
        commands[-1] = "z"
    return f"M{start[0]} {start[1]}{''.join(commands)}".replace(" -", "-")
