"""This module draws Ada, both as a rival in a round frame and at half length as the coach."""

from collections.abc import Callable
from dataclasses import replace

from assets.svg.courts import fabrics, faces, hair
from assets.svg.courts.fabrics import braid
from assets.svg.courts.faces import Face, features
from assets.svg.courts.geometry import (
    Drawing,
    Line,
    both,
    disc,
    fanned,
    inside,
    lines,
    moved,
    row,
    whole,
)
from assets.svg.courts.pen import GILT, RUBY, blend, flat, gem, pearls, rule, shape, tapered
from assets.svg.elements import DARK_GOLD, GOLD, INK, PALE_GOLD
from assets.svg.rivals.medallion import before_an_arch, cropped, medallion, posed
from assets.svg.rivals.moods import Mood
from assets.svg.rivals.wardrobe import sprinkled, throat

_NAVY = "#1d2f5c"
_JADE = "#14604a"
_TILTS = {Mood.CALM: 4, Mood.PLEASED: -4, Mood.WORRIED: -5}
_FACE = Face(
    replace(faces.FRONT_WOMAN, wrinkles=both("M6.4 13Q9 15 9.2 18M15 .6L17.2 2")),
    faces.Skin("#b07a4e", "#935d38", "#3d2012", "#8f2230"),
    brow="M-5.2-6.8Q1.5-10.4 7-6",
    brow_colour="#3a2a26",
    brow_weight=1.4,
    opening=2.3,
    gaze=0.6,
    smile=3.3,
    lips=1.25,
    lashes=True,
    aged=True,
)
# Her worried face is milder than the rivals'.
_DOUBTING = replace(_FACE, brow="M-5.2-8.6Q1-9 7-5.4", opening=2.6, smile=-0.2)


def _figure(mood: Mood, clothes: str) -> str:
    """Draw Ada's hair, neck and head around the given clothes."""
    behind = shape(whole("M0-35C20-35 28-22 27-6C30 2 28 14 20 19H0"), hair.GREY.fill, 0.85)
    behind += hair.curls(both("M24 4Q26 11 20 16"), hair.WHITE, 4)
    tilt = _TILTS[mood]
    return (
        posed(behind, tilt, 2, 1.22) + throat(_FACE) + clothes + posed(_head(mood), tilt, 2, 1.22)
    )


def _head(mood: Mood) -> str:
    head = features(_DOUBTING if mood is Mood.WORRIED else mood.on(_FACE))
    head += hair.locks(
        "M7-23C2-15-5-19-10-14C-14-10-17-11-17.6-5C-18 0-19 3-21 6C-28 3-27-4-26-9"
        "C-28-18-23-22-20-27C-14-36 0-37 8-34.4Z",
        "M5-23C1-17-6-21-11-16C-15-12-19-12-19.4-5L-21 3M5-33C-4-35-14-33-19-26C-22-21-26-18-24.6-9L-24 2",
        hair.WHITE,
    )
    head += hair.locks(
        "M7-23C10-17 16-17 17-10C17.6-4 18 2 21 6C28 3 27-4 26-9C28-20 21-32 8-34.4Z",
        "M9-23C12-19 18-18 19-10C19.6-5 20-1 21 3M10-31.6C20-31 26-20 24.6-9L24 2",
        hair.WHITE,
        3,
    )
    head += braid("M-25-14.4C-16-27 14-29 25-16", 4.6, fabrics.LOZENGE, RUBY, GILT)
    rays = moved(fanned("M0 0L2.3-13L0-17L-2.3-13Z", range(-20, 81, 20)), 17, -21)
    head += "".join(shape([ray], GILT, 0.5) for ray in rays) + gem(17, -21, 3, RUBY)
    head += shape(both("M20 14L22.6 21L20 26L17.4 21Z"), GILT, 0.5)
    # Half-moon glasses, which she looks over.
    glasses = both("M2.6 2.6H15.4Q15 8.6 9 8.6Q3 8.6 2.6 2.6Z") + lines("M-2.6 3Q0 1 2.6 3")
    arms = both("M15.4 2.6L18.6 0")
    return head + rule(glasses + arms, INK, 1.1) + rule(glasses + arms, PALE_GOLD, 0.6)


def _clothes(cut: Callable[[Drawing], list[Line]]) -> str:
    """Draw a starred gown under a stole. `cut` trims each piece to the frame."""

    def starred(drawing: Drawing, fill: str, motif: Drawing) -> str:
        pattern = [piece for y in (0, 36) for piece in moved(sprinkled(motif, 11, 9, 0.75), 0, y)]
        return shape(cut(drawing), fill, 1) + flat(inside(cut(drawing), pattern), PALE_GOLD)

    clothes = starred(whole("M0 66Q13 62 14 41L36 46V100H0"), _NAVY, fabrics.DOT)
    stole = both("M12 38C24 43 40 42 48 51C55 60 57 80 58 100H17C15 78 21 58 12 38Z")
    clothes += starred(stole, RUBY, fabrics.STAR)
    collar = both("M11 37L22 33L33 45C30 62 27 80 27 100H16C14 78 21 58 11 37Z")
    clothes += shape(cut(collar), GILT, 0.8)
    clothes += tapered(cut(both(blend("M14 39L22 36M20 56L29 54", 5))), DARK_GOLD, 0.8)
    clothes += flat(cut(row(both("M24 60C23 74 21.6 86 21.6 98"), 7, fabrics.LOZENGE)), _NAVY)
    return clothes + pearls("M-10.6 37Q0 47 10.6 37", 1.6) + _pendant()


def _pendant() -> str:
    """Draw a pendant that bears the letter pi."""
    letter = (
        "M-4 52.6Q-3.4 51.2-2 51.2H3.8M-1.4 51.2Q-1.4 55-2.6 57.4M1.5 51.2V56Q1.8 57.8 3.6 56.8"
    )
    return rule("M0 43V48", GOLD, 1.2) + shape(disc(0, 54, 6.4), GILT, 0.6) + rule(letter, INK, 1.1)


def ada(mood: Mood) -> str:
    return medallion(_FACE, _figure(mood, _clothes(cropped)), _JADE)


def coach(mood: Mood) -> str:
    return before_an_arch(
        _figure(mood, _clothes(lines) + pearls("M-14 62Q0 104 14 62", 1.7)), _JADE
    )
