"""The coach's figures: what each move is worth, how the dealer ends, and the count."""

from collections.abc import Callable, Hashable, Mapping

from pygame import FRect

from game.coach.counting.systems import Count, System
from game.coach.decision import BUST, NATURAL, best_of
from game.coach.percent import percent
from game.engine.state import Action
from game.engine.view import View
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, repeatable
from game.ui.table_view import layout
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_plate
from game.ui.wording import numbers

_JADE = ("#e2ffe9", "#8fe0a8", "#3f9a62", "#7fd09a")


def _panel(
    canvas: Canvas, box: FRect, heading: str, key: Hashable, draw: Callable[[FRect], object]
) -> None:
    def whole() -> None:
        draw_plate(canvas, box, 8)
        band = FRect(box.left + 3, box.top + 3, box.w - 6, 21)
        canvas.fill(FRect(band.left + 7, band.bottom, band.w - 14, 1), theme.DARK_BRASS)
        canvas.text(heading, band.center, theme.FELT_SMALL, theme.LETTERING, "centre", band.w - 2)
        draw(FRect(box.left + 10, box.top + 27, box.w - 20, box.h - 34))

    canvas.layer((heading, key), box.inflate(18, 24), whole)


def _worths(values: Mapping[Action, float], stake: int) -> dict[Action, str]:
    largest = stake * max(map(abs, values.values()))
    digits = 0 if largest >= 1000 else 1 if largest >= 10 else 2
    return {action: numbers.signed(value * stake, digits) for action, value in values.items()}


def draw_worth_tabs(
    canvas: Canvas, buttons: Mapping[Action, FRect], values: Mapping[Action, float], stake: int
) -> None:
    """Each move's worth stands on its button. The best is gold."""
    best, worths = best_of(values), _worths(values, stake)
    tabs = {
        action: FRect(buttons[action].topleft, (buttons[action].w, 24)).move(0, -24)
        for action in values
    }
    named = all(
        canvas.width_of(f"avg {worths[action]}", theme.SMALL_BOLD) < tab.w - 16
        for action, tab in tabs.items()
    )
    for action, tab in tabs.items():
        ink = theme.INK if action is best else theme.LETTERING
        plate = FRect(tab.left + 4, tab.top + 1, tab.w - 8, tab.h + 8)
        draw_plate(canvas, plate)
        if action is best:
            canvas.panel(plate.inflate(-2, -2), theme.PRIMARY, radius=4)
        with canvas.heard_as(f"{action.title()} {worths[action]}"):
            words = f"avg {worths[action]}" if named else worths[action]
            canvas.text(words, tab.move(0, 1).center, theme.SMALL_BOLD, ink, "centre", tab.w - 12)


def draw_values(canvas: Canvas, values: Mapping[Action, float], stake: int, betting: bool) -> None:
    """Each move's worth, where the moves have no buttons on the ledge. A lozenge marks the best."""

    def draw(inside: FRect) -> None:
        best, worths = best_of(values), _worths(values, stake)
        lowest, highest = min(0, *values.values()), max(0, *values.values())
        pitch = min(30, inside.h / len(values))
        for (action, value), line in zip(
            values.items(),
            rows.column([pitch] * len(values), *inside.topleft, inside.w, 0),
            strict=True,
        ):
            kind, ink, y = theme.SMALL, theme.IVORY, line.centery - 2.5
            if action is best:
                kind, ink = theme.SMALL_BOLD, theme.HALO
                canvas.panel(line.inflate(10, 0), theme.CHOSEN, theme.DARK_BRASS, 4)
                canvas.svg(
                    f'<path d="M3 0L6 4L3 8L0 4Z" fill="{ink}"/>', FRect(line.left, y - 4, 6, 8)
                )
            unit = (line.w - 10) / max(highest - lowest, 0.25)
            zero = line.left + 10 - lowest * unit
            bar = FRect(min(zero, zero + value * unit), y + 7, max(2, abs(value) * unit), 3.5)
            canvas.panel(bar, theme.BAD if value < 0 else theme.GOOD, radius=1.5)
            canvas.text(action.title(), (line.left + 10, y), kind, ink)
            canvas.text(
                worths[action], (line.right, y), theme.SMALL_BOLD, ink, "right", line.w - 68
            )

    heading = "Chips, on average" if betting else "Wins, on average"
    _panel(
        canvas,
        layout.coach_panel(canvas.page, 1),
        heading,
        (tuple(values.items()), stake),
        draw,
    )


def draw_dealer_totals(canvas: Canvas, view: View, totals: Mapping[int, float]) -> None:
    def draw(inside: FRect) -> None:
        lowest = "17" if min(totals) >= 17 else "≤16"
        bars = {lowest: sum(chance for points, chance in totals.items() if points < 17)}
        bars |= {str(points): totals.get(points, 0.0) for points in range(17, BUST)}
        if NATURAL in totals:
            bars["BJ"] = totals[NATURAL]
        bars["Bust"] = totals.get(BUST, 0.0)
        lines = rows.column([inside.h / len(bars)] * len(bars), *inside.topleft, inside.w, 0)
        for (name, chance), line in zip(bars.items(), lines, strict=True):
            colour = theme.GOOD if name == "Bust" else theme.IVORY
            canvas.text(name, (line.left + 26, line.centery), theme.SMALL_BOLD, colour, "right")
            bar = FRect(line.left + 32, line.centery - 4.5, line.w - 64, 9)
            bar.w = max(3, bar.w * chance / max(bars.values()))
            canvas.panel(bar, _JADE if name == "Bust" else theme.GOLD, radius=2)
            canvas.text(
                percent(chance), (line.right, line.centery), theme.SMALL_BOLD, colour, "right"
            )

    _panel(
        canvas,
        layout.dealers_odds(canvas.page, view),
        "The dealer ends on",
        tuple(totals.items()),
        draw,
    )


@repeatable
def draw_count(canvas: Canvas, system: System, count: Count, in_full: bool = False) -> None:
    """Under the discards. `in_full` adds the cards that are unseen."""
    x, y = layout.discards(canvas.page)
    lines = [
        f"{system.title} count {numbers.count(count.running)}",
        *([f"{count.unseen} cards unseen"] if in_full else []),
        f"True {numbers.signed(count.exact, 1)}, so {numbers.count(count.true)}"
        if in_full
        else f"True count {numbers.signed(count.exact, 1)}",
    ]
    width = max(92, *(canvas.width_of(line, theme.SMALL_BOLD) for line in lines)) + 20
    top = y + 70 * layout.prop_scale(canvas.page)
    draw_plate(canvas, FRect(x - width / 2, top - 6, width, 16 + 15 * len(lines)))
    for place, line in enumerate(lines):
        canvas.text(line, (x, top + 9 + 15 * place), theme.SMALL_BOLD, theme.LETTERING, "centre")


def draw_note(canvas: Canvas, heading: str, text: str, colour: str) -> None:
    def draw(inside: FRect) -> None:
        spare = max(0, inside.h - canvas.height_of(text, theme.BODY, inside.w))
        canvas.paragraph(text, inside.move(0, spare / 2), theme.BODY, colour, "centre")

    _panel(canvas, layout.coach_panel(canvas.page, -1), heading, text, draw)
