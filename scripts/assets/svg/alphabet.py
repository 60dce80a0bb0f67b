"""This module defines the letters of Marquee, the game's typeface of thick and thin strokes."""

from typing import NamedTuple
from unicodedata import normalize

HEIGHT = 80
THIN = 5


class Letter(NamedTuple):
    """A letter has a width, and an SVG path for each of its two weights of stroke."""

    width: float
    thick: str  # filled
    thin: str = ""  # stroked
    accent: str = ""  # filled


_STEM = "M0 0H22V80H0Z"
_BELLY = "M25 2.8A40.5 40.5 0 0 0 25 77.2Z"
_RING = "M39.5 1.5A38.5 38.5 0 1 0 39.5 78.5A38.5 38.5 0 1 0 39.5 1.5Z"
_SPINE = "M1.5 20C1.5 12 7 5 16 2C13 25 57.5 25 57.5 58C57.5 68 51 75 41 78.5C45 51 1.5 52 1.5 20Z"
_BOWL = "M35 31C48 33 56.5 42 56.5 54C56.5 67 48 77 35 80Z"
_CURL = "C43 31 54 40 54 54C54 69 43 78.5 27 78.5C16 78.5 8 75 2 68"
_DOT = "M9 63L18 72L9 81L0 72Z"
_APOSTROPHE = Letter(15, "M2 0H16L6 27H1Z")

