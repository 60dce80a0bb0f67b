"""This module draws Gus, the Captain and Lucky."""

from dataclasses import replace

from assets.svg.courts import fabrics, faces, hair
from assets.svg.courts.faces import Face, features
from assets.svg.courts.geometry import both, disc, fanned, inside, moved, row, whole
from assets.svg.courts.hair import curls, locks, moustache
from assets.svg.courts.pen import (
    GILT,
    RUBY,
    blend,
    flat,
    placed,
    ribbon,
    rule,
    shape,
    tapered,
    wash,
)
from assets.svg.elements import GOLD, INK, IVORY, PALE_GOLD, group
from assets.svg.rivals.medallion import medallion, posed
from assets.svg.rivals.moods import Mood
from assets.svg.rivals.wardrobe import (
    BROAD,
    LAPELS,
    SHIRT,
    SLIGHT,
    bow_tie,
    buttons,
    collar,
    ears,
    garment,
    grin,
    sprinkled,
    stripes,
    throat,
)


def gus(mood: Mood) -> str:
    jowls = whole("M0-35C13-35 20-25 20-10C20 2 23 10 21.6 19C20 29 10 34 0 34")
    shade = "M20-14C20 2 23 10 21.6 19C20 28 12 33 3 34C16 26 18 12 15-4H-20V-14ZM2-4L5 11L0 15.6L-3 14L2 12Z"
    face = Face(
        replace(faces.FRONT, outline=jowls, shade=shade, hatching="M16 12L20.6 9M14 26L17.6 25"),
        faces.OLIVE,
        brow="M-5.6-5.6Q1-9.6 7-5",
        brow_weight=2.8,
        opening=1.9,
        smile=1.5,
        aged=True,
    )
    face = mood.on(face)
    figure = garment(BROAD, IVORY, stripes(5, 1.1), "#7f9cc4")
    figure += garment(
        both("M17 36L36 42L38 70H2Q15 56 17 36Z"), "#7c1f2a", sprinkled(fabrics.LOZENGE, 8, 6, 0.6)
    )
    figure += shape("M-17 20V37Q0 50 17 37V20Z", face.skin.shade, 0.8) + group(
        "scale(1.2 1)", collar()
    )
    figure += bow_tie(0, 45, 1.3, "#c9282f", IVORY)
    head = locks(
        both("M18-18Q27-14 24 0L19 4Z"), both("M20-15Q22-8 20 0M22-14Q25-8 23-1"), hair.BLACK, 2
    )
    head += ears(face, 21.6) + features(face) + grin(face, mood, 0, 20, 8.4, 7)
    head += tapered("M-9 30Q0 33 9 30", face.skin.line, 0.7) + tapered(
        "M-13-26Q-9-32-2-32", IVORY, 2
    )
    head += moustache("M0-.6C6-3 9 2 14 1Q18 0 17-4C23 2 17 7 10 6Q3 5.6 0 3Z", 0, hair.BLACK)
    head += shape("M-20.6-17Q0-26 20.6-17L29-5Q0-17-29-5Z", "#249a5c")
    head += tapered("M-23-9Q-12-14.6 2-14.6M-18-14Q-12-17-5-17.6", "#a9e8bf", 1.1)
    head += shape("M-19.4-22Q0-29 19.4-22L20.8-16.6Q0-23.6-20.8-16.6Z", "#14563a", 0.8)
    return medallion(face, figure + posed(head, 3, -1, 1.14, 1.06), "#9a5c12")


