"""This module defines the colours of suits, chips, moves and results."""

from functools import cache

from game.ui.graphics import theme

SIGN_COLOURS = {1: theme.GOOD, 0: theme.IVORY, -1: theme.BAD}

# A suit's pips, and its court cards' second colour and backdrop.
SUIT_COLOURS = {
    "S": ("#1c1d2b", "#3f68a8", "#e9edf0"),
    "H": ("#c4202f", "#27365f", "#f9e9df"),
    "D": ("#c5212e", "#7c3a1c", "#faedd6"),
    "C": ("#1c1e2a", "#2e7d72", "#e7efe2"),
}
FOUR_COLOUR = {"D": "#1660c4", "C": "#13753a"}

# A back's field, its dark parts and its lattice.
USUAL_BACK = ("#8a2233", "#5e1422", "#b0605a")
CARD_BACKS = {
    "sapphire": ("#24509b", "#132c5e", "#5f86c8"),
    "emerald": ("#17714c", "#0a422b", "#55a582"),
    "onyx": ("#26252b", "#0b0a0d", "#8a6f35"),
}
CUT_CARD = ("#e3b23c", "#8f6a14")
CHIP_TILT = 0.7  # the height of a lying chip's face, to its width
# A chip's body, edge spots and side.
CHIP_COLOURS = {
    "change": ("#e9a3b4", "#fff7ee", "#b87486"),
    "tally-win": ("#1c7f49", "#fff7ee", "#115631"),
    "tally-loss": ("#c22a32", "#fff7ee", "#8c1a22"),
    "tally-push": ("#8d949c", "#fff7ee", "#5f656c"),
    "1": ("#f2ecdc", "#2f5fa8", "#c4bba4"),
    "5": ("#c22a32", "#fff7ee", "#8c1a22"),
    "25": ("#1c7f49", "#fff7ee", "#115631"),
    "100": ("#34353f", "#f3e6c4", "#23232b"),
    "500": ("#6f3fa6", "#fff7ee", "#4a2873"),
    "2500": ("#e7b92f", "#3a2c10", "#ad8617"),
    "10000": ("#d96a22", "#fff7ee", "#9c4712"),
    "50000": ("#4aa8d8", "#fff7ee", "#2b7399"),
    "250000": ("#8d949c", "#5e1422", "#5f656c"),
}

# The enamel of each move's button, from its top to its foot.
MOVE_ENAMELS = {
    "hit": ("#23824e", "#0d4426"),
    "stand": ("#b0303c", "#5e111b"),
    "double": ("#2d62a0", "#142f54"),
    "split": ("#6a4799", "#331f50"),
    "surrender": ("#a8601a", "#5c2f08"),
}


@cache
def deck_inks(four_colour: bool, back: str = "") -> tuple[tuple[str, str], ...]:
    """Return each ink that the chosen deck replaces, with the one that takes its place."""
    suits = [(SUIT_COLOURS[suit][0], ink) for suit, ink in FOUR_COLOUR.items() if four_colour]
    return (*suits, *zip(USUAL_BACK, CARD_BACKS.get(back, ()), strict=False))


def back_of(inks: tuple[tuple[str, str], ...]) -> str:
    """Return the name of the card back's picture that goes with a deck's inks."""
    field = dict(inks).get(USUAL_BACK[0])
    return next((name for name, colours in CARD_BACKS.items() if colours[0] == field), "back")
