"""The pictures on the lobby's doors. Each fills a square."""

from datetime import date

from pygame import FRect

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.table_view.colours import MOVE_ENAMELS
from game.ui.table_view.honours import draw_portrait


def draw_guest(name: str, canvas: Canvas, box: FRect) -> None:
    draw_portrait(canvas, name, box.center, box.w)


def _draw_in_a_ring(canvas: Canvas, box: FRect, ground: str, body: str) -> None:
    """The body is SVG, 100 by 100."""
    ring = f'<circle cx="50" cy="50" r="48" fill="{ground}" stroke="{theme.BRASS}" stroke-width="2.6"/>'
    canvas.svg(f'<g transform="scale({box.w / 100})">{ring}{body}</g>', box)


def draw_tables(canvas: Canvas, box: FRect) -> None:
    tables = "".join(
        f'<g transform="translate({x} {y})"><path d="M-25 0H25C25 36 -25 36 -25 0Z" '
        f'fill="{theme.felt(colour).lit}" stroke="#c98f4e" stroke-width="3.5" stroke-linejoin="round"/>'
        f'<path d="M-8 7h7v10h-7ZM1 7h7v10h-7Z" fill="{theme.IVORY}"/></g>'
        for colour, x, y in (("purple", 39, 21), ("ocean", 65, 37), ("crimson", 43, 58))
    )
    _draw_in_a_ring(canvas, box, "#1b120c", tables)


def draw_date(day: date, canvas: Canvas, box: FRect) -> None:
    leaf = (
        f'<rect x="21" y="22" width="58" height="58" rx="6" fill="{theme.PAPER[0]}"/>'
        f'<path d="M21 37V28Q21 22 27 22H73Q79 22 79 28V37Z" fill="{MOVE_ENAMELS["stand"][0]}"/>'
        f'<path d="M36 17V28M64 17V28" stroke="{theme.BRASS}" stroke-width="4.5" stroke-linecap="round"/>'
    )
    _draw_in_a_ring(canvas, box, "#1d2c52", leaf)
    kind = theme.DISPLAY._replace(size=round(0.4 * box.w))
    with canvas.heard_as():
        canvas.text(str(day.day), box.move(0, 0.08 * box.w).center, kind, theme.PAPER_INK, "centre")


def draw_practice(canvas: Canvas, box: FRect) -> None:
    """A corner of the strategy chart."""
    moves = {"H": "#58b07c", "S": "#d9574f", "D": "#4f8fd6"}
    squares = "".join(
        f'<rect x="{26 + 12.5 * column}" y="{22 + 11.6 * row}" width="11" height="10" rx="1.5" '
        f'fill="{moves[move]}"/>'
        for row, line in enumerate(("HDDH", "DDDD", "HSSH", "SSSH", "SSSS"))
        for column, move in enumerate(line)
    )
    card = f'<rect x="21" y="17" width="58" height="66" rx="5" fill="{theme.PAPER[0]}"/>'
    _draw_in_a_ring(canvas, box, "#4a1a22", f'<g transform="rotate(-8 50 50)">{card}{squares}</g>')
