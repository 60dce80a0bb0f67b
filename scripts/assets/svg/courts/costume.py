"""This module draws the pieces of costume that several court cards share."""

from assets.svg.courts.geometry import Drawing, both, disc, moved, row, whole
from assets.svg.courts.pen import GILT, flat, ribbon, shape
from assets.svg.elements import GOLD, IVORY

# A queen's shoulders slope, and are narrower.
PUFFS = both("M54 133C68 130 80 138 86 149C92 160 93 176 93 200H50C46 170 46 148 54 133Z")
SLEEVES = both("M58 128C72 124 86 131 92 142C99 154 101 176 101 200H52C48 170 49 144 58 128Z")
# The bodice stops at the sleeves, since a pattern hidden under them would still be rasterised.
BODICE = whole("M0 148Q24 146 32 127L55 133L50 150V200H0")
MANTLE = both("M46 125C58 127 70 129 80 135C94 143 100 160 101 200H36Z")
DOUBLET = whole("M0 117H17C30 123 44 125 59 128L53 150V200H0")

FLEUR = whole("M0-17Q5.4-11 2-5.6C7-11 11-4 6.6-1.6Q5-4 2.4-2L3.6 3H0")


def circlet(stones: str, reach: float = 23, y: float = -17, height: float = 6.4) -> str:
    """Draw the jewelled band of a crown, in the head's units."""
    rim = ribbon(f"M{-reach} {y + 1}Q0 {y - 4} {reach} {y + 1}", height)
    middle = f"M{4 - reach} {y + 0.2}Q0 {y - 3.4} {reach - 4} {y + 0.2}"
    gap = (2 * reach - 8) / 4
    jewels = flat(row(middle, gap, "M-3.2 0L0-2.4L3.2 0L0 2.4Z"), stones)
    seeds = row(middle, gap, disc(gap / 2, 0, 1.2))[:-1]
    return shape(rim, GILT, 0.8) + jewels + flat(seeds, IVORY)


def finials(motif: Drawing, *places: tuple[float, float, float, float]) -> Drawing:
    """Place the motif at each (x, y, scale, angle), and mirror those that are off the middle."""
    return [line for at in places for line in (both if at[0] else list)(moved(motif, *at))]


def chain(along: str, stones: str) -> str:
    links = shape(row(along, 10, "M-5.6 0L0-4.6L5.6 0L0 4.6Z"), GOLD, 0.7)
    return links + flat(row(along, 10, "M-2.6 0L0-2.2L2.6 0L0 2.2Z"), stones)
