"""This module holds the curves that animations follow. Each takes a share from 0 to 1."""

from math import pi, sin

Point = tuple[float, float]


def part(progress: float, start: float, end: float) -> float:
    """Return the progress, from 0 to 1, through the part of a step between `start` and `end`."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease(share: float) -> float:
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    """Return a value that rises a little past 1, and then settles on it."""
    return 1 + 2.9 * (share - 1) ** 3 + 1.9 * (share - 1) ** 2


def hump(share: float) -> float:
    """Return a value that rises from 0 to 1 and falls back to 0."""
    return sin(pi * share) if 0 < share < 1 else 0.0


def along_arc(start: Point, end: Point, share: float, bend: float = 0.15) -> Point:
    """Return a point on an arc, which bows to one side by `bend` times its length."""
    across = end[0] - start[0]
    down = end[1] - start[1]
    bow = bend * hump(share)
    return start[0] + across * share + down * bow, start[1] + down * share - across * bow


def round_a_corner(start: Point, corner: Point, end: Point, share: float) -> Point:
    """Return a point on a curve that sets out towards `corner`, and arrives as if from it."""
    leaving, coming = along_arc(start, corner, share, 0), along_arc(corner, end, share, 0)
    return along_arc(leaving, coming, share, 0)
