"""This module defines the shared colours, type and spacing. Sizes are points of an 800 by 600 page."""

from typing import NamedTuple

Colour = str  # "#rrggbb", or "#rrggbbaa"

PAGE = (800, 600)
GAP = 8
MARGIN = 2 * GAP
RADIUS = 8
BAR_HEIGHT = 38
BUTTON_HEIGHT = 44

WHITE = "#ffffff"
BLACK = "#000000"
ENGRAVING = "#2a1a06"  # lines cut into brass, and its dark edge
RIM_EDGE = "#1a0d05"  # the darker line around a plate or a button
SHADOW = "#000000a6"  # a picture that is see-through already blits faster than a faded one
IVORY = "#f7f0dd"
MUTED = "#c4bda9"
FAINT = "#9a9688"
BRASS = "#e2bd6b"
LETTERING = "#f0d89c"
DARK_BRASS = "#8c7038"
INK = "#1b1710"
GOOD = "#8fe0a8"
BAD = "#ffa396"
COOL = "#9ccbf5"
WELL = "#0e1312"
RULE = "#39433f"
STRIPE = "#ffffff0a"
DUSK = "#6c645c"  # darkens the screen behind a dialog
OUTLINE = "#b39559"  # of anything that can be pressed
HALO = "#ffe08a"
BEZEL = ("#f8e6ac", "#d2ab55", "#8a6a2c", "#8a6a2c", "#b18a3e", "#d9b562")
PAPER = ("#fbf5e3", "#eadfc2")
PAPER_INK = "#2a2318"
PAPER_MUTED = "#62573f"
PAPER_GOOD = "#14632f"
PAPER_BAD = "#a3231f"
WINE = ("#8a2233", "#5e1422")
WINE_HOVER = ("#a32b3f", "#731a2a")
SHEET = ("#1d2c28", "#0d1412")
PANEL = ("#14201dec", "#0a100fec")
BUTTON = ("#24403a", "#12211e")
BUTTON_HOVER = ("#325850", "#1c332e")
BUTTON_PRESSED = ("#0f1b19", "#1a2e2a")
BUTTON_DIMMED = ("#161815", "#161815")
QUIET = ("#0a0f0e", "#060908")
CHOSEN = ("#54431a", "#33280e")
PRIMARY = ("#fbe7a8", "#cf9f42")
PRIMARY_HOVER = ("#fff3c6", "#e2b558")
PRIMARY_PRESSED = ("#bb913f", "#d9b15a")
# Each metal is a gradient, from top to bottom.
GOLD = ("#fffbe0", "#f7d77a", "#d9a032", "#f3cf78")
SILVER = ("#ffffff", "#ece7d8", "#b9b4a4", "#e0dbcb")
BONE = ("#fffdf4", "#f2ead6", "#cfc3a6", "#e8dfc8")


class Felt(NamedTuple):
    lit: Colour
    dark: Colour


FELTS = {
    "red": Felt("#7c2434", "#2c0a12"),
    "blue": Felt("#1f568a", "#091c33"),
    "green": Felt("#15683f", "#052718"),
    "purple": Felt("#55397f", "#1b112e"),
    "teal": Felt("#0f6068", "#032327"),
    "brown": Felt("#664524", "#24160a"),
    "olive": Felt("#4a5c20", "#182008"),
    "navy": Felt("#2b3f86", "#0c1232"),
    "slate": Felt("#3f5262", "#121a21"),
    "rust": Felt("#853d17", "#301306"),
    "crimson": Felt("#8f1c22", "#33070a"),
    "plum": Felt("#6f2a5e", "#270c21"),
    "forest": Felt("#25552b", "#0a1d0d"),
    "charcoal": Felt("#43433f", "#141413"),
    "rose": Felt("#87394f", "#2f111a"),
    "ocean": Felt("#135f7e", "#04202d"),
}
PRIZE_FELTS = {
    "midnight": Felt("#1d2448", "#050612"),
    "lagoon": Felt("#08665c", "#01241f"),
    "amethyst": Felt("#642f96", "#200a36"),
}


def felt(colour: str) -> Felt:
    """Return the felt of this name, or green, since a table's file may name one that this version lacks."""
    return FELTS.get(colour) or PRIZE_FELTS.get(colour) or FELTS["green"]


class Type(NamedTuple):
    face: str
    size: float


SMALLEST = 13
SMALL = Type("SansPro-Regular", 13)
SMALL_BOLD = Type("SansPro-Semibold", 13)
BODY = Type("SansPro-Regular", 15)
BOLD = Type("SansPro-Semibold", 15)
FIGURE = Type("SansPro-Semibold", 22)
LARGE = Type("SansPro-Regular", 18)
LABEL = Type("SansPro-Bold", 17)
FELT_SMALL = Type("SerifPro-Semibold", 13)
HEADING = Type("SerifPro-Semibold", 18)
TITLE = Type("SerifPro-Semibold", 26)
DISPLAY = Type("SerifPro-Black", 40)
MARQUEE = Type("Marquee", 40)  # our own, with capitals, figures and a few marks
