"""This package draws the twelve court cards. Each suit's module draws its figures' upper halves."""

from assets.svg import elements
from assets.svg.courts import clubs, diamonds, hearts, spades
from assets.svg.courts.encode import UNITS, encoded
from assets.svg.courts.fabrics import LAUREL
from assets.svg.courts.geometry import Drawing, disc, fanned, moved, row
from assets.svg.courts.pen import BRONZE, GILT, SEAM, flat, placed, rule, shape
from assets.svg.elements import DARK_GOLD, GOLD, IVORY, PALE_GOLD
from assets.svg.symbols import suit_shape

_FIGURES = {
    suit: {"J": module.jack, "Q": module.queen, "K": module.king}
    for suit, module in {"S": spades, "H": hearts, "D": diamonds, "C": clubs}.items()
}
# Half of the frame, which steps around a corner index.
_FRAME = "M-1 14H101Q109 14 109 22V222Q109 230 101 230H69Q61 230 61 238V328Q61 336 53 336H-1"
_CARD_EDGE = "M0 .6H107.4C116.8.6 124.4 8.2 124.4 17.6V332.4C124.4 341.8 116.8 349.4 107.4 349.4H0"
PAPER = ("#fffdf6", "#f3ebd7")
PAPER_EDGE = "#b9ad92"
_PAINTS = (
    '<defs><linearGradient id="gilt" x1="0%" y1="0%" x2="100%" y2="100%">'
    f'<stop offset="0%" stop-color="{PALE_GOLD}"/><stop offset="50%" stop-color="{GOLD}"/>'
    '<stop offset="100%" stop-color="#bd8c2c"/></linearGradient>'
    '<linearGradient id="paper" gradientUnits="userSpaceOnUse" x1="-970" y1="-1550" x2="970" y2="1550">'
    f'<stop offset="0%" stop-color="{PAPER[0]}"/><stop offset="100%" stop-color="{PAPER[1]}"/>'
    "</linearGradient>"
    '<radialGradient id="blush" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="75">'
    '<stop offset="0%" stop-color="#d9524a" stop-opacity="0.3"/>'
    '<stop offset="100%" stop-color="#d9524a" stop-opacity="0"/></radialGradient></defs>\n'
)


def _twice(body: str) -> str:
    return body + placed(0, 0, 1, body, 180)


def _halo() -> str:
    rays = moved(fanned("M0-26L.55-51H-.55Z", range(-120, 121, 8)), 0, 76)
    return shape(disc(0, 76, 55), PALE_GOLD, 1.1, DARK_GOLD) + flat(rays, GOLD)


def _strip(reach: float) -> Drawing:
    return [[(x, y - 175 + reach) for x, y in SEAM] + [(x, y - 175 - reach) for x, y in SEAM[::-1]]]


def _sash(colour: str) -> str:
    """Draw the sash that hides the seam between the two halves, centred on the origin."""
    wreath = row("M104 16.7L22 3.5", 7.4, LAUREL)
    sash = shape(_strip(7), GOLD) + shape(_strip(4.5), colour, 0.6)
    medal = shape(disc(0, 0, 19), GILT) + shape(disc(0, 0, 14.5), IVORY, 0.7)
    beads = flat(fanned(disc(0, 16.8, 1), range(0, 360, 30)), BRONZE)
    return sash + flat(wreath + moved(wreath, 0, 0, 1, 180), PALE_GOLD) + medal + beads


def _paper(tint: str) -> str:
    """Draw the card's paper. Its margin is in halves, as the rasteriser is slow on wide shapes."""
    edge, frame = (moved(half, 0, -175)[0] for half in (_CARD_EDGE, _FRAME))
    field = frame + moved([frame], 0, 0, 1, 180)[0]
    # The halves overlap each other and the field, so that no hairline of table shows through.
    margin = [(-2, edge[0][1]), *edge, (-2, edge[-1][1]), *moved([frame[::-1]], -2, 0, 0.99)[0]]
    paper = "".join(
        elements.path(encoded(half, closed=True), "url(#paper)")
        for half in (margin, moved([margin], 0, 0, 1, 180)[0])
    )
    return (
        paper
        + elements.path(encoded(field, closed=True), tint)
        + _twice(rule([edge], PAPER_EDGE, 1.2))
    )


def court(rank: str, suit: str, main: str, second: str, tint: str) -> str:
    """Draw all of a court card except its corner indices."""
    figure = placed(0, -175, 1, _halo() + _FIGURES[suit][rank](main, second))
    frame = _twice(rule(moved(_FRAME, 0, -175), DARK_GOLD, 1.4))
    body = f'<g stroke-miterlimit="2">\n{_paper(tint)}{_twice(figure)}{_sash(second)}{frame}</g>\n'
    pip = elements.placed(125, 175, 0.2, suit_shape(suit, main))
    return _PAINTS + elements.placed(125, 175, 1 / UNITS, body) + pip
