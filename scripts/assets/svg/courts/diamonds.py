"""This module draws the court cards of diamonds: an emperor, a queen in pearls and a key keeper."""

from dataclasses import replace

from assets.svg.courts import fabrics, faces, hair, props
from assets.svg.courts.costume import DOUBLET, SLEEVES, circlet, finials
from assets.svg.courts.fabrics import braid, cloth, staggered, trellis
from assets.svg.courts.faces import Face, ear, features, neck, posed
from assets.svg.courts.geometry import both, disc, fanned, moved, whole
from assets.svg.courts.hair import curls, locks, plume
from assets.svg.courts.hands import arm, fist, light_hold
from assets.svg.courts.pen import (
    BRONZE,
    GILT,
    blend,
    flat,
    gem,
    pearls,
    placed,
    shape,
    tapered,
)
from assets.svg.elements import DARK_GOLD, GOLD, INK, IVORY, PALE_GOLD

_ROMAN_NOSE = replace(
    faces.PROFILE,
    outline="M-15-24C-18-18-20.4-11-21.2-5.6C-21.2-4-19.8-2.8-20.2-1.2C-24.6 2-27 7-27.2 11.4"
    "C-26.8 13.6-23.5 13.6-21 14.2L-22 18.2L-20.6 20.2L-19.6 30L9.5 16L20 0C24-34-8-36-15-24Z",
)


def king(main: str, second: str) -> str:
    face = Face(
        _ROMAN_NOSE,
        faces.OLIVE,
        brow="M-9-3.8Q0-7.6 9-4.2",
        brow_colour=INK,
        brow_weight=2.5,
        opening=2.3,
        gaze=-1.3,
        aged=True,
    )
    robe = cloth("M-26 120H30L48 150V200H0L-26 160Z", GOLD, trellis(9, 6, 0.8), second)
    robe += posed(neck(face), -3) + braid(
        "M-19 120C-16 140 20 140 24 120", 10, fabrics.LOZENGE, main, IVORY
    )
    mantle = (
        "M-22 119C-40 126-62 125-80 135C-94 143-100 160-101 200H20C0 170-22 150-22 119ZM28 121"
        "C46 126 62 125 80 135C94 143 100 160 101 200H46Q44 150 28 121Z"
    )
    robe += cloth(mantle, main, staggered(fabrics.PALMETTE, 18, 12))
    robe += braid(
        "M-26 120C-26 150-6 168 14 198M31 122Q46 150 47 196",
        9,
        fabrics.TOOTH,
        PALE_GOLD,
        second,
        0.7,
    ) + gem(-40, 139, 5, main)
    beard = shape(
        "M-21 15.6C-12 16-4 14 1 0L8 2C10 12 11 22 6 30C0 38-12 45-23 43C-26 36-22 30-20 24L-16 20Z",
        hair.BLACK.fill,
    )
    beard += curls("M3 12Q-2 24-16 29M6 22Q0 33-20 35M-6 37L-21 41", hair.BLACK, 3.2)
    head = shape("M-17-18H24C30-6 28 12 22 22L10 16Z", hair.BLACK.fill) + features(face, beard)
    head += shape(
        "M-21.4 14.6C-15 13-10 18-8 25C-13 22-16 19-22.6 19Z", hair.BLACK.fill, 0.6
    ) + tapered("M-20 16Q-13 16-10 22", hair.BLACK.light, 0.8)
    head += shape("M-19-18L-2-10L2 4L12 12L22 20C30 8 30-8 24-20Z", hair.BLACK.fill, 0.6)
    head += curls(
        "M-17-13L-2-11L3-3M10-9H24M17-2H26M17 6H26M15 14L23 15M19 22L24 21", hair.BLACK, 3.5
    ) + ear(face, 8)
    crown = shape(whole("M0-47C12-44 22-34 22-18H0"), main) + tapered(
        both("M2-44Q12-34 11-22"), GOLD, 1.2
    )
    crown += shape(whole("M0-42L6.4-32L5-25L9-24L15-39L18-29L16-24L20-23L28-36L24-17H0"), GILT, 0.8)
    crown += flat(finials(props.DIAMOND, (0, -31, 0.46, 0), (13.8, -29, 0.3, 10)), main) + shape(
        moved(props.DIAMOND, 0, -50, 0.45), GILT, 0.6
    )
    head += placed(2, -1, 1, crown + circlet(main, 24), 3)
    figure = robe + posed(head, -3)
    figure += props.held(props.axe(main))
    return figure + arm(fist(face.skin), second, fabrics.LOZENGE, main)


