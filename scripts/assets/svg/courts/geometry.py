"""This module treats paths as lists of points, so that they can be trimmed, widened and repeated.

It stands in for clips, patterns and tapered strokes, which the rasteriser lacks.
"""

import math
import re
from collections.abc import Iterator
from itertools import pairwise

Point = tuple[float, float]
Line = list[Point]
Drawing = str | list[Line]  # SVG path data (absolute M, L, H, V, Q, C and Z), or its points

_TOLERANCE = 0.11  # how far a chord may stray from its curve: a seventh of a pixel on a large card


def _curve(controls: Line) -> Line:
    bend = max(
        math.hypot(a[0] - 2 * b[0] + c[0], a[1] - 2 * b[1] + c[1])
        for a, b, c in zip(controls, controls[1:], controls[2:], strict=False)
    )
    steps = 1 + int(math.sqrt(bend * (len(controls) - 2) * 0.25 / _TOLERANCE))
    points = []
    for step in range(1, steps + 1):
        level = controls
        while len(level) > 1:
            level = [between(a, b, step / steps) for a, b in pairwise(level)]
        points += level
    return points


def lines(drawing: Drawing) -> list[Line]:
    """Return a drawing as lists of points, with its curves flattened."""
    if not isinstance(drawing, str):
        return drawing
    found: list[Line] = []
    for command, text in re.findall(r"([A-Z])([^A-Z]*)", drawing):
        numbers = [float(number) for number in re.findall(r"-?\d*\.?\d+", text)]
        points = list(zip(numbers[::2], numbers[1::2], strict=False))
        if command == "M":
            found.append(points)
        elif command == "H":
            found[-1].append((numbers[0], found[-1][-1][1]))
        elif command == "V":
            found[-1].append((found[-1][-1][0], numbers[0]))
        elif command in "CQ":
            found[-1] += _curve([found[-1][-1], *points])
        else:
            found[-1] += points
    return found


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def moved(drawing: Drawing, x: float, y: float, scale: float = 1, angle: float = 0) -> list[Line]:
    cos, sin = scale * math.cos(math.radians(angle)), scale * math.sin(math.radians(angle))
    return [
        [(x + a * cos - b * sin, y + a * sin + b * cos) for a, b in line] for line in lines(drawing)
    ]


def stretched(drawing: Drawing, across: float, down: float = 1) -> list[Line]:
    return [[(x * across, y * down) for x, y in line] for line in lines(drawing)]


def both(drawing: Drawing) -> list[Line]:
    """Return the drawing together with its reflection about x = 0."""
    return lines(drawing) + stretched(drawing, -1)


def whole(half: Drawing) -> list[Line]:
    """Return a symmetrical outline, given the half of it that starts on x = 0."""
    return [line + [(-x, y) for x, y in reversed(line)] for line in lines(half)]


def disc(x: float, y: float, radius: float) -> list[Line]:
    sides = 2 * max(3, round(3.2 * math.sqrt(radius)))
    turns = (math.tau * side / sides for side in range(sides))
    return [[(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns]]


def length(line: Line) -> float:
    return math.fsum(math.dist(a, b) for a, b in pairwise(line))


def even_points(line: Line, count: int) -> Iterator[tuple[float, float, float]]:
    """Yield evenly spaced points from end to end, each with the line's heading in degrees."""
    total = length(line)
    passed = 0.0
    index = 0
    for station in range(count):
        goal = total * station / (count - 1) - 1e-6
        while passed + math.dist(line[index], line[index + 1]) < goal:
            passed += math.dist(line[index], line[index + 1])
            index += 1
        a, b = line[index], line[index + 1]
        x, y = between(a, b, (goal - passed) / math.dist(a, b))
        yield x, y, math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))


def evened(line: Line, count: int) -> Line:
    """Return the line as `count` evenly spaced points."""
    return [(x, y) for x, y, _ in even_points(line, count)]


def row(drawing: Drawing, gap: float, motif: Drawing, scale: float = 1) -> list[Line]:
    """Repeat a motif along the drawing, turning it to follow the line."""
    return [
        piece
        for line in lines(drawing)
        for x, y, angle in even_points(line, max(2, int(length(line) / gap + 1.501)))
        for piece in moved(motif, x, y, scale, angle)
    ]


def fanned(motif: Drawing, angles: range) -> list[Line]:
    """Return a copy of the motif turned about the origin by each angle."""
    return [piece for angle in angles for piece in moved(motif, 0, 0, 1, angle)]


def widened(line: Line, widths: list[float]) -> Line:
    """Return the outline of a stroke that has the given width at each of its points."""
    left, right = [], []
    for index, ((x, y), width) in enumerate(zip(line, widths, strict=True)):
        a, b = line[max(0, index - 1)], line[min(len(line) - 1, index + 1)]
        reach = width / 2 / math.dist(a, b)
        across, down = (b[1] - a[1]) * reach, (a[0] - b[0]) * reach
        left.append((x + across, y + down))
        right.append((x - across, y - down))
    return left + right[::-1]


def clockwise(outline: Line) -> Line:
    area = math.fsum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise(outline + outline[:1]))
    return outline if area > -1e-6 else outline[::-1]


def trimmed(outline: Line, start: Point, end: Point) -> Line:
    """Return the part of an outline that lies to the right of the line from `start` to `end`."""

    def depth(point: Point) -> float:
        across, down = end[0] - start[0], end[1] - start[1]
        return across * (point[1] - start[1]) - down * (point[0] - start[0]) + 1e-7

    kept = []
    for a, b in pairwise(outline + outline[:1]):
        if depth(a) >= 0:
            kept.append(a)
        if depth(a) * depth(b) < 0:
            kept.append(between(a, b, depth(a) / (depth(a) - depth(b))))
    return kept


def _contains(outline: Line, point: Point) -> bool:
    x, y = point
    crossings = sum(
        (a[1] > y) != (b[1] > y) and x < between(a, b, (y - a[1]) / (b[1] - a[1]))[0]
        for a, b in pairwise(outline + outline[:1])
    )
    return crossings % 2 == 1


def inside(drawing: Drawing, pieces: Drawing) -> list[Line]:
    """Return the parts of the pieces that fall within the drawing. Each piece must be convex."""
    found = []
    for outline in lines(drawing):
        for piece in lines(pieces):
            probes = evened([*piece, piece[0]], max(6, int(length(piece) / 3)))
            held = [_contains(outline, point) for point in probes]
            if all(held):
                found.append(piece)
            elif any(held):
                part = outline
                edges = clockwise(piece)
                for start, end in pairwise(edges + edges[:1]):
                    part = trimmed(part, start, end)
                found.append(part)
    return found
