"""The game's name, in thick and thin strokes of our own."""

from art.marks import suit_shape
from art.svg import document, group, path, placed

_METAL = (
    '<linearGradient id="metal" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="80">'
    '<stop offset="0%" stop-color="#fffbe0"/><stop offset="40%" stop-color="#f7d77a"/>'
    '<stop offset="72%" stop-color="#cf952c"/><stop offset="100%" stop-color="#f3cf78"/></linearGradient>\n'
)
_STEM, _GROOVE = "M0 0H22V80H0Z", "M16 5V75"
# Each letter is 80 high: its width, its thick parts, its thin strokes, and the groove in its stem.
_LETTERS = {
    "B": (
        60,
        _STEM,
        "M20 2.5H34A15 15 0 0 1 34 32.5H20M20 32.5H35A22.5 22.5 0 0 1 35 77.5H20",
        _GROOVE,
    ),
    "L": (52, _STEM, "M20 77.5H52", _GROOVE),
    "A": (76, "M24 0H46L76 80H53Z", "M29 4L2.6 79.2M11 57H48", "M41.5 5L68 75"),
    "C": (66, "M25 2.8A40.5 40.5 0 0 0 25 77.2Z", "M64.5 11A38.5 38.5 0 1 0 64.5 69", "M19 12V68"),
    "K": (70, _STEM + "M28 38L41 25L72 80H50Z", "M21 47L62 1.5", _GROOVE + "M41 36L63 75"),
    "J": (52, "M30 0H52V54Q52 78 30 81Z", "M2.5 55A23.5 23.5 0 0 0 49.5 55", "M46 5V62"),
}
_GAP = 7
_TUCKED = {"LA": -3, "AC": -3, "KJ": -4, "JA": -1}


def _word(colour: str, spread: float, groove: str = "") -> str:
    body, x, name = "", 0.0, "BLACKJACK"
    for place, letter in enumerate(name):
        width, thick, thin, line = _LETTERS[letter]
        shape = f'<path d="{thin}" fill="none" stroke="{colour}" stroke-width="{5 + spread:g}"/>\n'
        shape += path(thick, colour, colour if spread else "", spread)
        if groove:
            shape += path(line, stroke=groove, width=1.6)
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
