"""This module lists the cards and chips on the lobby's tables. Tests import it without Blender."""

# For each felt: the player's hand, and the chips beside it.
SCENES = {
    "red": ("AH KC", ("5", "25")),
    "blue": ("QD KS", ()),
    "green": ("JH AS", ("100", "500")),
}
