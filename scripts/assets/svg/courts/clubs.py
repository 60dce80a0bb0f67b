"""This module draws the court cards of clubs: a grave king, a veiled queen and a forester."""

from dataclasses import replace

from assets.svg.courts import fabrics, faces, hair, props
from assets.svg.courts.costume import BODICE, MANTLE, PUFFS, chain, circlet, finials
from assets.svg.courts.fabrics import braid, cloth, ermine, staggered, trellis
from assets.svg.courts.faces import Face, ear, features, neck, posed
from assets.svg.courts.geometry import both, disc, moved, row, whole
from assets.svg.courts.hair import curls, locks, moustache, plume
from assets.svg.courts.hands import arm, fist, light_hold
from assets.svg.courts.pen import (
    EMERALD,
    GILT,
    blend,
    flat,
    gem,
    pearls,
    placed,
    ribbon,
    rule,
    shape,
    tapered,
    wash,
)
from assets.svg.elements import DARK_GOLD, GOLD, INK, IVORY, PALE_GOLD


def king(main: str, second: str) -> str:
    nose = (
        "M-10-4.6C-7.6-1-10.4 5-13 9.6C-15 13-11.6 14.6-8.4 14.4M-9 13.8Q-6 11.6-3.2 13.6M-3.8 8.6"
        "C0 10.2-.4 14-3.4 14.2"
    )
    face = Face(
        replace(faces.TURNED, nose=nose),
        faces.DEEP,
        brow="M-6-4.8Q1-8 7-4.6",
        brow_colour="#d5d2cf",
        brow_weight=2,
        opening=2.4,
        gaze=-0.4,
        lips=1.2,
        aged=True,
    )
    robe = cloth(MANTLE, second, staggered(fabrics.CLOVER, 19, 12), PALE_GOLD)
    robe += shape(whole("M0 118H28L24 200H0"), main) + braid(
        "M-20 124Q0 142 20 124", 8, fabrics.LOZENGE, second
    )
    robe += chain("M-26 138Q0 160 26 138", EMERALD)
    robe += braid(both("M50 126C48 150 42 170 40 198"), 9, fabrics.LAUREL, main, gap=0.8)
    robe += ermine(
        both("M18 117L30 108C40 112 46 120 47 128C44 150 38 170 36 200H20C28 160 28 136 18 117Z")
    )
    beard = shape(
        "M-19.6 11C-17 17-14 16.4-8 16.4C0 17 9 16 13-2H18C20 12 19 24 12 32C6 39-4 43-11 41"
        "C-19 38-22 24-19.6 11Z",
        hair.GREY.fill,
        0.8,
    )
    beard += curls("M14 12Q11 23 3 28Q-8 32-16 25M11 28Q0 40-13 35", hair.GREY, 3.3)
    head = features(face, beard) + moustache(
        "M0 .2C5-1.4 10 1 11.6 8C8 6.6 6 3.4 0 2.8Z", -8, hair.GREY, 0.75
    )
    head += (
        shape("M11-16L13 0L22 8C27 0 27-10 23-18Z", hair.GREY.fill, 0.7)
        + curls("M14-11L15-4M21-11Q26-4 23 5", hair.GREY, 3)
        + ear(face, 18.6)
    )
    head += rule([[*disc(18.4, 15, 3.2)[0], (21.6, 15)]], GOLD, 1.4)
    crown = shape(whole("M0-40C12-40 22-34 22-18H0"), second)
    crown += shape(
        whole("M0-38H2Q4-26 8-27Q12-27 13-35L16-34Q17-25 20-26L25-32L27-31L23-17H0"), GILT, 0.8
    )
    crown += shape(
        finials(props.CLUB, (0, -44, 0.85, 0), (15, -39, 0.66, 10), (27.5, -35, 0.55, 26)),
        GILT,
        0.7,
    )
    crown += flat(
        finials(disc(0, 0, 1.7), (0, -44, 1.2, 0), (15, -39, 1, 0), (0, -27, 1.3, 0)), EMERALD
    )
    head += placed(1.5, 0, 1, crown + circlet(EMERALD))
    figure = robe + posed(head, 1, 1, breadth=1.04)
    figure += props.held(props.orb_mace(second))
    return figure + arm(fist(face.skin), second, fabrics.LOZENGE, main)


