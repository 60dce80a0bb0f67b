"""The suits and the corner indices, as shapes: the rasteriser draws no text."""

from art.svg import circle, path

# Each suit fits a square of 100 around the origin.
_STEM = "M-3 12C-3 32-8 43-19 50H19C8 43 3 32 3 12Z"
_SUITS = {
    "S": "M0-52C12-30 45-14 45 12C45 35 17 41 3 23C4 36 9 44 19 50H-19C-9 44-4 36-3 23"
    "C-17 41-45 35-45 12C-45-14-12-30 0-52Z",
    "H": "M0 49C-11 27-47 6-47-21C-47-52-8-56 0-25C8-56 47-52 47-21C47 6 11 27 0 49Z",
    "D": "M0-53Q17-23 41 0Q17 23 0 53Q-17 23-41 0Q-17-23 0-53Z",
    "C": "M0-14L16 12L0 18L-16 12Z",
}

# Each index is a pen stroke, 44 high, centred on the origin.
_INDICES = {
    "A": "M-15 22L0-22L15 22M-10 9H10",
    "2": "M-13-11C-12-26 13-26 13-10C13 2-6 9-13 22H14",
    "3": "M-12-22H12L-2-5C19-7 19 22-1 22Q-10 22-14 15",
    "4": "M7 22V-22L-15 10H16",
    "5": "M12-22H-9L-12-2C2-11 14-3 14 8C14 24-7 26-13 16",
    "6": "M7-22C-6-18-14-5-14 8C-14 27 14 27 14 8C14-9-10-9-14 6",
    "7": "M-14-22H14Q0-3-4 22",
    "8": "M0-3C-16-3-16-22 0-22C16-22 16-3 0-3C-19-3-19 22 0 22C19 22 19-3 0-3Z",
    "9": "M-7 22C6 18 14 5 14-8C14-27-14-27-14-8C-14 9 10 9 14-6",
    "T": "M-20-17L-13-22V22M9-22C-5-22-5 22 9 22C23 22 23-22 9-22Z",
    "J": "M-1-22H10V9C10 26-12 26-13 11",
    "Q": "M0-22C-20-22-20 21 0 21C20 21 20-22 0-22ZM2 9L15 25",
    "K": "M-12-22V22M13-22L-12 6M-3-3L14 22",
}


def suit_shape(suit: str, colour: str) -> str:
    shape = path(_SUITS[suit], colour)
    if suit == "C":
        shape += path(_STEM, colour)
        shape += "".join(circle(x, y, 23, colour) for x, y in ((0, -27), (-26, 13), (26, 13)))
    return shape


def index_shape(rank: str, colour: str) -> str:
    return path(_INDICES[rank], stroke=colour, width=7.2)
