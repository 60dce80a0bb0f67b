"""This module draws faces. The eyes lie on y = 0, the chin near y = 30, and a turned head looks left."""

from dataclasses import dataclass
from typing import NamedTuple

from assets.svg.courts.geometry import (
    Drawing,
    Line,
    both,
    disc,
    inside,
    lines,
    moved,
    stretched,
    whole,
)
from assets.svg.courts.pen import blend, flat, placed, shape, tapered, wash
from assets.svg.elements import INK, IVORY, group


class Skin(NamedTuple):
    light: str
    shade: str
    line: str
    lips: str


PALE = Skin("#fbe9d6", "#ebc6ab", "#8a5643", "#b83a43")
FAIR = Skin("#f6d9b9", "#e2b28e", "#7f4a34", "#c4705f")
OLIVE = Skin("#e3b887", "#c8955f", "#633a20", "#ab5a45")
BROWN = Skin("#bd8555", "#9f673d", "#472515", "#8a4033")
DEEP = Skin("#9c6642", "#7d4b2e", "#30190f", "#73302b")


@dataclass(frozen=True)
class View:
    """A view holds the shapes of a head as seen from one angle."""

    outline: Drawing
    neck: Drawing
    shade: Drawing
    hatching: Drawing  # pairs of guides
    nose: Drawing
    wrinkles: Drawing
    eyes: tuple[tuple[float, float], ...]  # middle, and width: negative when the temple is left
    cheeks: tuple[float, ...]
    mouth: tuple[float, float, float, float]  # x, y, and its reach to the left and to the right


