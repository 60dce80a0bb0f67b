"""This module draws the wall behind each rival. The tour shows only the middle of a wall."""

from collections.abc import Callable
from random import Random

from assets.svg import elements
from assets.svg.elements import DARK_GOLD, GOLD, PALE_GOLD, circle, path, rect
from assets.svg.rivals.lighting import mixed
from game.matches.contests import ROOMS
from game.ui.graphics import theme
from game.ui.table.scenery.rooms import WIDTH_OF_A_WALL

WIDE, TALL = WIDTH_OF_A_WALL, 140
_WING = 40  # to each side of the middle, which runs from 0 to 200
_LEFT, _RIGHT = -_WING, WIDE - _WING
_WOOD = "#3a1d0e"
_NIGHT = "#0b1436"
_LAMPLIGHT = "#ffe9b0"


def _both_sides(body: str) -> str:
    return body + elements.group("translate(200 0) scale(-1 1)", body)


def _band(ink: str, top: float = 0, tall: float = TALL) -> str:
    """Draw a band of colour across the whole wall."""
    return rect((_LEFT, top, WIDE, tall), 0, ink)


def _tea_room() -> str:
    stripes = "".join(rect((x, 0, 6, 90), 0, "#7fa074") for x in range(_LEFT + 5, _RIGHT, 12))
    pot = path("M31 62a9 9 0 1 1 14 0ZM46 52q6 0 7-6l2 1q-1 10-9 11", "#f7f0dd", "#27456e", 0.7)
    pot += path("M30 51q-7 0-5 5q2 3 5 2", stroke="#f7f0dd") + circle(38, 45, 1.8, GOLD)
    pot += path("M30 55h16", stroke="#3c6fb0", width=2.2) + rect((18, 62, 42, 3), 1, _WOOD)
    plate = circle(40, 24, 10, "#f7f0dd", GOLD, 1) + circle(40, 24, 6, "none", "#3c6fb0", 1.4)
    return stripes + _band("#d9cfae", 80) + _both_sides(pot + plate)


def _back_room() -> str:
    shades = Random(2)
    bricks = "".join(
        rect((x + 10 * (row % 2), 9 * row, 19, 8), 1, mixed("#8a3f26", "#4a1e14", shades.random()))
        for row in range(14)
        for x in range(_LEFT - 10, _RIGHT, 20)
    )
    lamp = path("M28 36L8 120H72L52 36Z", _LAMPLIGHT) + circle(40, 37, 4, "#ffffff")
    shade = path("M40 0V24", stroke="#120804") + path("M26 36l10-13h8l10 13Z", "#1d7a48", GOLD, 0.8)
    return _band("#2a130c") + bricks + _both_sides(_faint(lamp, 0.2) + shade)


def _velvet_lounge() -> str:
    folds = "".join(
        path(
            f"M{x} 0Q{x} 56 {0.6 * x - 16:g} 78L{0.7 * x - 10:g} 140H{_LEFT}V0Z",
            ink,
            "#3a0a2c",
            0.6,
        )
        for x, ink in zip(range(72, -36, -9), ("#a8347e", "#7c1f5c") * 6, strict=True)
    )
    swags = "".join(
        path(f"M{x} 0v6q20 18 40 0v-6Z", "#8f2569", GOLD, 1) for x in range(_LEFT, _RIGHT, 40)
    )
    return _both_sides(folds + path("M-40 64Q0 86 28 77", stroke=GOLD, width=2.6)) + swags


def _ballroom() -> str:
    window = path("M18 104V40a20 20 0 0 1 40 0V104Z", _NIGHT, PALE_GOLD, 1.6)
    window += path("M38 20V104M18 62H58M18 83H58", stroke=DARK_GOLD, width=0.8)
    tiers = "".join(
        path(f"M{38 - half} {y}h{2 * half}", stroke=GOLD)
        + "".join(path(f"M{x} {y}l1.6 4l-1.6 5l-1.6-5Z", "#fffbe8") for x in drops)
        for y, half in ((38, 5), (31, 10), (23, 15))
        for drops in [range(38 - half, 39 + half, 5)]
    )
    window += elements.group("translate(-52 0)", window)
    return _both_sides(window + path("M38 0V23", stroke=GOLD) + tiers)


def _counting_house() -> str:
    return "".join(
        rect((x + 1, y + 1, 23, 15), 1, "#a98a48", "#3a2a0e", 1)
        + rect((x + 5, y + 4, 10, 4), 0, "#f2ead6")
        + circle(x + 19, y + 10, 1.4, "#1b1710")
        for x in range(-50, _RIGHT, 25)
        for y in range(0, 120, 17)
    )