LETTERS = {
    "A": Letter(76, "M24 0H46L76 80H53Z", "M29 4L2.6 79.2M11 57H48"),
    "B": Letter(
        60, _STEM, "M20 2.5H34A15 15 0 0 1 34 32.5H20M20 32.5H35A22.5 22.5 0 0 1 35 77.5H20"
    ),
    "C": Letter(66, _BELLY, "M64.5 11A38.5 38.5 0 1 0 64.5 69"),
    "D": Letter(70, _STEM, "M20 2.5H30A37.5 37.5 0 0 1 30 77.5H20"),
    "E": Letter(54, _STEM, "M20 2.5H54M20 32.5H49M20 77.5H54"),
    "F": Letter(51, _STEM, "M20 2.5H53M20 35H48"),
    "G": Letter(74, _BELLY, "M64.5 11A38.5 38.5 0 1 0 70.5 62.5V44H44"),
    "H": Letter(64, _STEM, "M20 35H61M61.5 0V80"),
    "I": Letter(22, _STEM),
    "J": Letter(52, "M30 0H52V54Q52 78 30 81Z", "M2.5 55A23.5 23.5 0 0 0 49.5 55"),
    "K": Letter(70, _STEM + "M28 38L41 25L72 80H50Z", "M21 47L62 1.5"),
    "L": Letter(52, _STEM, "M20 77.5H52"),
    "M": Letter(88, "M0 0H22L45 58L37 80H33ZM66 0H88V80H66Z", "M2.5 0V80M35 79L68 0"),
    "N": Letter(66, "M0 0H24L66 72V80H46Z", "M2.5 0V80M63.5 0V80"),
    "O": Letter(79, _BELLY, _RING),
    "P": Letter(60, _STEM, "M20 2.5H35A22.5 22.5 0 0 1 35 47.5H20"),
    "Q": Letter(80, _BELLY + "M38 54H56L82 88H62Z", _RING),
    "R": Letter(66, _STEM + "M25 44H46L68 80H46Z", "M20 2.5H37A20.5 20.5 0 0 1 37 43.5H20"),
    "S": Letter(
        58,
        _SPINE,
        "M52 10C45 4 37 1.5 28 1.5C14 1.5 4 9 4 20M2 67C9 75 18 78.5 29 78.5C44 78.5 55 70 55 58",
    ),
    "T": Letter(62, "M20 0H42V80H20Z", "M0 2.5H62"),
    "U": Letter(64, "M0 0H22V79C9 76 0 65 0 49Z", "M2.5 0V49A29.5 29.5 0 0 0 61.5 49V0"),
    "V": Letter(72, "M0 0H23L47 64L41 80H30Z", "M38 81L70 -2"),
    "W": Letter(
        108, "M0 0H22L40 62L34 80H23ZM42 0H64L83 62L77 80H66Z", "M31 82L54 12M74 82L106 -3"
    ),
    "X": Letter(70, "M1 0H25L70 80H46Z", "M66 -3L2 83"),
    "Y": Letter(70, "M0 0H24L47 43V80H25V47Z", "M43 46L69 -3"),
    "Z": Letter(62, "M38 0H62L24 80H0Z", "M4 2.5H50M12 77.5H61"),
    "0": Letter(
        62,
        "M22 3.5A28.5 38.5 0 0 0 22 76.5Z",
        "M31 1.5A28.5 38.5 0 1 0 31 78.5A28.5 38.5 0 1 0 31 1.5Z",
    ),
    "1": Letter(38, "M15 0H37V80H15Z", "M19 1.5L0 15"),
    "2": Letter(
        57,
        "M35 0C47 3 55 11 55 23C55 42 37 56 25 77H0C14 56 35 46 35 22Z",
        "M3 20C5 9 14 1.5 28 1.5C42 1.5 52 10 52 22M0 77.5H57",
    ),
    "3": Letter(57, "M33 0H55L34 32L14 33.5Z" + _BOWL, "M4 2.5H45M18 31H27" + _CURL),
    "4": Letter(64, "M34 0H55V80H34Z", "M38 1L4 58.5H64"),
    "5": Letter(57, "M10 0H53V14H8Z" + _BOWL, "M12.3 2L7.5 37C14 33 20 31 27 31" + _CURL),
    "6": Letter(
        60,
        "M22 9C8 18 1 34 1 52C1 66 9 77 22 80Z",
        "M49 2C22 2 4 24 4 52M32 30A25.5 24.2 0 1 0 32 78.5A25.5 24.2 0 1 0 32 30Z",
    ),
    "7": Letter(56, "M36 0H58L30 80H7Z", "M0 2.5H50"),
    "8": Letter(
        59,
        _SPINE,
        "M28 1.5A23 18 0 1 0 28 37.5A23 18 0 1 0 28 1.5Z"
        "M29 37A26.5 20.8 0 1 0 29 78.5A26.5 20.8 0 1 0 29 37Z",
    ),
    "9": Letter(
        60,
        "M38 71C52 62 59 46 59 28C59 14 51 3 38 0Z",
        "M11 78C38 78 56 56 56 28M28 50A25.5 24.2 0 1 0 28 1.5A25.5 24.2 0 1 0 28 50Z",
    ),
    "+": Letter(46, "M0 35H46V46H0ZM17.5 17H28.5V64H17.5Z"),
    "−": Letter(42, "M0 35H42V46H0Z"),
    "-": Letter(26, "M0 42H26V51H0Z"),
    "%": Letter(
        76,
        "M12 2A16 18 0 0 0 12 38ZM54 42A16 18 0 0 0 54 78Z",
        "M17 2A15 18 0 1 0 17 38A15 18 0 1 0 17 2ZM59 42A15 18 0 1 0 59 78A15 18 0 1 0 59 42ZM59 1L17 79",
    ),
    ".": Letter(18, _DOT),
    ",": Letter(16, "M3 64H17L6 92H1Z"),
    ":": Letter(18, _DOT + "M9 25L18 34L9 43L0 34Z"),
    "!": Letter(18, _DOT + "M-1 0H19L12 56H6Z"),
    "?": Letter(
        50,
        "M30 1C42 3 50 10 50 21C50 36 27 40 26 56H20C19 38 30 36 30 20ZM23 63L32 72L23 81L14 72Z",
        "M2 16C5 7 13 1.5 24 1.5C38 1.5 47 9 47 20",
    ),
    "·": Letter(16, "M8 38L16 46L8 54L0 46Z"),
    "'": _APOSTROPHE,
    "’": _APOSTROPHE,
}
LETTERS |= {
    "¡": Letter(18, "M9 -1L18 8L9 17L0 8ZM6 24H12L19 80H-1Z"),
    "¿": Letter(
        50,
        "M20 79C8 77 0 70 0 59C0 44 23 40 24 24H30C31 42 20 44 20 60ZM27 -1L36 8L27 17L18 8Z",
        "M48 64C45 73 37 78.5 26 78.5C12 78.5 3 71 3 60",
    ),
}
# Each accent is made of polygons, measured from the middle of a letter's top.
_ACCENTS = {
    "\u0301": ("AEIOUY", [[(2, -20), (16, -20), (2, -6), (-5, -6)]]),
    "\u0300": ("AEIOU", [[(-2, -20), (-16, -20), (-2, -6), (5, -6)]]),
    "\u0302": ("AEIOU", [[(0, -21), (16, -6), (7, -6), (0, -12), (-7, -6), (-16, -6)]]),
    "\u0308": ("AEIOU", [[(x, -20), (x + 7, -13), (x, -6), (x - 7, -13)] for x in (-11, 11)]),
    "\u0303": ("ANO", [[(-18, -8), (-9, -19), (8, -14), (18, -19), (9, -7), (-8, -12)]]),
    "\u0327": ("C", [[(2, 78), (12, 78), (10, 96), (-4, 98), (3, 90)]]),
}


def _accented(letter: Letter, polygons: list[list[tuple[int, int]]]) -> Letter:
    paths = ("L".join(f"{letter.width / 2 + x} {y}" for x, y in points) for points in polygons)
    return letter._replace(accent="".join(f"M{path}Z" for path in paths))


LETTERS |= {
    normalize("NFC", sign + accent): _accented(LETTERS[sign], polygons)
    for accent, (signs, polygons) in _ACCENTS.items()
    for sign in signs
}