def queen(main: str, second: str) -> str:
    face = Face(
        faces.FRONT_WOMAN,
        faces.BROWN,
        brow="M-5.2-5.6Q2-9.2 7-5",
        brow_colour=INK,
        brow_weight=1.5,
        opening=2.5,
        smile=0.8,
        lips=1.25,
        lashes=True,
    )
    diadem = whole("M0-55C8-46 30-46 35-24Q37-10 24 2H0")
    behind = shape(whole("M0-10H30C34 10 40 30 48 50H0"), IVORY) + tapered(
        both(blend("M27 2Q29 22 32 44M30 0Q35 24 45 48", 4)), DARK_GOLD, 0.7
    )
    behind += shape(diadem, GILT) + shape(moved(diadem, 0, -3, 0.84), main, 0.6)
    behind += flat(
        moved(fanned("M0-24L2.6-29L0-34L-2.6-29Z", range(-72, 73, 18)), 0, -9), PALE_GOLD
    )
    behind += pearls(both("M1-52C9-44 28-44 32.6-24Q34-12 26-3"), 1.6) + gem(0, -42, 3.6, IVORY)
    behind += shape(
        whole("M0-31C18-31 25-20 24-2C24 8 28 14 27 24C27 32 30 38 26 46H0"), hair.BLACK.fill
    )
    gown = cloth(
        whole("M0 155L55 133C84 140 91 164 92 200H0"),
        main,
        staggered(fabrics.STAR, 14, 9),
        PALE_GOLD,
    )
    gown += shape(whole("M0 130Q12 130 17 123L56 133C48 152 22 160 0 160"), second)
    gown += braid("M-54 133C-42 167 42 167 54 133", 7, fabrics.TOOTH, main, gap=0.7)
    gown += (
        pearls("M-41 132C-28 157 28 157 41 132", 2.3)
        + braid("M-22 124C-16 142 16 142 22 124", 7, fabrics.LOZENGE, main)
        + gem(0, 145, 4, main)
    )
    gown += tapered("M-11 119Q0 125 11 119", GOLD, 3.4)
    head = features(face) + locks(
        both("M0-21C6-14 16-13 19 2C26-8 22-30 0-30Z"),
        both("M1-22C8-16 17-15 20-3M2-28C14-28 22-20 21-5"),
        hair.BLACK,
        3,
    )
    head += tapered("M-22-13Q0-36 22-13", GOLD, 2.6) + gem(0, -19, 2.2, main)
    head += tapered(both("M21 3V14"), GOLD, 1.6) + shape(
        both(moved(props.DIAMOND, 21, 18, 0.56)), GILT, 0.6
    )
    figure = posed(behind + neck(face)) + gown + posed(head)
    figure += props.held(props.feather_fan(main))
    return figure + arm(light_hold(face.skin), second, fabrics.DOT, main, lace=True)


def jack(main: str, second: str) -> str:
    face = Face(
        replace(faces.TURNED, nose=faces.TURNED_WOMAN.nose, mouth=(-7.4, 19.8, 5.6, 8.4)),
        faces.FAIR,
        brow="M-5.6-4.6Q1-8.6 7-5",
        brow_colour=hair.CHESTNUT.dark,
        brow_weight=2,
        iris="#4f6b45",
        opening=2.3,
        gaze=1.1,
        smile=0.9,
        lips=0.9,
    )
    doublet = cloth(DOUBLET, IVORY, staggered("M0-8L6 0L0 8L-6 0Z", 18, 12), main)
    doublet += cloth(SLEEVES, main, staggered(fabrics.STAR, 14, 9), PALE_GOLD)
    doublet += braid(both("M57 128C48 144 47 170 51 198"), 9, fabrics.TOOTH, second, gap=0.7)
    doublet += shape(whole("M0 120H20L12 170H0"), second) + tapered(
        "M-14 138H14M-13 145H13M-12 152H12", GOLD, 3
    )
    doublet += braid(both("M23 121L14 170"), 6, fabrics.DOT, second)
    collar = braid("M-17 120Q0 134 21 119", 11, fabrics.LOZENGE, main)
    head = shape("M14-14H24C29 0 27 12 19 20Z", hair.CHESTNUT.fill) + curls(
        "M25 2Q26 12 20 19", hair.CHESTNUT
    )
    head += (
        features(face)
        + shape("M10-14Q13-4 12.6 6L17 3L22-12Z", hair.CHESTNUT.fill, 0.6)
        + ear(face, 18)
    )
    head += shape(disc(17.6, 14.6, 1.8), IVORY, 0.5)
    # A merchant prince's turban, wound round a tall cap.
    hat = shape("M-11-34Q-8-47 4-49Q16-46 17-33Z", main)
    hat += shape("M-21-9C-36-20-27-39-4-39C24-42 40-20 24-3C16-11 2-12-7-17Q-13-11-21-9Z", IVORY)
    hat += flat("M22-33C33-24 32-12 24-4L16-9Q28-18 22-33Z", "#dfd5bd")
    hat += tapered(
        blend(
            "M-6-20C4-16 18-16 27-9M-6-34C6-39 20-35 26-29M-9-20Q-15-14-24-13M-9-34Q-18-36-24-29", 4
        ),
        "#8f8468",
        0.9,
    )
    hat += tapered("M-6-27C6-28 20-25 30-18M-9-27Q-18-25-27-21", main, 3.4)
    hat += plume("M-7-28Q-9-44-22-54", 8, GOLD, BRONZE) + gem(-7, -25, 4.4, main)
    figure = doublet + posed(neck(face), -2) + collar + posed(head + hat, -2, tilt=2, breadth=0.95)
    figure += props.held(props.key(main))
    return figure + arm(fist(face.skin), second, fabrics.LOZENGE, main, lace=True)
