"""This module lays out boxes in rows and columns, so that a screen states only their sizes."""

from collections.abc import Sequence
from itertools import accumulate

from pygame import FRect

from game.ui.graphics import theme


def _starts(sizes: Sequence[float], first: float, gap: float) -> list[float]:
    return list(accumulate((size + gap for size in sizes), initial=first))[:-1]


def span(sizes: Sequence[float], gap: float = theme.GAP) -> float:
    return sum(sizes) + gap * (len(sizes) - 1)


def row(
    widths: Sequence[float], left: float, top: float, height: float, gap: float = theme.GAP
) -> list[FRect]:
    lefts = _starts(widths, left, gap)
    return [FRect(x, top, width, height) for x, width in zip(lefts, widths, strict=True)]


def column(
    heights: Sequence[float], left: float, top: float, width: float, gap: float = theme.GAP
) -> list[FRect]:
    tops = _starts(heights, top, gap)
    return [FRect(left, y, width, height) for y, height in zip(tops, heights, strict=True)]


def centred_row(
    widths: Sequence[float],
    middle: float,
    top: float,
    height: float = theme.BUTTON_HEIGHT,
    gap: float = theme.GAP,
) -> list[FRect]:
    return row(widths, middle - span(widths, gap) / 2, top, height, gap)


def right_row(
    widths: Sequence[float], right: float, top: float, height: float, gap: float = theme.GAP
) -> list[FRect]:
    return row(widths, right - span(widths, gap), top, height, gap)


def side_by_side(box: FRect, count: int, gap: float = theme.GAP) -> list[FRect]:
    """Cut a box into columns of equal width."""
    width = (box.w - gap * (count - 1)) / max(count, 1)
    return row([width] * count, box.left, box.top, box.h, gap)
