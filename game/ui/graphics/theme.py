"""One palette, one type scale and one spacing unit. Sizes are points of an 800 by 600 page."""

from typing import NamedTuple

Colour = str  # "#rrggbb", or "#rrggbbaa"

PAGE = (800, 600)
GAP = 8
MARGIN = 2 * GAP
RADIUS = 8
BAR_HEIGHT = 44
BUTTON_HEIGHT = 44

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
GLASS = "#060a09b8"
EDGE = "#ffffff30"
STRIPE = "#ffffff0a"
SHADE = "#040606b4"
LEATHER = ("#1d1512", "#0f0b09")
BUTTON = ("#3b4441", "#272e2c")
BUTTON_HOVER = ("#4d5854", "#353e3b")
BUTTON_PRESSED = ("#1d2321", "#272e2c")
BUTTON_DIMMED = ("#191a18", "#191a18")
PRIMARY = ("#f1d489", "#cfa44c")
PRIMARY_HOVER = ("#fde7a9", "#dfb660")
PRIMARY_PRESSED = ("#bb913f", "#cfa44c")


class Felt(NamedTuple):
    lit: Colour
    dark: Colour


ROOM = Felt("#22352f", "#090e0d")
FELTS = {
    "red": Felt("#7c2434", "#2c0a12"),
    "blue": Felt("#1f568a", "#091c33"),
    "green": Felt("#15683f", "#052718"),
    "purple": Felt("#55397f", "#1b112e"),
}


class Type(NamedTuple):
    face: str
    size: float


TINY = Type("SansPro-Semibold", 11)
SMALL = Type("SansPro-Regular", 13)
SMALL_BOLD = Type("SansPro-Semibold", 13)
BODY = Type("SansPro-Regular", 15)
BOLD = Type("SansPro-Semibold", 15)
FIGURE = Type("SansPro-Semibold", 22)
FELT_SMALL = Type("SerifPro-Regular", 13)
HEADING = Type("SerifPro-Semibold", 18)
TITLE = Type("SerifPro-Semibold", 26)
DISPLAY = Type("SerifPro-Semibold", 52)