def queen(main: str, second: str) -> str:
    face = Face(
        faces.TURNED_WOMAN,
        faces.OLIVE._replace(lips="#a63c3c"),
        brow="M-5.6-5Q2-8.6 7.4-5.2",
        brow_colour=hair.CHESTNUT.dark,
        brow_weight=1.6,
        opening=2.1,
        gaze=0.9,
        smile=0.7,
        lashes=True,
    )
    veil = shape("M-16-28C-32-20-28 10-43 48H49C36 16 38-22 18-30Z", IVORY)
    veil += flat("M-20 0L-26 46H30L22 0Z", "#d9cfb8") + tapered(
        blend("M24-18Q28 14 32 41M28-18Q33 14 42 41M-23-12Q-25 16-29 41M-25-12Q-28 16-37 41", 3),
        "#a79c84",
        0.8,
    )
    veil += tapered("M-24-20C-30-4-29 12-41 42M27-22C36-6 35 16 47 42", GOLD, 2.6)
    gown = cloth(BODICE, main, staggered(fabrics.CLOVER, 19, 12))
    gown += cloth(PUFFS, second, staggered(fabrics.PALMETTE, 16, 12), PALE_GOLD) + pearls(
        both("M54 134C50 142 48 152 48 162"), 2.2
    )
    gown += braid("M-33 128C-24 156 24 156 33 128", 8, fabrics.LAUREL, second, gap=0.8)
    gown += rule("M-9 122Q-6 132 1 134Q9 132 13 122", DARK_GOLD, 1.3) + shape(
        moved(props.CLUB, 1, 138, 0.55), second, 0.8, DARK_GOLD
    )
    head = features(face) + locks(
        "M-7-21C-12-14-18-13-20 0C-26-12-20-27-8-28Z",
        "M-9-21Q-16-15-20-6M-10-26Q-21-21-22-9",
        hair.CHESTNUT,
        2,
    )
    head += locks(
        "M-8-21C-2-12 10-12 13 0L15 12H23C29-4 26-34-8-28Z",
        "M-6-21C2-14 13-13 16 6M0-27C18-28 26-14 22 8",
        hair.CHESTNUT,
    )
    plait = "M19 10C20 26 27 40 25 58"
    head += shape(ribbon(plait, 8), hair.CHESTNUT.fill, 0.8)
    head += (
        tapered(row(plait, 6, "M-3-3.8Q2-3.6 4 .4M0 3.8Q5 3.6 7-.4"), hair.CHESTNUT.light, 1.4)
        + gem(25, 60, 2.6, EMERALD)
        + gem(18.6, 7, 3.4, EMERALD)
    )
    crown = shape(whole("M0-35Q17-35 21-19H0"), second, 0.7)
    crown += shape(
        whole("M0-44Q8-37 4-28Q8-24 11-28Q9-35 15-39Q20-33 17-27Q20-24 26-32L22-19H0"), GILT, 0.8
    )
    crown += flat(finials(props.CLUB, (0, -33, 0.4, 0), (14.2, -31.6, 0.24, 10)), main)
    crown += shape(
        finials(disc(0, 0, 2), (0, -46, 1, 0), (15.4, -40.6, 1, 0), (26.6, -33.6, 1, 0)), IVORY, 0.6
    )
    head += placed(1, -1, 1, crown + circlet(EMERALD, 22.5, -20, 5.6), 2)
    figure = posed(veil + neck(face), -2) + gown + posed(head, -2, tilt=2)
    figure += props.held(props.clover_spray())
    return figure + arm(light_hold(face.skin), second, fabrics.DOT, main, lace=True)


def jack(main: str, second: str) -> str:
    face = Face(
        faces.FRONT,
        faces.BROWN,
        brow="M-5.6-5Q1-7.4 7-4.8",
        brow_colour=INK,
        brow_weight=2.1,
        opening=2.4,
        gaze=-0.9,
        smile=1,
        lips=1.1,
    )
    tunic = cloth(whole("M0 150L79 134C94 143 100 160 101 200H0"), main, trellis(14, 9))
    dags = "M-68 141C-44 159 44 159 68 141"
    tunic += shape(row(dags, 13, whole("M0-4H6.6Q7 6 0 11")), GOLD, 0.8) + flat(
        row(dags, 13, moved(fabrics.LOZENGE, 0, 4.6, 0.9, 90)), main
    )
    tunic += cloth(
        whole("M0 116H17C36 125 60 124 79 134C54 160 0 154 0 154"),
        second,
        staggered(fabrics.PALMETTE, 18, 12),
        PALE_GOLD,
    )
    cowl = (
        shape(whole("M0 128Q12 126 16 113C26 113 30 120 28 126Q18 138 0 140"), IVORY)
        + tapered(both("M20 116Q20 130 3 133M25 119Q24 132 8 136"), "#a79c84", 0.9)
        + gem(0, 136, 4.4, EMERALD)
    )
    head = shape(whole("M0-20H24C30-6 28 10 19 18H0"), hair.BLACK.fill) + curls(
        both("M25-10Q29 4 22 16"), hair.BLACK, 4
    )
    head += features(face) + curls("M-20-2Q-20-14-8-14H8Q20-14 20-2", hair.BLACK, 3.6)
    cap = shape("M-23-18C-22-36-8-48 12-47C22-42 26-30 24-18Z", second) + wash(
        "M12-47C22-42 26-30 24-18H12Q18-32 12-47Z"
    )
    cap += tapered("M-12-26Q-6-42 10-46M2-28Q6-40 11-46", GOLD, 1) + plume(
        "M-16-24Q-32-32-36-54", 9, IVORY, second
    )
    cap += shape("M-28-12L-25-28Q0-21 26-31L29-13Q0-21-28-12Z", main) + tapered(
        "M-25-26.6Q0-20 26-29.6M-27-13.6Q0-22 28-14.6", GOLD, 1.5
    )
    cap += flat(row("M-21-20Q0-21 22-22", 7, fabrics.LAUREL, 0.9), GOLD)
    figure = tunic + posed(neck(face)) + cowl + posed(head + cap, tilt=-3, breadth=0.96)
    figure += props.held(props.oak_staff())
    return figure + arm(fist(face.skin), second, fabrics.LAUREL, main)
