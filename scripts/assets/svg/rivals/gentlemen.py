"""This module draws Rex, the Duke and the Baron."""

from dataclasses import replace

from assets.svg.courts import fabrics, faces, hair
from assets.svg.courts.faces import Face, ear, features
from assets.svg.courts.geometry import both, disc, moved, row, whole
from assets.svg.courts.hair import locks, moustache
from assets.svg.courts.pen import RUBY, blend, flat, gem, placed, ribbon, rule, shape, tapered
from assets.svg.elements import DARK_GOLD, GOLD, INK, IVORY, PALE_GOLD
from assets.svg.rivals.medallion import cropped, medallion, posed
from assets.svg.rivals.moods import Mood
from assets.svg.rivals.wardrobe import (
    BROAD,
    LAPELS,
    SHIRT,
    bow_tie,
    collar,
    ears,
    garment,
    grin,
    lens,
    sprinkled,
    stripes,
    throat,
)
from assets.svg.symbols import suit_shape

_SHORT_BACK = "M8-22H20Q24-8 19 4L13 0L12 5H9.6Q10-8 8-22Z"
_COMBING = "M11-18Q12-8 11 2M19-18Q21-8 19 0"


def rex(mood: Mood) -> str:
    red = "#cf3a34"
    straw = "#f0d484"
    face = Face(
        faces.TURNED,
        faces.Skin("#ecc096", "#d49c6c", "#6b3b22", "#b45a4a"),
        brow="M-5.6-5Q2-10.4 7-5.4",
        brow_colour=hair.BLOND.dark,
        iris="#2f6f9f",
        opening=2.2,
        gaze=0.9,
        smile=1.6,
        lips=0.5,
    )
    face = mood.on(face)
    figure = garment(moved(BROAD, 2, 2), IVORY, stripes(9, 4.6), red) + garment(
        moved(SHIRT, 2, 2), "#d5e8f2"
    )
    figure += (
        throat(face) + garment(moved(LAPELS, 3, 2), red) + flat("M-11 44H17L12 52H-6Z", "#d5e8f2")
    )
    figure += garment("M-1 46H5L8 70H-4Z", "#22386b", sprinkled(fabrics.DOT, 4, 4, 0.7))
    figure += shape("M-2 41H6L4.6 47H-.6Z", "#22386b", 0.7) + collar(2.6)
    head = features(face) + grin(face, mood, -6, 19.6, 8, 5.4, -5)
    head += locks(_SHORT_BACK, _COMBING, hair.BLOND, 3) + ear(face, 16)
    head += locks(
        "M-19-24H10Q6-12-8-13Q-15-13-13-9Q-24-12-19-24Z",
        "M-16-21Q-19-15-16-12M6-21Q0-14-10-15",
        hair.BLOND,
        3,
    )
    brim = "M-38 0C-38-8 38-8 38 0C38 6.6-38 6.6-38 0Z"
    hat = shape(moved(brim, 0, 1.4), DARK_GOLD, 0.8) + shape(brim, straw, 0.8)
    hat += tapered("M-34-1C-30 4.4 30 4.4 34-1M-29-2Q0 5 29-2", DARK_GOLD, 0.5)
    hat += shape("M-22-2L-21-19Q0-24 21-19L22-2Q0 2-22-2Z", straw)
    hat += flat(row("M-19-17Q0-20 19-17M-19-13Q0-15 19-13", 3, fabrics.BAR, 0.5), DARK_GOLD)
    hat += shape("M-22-2L-21.6-11Q0-8 21.6-11L22-2Q0 2-22-2Z", "#22386b", 0.7)
    hat += flat(ribbon("M-21.4-6.4Q0-3 21.4-6.4", 2.8), red)
    return medallion(
        face,
        figure + posed(head + placed(1, -22, 1, hat, 11), -4, 3, 1.1),
        "#146c70",
        mirrored=True,
    )


