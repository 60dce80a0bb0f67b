"""This module draws the card backs that are won as prizes."""

from assets.svg.elements import (
    DARK_GOLD,
    GOLD,
    PALE_GOLD,
    around,
    circle,
    double_headed,
    gradient,
    mirrored,
    path,
    placed,
    rect,
)
from assets.svg.symbols import suit_shape
from game.ui.pieces.colours import CARD_BACKS

_STAR = "M0-10L2.2-2.2L10 0L2.2 2.2L0 10L-2.2 2.2L-10 0L-2.2-2.2Z"


def _night(field: str, dark: str, line: str) -> str:
    """Draw the moon within the rings of a star chart."""
    stars = ((50, 52, 1.3), (84, 40, 0.6), (125, 50, 1.9), (44, 92, 0.7), (82, 76, 0.9))
    sky = "".join(placed(x, y, size, path(_STAR, PALE_GOLD)) for x, y, size in stars)
    rings = circle(125, 175, 88, dark, GOLD, 2) + circle(125, 175, 76, field, GOLD, 1)
    rings += around(125, 175, range(0, 360, 6), path("M0-77V-87", stroke=line, width=1.4))
    rings += around(125, 175, range(0, 360, 30), circle(0, -82, 3.4, GOLD))
    moon = path("M14-60A61 61 0 1 0 52 33A50 50 0 0 1 14-60Z", GOLD, PALE_GOLD, 1.5)
    moon += placed(24, -12, 2.4, path(_STAR, PALE_GOLD))
    return double_headed(mirrored(sky)) + rings + placed(125, 175, 1, moon)


def _peacock(field: str, dark: str, line: str) -> str:
    def feather(reach: float) -> str:
        vane = f"M0 0C-8 {-reach / 2} -30 {10 - reach} 0 {-reach - 10}C30 {10 - reach} 8 {-reach / 2} 0 0Z"
        eye = circle(0, 16 - reach, 9, GOLD) + circle(0, 18 - reach, 5.6, "#123a70")
        return (
            path(vane, dark, GOLD, 1.6) + path(f"M0 0V{28 - reach}", stroke=line, width=1.4) + eye
        )

    feathers = ((-72, 86), (72, 86), (-48, 104), (48, 104), (-24, 124), (24, 124), (0, 134))
    tail = "".join(placed(125, 175, 1, feather(reach), turn) for turn, reach in feathers)
    boss = circle(125, 175, 25, field, GOLD, 3) + placed(125, 175, 1.7, path(_STAR, PALE_GOLD))
    return double_headed(tail) + boss


def _tower(field: str, dark: str, line: str) -> str:
    """Draw a stepped spire with the sun behind it."""
    rays = "".join(
        path(f"M125 175L{x} {y}", stroke=DARK_GOLD, width=1.6)
        for x, y in [*((x, 26) for x in range(26, 125, 22)), *((26, y) for y in range(52, 176, 24))]
    )
    steps = "".join(
        path(
            f"M{125 - half} 175V{top + 16}L125 {top - half / 3:g}L{125 + half} {top + 16}V175",
            fill,
            GOLD,
            2,
        )
        for half, top, fill in ((62, 116, dark), (44, 86, line), (28, 60, dark), (12, 36, GOLD))
    )
    boss = path("M125 128L172 175L125 222L78 175Z", dark, PALE_GOLD, 3)
    boss += placed(125, 174, 0.42, suit_shape("S", PALE_GOLD))
    return double_headed(mirrored(rays)) + double_headed(steps) + boss


def prize_backs() -> dict[str, str]:
    """Return the design of each prize back by its name, without the paper under it."""
    designs = {"sapphire": _night, "emerald": _peacock, "onyx": _tower}
    printed = {}
    frame = rect((19, 19, 212, 312), 6, stroke=GOLD, width=2)
    frame += rect((26, 26, 198, 298), 3, stroke=DARK_GOLD, width=1)
    for name, (field, dark, line) in CARD_BACKS.items():
        ground = gradient("field", field, dark) + rect((11, 11, 228, 328), 10, "url(#field)")
        printed[name] = ground + frame + designs[name](field, dark, line)
    return printed
