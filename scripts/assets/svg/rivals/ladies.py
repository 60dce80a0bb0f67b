"""This module draws Mabel, Vivian and Prudence."""

from assets.svg.courts import fabrics, faces, hair
from assets.svg.courts.fabrics import braid
from assets.svg.courts.faces import Face, ear, features
from assets.svg.courts.geometry import disc, fanned, moved, row, stretched
from assets.svg.courts.hair import curls, locks, plume
from assets.svg.courts.pen import (
    EMERALD,
    GILT,
    RUBY,
    blend,
    flat,
    gem,
    pearls,
    ribbon,
    rule,
    shape,
    tapered,
    wash,
)
from assets.svg.elements import DARK_GOLD, GOLD, INK, IVORY, PALE_GOLD
from assets.svg.rivals.medallion import cropped, medallion, posed
from assets.svg.rivals.moods import Mood
from assets.svg.rivals.wardrobe import (
    SLIGHT,
    garment,
    heavy_lids,
    lens,
    sprinkled,
    stripes,
)


def mabel(mood: Mood) -> str:
    lilac = "#9a7cbd"
    plum = "#5b3f7d"
    face = Face(
        faces.TURNED_WOMAN,
        faces.PALE._replace(lips="#c9777c"),
        brow="M-5-10.4Q0-8 6-6.6",
        brow_colour=hair.WHITE.dark,
        brow_weight=1.4,
        iris="#5d86ad",
        opening=3.2,
        gaze=0.4,
        smile=0.4,
        lips=0.6,
        aged=True,
    )
    face = mood.on(face)
    coat = garment(SLIGHT, plum, sprinkled(fabrics.FLOWER, 11, 8, 0.55), "#d8c6ea")
    coat += shape("M-8 24V40L1 50L15 40V14Z", face.skin.shade, 0.8)
    shawl = "M-9 35Q-6 42 1 45Q12 42 16 32L33 44Q24 61 1 54Q-19 61-28 45Z"
    coat += shape(row("M-27 46Q-18 60 1 54Q23 60 32 45", 5, disc(0, 0, 3)), IVORY, 0.6)
    coat += shape(shawl, IVORY, 0.5) + flat(
        row("M-24 46Q-16 56-3 51M6 51Q21 56 29 44", 4, disc(0, 0, 0.9)), lilac
    )
    coat += shape(disc(1, 50, 5), GILT, 0.6) + shape(disc(1, 50, 3.3), "#e08f94", 0.4)
    head = curls("M-22-8Q-26 2-22 10", hair.WHITE, 4.2) + features(face)
    head += tapered(
        "M-13.6 14Q-15 17-14 21M-10 25Q-7 26.4-3 24.6M7 12Q8 18 4 23M9.6 1L12.6 3",
        face.skin.line,
        0.6,
    )
    head += shape("M13-12H27Q30 8 23 17L15 14Z", hair.GREY.fill, 0.6)
    head += curls("M15-7Q19 2 16 13M23-3Q27 6 22 16", hair.WHITE, 4.4)
    head += rule("M-8.6-1Q-6.6-3-4.6-1M10.4-1L16-3", DARK_GOLD, 1.2)
    head += lens(disc(3, 0.6, 7.4) + moved(stretched(disc(0, 0, 7.4), 0.82), -15, 0.6))
    head += shape("M-23-17C-27-54 29-57 28-6Z", lilac)
    head += wash("M8-42C22-37 27-23 28-6L17-12Q19-30 8-42Z", 0.16)
    head += tapered(blend("M-3-44Q-17-40-19-26M3-44Q20-38 21-20", 5), plum, 0.6)
    head += shape("M-23-26Q4-31 27.4-16L28-7Q4-22-23-17Z", plum, 0.8)
    head += shape("M-23-19Q4-24 28-9Q34-2 34 6C22-2 14-13-6-13.4Q-20-14-31-7Q-28-15-23-19Z", lilac)
    head += shape(
        moved("M0 0Q-2-10-12-11Q-11-2 0 0ZM0 0Q10-2 12-12Q2-11 0 0Z", 19, -20), "#6f9f76", 0.6
    )
    head += shape(moved(fanned(disc(0, -4.4, 3.4), range(0, 360, 60)), 19, -18), "#f6c4c9", 0.6)
    head += shape(disc(19, -18, 2.6), GOLD, 0.6)
    return medallion(face, coat + posed(head, -6, 5, 1.13), "#8f4560", mirrored=True)