FRONT = View(
    outline=whole(
        "M0-30C12-30 19.5-22 19.5-8C19.5 2 19.5 10 17 18C15 24 9 28 6 30.5Q3 31.6 0 31.6"
    ),
    neck=whole("M0 10H13C12 28 12.5 36 17 46H0"),
    shade="M19-18C20 2 19.5 10 17 18C15 24 9 28 5 31C11 24 13 19 13.5 13C17 6 16-6 14-14H-19V-18Z"
    "M2-4C2 3 3.5 7 5 11L3 14.5L0 15.6L-3 14L2 12C2.4 7 .4 2 2-4Z",
    hatching="M14.5 9L18 6.5M11 22L14.5 20.5",
    nose=[
        *both("M3.6 9.4C6 11.4 5.4 13.8 3.4 13.6M4 13Q2.2 12.6 .8 14.2"),
        *lines("M3.4-4C1.4 0 2.2 5 3 9M-2 13.6Q0 15.2 2 13.6"),
    ],
    wrinkles=[*both("M5.5 4.4Q9.5 6.4 13.5 3.8M6.4 11Q9 13 10.4 16"), *whole("M0-11.6L8-11")],
    eyes=((-9, -10.2), (9, 10.2)),
    cheeks=(-11.5, 11.5),
    mouth=(0, 20.4, 7, 7),
)
FRONT_WOMAN = View(
    outline=whole("M0-30C12-30 18.8-22 18.8-8C19 2 19 8 16.4 15C14 21.5 6.5 29.4 0 29.4"),
    neck=whole("M0 10H10.5C9 28 8 36 15 42L30 48L22 66H0"),
    shade="M18.6-18C19 2 19 8 16.4 15C14 21 9 26.5 4 28.7C13 19 17 8 15-12Z"
    "M2.4-3C2 3 3 7 4.2 11L2.5 13.6L0 14.4L-2.5 13L1.8 11.4C2.2 7 .8 2 2.4-3Z",
    hatching="",
    nose=[
        *both("M3.2 9.4C5 11 4.6 12.8 3 12.8M3.4 12.2Q2 12 .8 13.3"),
        *lines("M-1.8 12.8Q0 14.2 1.8 12.8"),
    ],
    wrinkles="",
    eyes=((-8.8, -10.4), (8.8, 10.4)),
    cheeks=(-11, 11),
    mouth=(0, 19.4, 6.2, 6.2),
)
TURNED = View(
    outline="M-17-22C-19-15-20.5-9-20.2-5C-20-3-19-1.5-19.2.5C-20.8 4-20.6 7-19.4 11"
    "C-18 17-16.4 22-14.6 27C-13 31.6-6 32.5-1 31C7 28.5 14 24 16.5 17C18 12 20 0 19-12"
    "C17-32-12-34-17-22Z",
    neck="M-9 20C-8 32-8 37-12 46H20C15 36 15 24 16.5 10Z",
    shade="M19-18C20 0 18 12 16.5 17C14 24 7 28.5-2 31C4 26 7 21 7 15C13 10 12-2 10-13H-19L-18-18Z"
    "M-5-4C-5.5 2-4 7-2.4 11L-4 14.4L-9 16L-11 13.6L-6.6 11.4C-6.6 6-8 1-5-4Z",
    hatching="M9 12.5L15 8.5M5.5 24.5L11.5 21.5",
    nose="M-10.4-4.6C-7.6-1-10.6 5-13 10.2C-14.2 12.8-11.6 14.4-8.4 14.4"
    "M-9 13.8Q-6.6 12-4.2 13.6M-4.4 9C-1.4 10.6-1.6 13.8-4.2 14",
    wrinkles="M-1 4.4Q3 6.6 8 3.8M-17.6 3.8Q-15 5.4-12.4 4.2M9 .6L12.4 2.4M9.2-.8L12.6-1.2"
    "M-1.2 10Q2.4 12.4 4 16M-16-11Q-6-13 6-11M-6.6-4L-6.2-9",
    eyes=((-14.4, -7.4), (2.6, 10.6)),
    cheeks=(5,),
    mouth=(-7.6, 20.6, 5.6, 8.4),
)
TURNED_WOMAN = View(
    outline="M-16-22C-18.5-15-19.4-9-19-4C-18.8-2-18.4-.5-18.7 1.5C-20 7-18.6 13-15.8 19"
    "C-14.2 22.5-12.6 26-10.5 27.8C-8 30-3 29.3 1 27.3C8 24 14 19 16.5 11C18 4 19-4 18-12"
    "C16-32-11-34-16-22Z",
    neck="M-6 20C-4 32-5 37-12 42L-28 48L-20 66H24L32 48L18 42C11 36 12 24 14.5 10Z",
    shade="M18-16C19 0 18 6 16.5 11C14 19 8 24-2 28.4C9 20 14 8 11-12Z"
    "M-5.6-3C-6 2-5 7-3.6 10.6L-5 13L-8.6 14.4L-10.4 12.6L-7 10.6C-7 6-8 1-5.6-3Z",
    hatching="",
    nose="M-10.4-4.6C-7.6-1-9.6 5-11.8 9.4C-13 11.6-11 13.2-8.4 13.2"
    "M-8.6 12.7Q-6.8 11.2-5 12.5M-4.8 9.2C-3 10.4-3.2 12.4-4.8 12.8",
    wrinkles="M-.6 4.6Q3 6.2 7 4M-2 11.6Q1 14 2 17.4",
    eyes=((-14, -7.6), (2.6, 11)),
    cheeks=(4.5,),
    mouth=(-7.2, 18.8, 4.8, 6.8),
)
PROFILE = View(
    outline="M-15-24C-18-18-20-11-20.6-6C-20.7-4-19.4-2.8-19.8-1C-22 2.6-24.6 7-26 10.5"
    "C-26.6 12.6-23.5 13.6-21 14.2C-20.8 15.8-21.6 17-22 18.2L-20.6 20.2C-21.8 21.2-21.2 22.8-19.4 24"
    "C-18.8 25.5-20.6 27.5-19.6 30C-18 33-13 32.6-8 31C0 28.5 7 25 9.5 16L20 0C24-34-8-36-15-24Z",
    neck="M-9 24C-6 33-6 38-9 46H23C18 34 17 22 20 2Z",
    shade="M10-18V14C7 25 0 28.5-10 31.4C-3 26-2 21-2 15C4 9 2-2 0-13H-19L-18-18Z",
    hatching="M0 12.5L6 8.5M-3 25L3 22",
    nose="M-23 12.4Q-20.6 10.8-18 12.6M-18.6 8C-15.2 9.4-15.4 13-18.2 13.2",
    wrinkles="M-15 4.2Q-12 5.8-8.4 3.6M-7 .4L-3.6 2M-14.6 10Q-11.4 13-10.6 17",
    eyes=((-12.4, 7.6),),
    cheeks=(-7,),
    mouth=(-20.4, 20.2, 1, 7.4),
)
PROFILE_WOMAN = View(
    outline="M-14-24C-18-18-19.6-11-19.4-6C-19.3-4-18.8-2.6-19.2-.8C-20.4 3-23 7-24.2 9.6"
    "C-24.8 11.6-22.2 12.6-20 13.2C-19.8 14.8-20.6 16-21 17L-19.8 19C-21 20-20.4 21.8-18.6 22.8"
    "C-17.8 24.2-19.2 26-18.2 28C-16.8 30.6-13 30.2-8 28.4C0 25.5 6 22 8.5 14L20 0"
    "C24-34-8-36-14-24Z",
    neck="M-8 24C-3 32-2 37-9 42L-26 48L-18 66H26L34 48L20 42C13 34 13 22 18 2Z",
    shade="M9-18V13C6 22 0 25.5-9 28.6C2 20 5 6 0-13Z",
    hatching="",
    nose="M-21.8 11.4Q-20 10.1-17.8 11.5M-17.8 8.2C-15.6 9.4-15.8 11.8-17.8 12.1",
    wrinkles="",
    eyes=((-12, 8),),
    cheeks=(-7,),
    mouth=(-19.6, 19, 1.2, 6.4),
)


