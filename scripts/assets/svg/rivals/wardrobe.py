"""This module draws the clothes and expressions that several rivals share."""

from assets.svg.courts.faces import Face, ear
from assets.svg.courts.geometry import Drawing, Line, both, disc, inside, lines, moved, whole
from assets.svg.courts.pen import GILT, flat, ribbon, shape, tapered, wash
from assets.svg.elements import GOLD, INK, IVORY, group
from assets.svg.rivals.medallion import cropped
from assets.svg.rivals.moods import Mood

BROAD = whole("M0 34H14C24 40 42 41 56 47V70H0")
SLIGHT = whole("M0 37H11C20 43 36 43 43 52L48 70H0")
LAPELS = both("M14 32L27 42L23 48L29 50L12 74H2Q13 52 14 32Z")
SHIRT = whole("M0 36H16V70H0")


def garment(drawing: Drawing, fill: str, pattern: Drawing = "", thread: str = GOLD) -> str:
    pieces = cropped(drawing)
    return shape(pieces, fill) + flat(inside(pieces, pattern), thread)


def sprinkled(motif: Drawing, across: int, down: int, scale: float = 1) -> list[Line]:
    """Repeat a motif in staggered rows over the shoulders."""
    return [
        piece
        for rank, y in enumerate(range(36, 70, down))
        for column in range(-56 // across, 56 // across + 1)
        for piece in moved(motif, (column + rank % 2 / 2) * across, y, scale)
    ]


def stripes(gap: int, width: float, splay: float = 1.15) -> list[Line]:
    return ribbon([[(x, 28), (x * splay, 70)] for x in range(-8 * gap, 9 * gap, gap)], width)


def throat(face: Face) -> str:
    """Draw a court card's neck, cropped to the portrait's rim."""
    outline = cropped(face.view.neck)
    shadow = inside(outline, "M-20 0H24L18 24L8 33L-2 35.5L-20 33Z")
    return shape(outline, face.skin.light, 0.8) + flat(shadow, face.skin.shade)


def ears(face: Face, x: float) -> str:
    return ear(face, x) + group("scale(-1 1)", ear(face, x))


def collar(x: float = 0, fill: str = IVORY) -> str:
    return shape(moved(both("M0 41Q10 38 14 31L17 38L10 49Z"), x, 0), fill, 0.8)


def bow_tie(x: float, y: float, size: float, fill: str, spots: str) -> str:
    wings = moved(both("M1-1.5L11-6Q13.4 0 11 6L1 1.5Z"), x, y, size)
    dots = both([*disc(9.4, -2.8, 0.9), *disc(9.4, 2.8, 0.9), *disc(6, 0, 0.9)])
    knot = moved("M-2.2-2.6H2.2Q3 0 2.2 2.6H-2.2Q-3 0-2.2-2.6Z", x, y, size)
    return shape(wings, fill, 0.8) + flat(moved(dots, x, y, size), spots) + shape(knot, fill, 0.7)


def lens(outline: Drawing, frame: str = GOLD) -> str:
    rim = shape(outline, "none", 1.6, INK) + shape(outline, "none", 0.9, frame)
    return wash(outline, 0.1, "#ffffff") + rim


def buttons(*places: tuple[float, float]) -> str:
    return shape([disc(x, y, 2.1)[0] for x, y in places], GILT, 0.5)


def grin(
    face: Face, mood: Mood, x: float, y: float, width: float, depth: float, angle: float = 0
) -> str:
    """Draw an open mouth that covers the face's closed one, unless the mood is worried."""
    if mood is Mood.WORRIED:
        return ""

    def fitted(drawing: Drawing) -> list[Line]:
        sized = [[(a * width / 8, b * depth / 6) for a, b in line] for line in lines(drawing)]
        return moved(sized, x, y, 1, angle)

    mouth = fitted(whole("M0-.6Q4-.6 8-2.4Q6.4 6 0 6"))
    teeth = fitted(whole("M0-.3Q4-.3 7.4-1.8L6.4 1.4Q3.6 3.2 0 3.2"))
    dimples = fitted(both("M7.4-4.4Q10-3.4 10-.4"))
    lips = shape(mouth, "#4a1f1c", 1.3, face.skin.lips)
    return lips + flat(teeth, "#ffffff") + tapered(dimples, face.skin.line, 0.8)


def heavy_lids(face: Face, fill: str) -> str:
    """Draw eyeshadow between the lashes and the brows."""
    top = -face.opening * 1.25 - 0.9
    lid = lines(f"M-5-.2C-3 {top} 2 {top - 0.4} 6-1.2C4-6.8-4-6.6-5-.2")[0]
    return wash(
        [[(x + a * width / 10, b) for a, b in lid] for x, width in face.view.eyes], 0.8, fill
    )
