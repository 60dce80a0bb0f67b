"""This module draws the court cards of spades: an old king, a queen in profile and a soldier."""

from assets.svg.courts import fabrics, faces, hair, props
from assets.svg.courts.costume import (
    BODICE,
    DOUBLET,
    MANTLE,
    PUFFS,
    SLEEVES,
    circlet,
    finials,
)
from assets.svg.courts.fabrics import braid, cloth, ermine, staggered, trellis
from assets.svg.courts.faces import Face, ear, features, neck, posed
from assets.svg.courts.geometry import both, disc, inside, moved, stretched, whole
from assets.svg.courts.hair import locks, moustache, plume
from assets.svg.courts.hands import arm, fist, light_hold
from assets.svg.courts.pen import (
    BRONZE,
    DARK_STEEL,
    GILT,
    SAPPHIRE,
    STEEL,
    blend,
    flat,
    gem,
    pearls,
    placed,
    ribbon,
    rule,
    shape,
    tapered,
)
from assets.svg.elements import DARK_GOLD, GOLD, INK, IVORY, PALE_GOLD


def king(main: str, second: str) -> str:
    face = Face(
        faces.TURNED,
        faces.FAIR,
        brow="M-6-3.6Q0-7.6 7-4.6",
        brow_colour="#8b8a93",
        brow_weight=2.8,
        iris="#4d6f93",
        opening=2.1,
        gaze=-0.6,
        smile=-0.4,
        aged=True,
    )
    robe = cloth(MANTLE, main, trellis(16, 10) + staggered(fabrics.STAR, 16, 10))
    robe += cloth(whole("M0 120H26L22 200H0"), second, staggered(fabrics.DOT, 9, 7), PALE_GOLD)
    robe += ermine(
        both("M14 115C30 120 48 123 64 128C62 146 48 160 40 200H20C26 160 22 136 14 115Z")
    )
    robe += braid(both("M65 128C63 146 49 160 42 196"), 6, fabrics.LOZENGE, second)
    behind = locks(
        "M-18-18C-27-8-22 4-26 14C-30 24-24 33-14 32L10 20Z",
        "M-21-12C-25-2-22 6-25 16Q-27 25-21 30M-18-12C-21-2-19 6-21 16Q-23 25-18 30",
        hair.WHITE,
        2,
    )
    beard = locks(
        "M-19.6 9C-18 15-15 16.4-8 16.4C0 17 9 16 14 3C19 14 19 28 13 38C8 48 1 51-6 63"
        "C-10 54-21 47-21.4 35C-21.6 26-22.4 17-19.6 9Z",
        "M-19 17C-21 28-18 30-19 37C-18 46-11 50-7 59M-8 27C-10 32-6 36-7 42C-9 48-5 52-6 60"
        "M-4 27C-4 33-1 36-3 42C-5 48-2 50-5 58M14 10C17 20 15 28 11 36C8 44 2 48-3 56",
        hair.WHITE,
    )
    head = behind + features(face, beard)
    head += moustache("M0 0C5-1.6 10 1 12 6Q13.4 10 16 12C9 12 6 5.6 0 3.6Z", -8, hair.WHITE, 0.75)
    head += locks(
        "M10-18C15-10 12-2 14.6 6C17 16 12 26 18 35C28 41 37 31 32 19C28 8 32-8 23-18Z",
        "M13-14C17-6 14 0 17 8C19 17 14 27 21 35M23-15C30-6 26 8 30 19C33 27 31 33 27 35",
        hair.WHITE,
    )
    crown = shape(whole("M0-42C14-46 30-42 22-18H0"), second)
    arches = both("M22-20C32-42 14-47 1-41")
    crown += shape(ribbon(arches, 4.4) + ribbon("M0-20V-43", 5), GILT, 0.7) + pearls(arches, 1.4)
    crown += shape(
        finials(
            props.SPADE,
            (0, -28, 0.8, 0),
            (13, -26, 0.6, 10),
            (23, -24.5, 0.6, 22),
            (0, -50, 0.62, 0),
        ),
        GILT,
        0.7,
    )
    head += placed(1.5, 0, 1, crown + circlet(SAPPHIRE))
    figure = robe + posed(head, -1)
    figure += props.held(props.sword())
    return figure + arm(fist(face.skin), second, fabrics.LOZENGE, main)


