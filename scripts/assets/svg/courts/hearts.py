"""This module draws the court cards of hearts: a king, a queen with a rose and a page with an arrow."""

from assets.svg.courts import fabrics, faces, hair, props
from assets.svg.courts.costume import DOUBLET, FLEUR, SLEEVES, chain, circlet, finials
from assets.svg.courts.fabrics import braid, cloth, ermine, staggered, trellis
from assets.svg.courts.faces import Face, features, neck, posed
from assets.svg.courts.geometry import both, disc, moved, whole
from assets.svg.courts.hair import curls, locks, moustache, plume
from assets.svg.courts.hands import arm, fist, light_hold
from assets.svg.courts.pen import (
    BRONZE,
    GILT,
    RUBY,
    blend,
    flat,
    pearls,
    placed,
    rule,
    shape,
    tapered,
    wash,
)
from assets.svg.elements import DARK_GOLD, GOLD, IVORY, PALE_GOLD


def king(main: str, second: str) -> str:
    face = Face(
        faces.FRONT,
        faces.FAIR,
        brow="M-5.6-5Q1-8.6 7-4.4",
        brow_colour=hair.AUBURN.dark,
        brow_weight=2.3,
        iris="#4f6b45",
        opening=2.1,
        smile=0.8,
        aged=True,
    )
    robe = cloth(
        whole("M0 150L76 132C94 142 100 160 101 200H0"), main, staggered(fabrics.FLOWER, 17, 11)
    )
    robe += braid(both("M13 140V196"), 9, fabrics.LOZENGE, second)
    robe += ermine(whole("M0 116H17C36 124 58 123 76 132C70 152 36 160 0 158"))
    robe += chain("M-52 127C-40 160 40 160 52 127", main)
    head = locks(
        both("M16-18H23C31-8 26 2 30 11C34 20 30 30 18 30Z"),
        both("M20-14C24-4 20 4 23 12Q25 20 21 27M23-14C29-6 24 2 28 11Q31 20 26 27"),
        hair.AUBURN,
        3,
    )
    head += curls(both("M29 22L22 29"), hair.AUBURN, 4.2)
    beard = locks(
        whole("M0 16.4C8 16.4 15 16 19.4 3C23 16 21 30 17 37C14 43 12 48 6 52Q1 48 0 43"),
        both("M2 27C4 33 1 39 3 44L6 50M19 11C21 22 18 31 14 38L8 49"),
        hair.AUBURN,
    )
    head += features(face, beard) + moustache(
        "M0 0C5-2 8 3 12 2.6Q15 2.4 16-1C18 8 6 8 0 3.4Z", 0, hair.AUBURN
    )
    crown = shape(whole("M0-41C14-41 23-33 22-18H0"), main) + wash(
        "M4-41C16-39 23-32 22-18H12Q14-32 4-41Z"
    )
    crown += shape(finials(FLEUR, (0, -30, 1.3, 0), (22, -27, 1, 20)), GILT, 0.7)
    crown += shape(whole("M0-30H4Q7-23 10-25L12.4-33L14.6-25Q17-22 20-27L25-26L23-18H0"), GILT, 0.7)
    crown += shape(both(disc(12.5, -35, 2.2)), IVORY, 0.6) + flat(
        moved(props.HEART, 0, -25.6, 0.34), main
    )
    head += crown + circlet(RUBY, 24)
    figure = robe + posed(head, breadth=1.04)
    figure += props.held(props.heart_sceptre(main))
    return figure + arm(fist(face.skin), second, fabrics.LOZENGE, main)


