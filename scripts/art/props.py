"""The furniture that never changes: the dealer's tray and the carpet."""

from art.svg import around, circle, document, path, placed, rect
from game.ui.table_view.colours import CHIP_COLOURS

_TUBES = (
    ("1", 9),
    ("5", 11),
    ("5", 8),
    ("25", 11),
    ("100", 10),
    ("500", 7),
    ("100", 11),
    ("25", 9),
    ("5", 11),
    ("1", 10),
)


def blend(name: str, across: bool, *stops: str) -> str:
    """Each stop is an offset, a colour and an opacity, as in "40 #ffffff 0.3"."""
    body = "".join(
        '<stop offset="{}%" stop-color="{}" stop-opacity="{}"/>'.format(*stop.split())
        for stop in stops
    )
    end = 'x2="100%" y2="0%"' if across else 'x2="0%" y2="100%"'
    return f'<linearGradient id="{name}" x1="0%" y1="0%" {end}>{body}</linearGradient>\n'


def tray() -> str:
    body = blend("brass", False, "0 #f6e2a4 1", "50 #a9823a 1", "100 #dcb964 1")
    body += blend(
        "roll", True, "0 #000000 0.65", "30 #ffffff 0.22", "55 #000000 0", "100 #000000 0.7"
    )
    body += '<rect x="0" y="4" width="264" height="40" rx="9" opacity="0.35"/>\n'
    body += rect((2, 1, 260, 39), 7, "url(#brass)", "#3a2a0c", 0.8) + rect(
        (6, 4.5, 252, 32), 4, "#0d0b09"
    )
    for place, (name, count) in enumerate(_TUBES):
        colour, spot, _ = CHIP_COLOURS[name]
        x, top = 9 + 24.8 * place, 35 - 2.6 * count
        body += rect((x, top, 22.8, 35 - top), 1.5, colour)
        rows = [(35 - 2.6 * n, (n * 5 + place * 3) % 7) for n in range(1, count + 1)]
        body += path(
            "".join(
                f"M{x + 1 + shift:g} {y + 0.4:g}h3.6v1.9h-3.6zm11 0h3.2v1.9h-3.2z"
                for y, shift in rows
            ),
            spot,
        )
        seams = "".join(f"M{x:g} {y:g}h22.8v0.5h-22.8z" for y, _ in rows)
        body += f'<path d="{seams}" opacity="0.5"/>\n' + rect((x, 5.5, 22.8, 30), 1.5, "url(#roll)")
    return document(264, 44, body)


def carpet() -> str:
    """A tile of overlapping fans, which repeats in both directions."""
    fan = circle(0, 0, 30, "#16282b", "#6b5a30", 1.1) + circle(0, 0, 24, stroke="#3d2730", width=3)
    fan += around(0, 0, range(-60, 61, 20), path("M0-5V-19", stroke="#55502f", width=0.9))
    fans = (placed(x + 30 * (row % 2), 30 * row, 1, fan) for row in range(4) for x in (-60, 0, 60))
    return document(60, 60, rect((0, 0, 60, 60), 0, "#16282b") + "".join(fans))
