"""The three dealers, in the house's uniform: at half length for the lobby, and framed for the table."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from art import svg
from art.courts import fabrics, faces, hair, hands
from art.courts.encode import UNITS
from art.courts.faces import Face, features
from art.courts.geometry import Drawing, Line, both, disc, lines, moved, whole
from art.courts.hair import locks, moustache
from art.courts.pen import GILT, RUBY, cuts, flat, placed, rule, shape
from art.marks import suit_shape
from art.rivals.lighting import lit
from art.rivals.medallion import PAINTS, cropped, medallion, posed
from art.rivals.moods import Mood
from art.rivals.wardrobe import bow_tie, buttons, collar, ears
from art.svg import GOLD, INK, IVORY

_LINEN, _CREASE, _BLACK = "#f3ecdc", "#a59a86", "#1b181f"
_GLOVE = faces.Skin("#fbf7ee", "#d8d0c0", "#8a8070", "")


class Dealer(NamedTuple):
    face: Face
    head: Callable[[Face], str]
    waistcoat: str
    breadth: float
    tilt: float


def _bobbed(face: Face) -> str:
    behind = whole("M0-35C20-35 27-22 27-4C27 8 29 15 24 21Q16 24 10 20H0")
    front = whole("M0-10.6Q9-11 15-9.6Q17 4 13 11Q19 22 25 19C29 12 27 6 27-4C27-22 20-36 0-36")
    combing = both("M2-33Q3-22 2-12M10-32Q15-22 13-12M16-27Q19-6 17 12M20-27Q26-8 24 16")
    return shape(behind, hair.AUBURN.dark) + features(face) + locks(front, combing, hair.AUBURN, 3)


def _parted(face: Face) -> str:
    left = "M7-22Q-4-17-15-20Q-17-10-17.6 2L-20-2C-26-22-18-38 0-38Q6-38 9-35Z"
    right = "M7-22L15-20Q17-10 17.6 2L20-2C25-20 21-33 9-35Z"
    return (
        ears(face, 19.4)
        + features(face)
        + locks(left, "M5-23Q-6-19-17-22M7-34Q-8-38-18-27", hair.GREY)
        + locks(right, "M10-24Q17-22 18.4-6M11-33Q22-28 20.4-8", hair.GREY, 2)
        + moustache("M0 0Q6-1.6 11 3.6Q6 4.4 0 3Z", 0, hair.GREY)
    )


def _with_a_bun(face: Face) -> str:
    sides = both("M0-22Q10-20 15-12Q17.6-6 17.8 2L20.4-2C26-20 18-35 0-35Z")
    return (
        locks(disc(0, -37, 12), "M-9-36Q-9-46-2-47M9-36Q9-46 2-47", hair.BLACK, 3)
        + ears(face, 18.6)
        + features(face)
        + locks(sides, both("M2-23Q15-20 18.6-4M2-33Q22-30 20.6-8"), hair.BLACK)
        + rule("M-10-34Q0-38 10-34", GOLD, 2.2)
        + shape(both(disc(19.6, 13, 2.4)), GILT, 0.5)
    )


_SMILING = Face(
    faces.FRONT_WOMAN,
    faces.FAIR._replace(lips="#b3202e"),
    brow="M-5.2-6.4Q1.5-9.6 7-5.8",
    opening=2.4,
    smile=1.8,
    lips=1.25,
    lashes=True,
)
# By the colour of their felt.
DEALERS = {
    "red": Dealer(replace(_SMILING, iris="#2f6b55"), _bobbed, "#8c1626", 0.9, 5),
    "blue": Dealer(
        Face(faces.FRONT, faces.OLIVE, "M-5.6-5.6Q1-9 7-5.6", smile=1.6, lips=0.6, aged=True),
        _parted,
        "#1f4478",
        1,
        -2,
    ),
    "green": Dealer(
        replace(_SMILING, skin=faces.BROWN._replace(lips="#8f1c2c")),
        _with_a_bun,
        "#14583a",
        0.9,
        -4,
    ),
}


def _figure(dealer: Dealer, mood: Mood, cut: Callable[[Drawing], list[Line]]) -> str:
    """`cut` trims each piece to its frame."""
    face = mood.on(dealer.face)
    sleeves = both("M12 35C24 42 42 41 49 52C55 64 58 92 59 116Q50 130 39 120L36 80Z")
    waistcoat = both("M15 36L35 43C33 60 36 72 37 84C36 104 30 122 32 150H0V92Q12 66 15 36Z")
    lapels = both("M15 36L23 39C24 58 14 80 0 96V92Q12 66 15 36Z")
    clothes = shape(cut(sleeves), _LINEN) + shape(cut(whole("M0 36H20V100H0")), _LINEN)
    clothes += shape(whole("M0 10H10.5V40H0"), face.skin.shade, 0.8)
    clothes += shape(cut(waistcoat), dealer.waistcoat) + shape(cut(lapels), _BLACK, 0.9, GOLD)
    clothes += collar() + bow_tie(0, 44, 0.95, _BLACK, _BLACK) + flat(disc(0, 58, 1.3), _BLACK)
    body = svg.group(f"scale({dealer.breadth:g} 1)", clothes)
    return body + posed(dealer.head(face), dealer.tilt, 1)


def _raised_arm(held: str) -> str:
    sleeve = shape("M-58 108C-63 124-54 134-44 130L-8 112L-15 96Z", _LINEN)
    cuff = shape("M-19 97L-11 94L-4 111L-12 115Z", _LINEN, 0.8)
    link = flat(moved(fabrics.DOT, -10, 108, 1.2), GOLD)
    return held + placed(8, 94, 0.85, hands.fist(_GLOVE), 8) + sleeve + cuff + link


def _arm_at_the_waist() -> str:
    """The other one, with the rest of the deck."""
    deck = shape("M-9-13H9V7H-9Z", RUBY, 1.4, IVORY) + flat(moved(fabrics.LOZENGE, 0, -4), GOLD)
    sleeve = shape("M-59 108C-64 126-57 138-44 138L-29 137L-30 120L-39 113Z", _LINEN)
    cuff = shape("M-34 119L-26 120V137H-34Z", _LINEN, 0.8)
    hand = placed(-10, 126, 0.8, hands.fist(_GLOVE), 22)
    return svg.group("scale(-1 1)", placed(-3, 119, 1, deck, 24) + hand + sleeve + cuff)


def _fan(suits: str) -> str:
    card = "M-8-34H8Q10-34 10-32V-5Q10-3 8-3H-8Q-10-3-10-5V-32Q-10-34-8-34Z"
    pips = (suit_shape(suit, RUBY if suit in "DH" else INK) for suit in suits)
    faces_up = (shape(card, IVORY, 0.7) + placed(-2, -25, 1, pip) for pip in pips)
    leans = range(10 - 10 * len(suits), 90, 20)
    return "".join(placed(0, 0, 1, face, lean) for face, lean in zip(faces_up, leans, strict=False))


def _showing_a_fan() -> str:
    return _arm_at_the_waist() + _raised_arm(placed(12, 94, 1, _fan("CDSH"), 14))


def _holding_up_two_cards() -> str:
    sleeve = shape("M-59 112C-61 134-42 140-37 122L-37 96L-53 94Z", _LINEN)
    cuff = shape("M-54 89L-37 91L-36 99L-54 97Z", _LINEN, 0.8)
    link = flat(moved(fabrics.DOT, -49, 94, 1.2), GOLD)
    hand = placed(-42, 72, 0.85, hands.fist(_GLOVE), -46)
    cards = placed(-44, 68, 1.1, _fan("HS"), -10)
    return _arm_at_the_waist() + cards + hand + sleeve + cuff + link


def _springing_the_deck() -> str:
    """In an arch, from one hand to the other."""
    back = shape("M-6-9H6V9H-6Z", RUBY, 1.4, IVORY) + flat(fabrics.LOZENGE, GOLD)
    arch = "".join(placed(0, 122, 1, placed(0, -42, 1, back), lean) for lean in range(-42, 43, 7))
    sleeve = shape("M-58 106C-63 124-56 136-46 134C-38 132-30 124-26 118L-41 106Z", _LINEN)
    arm = placed(-26, 104, 0.8, hands.fist(_GLOVE), -22) + sleeve
    return arch + arm + svg.group("scale(-1 1)", arm)


def at_half_length(felt: str) -> str:
    """The outer two turn towards the middle one."""
    dealer = DEALERS[felt]
    lower = buttons((0, 104), (0, 118), (0, 132)) + rule(both("M14 134L27 131"), GOLD, 1.2)
    lower += shape(both("M37.4 80L55.4 76L56.4 82L37.6 86Z"), _BLACK, 0.6)
    lower += cuts(both("M44 58Q47 68 45 76M48 92Q50 100 48 106"), _CREASE, 1)
    lower += {"red": _showing_a_fan, "blue": _springing_the_deck, "green": _holding_up_two_cards}[
        felt
    ]()
    lower = svg.group(f"scale({dealer.breadth * (-1 if felt == 'green' else 1):g} 1)", lower)
    figure = lit(_figure(dealer, Mood.CALM, lines) + lower, dealer.face.skin)
    body = f'<g stroke-miterlimit="2">\n{figure}</g>\n'
    return svg.document(140, 205, PAINTS + svg.placed(70, 55, 1 / UNITS, body))


def _cropped_close(drawing: Drawing) -> list[Line]:
    return moved(moved(cropped(moved(drawing, 0, -4, 1.12)), 0, 4), 0, 0, 1 / 1.12)


def in_a_frame(felt: str, mood: Mood) -> str:
    dealer = DEALERS[felt]
    close_up = placed(0, -4, 1.12, _figure(dealer, mood, _cropped_close))
    return medallion(dealer.face, close_up, "#c9a866")
