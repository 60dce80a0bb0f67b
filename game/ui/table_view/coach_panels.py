"""The coach's figures, beside the dealer's cards."""

from collections.abc import Mapping

from pygame import FRect

from game.coach.counting import running_count, true_count
from game.coach.decision import BUST, best_of
from game.engine.rules import Rules
from game.engine.state import Action
from game.engine.view import View
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.table_view import layout
from game.ui.wording import numbers


def _panel(canvas: Canvas, side: int, heading: str) -> FRect:
    box = layout.coach_panel(canvas.page, side)
    canvas.panel(box, theme.GLASS, "#e2bd6b48")
    inside = box.inflate(-20, -12)
    canvas.text(heading, (inside.left, inside.top + 9), theme.TINY, theme.BRASS, room=inside.w)
    return inside


def draw_values(
    canvas: Canvas, rules: Rules, values: Mapping[Action, float], stake: int, footnote: str = ""
) -> None:
    """Each move's worth, with a bar from the zero line. A lozenge marks the best."""
    inside = _panel(canvas, 1, f"Worth in {'chips' if rules.betting else 'wins'}, on average")
    best = best_of(values)
    largest = stake * max(map(abs, values.values()))
    digits = 0 if largest >= 1000 else 1 if largest >= 10 else 2
    lowest, highest = min(0, *values.values()), max(0, *values.values())
    unit = (inside.w - 112) / max(0.25, highest - lowest)
    zero = inside.left + 72 - lowest * unit
    pitch = min(34, (inside.h - 20 - 14 * bool(footnote)) / len(values))
    for place, (action, value) in enumerate(values.items()):
        y = inside.top + 20 + pitch * (place + 0.5)
        kind, ink = (
            (theme.SMALL_BOLD, theme.LETTERING) if action is best else (theme.SMALL, theme.IVORY)
        )
        if action is best:
            band = FRect(0, 0, inside.w + 12, min(pitch, 26)).move_to(center=(inside.centerx, y))
            canvas.panel(band, "#e2bd6b30", radius=5)
            canvas.svg(
                f'<path d="M3 0L6 4L3 8L0 4Z" fill="{theme.BRASS}"/>',
                FRect(inside.left - 2, y - 4, 6, 8),
            )
        canvas.text(action.title(), (inside.left + 8, y), kind, ink)
        length = max(1, unit * abs(value))
        canvas.fill(
            FRect(zero - length * (value < 0), y - 3, length, 6),
            theme.BAD if value < 0 else theme.GOOD,
        )
        canvas.fill(FRect(zero, y - 6, 0.7, 12), theme.MUTED)
        canvas.text(
            numbers.signed(value * stake, digits), (inside.right, y), kind, ink, "right", 38
        )
    canvas.text(footnote, (inside.left, inside.bottom - 5), theme.TINY, theme.COOL, room=inside.w)


def draw_dealer_totals(canvas: Canvas, totals: Mapping[int, float]) -> None:
    inside = _panel(canvas, -1, "The dealer ends on, in %")
    first = max(16, min(totals))
    bars = {str(points): totals.get(points, 0.0) for points in range(min(first, 17), BUST)}
    if low := sum(chance for points, chance in totals.items() if points < first):
        bars = {"<16": low, **bars}
    bars["Bust"] = totals.get(BUST, 0.0)
    pitch, floor = inside.w / len(bars), inside.bottom - 15
    for place, (name, chance) in enumerate(bars.items()):
        x, height = inside.left + pitch * (place + 0.5), max(1, 70 * chance / max(bars.values()))
        colour = theme.GOOD if name == "Bust" else theme.MUTED
        canvas.fill(FRect(x - pitch * 0.3, floor - height, pitch * 0.6, height), colour)
        canvas.text(
            f"{100 * chance:.0f}", (x, floor - height - 8), theme.TINY, theme.IVORY, "centre"
        )
        canvas.text(name, (x, floor + 9), theme.TINY, colour, "centre", pitch + 2)


def draw_count(canvas: Canvas, view: View) -> None:
    pile = layout.discards(canvas.page)
    lines = (
        f"Hi-Lo count {numbers.signed(running_count(view), 0)}",
        f"True count {numbers.signed(true_count(view), 1)}",
    )
    for place, line in enumerate(lines):
        canvas.text(line, (pile.x, pile.y + 56 + 13 * place), theme.TINY, theme.LETTERING, "centre")


def draw_note(canvas: Canvas, heading: str, text: str, colour: str) -> None:
    inside = _panel(canvas, -1, heading)
    canvas.paragraph(text, inside.move(0, 24), theme.BODY, colour)