def duke(mood: Mood) -> str:
    purple = "#5a2c83"
    face = Face(
        faces.TURNED,
        faces.DEEP,
        brow="M-5.6-5Q2-10.4 7.4-6",
        brow_weight=2.4,
        opening=2.3,
        gaze=0.5,
        smile=1.2,
        lips=1.1,
    )
    face = mood.on(face)
    figure = garment(moved(BROAD, 2, 3), purple, sprinkled(fabrics.STAR, 10, 8, 0.6))
    figure += garment(moved(SHIRT, 2, 3), IVORY) + placed(0, 3, 1, throat(face))
    figure += shape("M-11 39Q2 45 17 35L19 48L2 53L-13 49Z", IVORY, 0.8)
    scarf = moved(both("M15 34Q24 36 27 44L24 70H13Q18 52 15 34Z"), 3, 2)
    figure += garment(scarf, "#e9e2f2", stripes(3, 0.5, 0.95), "#a596bd") + bow_tie(
        1, 49, 1, purple, PALE_GOLD
    )
    figure += gem(1, 59, 1.5, RUBY)
    head = features(face) + locks(_SHORT_BACK, _COMBING, hair.BLACK, 3) + ear(face, 16)
    head += moustache("M0-.4C5-2 8 3 12 1.6Q15 .4 15-4C19 4 10 7 0 3Z", -7.6, hair.BLACK, 0.95)
    head += rule("M8.4 4.4C13 18 9 34 21 40", GOLD, 0.8) + lens(disc(2.8, 0, 6.8), PALE_GOLD)
    head += tapered("M5-4.6Q7.4-3 7.6-.6", "#ffffff", 1)
    hat = shape("M-20-2Q-18-20-22-36Q0-42 22-36Q18-20 20-2Z", hair.BLACK.fill)
    hat += tapered(blend("M-16-35Q-13-22-14-11M-9-37Q-7-22-8-11", 4), hair.BLACK.light, 1.4)
    hat += shape("M-19.4-11Q0-8 19.4-11L20-2H-20Z", purple, 0.7) + tapered(
        "M-19-10.6Q0-7.6 19-10.6", GOLD, 1.1
    )
    hat += shape("M-31-6Q-26-1-19-3Q0 0 19-3Q26-1 31-7C34 7-34 8-31-6Z", hair.BLACK.fill)
    hat += tapered("M-29-2C-20 4 20 3.6 29-3", hair.BLACK.light, 0.8)
    return medallion(face, figure + posed(head + placed(0, -16, 1, hat, -3), 3, 4), "#a8481f")


def baron(mood: Mood) -> str:
    black = "#17151c"
    silver = hair.Hair("#d5d6dc", "#5d5f6e", "#ffffff")
    gaunt = whole("M0-31C12-31 19-22 19-8C19 0 19.6 5 17.6 10C15.6 15 15.4 21 12 25.6L4.6 33H0")
    shade = (
        "M19-14C19 0 19.6 5 17.6 10C15.6 15 15.4 21 12 25.6L4.6 33L10.4 22L10.6 12L16 6Z"
        "M-17.6 8L-10.6 12.6L-12.6 23ZM2-4L5 11L0 15.6L-3 14L2 12Z"
    )
    face = Face(
        replace(
            faces.FRONT, outline=gaunt, shade=shade, cheeks=(), hatching="M12 12L17 9M12 21L14 20"
        ),
        faces.Skin("#ecd2b4", "#cba888", "#6b4a40", "#96585a"),
        brow="M-6.4-3Q1-7 3.6-8L7.6-5.4",
        iris="#6c7480",
        opening=1.6,
        smile=-0.8,
        lips=0.55,
        aged=True,
    )
    face = mood.on(face)
    figure = garment(BROAD, black, sprinkled(fabrics.PALMETTE, 12, 9, 0.8))
    figure += garment(SHIRT, IVORY) + shape(whole("M0 10H12V40H0"), face.skin.shade, 0.8)
    figure += shape(whole("M0 39Q9 37 13 30L15 40L0 48"), IVORY, 0.7)
    figure += garment(whole("M0 46H3L8 58L6 70H0"), GOLD)
    figure += shape(whole("M0 41H4.6L3 47H0"), GOLD, 0.7)
    lapels = both("M14 30L27 39L25 46L35 43L16 72H4Q14 52 14 30Z")
    figure += shape(cropped(lapels), black, 1.3, GOLD)
    figure += placed(0, 56, 0.85, suit_shape("S", black))
    head = ears(face, 19.4) + features(face)
    head += locks(
        whole("M0-20.6Q6-24 13-22Q17-14 17.4 3L20-2C26-22 19-37 0-37"),
        both("M1-23Q2-30 1-35M12-23Q17-25 16-30"),
        hair.BLACK,
    )
    head += locks(
        both("M13-22L19.6-29Q24-17 20-2L17.4 4Q17-12 13-22Z"),
        both("M18-4Q18-14 16-22M20-6Q22-16 19.6-25"),
        silver,
        2,
    )
    head += flat(both("M.8 15.4Q6 15 10 19.4Q5 17.4 .8 17.2Z"), INK)
    head += tapered("M-3.4 25.6Q0 24.4 3.4 25.6M0 28V32", face.skin.line, 0.7)
    return medallion(face, figure + posed(head, 0, -1, 1.14), "#7a1622")