def captain(mood: Mood) -> str:
    navy = "#1f3157"
    face = Face(
        faces.FRONT,
        faces.Skin("#eab592", "#d18d6c", "#77392a", "#b4604f"),
        brow="M-6.4-4Q1-8.6 8.6-3.6",
        brow_colour="#ffffff",
        brow_weight=3.6,
        iris="#3d7398",
        opening=1.6,
        gaze=-0.6,
        aged=True,
    )
    face = mood.on(face)
    figure = garment(BROAD, navy) + garment(SHIRT, IVORY, stripes(3, 0.6), "#b9ad92")
    figure += garment(moved(LAPELS, 0, 0, 1.05), "#2f4778")
    figure += garment(both("M30 38.6L52 43L51 49L29 44.4Z"), GOLD, stripes(5, 1.4, 1), navy)
    figure += buttons((-31, 52), (31, 52))
    beard = locks(
        whole("M0 16.4C8 16.4 15 14 19-2L23-3Q29 8 26 15Q30 25 24 31Q24 41 16 43Q12 52 5 50L0 54"),
        both("M2 27C4 33 1 39 2 49M22 4C27 20 22 32 15 41"),
        hair.WHITE,
        5,
    )
    head = (
        shape(both("M18-14H24Q27-6 23 0H18Z"), hair.WHITE.fill, 0.8)
        + ears(face, 23)
        + features(face, beard)
    )
    head += wash(disc(0, 10.4, 3.6), 0.3, RUBY)
    head += shape(ribbon("M3 21C14 22 16 35 29 34", 2.6), INK, 0.4)
    head += shape("M26 22H37C38 32 36 37 31 37C26 37 25 31 26 22Z", "#7a4020", 0.8)
    head += shape("M25.8 21H37.2V24H25.8Z", GILT, 0.6) + tapered("M28.4 26V33", "#c58a55", 1.2)
    head += tapered("M32 19C26 12 42 9 36 0C33-5 40-8 42-12M36 17Q44 11 42 5", IVORY, 2)
    head += moustache("M0-.6C6-3 13 1 16 9C10 9 4 7 0 3.6Z", 0, hair.WHITE)
    head += shape(whole("M0-45C14-45 33-40 33-33Q31-27 22-23H0"), IVORY)
    head += wash(whole("M0-32Q20-35 33-33Q31-27 22-23H0"), 0.14)
    head += shape(whole("M0-29Q13-29 22.6-25.6L22-15H0"), navy)
    head += shape(whole("M0-19Q14-19 22-16L25-11Q14-8.4 0-8.4"), INK)
    head += flat(row("M-3-13L-19-13.4M3-13L19-13.4", 4.4, fabrics.LAUREL, 0.7), GOLD)
    head += shape(ribbon("M-22-17.6Q0-22 22-17.6", 2.2), GOLD, 0.5)
    head += shape(disc(0, -31, 8), navy, 1.1, GOLD)
    head += rule("M0-35V-25.6M-3-33H3M-4.6-29.6Q-4-25.8 0-25.6Q4-25.8 4.6-29.6", PALE_GOLD, 1.3)
    head += flat(disc(0, -35.8, 1.4), PALE_GOLD)
    return medallion(face, figure + posed(head, -3, 1, 1.04, 1.04), "#24588f")


def _clover() -> str:
    leaves = fanned(whole("M0 0C3-2 6.4-5 5-8Q3-10.6 0-7.8"), range(45, 360, 90))
    veins = fanned("M0-1V-6.6", range(45, 360, 90))
    return (
        tapered("M0 0Q1 10-4 19", "#175c2c", 2.2)
        + shape(leaves, "#2fa34a", 0.7)
        + tapered(veins, "#bfe9a6", 0.9)
    )


def lucky(mood: Mood) -> str:
    tweed = "#8a6d4b"
    ginger = hair.Hair("#d0662a", "#7a3010", "#f3a860")
    face = Face(
        replace(faces.FRONT_WOMAN, neck=whole("M0 10H10V46H0")),
        faces.FAIR,
        brow="M-5-8.4Q1-10 6.4-6.4",
        brow_colour="#9a4218",
        brow_weight=1.9,
        iris="#3f7d45",
        opening=3.2,
        gaze=1.2,
        smile=1.2,
        lips=0.6,
    )
    face = mood.on(face)
    figure = garment(SLIGHT, "#efe4c8", stripes(6, 0.7), tweed)
    figure += (
        garment(both("M20 41L27 43L24 70H17Z"), "#5a3a22")
        + buttons((-22, 53), (22, 53))
        + throat(face)
    )
    figure += garment(
        "M-12 34Q0 41 12 34L15 40Q8 47 0 47Q-8 47-15 40Z",
        "#26783f",
        sprinkled(fabrics.DOT, 5, 4, 0.7),
        IVORY,
    )
    figure += shape("M0 45Q-9 49-11 59Q-2 56 0 45Q3 56 10 57Q9 48 0 45Z", "#26783f", 0.7)
    figure += shape(disc(0, 46, 2.8), "#26783f", 0.7)
    head = (
        placed(0, -1, 1.18, ears(face, 16.4))
        + features(face)
        + grin(face, mood, 0, 19, 6.8, 4.4, -5)
    )
    freckles = (7, 7), (10, 8.6), (13, 6.6), (8.4, 11), (12.6, 10.6), (3.6, 5.6)
    head += flat(both([disc(x, y, 0.6)[0] for x, y in freckles]), "#b8662f")
    head += curls(both("M20-5L21-14"), ginger, 4)
    head += shape(
        "M-20-20H20L17-9L12-14L8-10.6L5-15L-1-10L-3-14L-10-11L-11-15L-18-8Z", ginger.fill, 0.7
    )
    crown = "M-22-15C-40-17-32-41-2-43C26-44 40-21 23-14Z"
    cap = shape(crown, tweed)
    weave = [
        piece for y in range(-40, -14, 4) for piece in row(f"M-34 {y}H34", 5, fabrics.BAR, 0.5)
    ]
    cap += flat(inside(crown, weave), "#bda078")
    cap += tapered(blend("M-2-42Q-24-38-26-19M0-42Q23-38 27-19", 5), "#3f2d1a", 0.9)
    cap += shape(disc(-1, -43, 2.4), tweed, 0.7)
    cap += shape("M-23-16Q0-33 23-16L24-11Q0-20-24-11Z", "#5f4830")
    head += placed(0, -1, 1, cap, -7) + placed(21, -31, 1.15, _clover(), 15)
    return medallion(face, figure + posed(head, 5, 4, 1.1), "#4d7028")
