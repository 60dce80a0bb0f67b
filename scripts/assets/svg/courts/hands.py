"""This module draws a hand that grips an upright shaft at the origin, and its forearm."""

from assets.svg.courts.fabrics import braid
from assets.svg.courts.faces import Skin
from assets.svg.courts.geometry import Drawing
from assets.svg.courts.pen import GILT, blend, flat, placed, shape, tapered
from assets.svg.elements import GOLD, INK, IVORY

GRIP = 80, 141


def _hand(outline: str, gaps: str, shade: str, creases: str, ring: str, skin: Skin) -> str:
    return (
        shape(outline, skin.light, 0.8)
        + flat(shade, skin.shade)
        + tapered(gaps, INK, 0.85)
        + tapered(creases, skin.line, 0.55)
        + shape(ring, GOLD, 0.45)
    )


def fist(skin: Skin) -> str:
    return _hand(
        outline="M-25 8C-20 4-20-1-17.6-6C-16-10-13-13-10-16.4C-8-19-3-21.6 0-21"
        "C2.8-20.2 2.2-17.2 0-15.8C-2-14.6-4-13-5-10.6C0-12 6-11 8.6-8.8C10.8-6.8 10.2-4.4 8.4-4"
        "C11.6-2.6 11.4 1 8.8 1.6C11 3.4 10 6.4 7.4 6.6C8.6 9 7 11.6 4 11.6"
        "C0 11.4-4 12.4-8 13.4C-12 14.4-14 15.5-18 19Z",
        gaps="M9.4-3.6Q1-7-7-4.2M9.6 1.8Q1-1-7 1.6M8.2 6.8Q1 4.6-6 7M-4.4-11.4Q-6.4-8.4-10.4-7",
        shade="M-22 12C-15 9-10 11-3 9.6L7.2 9.4L4 11.2C-6 11-13 13.6-18 18.4Z"
        "M9.6-6L8.4-4Q1-6.6-6-4.6Q1-8.6 9.6-6ZM10.4-.6L8.8 1.6Q1-.6-6 1.2Q1-2.8 10.4-.6Z"
        "M9.4 4.6L7.4 6.6Q1 5-5 6.6Q1 3 9.4 4.6Z",
        creases="M-17 4L-11-2.6M-16 7.4L-10 3M-2.6-20.2Q-3.6-17.4 .6-18.2M-9.4-15L-7-13"
        "M2.6-10.2L2.4-7.4M3.2-4.6L3-1.8M2.6 1.2L2.4 3.8",
        ring="M-3.6.8L-1.4.5L-1 5.7L-3.2 6.1Z",
        skin=skin,
    )


def light_hold(skin: Skin) -> str:
    """Draw a queen's hand, with the thumb along the stem and the little finger lifted."""
    return _hand(
        outline="M-23 11C-19 7-18.6 2-16.4-3C-15-8-12-12-9.4-15C-7.4-18-3-21.4-.6-21"
        "C1.6-20.4 1-18.2-.8-16.8C-3-15-5-12.6-6-9.6C-1-12.4 4-11.6 7-9.4C9-7.6 8.2-5.6 6.2-5.8"
        "C10.4-4 9.6-.4 6.8-1C10 1.4 8.6 4.2 6 3.6L1.6 3.2C5 4.4 8.4 6.4 10 9C10.6 11 8.6 11.4 7 10.2"
        "C4 8 0 7.4-4 8.6C-9 11-13 13-17 18Z",
        gaps="M7.4-5.4Q0-8.6-7.6-4.2M7.8-.6Q0-3.8-7 .4M4 3.6Q-1 2-6 4.6M-5.4-10.4Q-7.4-7.4-11-6",
        shade="M-20 13.6C-15 9-9 7.6-2 6.6L-4 8.2C-9 10.6-13 12.6-17 17.4Z"
        "M7.8-7.2L6.2-5.8Q0-8-7-4.6Q0-10 7.8-7.2ZM8.6-2.4L6.8-1Q0-3.2-6 0Q0-5 8.6-2.4Z",
        creases="M-16 6L-11 0M-2.8-20Q-3.4-17.8 0-18.8M1.6-10.6V-8.2M2-6V-3.6",
        ring="M-3.6-1.1L-1.6-1.6L-1 2.8L-3 3.3Z",
        skin=skin,
    )


def arm(hand: str, fill: str, cuff: Drawing, thread: str, lace: bool = False) -> str:
    sleeve = "M54 148C42 152 28 164 22 190H70C72 178 70 168 65 160Z"
    stripes = tapered(
        blend("M54 152C44 158 33 168 29 188M63 161C66 168 66 178 64 192", 5), GOLD, 1.7
    )
    frill = "M51 147Q53 142 57 145Q61 143 62 148Q67 148 65.6 153Q70 155 67 158Q70 163 64 164Z"
    pleats = tapered(
        "M54 149L57 145.6M57 152L61.6 148.4M60 156L65 153M62 159.6L66.6 158.2", INK, 0.5
    )
    wrist = shape(frill, IVORY, 0.7) + pleats if lace else ""
    wrist += braid("M51.4 147.4Q59 153 63.4 164", 7, cuff, thread, GILT)
    return shape(sleeve, fill, 1.1) + stripes + placed(*GRIP, 1.05, hand) + wrist
