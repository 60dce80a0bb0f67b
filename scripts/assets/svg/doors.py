"""This module draws the lobby's five doors, each as a brass icon in a portrait's frame."""

from assets.svg import elements
from assets.svg.elements import circle, path, placed, rect
from assets.svg.rivals.medallion import framed
from assets.svg.symbols import suit_shape

_EDGE = "#2a1a06"
_BRASS = "url(#gilt)"
_POLISHED = "#fbe9b0"
_SUNK = "#6b4812"


def _shadowed(shape: str, fill: str = _BRASS) -> str:
    """Draw an outlined shape with a drop shadow."""
    shadow = elements.group("translate(2 5)", f'<path d="{shape}" opacity="0.4"/>')
    return shadow + path(shape, fill, _EDGE, 2)


def _card(x: float, y: float, size: float, turn: float, suit: str) -> str:
    pip = placed(0, 0, 0.24, suit_shape(suit, _SUNK))
    return placed(x, y, size, rect((-17, -24, 34, 48), 4, _POLISHED, _EDGE, 1.6) + pip, turn)


def _tables() -> str:
    table = _shadowed("M-70-36H70C70 86-70 86-70-36Z") + path(
        "M-59-27H59C55 70-55 70-59-27Z", _SUNK, _EDGE
    )
    return table + _card(-14, 4, 0.95, -12, "H") + _card(14, 4, 0.95, 12, "S")


def _learn() -> str:
    book = _shadowed("M-64-32H64V48H10Q0 56-10 48H-64Z")
    for side, suit in ((-1, "S"), (1, "H")):
        leaf = path("M0-34C16-48 40-48 56-42V38C40 32 16 32 0 44Z", _POLISHED, _EDGE, 2)
        leaf += path("M11 14Q28 6 46 10M11 25Q28 17 46 21", stroke="#a08a58", width=3)
        book += elements.group(
            f"scale({side} 1)", leaf + placed(29, -17, 0.3, suit_shape(suit, _SUNK))
        )
    return book


def _tour() -> str:
    handles = "".join(
        path("M-34-40H-56C-58-12-44 0-24 4M34-40H56C58-12 44 0 24 4", stroke=ink, width=width)
        for ink, width in ((_EDGE, 11), (elements.GOLD, 7))
    )
    cup = _shadowed(
        "M-40-56H40C40-12 28 10 7 18V32Q10 42 24 44H-24Q-10 42-7 32V18C-28 10-40-12-40-56Z"
    )
    return (
        handles
        + cup
        + _shadowed("M-32 44H32V60H-32Z")
        + placed(0, -24, 0.4, suit_shape("S", _EDGE))
    )


def _daily() -> str:
    """Draw a blank calendar, on which the game writes the date."""
    leaf = _shadowed("M-52-50H52V56H-52Z") + rect((-44, -22, 88, 70), 2, _POLISHED, _EDGE, 1.6)
    leaf += rect((-44, -42, 88, 20), 2, _SUNK, _EDGE, 1.6)
    return leaf + "".join(rect((x, -62, 10, 28), 5, _BRASS, _EDGE, 2) for x in (-29, 19))


def _practice() -> str:
    target = _shadowed("M0-60A60 60 0 1 0 0 60A60 60 0 1 0 0-60Z")
    for radius, fill in ((52, _POLISHED), (39, _SUNK), (26, _POLISHED), (13, _SUNK)):
        target += circle(0, 0, radius, fill, _EDGE, 1.2)
    dart = _shadowed("M0 0L4-16V-48L14-60V-80L0-68L-14-80V-60L-4-48V-16Z")
    return target + placed(0, 0, 1, dart, 42)


def doors() -> dict[str, str]:
    things = {
        "tables": _tables,
        "learn": _learn,
        "tour": _tour,
        "daily": _daily,
        "practice": _practice,
    }
    return {name: framed(placed(100, 100, 1, draw()), "#0f3a30") for name, draw in things.items()}
