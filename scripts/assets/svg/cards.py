"""This module draws the 52 card faces, the standard back and the game's icon."""

from collections.abc import Sequence

from assets.svg.courts import PAPER, PAPER_EDGE, court
from assets.svg.elements import (
    DARK_GOLD,
    GOLD,
    IVORY,
    PALE_GOLD,
    around,
    circle,
    document,
    double_headed,
    gradient,
    mirrored,
    path,
    placed,
    rect,
)
from assets.svg.symbols import index_shape, suit_shape
from game.ui.pieces.colours import SUIT_COLOURS

_LEFT, _MIDDLE, _RIGHT = 88, 125, 162
_CORNERS = [(x, y) for x in (_LEFT, _RIGHT) for y in (64, 286)]
_SIX = [*_CORNERS, (_LEFT, 175), (_RIGHT, 175)]
_EIGHT_IN_COLUMNS = [*_CORNERS, *((x, y) for x in (_LEFT, _RIGHT) for y in (138, 212))]
PIPS: dict[str, Sequence[tuple[float, float]]] = {
    "2": [(_MIDDLE, 64), (_MIDDLE, 286)],
    "3": [(_MIDDLE, 64), (_MIDDLE, 175), (_MIDDLE, 286)],
    "4": _CORNERS,
    "5": [*_CORNERS, (_MIDDLE, 175)],
    "6": _SIX,
    "7": [*_SIX, (_MIDDLE, 119.5)],
    "8": [*_SIX, (_MIDDLE, 119.5), (_MIDDLE, 230.5)],
    "9": [*_EIGHT_IN_COLUMNS, (_MIDDLE, 175)],
    "T": [*_EIGHT_IN_COLUMNS, (_MIDDLE, 101), (_MIDDLE, 249)],
}
_WINE = "#8a2233"
_DARK_WINE = "#5e1422"


def on_paper(body: str) -> str:
    paper = gradient("paper", *PAPER) + rect(
        (0.6, 0.6, 248.8, 348.8), 17, "url(#paper)", PAPER_EDGE, 1.2
    )
    return document(250, 350, paper + body)


def face(rank: str, suit: str) -> str:
    main, second, tint = SUIT_COLOURS[suit]
    pip = suit_shape(suit, main)
    corner = placed(32, 40, 1, index_shape(rank, main)) + placed(32, 91.5, 0.37, pip)
    if rank in PIPS:
        size = 0.4 if rank in "9T" else 0.46  # four rows need more space between them
        body = "".join(placed(x, y, size, pip, 180 if y > 175 else 0) for x, y in PIPS[rank])
    elif rank != "A":
        return document(250, 350, court(rank, suit, main, second, tint) + double_headed(corner))
    elif suit == "S":
        body = placed(125, 175, 1, emblem(main, GOLD))
    else:
        body = circle(125, 175, 70, stroke=GOLD, width=1.2) + placed(125, 175, 0.95, pip)
        body += around(125, 175, range(0, 360, 90), placed(0, -70, 0.11, suit_shape("D", GOLD)))
    return on_paper(double_headed(corner) + body)


def emblem(colour: str, trim: str, outlined: bool = False) -> str:
    """Draw the ornamented spade, about 200 across and centred on the origin."""
    rays = around(0, 0, range(0, 360, 10), path("M0-86V-92", stroke=trim, width=1.4))
    rays += around(0, 0, range(0, 360, 90), placed(0, -94, 0.2, suit_shape("D", trim)))
    inline = path(
        "M0-55C14-33 52-14 52 15C52 38 20 42 6 18M0-55C-14-33-52-14-52 15C-52 38-20 42-6 18",
        stroke=trim,
        width=1.8,
    )
    star = around(0, -4, range(0, 360, 90), path("M0-26L5-5L0 0L-5-5Z", trim))
    star += around(0, -4, range(45, 360, 90), path("M0-16L3-5L0 0L-3-5Z", trim))
    star += circle(0, -4, 3.5, colour, trim, 1.2)
    curl = "M{0}44 12C{0}44 30 {0}22 31 {0}22 19C{0}22 11 {0}33 11 {0}33 18"
    star += "".join(path(curl.format(side), stroke=trim, width=1.8) for side in "+-")
    body = f'<g stroke="{trim if outlined else "none"}" stroke-width="1.6">{suit_shape("S", colour)}</g>'
    spade = placed(0, 0, 1.34, body) + inline + star
    return circle(0, 0, 82, stroke=trim, width=1.4) + rays + placed(0, -3, 1, spade)


def back() -> str:
    field = gradient("wine", _WINE, _DARK_WINE) + rect((11, 11, 228, 328), 10, "url(#wine)")
    lattice = "".join(
        path(f"M{x} {y - 15}l12.5 15l-12.5 15l-12.5-15Z", stroke="#b0605a", width=0.9)
        + circle(x, y, 1.7, GOLD)
        for x in range(50, 201, 25)
        for y in range(55, 296, 30)
    )
    frame = rect((19, 19, 212, 312), 6, stroke=GOLD, width=2) + rect(
        (26, 26, 198, 298), 3, stroke=DARK_GOLD, width=1
    )
    fan = path("M26 26H62A36 36 0 0 1 26 62Z", _DARK_WINE, GOLD, 1.4)
    fan += around(26, 26, (-18, -45, -72), path("M0 5Q-5 18 0 31Q5 18 0 5Z", GOLD))
    rosette = path("M125 78L196 175L125 272L54 175Z", _DARK_WINE, GOLD, 2)
    rosette += circle(125, 175, 55, _DARK_WINE, GOLD, 2) + circle(
        125, 175, 49, stroke=DARK_GOLD, width=1
    )
    rosette += around(
        125, 175, range(15, 360, 30), path("M0-14Q-6-28 0-40Q6-28 0-14Z", _WINE, GOLD, 1)
    )
    rosette += around(125, 175, range(0, 360, 30), path("M0-12Q-6-30 0-46Q6-30 0-12Z", GOLD))
    rosette += circle(125, 175, 12, _DARK_WINE, PALE_GOLD) + circle(125, 175, 4, IVORY)
    rosette += double_headed(placed(125, 105, 0.17, suit_shape("S", PALE_GOLD)))
    return on_paper(field + lattice + frame + double_headed(mirrored(fan)) + rosette)


def icon() -> str:
    tile = gradient("felt", "#22805a", "#0b3a29") + rect(
        (8, 8, 240, 240), 52, "url(#felt)", GOLD, 7
    )

    def small_card(body: str) -> str:
        return (
            rect((-56, -76, 116, 160), 13, "#062017")
            + rect((-57, -80, 114, 160), 12, IVORY, "#b9ad92")
            + body
        )

    red, black = SUIT_COLOURS["H"][0], SUIT_COLOURS["S"][0]
    jack = small_card(
        placed(-33, -49, 0.72, index_shape("J", red)) + placed(-33, -10, 0.28, suit_shape("H", red))
    )
    ace = small_card(
        placed(-33, -52, 0.62, index_shape("A", black))
        + placed(4, 14, 0.86, suit_shape("S", black))
    )
    return document(256, 256, tile + placed(100, 128, 1, jack, -13) + placed(152, 130, 1, ace, 9))
