"""The carpet."""

from art.svg import around, circle, document, path, placed, rect


def carpet() -> str:
    """A tile of overlapping fans, which repeats in both directions."""
    fan = circle(0, 0, 30, "#241216", "#6a4d28", 1.1) + circle(0, 0, 24, stroke="#1b0c10", width=3)
    fan += around(0, 0, range(-60, 61, 20), path("M0-5V-19", stroke="#54361e", width=0.9))
    fans = (placed(x + 30 * (row % 2), 30 * row, 1, fan) for row in range(4) for x in (-60, 0, 60))
    return document(60, 60, rect((0, 0, 60, 60), 0, "#241216") + "".join(fans))