def vivian(mood: Mood) -> str:
    jade = "#147a78"
    face = Face(
        faces.TURNED_WOMAN,
        faces.Skin("#f0cda4", "#d9aa7c", "#70432a", "#b3122c"),
        brow="M-5.4-7Q1-10.4 7-5.4",
        brow_weight=1.1,
        iris="#2f6b55",
        opening=1.35,
        gaze=1.2,
        smile=0.7,
        lips=1.4,
        lashes=True,
    )
    face = mood.on(face)
    figure = posed(shape("M-12-30C-28-24-26 0-25 14Q-22 20-12 19L20 20V-20Z", hair.BLACK.fill), 7)
    bare = cropped(
        "M-6 20C-4 32-5 37-12 41C-22 45-36 43-42 52V70H48V52C42 43 28 46 18 41C11 36 12 24 14.5 10Z"
    )
    figure += shape(bare, face.skin.light) + flat(
        "M-5.4 24L13.4 16L12.4 29Q4 35-5 33.6Z", face.skin.shade
    )
    figure += tapered("M-20 48Q-10 46-3 49M7 49Q14 46 24 48", face.skin.line, 0.7)
    figure += garment(
        "M-27 44H-22Q-18 57 2 62Q23 57 27 44H32L36 70H-32Z", jade, sprinkled(fabrics.DOT, 5, 4, 0.8)
    )
    figure += pearls("M-7 37Q2 46 14 37M-10 41Q2 69 17 41", 1.4)
    head = features(face) + heavy_lids(face, "#7f6a9c") + flat(disc(2.4, 14, 0.75), INK)
    head += locks(
        "M-21-10C-25-26-12-35 2-35C20-35 29-22 29-4C29 6 31 13 27 20Q14 23 5 11Q13 13 13 4L12-10"
        "Q-4-12-21-10Z",
        "M6-32C18-22 17 0 14 15M10-33C30-24 25 0 26 17M-6-33Q-20-26-19-12M3-32Q10-24 9-12",
        hair.BLACK,
    )
    head += plume("M18-19C30-24 41-20 42 4", 9, "#7fd0c4", jade)
    head += plume("M18-19C25-36 15-52-10-51", 12, IVORY, DARK_GOLD)
    head += braid("M-22-19Q2-25 28-15", 6, fabrics.LOZENGE, jade) + gem(18, -19, 4, EMERALD)
    head += rule("M16 18V27", GOLD, 1) + shape("M16 25L18.6 31L16 35L13.4 31Z", jade, 0.6)
    return medallion(face, figure + posed(head, 7), "#8c1f45")


def prudence(mood: Mood) -> str:
    slate = "#4d6480"
    dark = hair.Hair("#38231b", "#1a0f0b", "#8a5f42")
    face = Face(
        faces.PROFILE_WOMAN,
        faces.BROWN,
        brow="M-7-5.4Q0-8.6 7-5.6",
        brow_weight=1.5,
        opening=2.6,
        gaze=-1.3,
        smile=-0.3,
        lips=0.85,
        lashes=True,
    )
    face = mood.on(face)
    figure = garment(moved(SLIGHT, 3, 1), slate, stripes(6, 0.5), "#b7c5d6")
    figure += shape("M-7 22L-4 40H16L17 2Z", face.skin.shade, 0.8)
    figure += garment(
        "M-6 42H17Q14 58 0 70H-14Q-16 54-6 42Z", IVORY, stripes(3, 0.4, 1.6), "#b9ad92"
    )
    figure += shape(row("M-6 31Q6 29 16 21", 3.4, disc(0, 0, 2)), IVORY, 0.5)
    figure += shape("M-7 31Q6 30 17 21Q16 33 19 42Q6 48-7 45Z", IVORY, 0.8)
    figure += tapered(blend("M-4 32V45M14 26L16 42", 7), "#b9ad92", 0.7)
    figure += shape("M-6 45L-17 42L-16 51ZM-6 45L6 43L3 52ZM-6 45L-12 59L-7 57L-3 60Z", RUBY, 0.7)
    figure += shape(disc(-6, 45.4, 2.6), GILT, 0.6)
    head = shape(ribbon("M9-48L41-12", 3), "#f0b92c", 0.6) + shape(
        "M7.9-47L10.1-49L5-52.4Z", PALE_GOLD, 0.6
    )
    head += locks(disc(24, -29, 12.5), "M14-34C24-45 39-32 32-21M18-29C23-35 29-29 26-22", dark)
    head += features(face)
    head += locks(
        "M-17-19C-21-29-8-36 4-34C20-32 28-20 26-6Q24 8 15 15L9 3L3 1C0-10-8-12-12-19Z",
        "M-15-25C-6-34 10-33 19-25M-9-18C2-2 18-6 23-17M12 3Q20-1 24-12M15 11Q23 4 25-8",
        dark,
        5,
    )
    head += braid("M13-33Q24-28 27-16", 3.4, fabrics.DOT, IVORY, RUBY)
    head += ear(face, 6) + shape(disc(6, 11, 1.4), IVORY, 0.4)
    return medallion(face, figure + posed(head, -2, 1, 1.05), "#4f7787", mirrored=True)