def queen(main: str, second: str) -> str:
    face = Face(
        faces.TURNED_WOMAN,
        faces.PALE,
        brow="M-5.6-5.6Q1-9 7-5",
        brow_colour=hair.BLOND.dark,
        brow_weight=1.4,
        iris="#41709c",
        opening=2.4,
        gaze=-0.6,
        smile=1.1,
        lips=1,
        lashes=True,
    )
    behind = locks(
        "M-14-26C-30-18-24-2-28 10C-33 22-27 28-33 38Q-34 44-28 46H24V-20Z",
        "M-22-14C-26-4-23 2-26 11C-30 22-25 28-30 41M-14-8C-16 0-14 6-14 14C-16 24-10 30-14 41",
        hair.BLOND,
    )
    gown = cloth(whole("M0 148Q24 146 32 127L36 150L26 200H0"), second, trellis(10, 7, 0.6))
    gown += cloth(
        both("M33 127C46 131 62 132 74 141C88 152 92 166 93 200H22Z"),
        main,
        staggered(fabrics.HEART, 17, 11),
        PALE_GOLD,
    )
    gown += braid("M-33 130C-24 156 24 156 33 130", 6, fabrics.DOT, main, gap=0.7) + ermine(
        both("M30 126Q38 126 46 131Q44 164 32 198H20Q34 160 30 126Z")
    )
    gown += pearls("M-13 124Q0 141 12 125", 1.7) + shape(
        moved(props.HEART, 0, 139, 0.5), main, 1, DARK_GOLD
    )
    head = features(face) + locks(
        "M-7-23C-12-16-17-14-20-4C-25-14-20-27-8-29Z",
        "M-9-23Q-15-17-20-9M-10-27Q-20-23-21-11",
        hair.BLOND,
        2,
    )
    head += locks(
        "M-8-22C-2-12 10-13 13-2C15 8 11 16 15 26C19 36 12 44 20 56C22 48 35 48 34 36"
        "C33 26 29 20 30 8C32-10 26-36-8-29Z",
        "M-6-22C2-14 12-14 15-3C17 8 13 16 17 26C21 36 15 43 20 52M0-29C18-31 28-18 28-2"
        "C27 10 27 18 30 28C34 38 30 45 24 49",
        hair.BLOND,
        5,
    )
    head += pearls("M13 12V14.6", 1) + shape(disc(13, 18.4, 2.1), IVORY, 0.5)
    crown = shape(whole("M0-33Q15-33 19-20H0"), main, 0.7)
    crown += shape(whole("M0-36Q5-26 8-28L11.6-37Q14-26 17-27L24-35L20-20H0"), GILT, 0.8)
    crown += shape(finials(disc(0, 0, 2.1), (11.6, -38, 1, 0), (24, -36, 1, 0)), IVORY, 0.6)
    crown += shape(moved(props.HEART, 0, -41, 0.9), GILT, 0.7) + flat(
        moved(props.HEART, 0, -41.2, 0.6), main
    )
    head += placed(1, -2, 1, crown + circlet(RUBY, 21, -20, 5.4), 3)
    figure = posed(behind, 2, 1, -4) + posed(neck(face), 2, 1) + gown + posed(head, 2, 1, -4)
    figure += props.held(props.rose(main))
    return figure + arm(light_hold(face.skin), second, fabrics.DOT, main, lace=True)


def jack(main: str, second: str) -> str:
    face = Face(
        faces.PROFILE,
        faces.FAIR,
        brow="M-8-4.8Q0-7.4 8-4.4",
        brow_colour=hair.CHESTNUT.fill,
        brow_weight=1.9,
        iris="#4f6b45",
        opening=2.6,
        gaze=-1.3,
        smile=0.6,
    )
    tunic = cloth(DOUBLET, main, trellis(14, 9) + staggered(fabrics.DOT, 14, 9)) + shape(
        SLEEVES, second
    )
    slashes = both(blend("M61 132C55 146 54 160 56 178M80 134C91 146 95 160 96 182", 4))
    tunic += tapered(slashes, GOLD, 6) + tapered(slashes, IVORY, 3)
    tunic += braid(both("M56 126C47 144 46 170 50 198"), 8, fabrics.LAUREL, main, gap=0.8)
    tunic += shape(whole("M0 120H20L8 170H0"), IVORY) + rule(
        "M-15 134L13 141L-11 148L9 154M15 134L-13 141L11 148L-9 154", second, 1.2
    )
    tunic += braid(both("M22 120L10 170"), 6, fabrics.BAR, BRONZE, gap=0.6)
    collar = braid("M-21 120Q-2 134 19 123", 11, fabrics.LOZENGE, main)
    head = features(face) + locks(
        "M-19-19Q-22-13-19-10C-10-10-3-11-1-5C2 4-1 14 3 22C10 30 26 29 30 20C32 10 26 2 27-10L20-24Z",
        "M0-15C7-4-1 6 6 20M22-16C28-6 22 2 27 12L28 20",
        hair.CHESTNUT,
        5,
    )
    head += tapered(blend("M-17-18L-18-11M-3-17L-3-9.6", 6), hair.CHESTNUT.light, 0.7) + curls(
        "M6 22Q16 28 27 21", hair.CHESTNUT, 4.6
    )
    cap = shape("M-20-19C-36-24-26-39-4-41C18-44 38-32 34-20Q32-13 25-11Z", main)
    cap += wash("M-26-24Q6-32 34-22Q33-14 25-11L-20-19Z") + tapered(
        blend("M-16-23Q-22-29-16-37M20-18Q28-25 22-35", 6), GOLD, 0.9
    )
    cap += braid("M-21-19Q2-23 27-12", 6.5, fabrics.DOT, PALE_GOLD, second, 0.7)
    cap += plume("M2-22C8-52 34-56 50-32", 12, IVORY, DARK_GOLD) + shape(
        moved(props.HEART, 2, -20, 0.66), GILT, 0.7
    )
    figure = tunic + posed(neck(face), 4, 1) + collar + posed(head + cap, 4, 1)
    figure += props.held(props.arrow(main))
    return figure + arm(fist(face.skin), second, fabrics.LOZENGE, main, lace=True)
