"""This module draws the game's name in the Marquee letters."""

from assets.svg.alphabet import LETTERS, THIN
from assets.svg.elements import document, group, path, placed
from assets.svg.symbols import suit_shape

_METAL = (
    '<linearGradient id="metal" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="80">'
    '<stop offset="0%" stop-color="#fffbe0"/><stop offset="40%" stop-color="#f7d77a"/>'
    '<stop offset="72%" stop-color="#cf952c"/><stop offset="100%" stop-color="#f3cf78"/></linearGradient>\n'
)
_GROOVE = "M16 5V75"
_GROOVES = {  # in each letter's thick parts
    "B": _GROOVE,
    "L": _GROOVE,
    "A": "M41.5 5L68 75",
    "C": "M19 12V68",
    "K": _GROOVE + "M41 36L63 75",
    "J": "M46 5V62",
}
_GAP = 7
_TUCKED = {"LA": -3, "AC": -3, "KJ": -4, "JA": -1}


def _word(colour: str, spread: float, groove: str = "") -> str:
    body = ""
    x = 0.0
    name = "BLACKJACK"
    for place, letter in enumerate(name):
        width, thick, thin, _ = LETTERS[letter]
        shape = (
            f'<path d="{thin}" fill="none" stroke="{colour}" stroke-width="{THIN + spread:g}"/>\n'
        )
        shape += path(thick, colour, colour if spread else "", spread)
        if groove:
            shape += path(_GROOVES[letter], stroke=groove, width=1.6)
        body += group(f"translate({x:g} 0)", shape)
        x += width + _GAP + _TUCKED.get(name[place : place + 2], 0)
    return body


def wordmark() -> str:
    word = group("translate(0 5)", _word("#140c03", 5)) + _word("#5a3d10", 3)
    word += _word("url(#metal)", 0, "#6b4812")
    rules = "".join(
        path(f"M{334 + side * 24} {y}H{334 + side * reach}", stroke="#d9b25c", width=1.3)
        for side in (-1, 1)
        for y, reach in ((107, 250), (112, 190))
    )
    spade = placed(334, 109, 0.24, suit_shape("S", "#f0d27f"))
    return document(668, 124, _METAL + group("translate(21 6)", word) + rules + spade)
