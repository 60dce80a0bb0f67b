"""Ada: in a frame among the rivals, and at half length as the coach."""

from dataclasses import replace

from art.courts import fabrics, faces, hands
from art.courts.faces import Face, features
from art.courts.geometry import both, disc, inside, moved, row, whole
from art.courts.pen import GILT, RUBY, cuts, flat, pearls, placed, ribbon, rule, shape
from art.rivals.medallion import before_an_arch, medallion, posed
from art.rivals.moods import Mood
from art.rivals.wardrobe import ears, garment, grin, lens, sprinkled, throat
from art.svg import GOLD, INK, IVORY

_SAFFRON, _RUST, _JADE = "#e9a229", "#a8431f", "#14604a"
_TILTS = {Mood.CALM: 5, Mood.PLEASED: -6, Mood.WORRIED: -9}
_FACE = Face(
    replace(
        faces.FRONT_WOMAN,
        wrinkles=both("M6 4.6Q10 6.2 13.6 3.8M6 12Q9 14.6 9.4 18M14.6 1L17 2.4"),
    ),
    faces.DEEP,
    brow="M-5.4-8.4Q1-12.4 7-8",
    brow_colour="#3a2a26",
    brow_weight=1.5,
    opening=2.7,
    gaze=0.5,
    smile=2.7,
    lips=1.2,
    lashes=True,
    aged=True,
)


def _figure(mood: Mood, clothes: str) -> str:
    # Scallops, so that the mass of curls has a soft edge.
    halo, silver = "M-19 4C-36-10-26-38 0-38C26-38 36-10 19 4", "#b9b6bd"
    behind = shape(row(halo, 5, disc(0, 0, 4.2)), silver, 0.6) + shape(halo, silver, 0, silver)
    body = throat(_FACE) + clothes + _pendant()
    return posed(behind, _TILTS[mood], 3, 1.2) + body + posed(_head(mood), _TILTS[mood], 3, 1.2)


def _pendant() -> str:
    """The letter pi."""
    letter = (
        "M-4 52.6Q-3.4 51.2-2 51.2H3.8M-1.4 51.2Q-1.4 55-2.6 57.4M1.5 51.2V56Q1.8 57.8 3.6 56.8"
    )
    chain = rule("M-10 38Q0 57 10 38", GOLD, 0.9)
    return chain + shape(disc(0, 54, 6.4), GILT, 0.6) + rule(letter, INK, 1.1)


def _head(mood: Mood) -> str:
    face = mood.on(_FACE)
    head = ears(face, 18) + features(face) + shape(both(disc(19.6, 13, 2.5)), IVORY, 0.4)
    head += grin(face, mood, 0, 18.2, 7, 5.4 if mood is Mood.PLEASED else 3.6)
    for line, tone in (
        ("M-24-2C-31-16-20-35 0-35C20-35 31-16 24-2", "#c6c3c9"),
        ("M-21.6-5C-26-18-16-30 0-30C16-30 26-18 21.6-5", "#d4d1d6"),
        ("M-18.6-7C-19-18-12-24.6 0-24.6C12-24.6 19-18 18.6-7", "#e4e1e4"),
    ):
        for curl in row(line, 4.8, disc(0, 0, 3.5)):
            head += shape([curl], tone, 0.3, "#8d8994")
    head += lens(both("M2.6-2.6Q9-6.4 17.4-5Q17.6 5.6 9.6 5.8Q2.6 5.6 2.6-2.6Z"))
    return head + rule("M-2.8-1.6Q0-3.4 2.8-1.6", GOLD, 1)


def ada(mood: Mood) -> str:
    clothes = garment(whole("M0 54Q12 51 12 39.6C26 44 40 43 48 52V70H0"), _RUST)
    shawl = both("M11 38L33 43L27 70H8Q17 54 11 38Z")
    clothes += garment(shawl, _SAFFRON, sprinkled(fabrics.TOOTH, 7, 6, 0.8), _RUST)
    return medallion(_FACE, _figure(mood, clothes), _JADE)


def _fan_of_cards() -> str:
    """With its pivot on the origin."""
    card = "M-9-36H9Q11-36 11-34V-6Q11-4 9-4H-9Q-11-4-11-6V-34Q-11-36-9-36Z"
    diamond = "M0-27L5-20L0-13L-5-20Z"
    return "".join(
        shape(moved(card, 0, 0, 1, angle), IVORY, 0.6)
        + flat(moved(diamond, 0, 0, 1, angle), RUBY)
        + flat(moved(moved(diamond, -7, -24, 0.36), 0, 0, 1, angle), RUBY)
        for angle in (-14, 8, 30)
    )


def coach(mood: Mood) -> str:
    clothes = shape(both("M30 44C44 45 50 52 52 66L56 100H30Z"), _RUST)
    clothes += shape(whole("M0 60Q12 55 12 39.6C22 43 32 43 38 47C40 62 37 80 36 100H0"), _RUST)
    clothes += cuts("M-46 66Q-44 80-47 94M-42 58Q-40 66-41 74M0 64V100", "#5e2010", 1)
    shawl = both("M11 38C20 42 28 42 35 45C32 62 28 80 28 100H8C8 78 17 56 11 38Z")
    teeth = [
        piece for down in (0, 36) for piece in moved(sprinkled(fabrics.TOOTH, 7, 6, 0.8), 0, down)
    ]
    clothes += shape(shawl, _SAFFRON) + flat(inside(shawl, teeth), _RUST)
    clothes += flat(ribbon(both("M34 46C31 62 27 80 27 100"), 2), GOLD)
    arm = shape("M-22 100C-8 90 6 86 17 84L25 98L22 100Z", _RUST)
    arm += placed(42, 78, 1, _fan_of_cards() + hands.light_hold(_FACE.skin))
    arm += pearls("M18 86Q23 90 25 97", 1.8)
    return before_an_arch(_FACE, _figure(mood, clothes) + arm, _JADE)