def _steamer() -> str:
    planks = "".join(_band("#8a4a26", y, 11) for y in range(0, TALL, 12))
    sea = circle(40, 46, 17, "#f6b66a") + circle(44, 46, 5, "#fff6cf")
    sea += path("M23 47q4-3 8.5 0t8.5 0t8.5 0t8.5 0a17 17 0 0 1-34 0Z", "#17608a")
    rivets = elements.around(40, 46, range(0, 360, 45), circle(0, -18, 1, "#5a3d10"))
    return planks + _both_sides(sea + circle(40, 46, 18, "none", GOLD, 5) + rivets)


def _mayfair_club() -> str:
    panels = "".join(
        rect((x, y, 42, tall), 1, "#54290f", "#7d4a22", 1.4)
        for x in (-29, 19, 67)
        for y, tall in ((6, 70), (82, 40))
    )
    shield = path("M28 24H52V42Q52 54 40 60Q28 54 28 42Z", "#8f1c22", GOLD)
    shield += path("M29 46L40 34L51 46", stroke=PALE_GOLD, width=4)
    crown = path("M32 21l-2-9l6 4l4-6l4 6l6-4l-2 9Z", GOLD)
    return _band(_WOOD) + _both_sides(panels + shield + crown)


def _arcade() -> str:
    rays = elements.around(100, 80, range(0, 360, 24), path("M0 0L-19-180H19Z", "#e9c072"))
    arch = path("M32 140V76a68 68 0 0 1 136 0V140", stroke="#5e1422", width=12)
    bulbs = elements.around(100, 76, range(-108, 109, 12), circle(0, -68, 3, "#fffbe0", GOLD, 1.2))
    return _band("#b8402a") + rays + arch + bulbs


def _library() -> str:
    books = Random(5)
    inks = ("#8f1c22", "#1d5a3c", "#27456e", "#a9772e", "#5a2a52")
    drawn = _band("#1c0d06")
    for shelf in range(26, TALL, 28):
        for x in range(_LEFT, _RIGHT, 6):
            tall = books.randint(16, 23)
            drawn += rect((x, shelf - tall, 5.4, tall), 0.8, books.choice(inks))
            drawn += rect((x, shelf - tall + 3, 5.4, 1), 0, GOLD)
        drawn += _band("#7d4a22", shelf, 3.5)
    return drawn


def _penthouse() -> str:
    city = Random(8)
    drawn = _band("#22306e") + circle(160, 22, 9, "#fff6cf")
    for x in range(_LEFT, _RIGHT, 17):
        top = city.randint(34, 72)
        drawn += path(f"M{x} 140V{top}h4v-6h7v6h4V140Z", _NIGHT)
        lit = [(x + right, y) for right in (3, 9) for y in range(top + 4, 116, 7)]
        drawn += "".join(rect((*at, 2.6, 3.4), 0, GOLD) for at in city.sample(lit, len(lit) // 2))
    return drawn + _both_sides(path("M54 0V140", stroke=DARK_GOLD, width=2))


def _faint(body: str, opacity: float) -> str:
    return f'<g opacity="{opacity}">\n{body}</g>\n'


def _lamplight() -> str:
    stops = "".join(
        f'<stop offset="{at}%" stop-color="{ink}" stop-opacity="{opacity}"/>'
        for at, ink, opacity in ((0, "#ffd98a", 0.55), (34, "#6a3a10", 0.12), (100, "#0a0406", 0.7))
    )
    place = 'gradientUnits="userSpaceOnUse" cx="100" cy="62" r="160"'
    glow = f'<radialGradient id="lamp" {place}>{stops}</radialGradient>\n'
    return glow + _band("url(#lamp)")


_WALLS: tuple[Callable[[], str], ...] = (
    _tea_room,
    _back_room,
    _velvet_lounge,
    _ballroom,
    _counting_house,
    _steamer,
    _mayfair_club,
    _arcade,
    _library,
    _penthouse,
)


def rooms() -> dict[str, str]:
    """Return each room's wall, by the name of its rival's portrait."""
    return {
        room.rival.portrait: elements.document(
            WIDE,
            TALL,
            elements.placed(_WING, 0, 1, _band(theme.felt(room.felt).lit) + wall() + _lamplight()),
        )
        for room, wall in zip(ROOMS, _WALLS, strict=True)
    }
