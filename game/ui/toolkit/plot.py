"""This module draws a line graph over the hands that the player has played."""

from collections.abc import Callable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from pygame import FRect

from game.language import tr, trn
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas

_LABEL_HEIGHT = 15
_LABEL_ROOM = 62


class Line(NamedTuple):
    """A line differs from the others by its dashes and its label, as well as by its colour."""

    label: str
    colour: str
    points: Sequence[tuple[float, float]]
    thickness: float = 1.6
    dashes: str = ""

    @property
    def pen(self) -> str:
        dashes = f' stroke-dasharray="{self.dashes}"' if self.dashes else ""
        return (
            f'fill="none" stroke="{self.colour}" '
            f'stroke-width="{self.thickness}" stroke-linejoin="round"{dashes}'
        )


def round_ticks(low: float, high: float) -> list[float]:
    rough = max(high - low, 4) / 4
    power = 10 ** floor(log10(rough))
    step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough)
    first = floor(low / step)
    return [step * n for n in range(first, max(ceil(high / step), first + 1) + 1)]


def draw_plot(
    canvas: Canvas,
    box: FRect,
    lines: list[Line],
    ticks: list[float],
    label: Callable[[float], str],
    hands: int,
) -> None:
    summaries = []
    for line in lines:
        values = [value for _, value in line.points]
        middle = min(line.points, key=lambda point: abs(point[0] - hands / 2))[1]
        summaries.append(
            tr(
                "{line} is {middle} half way, and {last} now, between {least} and {most}.",
                line=line.label or tr("The line"),
                middle=label(middle),
                last=label(values[-1]),
                least=label(min(values)),
                most=label(max(values)),
            )
        )
    with canvas.heard_as(
        " ".join([trn("A graph of {n:,} hand.", "A graph of {n:,} hands.", hands), *summaries])
    ):
        _draw_lines(canvas, box, lines, ticks, label, hands)


def _draw_lines(
    canvas: Canvas,
    box: FRect,
    lines: list[Line],
    ticks: list[float],
    label: Callable[[float], str],
    hands: int,
) -> None:
    label_room = _LABEL_ROOM if lines[0].label else 0
    area = FRect(box.left + 44, box.top + 6, box.w - 48 - label_room, box.h - 28)

    def height(value: float) -> float:
        return area.h * (ticks[-1] - value) / (ticks[-1] - ticks[0])

    for tick in ticks:
        y = area.top + height(tick)
        canvas.fill(FRect(area.left, y, area.w, 0.7), theme.RULE if tick else theme.FAINT)
        canvas.text(label(tick), (area.left - 6, y), theme.SMALL_BOLD, theme.MUTED, "right", 48)
    canvas.text(tr("First hand"), (area.left, area.bottom + 14), theme.SMALL_BOLD, theme.MUTED)
    canvas.text(
        tr("Hand {number:,}", number=hands),
        (area.right, area.bottom + 14),
        theme.SMALL_BOLD,
        theme.MUTED,
        "right",
    )
    body = ""
    for line in lines:
        spots = [(4 + area.w * x / hands, 4 + height(y)) for x, y in line.points]
        route = " ".join(f"{x:.1f},{y:.1f}" for x, y in spots)
        if line is lines[-1]:
            level = 4 + height(max(0, ticks[0]))
            body += (
                f'<polygon points="4,{level:.1f} {route} {spots[-1][0]:.1f},{level:.1f}" '
                f'fill="{line.colour}" opacity="0.12"/>'
            )
        body += f'<polyline points="{route}" {line.pen}/>'
        body += (
            f'<circle cx="{spots[-1][0]:.1f}" cy="{spots[-1][1]:.1f}" r="3" fill="{line.colour}"/>'
        )
    canvas.svg(body, area.inflate(8, 8))
    lowest = area.top - _LABEL_HEIGHT
    for below, line in zip(
        range(len(lines) - 1, -1, -1),
        sorted(lines, key=lambda line: -line.points[-1][1]),
        strict=True,
    ):
        wanted = min(area.top + height(line.points[-1][1]), area.bottom - below * _LABEL_HEIGHT)
        lowest = max(wanted, lowest + _LABEL_HEIGHT)
        canvas.text(line.label, (area.right + 8, lowest), theme.SMALL_BOLD, line.colour)