def queen(main: str, second: str) -> str:
    face = Face(
        faces.PROFILE_WOMAN,
        faces.PALE,
        brow="M-7-5.4Q1-8.6 9-4.4",
        brow_colour=INK,
        brow_weight=1.4,
        iris="#3f5f8a",
        opening=2.4,
        gaze=-1.4,
        smile=0.2,
        lips=1.1,
        lashes=True,
    )
    edge = "M30 134C48 126 56 110 53 92M-30 134C-46 128-52 116-51 104"
    collar = shape("M-28 140C-46 130-52 116-51 104Q0 128 53 92C56 110 48 130 28 140Z", IVORY)
    collar += tapered(
        blend("M14 130L22 110M27 136L52 98M-14 130L-22 114M-27 136L-49 108", 6), DARK_STEEL, 0.9
    )
    collar += pearls(edge, 2)
    gown = cloth(BODICE, main, staggered(fabrics.PALMETTE, 16, 11))
    gown += cloth(PUFFS, second, trellis(12, 9) + staggered(fabrics.DOT, 12, 9), PALE_GOLD)
    gown += braid(both("M54 132C46 148 46 170 50 198"), 5.5, fabrics.DOT, main, gap=0.7)
    gown += braid("M-34 128C-24 156 24 156 34 128", 7, fabrics.LOZENGE, second)
    gown += pearls("M-10 124Q0 133 15 122", 1.7) + gem(0, 135, 3, SAPPHIRE)
    caul = disc(24, 6, 13)
    head = features(face) + shape(caul, hair.BLACK.fill)
    head += flat(inside(caul, moved(trellis(6, 4), 0, -130)), GOLD)
    head += locks(
        "M-17-17C-20-34 14-38 24-20C29-10 24 8 14 13C8 12 4 6 2 0C0-8-8-15-17-17Z",
        "M-15-19C-4-17 2-9 4-1Q7 8 14 11M-6-28C10-32 24-22 24-10Q24-2 20 4",
        hair.BLACK,
        5,
    )
    head += (
        pearls("M26-8C24 2 20 10 14 15", 1.5)
        + pearls("M7 12V16", 1)
        + shape(moved(props.SPADE, 7, 21, 0.4), GILT, 0.5)
    )
    spikes = whole("M0-45L4.4-27L10.6-41L13-26L22-37L20-18H0")
    crown = shape(spikes, GILT, 0.8) + tapered(
        finials("M0 0V-14", (0, -23, 1.2, 0), (8.6, -22, 1, 6), (17, -21, 0.9, 16)), BRONZE, 1.2
    )
    crown += shape(finials(disc(0, 0, 2), (10.6, -42, 1, 0), (22, -38, 1, 0)), IVORY, 0.6) + flat(
        moved(props.SPADE, 0, -46.5, 0.55), main
    )
    head += placed(0, -2, 1, crown + circlet(SAPPHIRE, 21, -18, 5.6), 9)
    figure = collar + posed(neck(face), -3) + gown + posed(head, -3)
    figure += props.held(props.spade_sceptre(main))
    return figure + arm(light_hold(face.skin), second, fabrics.DOT, main, lace=True)


def jack(main: str, second: str) -> str:
    face = Face(
        faces.TURNED,
        faces.OLIVE,
        brow="M-6-4Q2-7.6 7-4.6",
        brow_colour=INK,
        brow_weight=2.2,
        opening=2.3,
        gaze=1,
        lips=0.9,
    )
    armour = shape(SLEEVES, second) + cloth(DOUBLET, main, staggered(fabrics.STAR, 15, 10))
    for plate in (
        "M70 150Q86 143 98 156L101 178Q84 166 66 172Z",
        "M60 138Q80 128 94 144L98 160Q80 148 60 158Z",
        "M44 124Q72 118 88 137Q68 134 52 150Q42 138 44 124Z",
    ):
        armour += shape(plate, STEEL) + shape(stretched(plate, -1), STEEL)
    armour += flat(
        both(
            "M46 134Q62 124 80 130L86 136Q68 133 52 149ZM60 152Q80 142 96 153L97 159Q80 148 61 157Z"
        ),
        DARK_STEEL,
    )
    armour += braid(both("M52 149Q68 134 88 137M60 158Q80 148 98 160"), 4, fabrics.DOT, INK)
    armour += braid(both("M44 125Q44 150 34 190"), 5, fabrics.DOT, INK)
    gorget = shape(whole("M0 121Q10 121 17 114L20 121L36 126Q24 146 0 148"), STEEL)
    gorget += flat("M8 121L17 115L20 121L35 126Q26 142 8 147Q18 134 8 121Z", DARK_STEEL) + rule(
        "M-20 121Q0 136 20 121"
    )
    gorget += braid("M-35 126C-20 152 20 152 35 126", 5, fabrics.DOT, INK) + flat(
        moved(props.SPADE, 0, 136, 0.5), main
    )
    head = locks(
        "M-18-12C-25 0-24 12-20 20L20 26C30 22 30 2 23-12Z",
        "M17-8C21 4 20 14 18 24M23-8C28 4 28 16 23 23",
        hair.BLACK,
        3,
    )
    head += features(
        face,
        locks(
            "M-11 26Q-7 24.6-3 26Q-2 33-8.6 37Q-13 32-11 26Z",
            "M-10 27L-9 35M-4.6 27L-8 35",
            hair.BLACK,
            2,
        ),
    )
    head += moustache("M0 .4C4-1 7 3 10 2.4Q13 2 13.6-1C15 6 6 6.4 0 3Z", -8, hair.BLACK, 0.75)
    head += shape("M11-12L13 8L17 4L22-12Z", hair.BLACK.fill, 0.6) + ear(face, 18)
    feathers = plume("M8-36C26-50 46-34 42 0", 12, second, PALE_GOLD) + plume(
        "M2-38C14-58 36-54 46-34", 11, IVORY, DARK_STEEL
    )
    helmet = shape("M-17-28C-16-52 18-52 22-26Z", GILT) + shape(
        "M-22-12C-24-46 26-46 25-10Z", STEEL
    )
    helmet += flat("M6-36.6C18-34 25-25 24.6-11L12-14Q15-27 6-36.6Z", DARK_STEEL) + tapered(
        "M-16-22Q-14-31-6-34", "#ffffff", 2.4
    )
    helmet += braid("M-22-18Q0-24 24.6-16", 5, fabrics.DOT, INK)
    helmet += shape("M-35-22Q-24-13-10-16Q14-19 37-11Q28-3 16-8Q0-13-14-10Q-29-8-35-22Z", STEEL)
    helmet += tapered("M-33-19Q-27-9-14-11Q2-14 16-9Q28-5 35-10", DARK_GOLD, 1.8) + shape(
        moved(props.SPADE, -4, -28.6, 0.5), GOLD, 0.5
    )
    figure = armour + posed(neck(face), 3, 1) + gorget + posed(feathers + head + helmet, 3, 1)
    figure += props.held(props.partisan(second))
    return figure + arm(fist(face.skin), second, fabrics.TOOTH, main)
