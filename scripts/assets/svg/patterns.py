"""This module draws the tiles of the carpet and the wallpaper."""

from assets.svg.elements import around, circle, document, path, placed, rect


def _fans(ground: str, edge: str, shade: str, ribs: str) -> str:
    """Draw a tile of overlapping fans that repeats in both directions."""
    fan = circle(0, 0, 30, ground, edge, 1.1) + circle(0, 0, 24, stroke=shade, width=3)
    fan += around(0, 0, range(-60, 61, 20), path("M0-5V-19", stroke=ribs, width=0.9))
    fans = (placed(x + 30 * (row % 2), 30 * row, 1, fan) for row in range(4) for x in (-60, 0, 60))
    return document(60, 60, rect((0, 0, 60, 60), 0, ground) + "".join(fans))


def carpet() -> str:
    return _fans("#241216", "#6a4d28", "#1b0c10", "#54361e")


def wallpaper() -> str:
    return _fans("#340d15", "#54281f", "#2b0911", "#48201c")
