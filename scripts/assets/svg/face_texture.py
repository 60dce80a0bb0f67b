"""This module draws the face that is painted on a dealer's 3D head.

The eyes lie on y = 0, and the chin is near y = 28.
"""

from typing import NamedTuple

from assets.svg import elements
from assets.svg.rivals.lighting import mixed
from game.ui.graphics.images import stops
from game.ui.table.scenery.dealer_poses import Face

ACROSS = 80
_LASH = "#1c0f0c"


class Looks(NamedTuple):
    skin: str
    lips: str
    iris: str
    brows: str
    is_woman: bool = True


def _tint(x: float, y: float, wide: float, tall: float, colour: str) -> str:
    """Draw an oval of colour that fades out towards its edge."""
    name = f"t{colour[1:]}"
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="10">'
        f"{stops(colour, colour[:7] + '00', first=20)}</radialGradient>"
    ) + elements.group(
        f"translate({x} {y}) scale({wide / 10} {tall / 10})",
        elements.circle(0, 0, 10, f"url(#{name})"),
    )


def _eye(looks: Looks, mood: Face, side: int) -> str:
    """Draw an eye and its brow. The lids are painted over the iris, as the rasteriser has no clips."""
    top, foot = {"pleased": (-3.1, 0.8), "worried": (-3.9, 2.6), "watching": (-1.5, 2.6)}.get(
        mood, (-3.1, 1.9)
    )
    if not looks.is_woman:
        top += 0.4
    upper, lower = f"M-4.8 1C-3.4 {top} 3 {top} 5.2-.2", f"C3.6 {foot} -2 {foot} -4.8 1"
    x, y = (0.7 * side, 1) if mood == "watching" else (-0.1, -0.5)
    ball = elements.path("M-6-5H6V5H-6Z", "#f4ece4") + elements.circle(x, y, 3, _LASH)
    ball += elements.circle(x, y, 2.55, looks.iris) + elements.circle(x, y, 1.45, _LASH)
    ball += elements.circle(x - side, y - 0.9, 0.7, "#ffffff")
    lids = f'<path fill-rule="evenodd" fill="{looks.skin}" d="M-7-6H7V6H-7Z{upper}{lower}Z"/>'
    shadow = _tint(0.8, -3.6, 7.5, 3.2, mixed(looks.skin, "#40141c", 0.6) + "a0")
    flick = "L7.4-2Q6 -1.6 5 -2.2" if looks.is_woman else "L5.8 .2"
    weight = 1.5 if looks.is_woman else 0.9
    lashes = elements.path(f"{upper}{flick}C3 {top - weight} -3.6 {top - weight} -4.8 1Z", _LASH)
    rim = elements.path(f"M5.2-.2{lower}", stroke=mixed(looks.skin, _LASH, 0.5), width=0.35)
    inner, arch = {"pleased": (-7.8, -11), "worried": (-10.2, -9)}.get(mood, (-6.4, -8.8))
    thick = 1.7 if looks.is_woman else 2.8
    brow = f"M-5 {inner}Q2.6 {arch} 7.4-6.2Q3 {arch - thick} -4.6 {inner - thick * 0.85}Z"
    whole = ball + lids + shadow + rim + lashes + elements.path(brow, looks.brows)
    return elements.group(f"scale({side} 1) translate(8.7 0)", whole)


def _mouth(looks: Looks, mood: Face) -> str:
    shapes = {"pleased": (7.6, -2.3, 2.8), "worried": (5, 0.6, 0.2)}
    wide, corner, gap = shapes.get(mood, (6.6, -1.9, 0.1))
    full = 1 if looks.is_woman else 0.6
    left, right = f"{-wide} {corner}", f"{wide} {corner}"
    over = f"M{left}Q-3.6 {-1.2 * full} -1.6 {-2.2 * full}L0 {-1.6 * full}L1.6 {-2.2 * full}"
    over += f"Q3.6 {-1.2 * full} {right}"
    low = gap + 4.4 * full - corner / 3
    inside = f"M{left}Q0 {0.6 - corner / 2} {right}"
    mouth = (
        elements.path(f"{over}C4 {low} -4 {low} {left}Z", looks.lips)
        + elements.path(f"{inside}C3 {gap + 1.6} -3 {gap + 1.6} {left}Z", "#3a1012")
        + elements.path(f"{inside}C3 {0.8 * gap + 0.8} -3 {0.8 * gap + 0.8} {left}Z", "#f6efe4")
        + _tint(-0.8, gap + 2.1 * full, 2.6, 0.8, "#ffffff50")
    )
    return elements.group("translate(0 16.4)", mouth)


def face(looks: Looks, mood: Face) -> str:
    body = elements.path("M-40-40H40V40H-40Z", looks.skin)
    body += _eye(looks, mood, -1) + _eye(looks, mood, 1)
    blush = "#d0403c" + ("50" if looks.is_woman else "30")
    body += _tint(-12, 9.5, 8, 6, blush) + _tint(12, 9.5, 8, 6, blush)
    body += _tint(0, 9, 3.6, 3, "#c8403434") + _mouth(looks, mood)
    return elements.document(ACROSS, ACROSS, elements.placed(ACROSS / 2, ACROSS / 2, 1, body))