@dataclass(frozen=True)
class Face:
    view: View
    skin: Skin
    brow: str  # over an eye 10 wide, from the nose outwards
    brow_colour: str = INK
    brow_weight: float = 2
    iris: str = "#4a2c1a"
    opening: float = 2.5
    gaze: float = 0
    smile: float = 0
    lips: float = 1  # how full they are
    lashes: bool = False
    aged: bool = False


def posed(body: str, x: float = 0, facing: int = -1, tilt: float = 0, breadth: float = 1) -> str:
    """Set a head, or what it wears, on the shoulders. It faces right if facing is 1."""
    head = group(f"scale({-facing * breadth:g} 1)", placed(0, 0, 1, placed(0, -30, 1, body), tilt))
    return placed(x, 115, 1.15, head)


def _eyes(face: Face) -> str:
    def on_each(drawing: Drawing) -> Drawing:
        return [
            line
            for x, width in face.view.eyes
            for line in moved(stretched(drawing, width / 10), x, 0)
        ]

    def discs(radius: float, right: float = 0, down: float = 0) -> Drawing:
        return [disc(x + face.gaze + right, down - 0.7, radius)[0] for x, _ in face.view.eyes]

    top = -face.opening * 1.25
    lid, lower = f"M-5 .8C-3 {top} 2 {top - 0.4} 5 .1", "C2.5 2.5-2 2.3-5 .8"
    if len(face.view.eyes) == 1:  # from the side an eye is a wedge
        lid, lower = f"M-4.6-1.7Q0 {top} 5 .4", "Q0 2.4-3.6 1.9"
    creases = f"M-4.4-1.6C-2 {top - 1.5} 2.6 {top - 1.6} 5.4-1.6M5.2 0C2.5 2.6-2 2.4-4.6 1.2"
    whites = on_each(lid + lower)
    socket = on_each(f"M-6 .8C-6-6 3-6.4 6.4-1L5 .1C2 {top}-3 {top}-6 .8Z")
    return (
        wash(socket, 0.8, face.skin.shade)
        + flat(whites, IVORY)
        + flat(inside(whites, discs(2.5)), face.iris)
        + flat(inside(whites, discs(1.25)), INK)
        + flat(discs(0.5, -0.8, -0.4), IVORY)
        + tapered(on_each(creases), face.skin.line, 0.6)
        + tapered(
            on_each(lid + ("L7-1" if face.lashes else "L6 .8")), INK, 1.75 if face.lashes else 1.4
        )
        + tapered(on_each(face.brow), face.brow_colour, face.brow_weight)
    )


def _mouth(face: Face) -> str:
    x, y, left, right = face.view.mouth

    def fitted(half: str) -> list[Line]:
        return [
            [
                (x + a * (right if a > 0 else left) / 6, y + b - face.smile * (a / 6) ** 2)
                for a, b in line
            ]
            for line in whole(half)
        ]

    upper = fitted(f"M0 {-1.4 * face.lips}L1.6 {-2.1 * face.lips}Q3.6-1.2 6 0L0 .3")
    lower = fitted(f"M0 0H5.6Q3.6 {3.1 * face.lips} 0 {3.1 * face.lips}")
    parting = sorted(set(fitted("M0 .4L1.8-.1L4 .2L6.6 0")[0]))
    return (
        wash(lower, 0.85, face.skin.lips)
        + flat(upper, face.skin.lips)
        + tapered([parting], "#4a1f1c", 0.9)
        + wash(fitted("M0 1.3H2L1.2 2H0"), 0.35, IVORY)
    )


def neck(face: Face) -> str:
    shadow = inside(face.view.neck, "M-20 0H24L18 26L8 35L-2 37.5L-20 34Z")
    return shape(face.view.neck, face.skin.light, 0.8) + flat(shadow, face.skin.shade)


def ear(face: Face, x: float) -> str:
    outline = moved("M-2 0C-1-4 4.6-4.6 4.6 1C4.6 5 2.6 7 1.6 9.6C.4 11.6-2.4 11-2.6 8Z", x, 1)
    fold = moved("M0 1C1-2.4 3.4-1.4 2.8 2Q2.2 5 .2 6.6M-.6 2.4Q1.6 3.6-.6 6", x, 1)
    return shape(outline, face.skin.light, 0.7) + tapered(fold, face.skin.line, 0.8)


def features(face: Face, beard: str = "") -> str:
    view = face.view
    skin = face.skin
    head = flat(view.outline, skin.light) + flat(view.shade, skin.shade)
    for x in view.cheeks:
        head += placed(x, 10, 1, flat(disc(0, 0, 7.5), "url(#blush)"))
    head += tapered(blend(view.hatching, 7), skin.line, 0.35) + shape(view.outline, "none", 0.85)
    if face.aged:
        head += tapered(view.wrinkles, skin.line, 0.55)
    return head + beard + _mouth(face) + tapered(view.nose, skin.line, 1) + _eyes(face)
