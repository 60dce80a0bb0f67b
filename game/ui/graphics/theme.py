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
    "aces-high": Felt("#7c2434", "#2c0a12"),
    "classic": Felt("#1f568a", "#091c33"),
    "casino": Felt("#15683f", "#052718"),
    "house": Felt("#55397f", "#1b112e"),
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

# A suit's pips, and its court cards' second colour and backdrop.
SUIT_COLOURS = {
    "S": ("#1c1d2b", "#3f68a8", "#e9edf0"),
    "H": ("#c4202f", "#27365f", "#f9e9df"),
    "D": ("#c5212e", "#7c3a1c", "#faedd6"),
    "C": ("#1c1e2a", "#2e7d72", "#e7efe2"),
}
FOUR_COLOUR = {"D": "#1660c4", "C": "#13753a"}

# A chip's body, edge spots and side.
CHIP_COLOURS = {
    "change": ("#e9a3b4", "#fff7ee", "#b87486"),
    "1": ("#f2ecdc", "#2f5fa8", "#c4bba4"),
    "5": ("#c22a32", "#fff7ee", "#8c1a22"),
    "25": ("#1c7f49", "#fff7ee", "#115631"),
    "100": ("#2b2b31", "#f3e6c4", "#161619"),
    "500": ("#6f3fa6", "#fff7ee", "#4a2873"),
    "2500": ("#e7b92f", "#3a2c10", "#ad8617"),
    "10000": ("#d96a22", "#fff7ee", "#9c4712"),
    "50000": ("#4aa8d8", "#fff7ee", "#2b7399"),
    "250000": ("#8d949c", "#5e1422", "#5f656c"),
}

ACTION_COLOURS = {
    "hit": "#e9e2cd",
    "stand": "#e8c15a",
    "double": "#7fcf9a",
    "split": "#8dbdf0",
    "surrender": "#f09a8c",
}
