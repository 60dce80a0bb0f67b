"""This module draws woven patterns, braid and fur."""

from assets.svg.courts.geometry import (
    Drawing,
    Line,
    disc,
    fanned,
    inside,
    lines,
    moved,
    row,
    stretched,
)
from assets.svg.courts.pen import above_seam, flat, ribbon, shape
from assets.svg.elements import GOLD, INK, IVORY

# Motifs are made of convex pieces, so that a garment's edge can cut through them.
LOZENGE = lines("M-3.4 0L0-2.3L3.4 0L0 2.3Z")
DOT = lines("M-1.5 0L0-1.5L1.5 0L0 1.5Z")
STAR = lines("M0-4.4L1.2 0L0 4.4L-1.2 0ZM-3.6 0L0-1.2L3.6 0L0 1.2Z")
LAUREL = lines("M-2.5-.3L-.8-2.7L2.8-3.1L.8-.7ZM-2.5.3L-.8 2.7L2.8 3.1L.8.7Z")
TOOTH = lines("M-2.4 2.4L0-2.6L2.4 2.4Z")
BAR = lines("M-1.9-2.6H-.7L1.9 2.6H.7Z")
FLOWER = fanned("M0-.6L1.6-3L0-5L-1.6-3Z", range(0, 360, 90))
PALMETTE = moved(fanned("M0 0L1.3-5L0-8.4L-1.3-5Z", range(-48, 49, 48)), 0, 4)
CLOVER = [*disc(0, -2.3, 2), *disc(-2.2, 0.7, 2), *disc(2.2, 0.7, 2), *lines("M0-2L1.2 5H-1.2Z")]
HEART = lines("M0 4L-3.7-.4L-3.5-2.6L-1.7-3.2L0-1.7ZM0 4L3.7-.4L3.5-2.6L1.7-3.2L0-1.7Z")
_ERMINE_TAIL = lines("M0-2L1.7 3.2L0 4.8L-1.7 3.2ZM-2-3L0-4.4L2-3L0-2.4Z")


def staggered(motif: Drawing, across: int, down: int) -> list[Line]:
    """Repeat a motif in staggered rows over the whole area that a costume can cover."""
    return [
        piece
        for rank, y in enumerate(range(104, 200, down))
        for column in range(-110 // across, 110 // across + 1)
        for piece in moved(motif, (column + rank % 2 / 2) * across, y)
    ]


def trellis(across: int, down: int, width: float = 0.7) -> list[Line]:
    """Return diagonals that run between the motifs of `staggered` with the same spacing."""
    run = 100 * across / down / 2
    starts = ((column + 0.5) * across for column in range(-200 // across, 110 // across))
    bars = ribbon([[(x, 104), (x + run, 204)] for x in starts], width)
    return bars + stretched(bars, -1)


def cloth(drawing: Drawing, fill: str, pattern: Drawing, thread: str = GOLD) -> str:
    # Piece by piece, since the rasteriser also works through the gap between a pair of sleeves.
    return "".join(
        shape([piece], fill, 1.1) + flat(inside([piece], pattern), thread)
        for piece in above_seam(drawing)
    )


def ermine(drawing: Drawing) -> str:
    return cloth(drawing, IVORY, staggered(_ERMINE_TAIL, 17, 10), INK)


def braid(
    drawing: Drawing, width: float, motif: Drawing, thread: str, fill: str = GOLD, gap: float = 1
) -> str:
    """Draw a band with a motif repeated along it. `gap` is in widths of the band."""
    strip = ribbon(drawing, width)
    ornament = inside(strip, row(drawing, max(6, width * gap), motif, width / 8))
    return shape(strip, fill, 0.8) + flat(ornament, thread)
