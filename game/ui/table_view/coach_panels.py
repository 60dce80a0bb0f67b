"""The coach's figures: what each move is worth, how the dealer ends, and the count."""

from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

from pygame import FRect

from game.coach.counting.systems import Count, System
from game.coach.decision import BUST, NATURAL, best_of
from game.coach.percent import percent
from game.engine.rules import Rules
from game.engine.state import Action
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, repeatable
from game.ui.graphics.lettering import sign_type
from game.ui.table_view import layout
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_board
from game.ui.wording import numbers

_JADE = ("#c8f5d6", "#5cc488", "#2c8a54", "#17573a")
_BRASS = ("#fff3c0", "#ecc566", "#b98a2e", "#6f4e16")
_LEAST_COUNT = 132  # the width of its panel
_FULL_GROOVE = 0.6  # a chance; a bar that filled its groove would look certain
_CHIP = 4  # how thick one is, in a roll


class Worth(NamedTuple):
    """What a move gains on average. A counter's standard may light another move than the best."""

    figure: str
    is_best: bool


def _panel(
    canvas: Canvas, box: FRect, heading: str, key: Hashable, draw: Callable[[FRect], object]
) -> None:
    def whole() -> None:
        draw_board(canvas, box)
        kind = sign_type(heading, 16)
        canvas.text(heading, box.move(0, 16).midtop, kind, theme.LETTERING, "centre", box.w - 34)
        draw(FRect(box.left + 10, box.top + 27, box.w - 20, box.h - 35))

    canvas.layer((heading, key), box.inflate(18, 24), whole)


def _draw_roll(canvas: Canvas, groove: FRect, share: float, metal: tuple[str, ...]) -> None:
    """A bar, as chips lying in a groove."""
    canvas.panel(groove.inflate(2, 2), ("#000000", "#050908", "#3d5a50"), radius=3)
    chips = "".join(
        f'<rect x="{_CHIP * n}" width="{_CHIP - 0.6}" height="{groove.h:.1f}" rx="1.2" fill="url(#chip)"/>'
        for n in range(max(round(share * (groove.w // _CHIP)), share > 0))
    )
    canvas.svg(images.gradient("chip", metal) + chips, groove)


def worths_of(values: Mapping[Action, float], stake: int) -> dict[Action, Worth]:
    largest = stake * max(map(abs, values.values()))
    digits = 0 if largest >= 1000 else 1 if largest >= 10 else 2
    best = best_of(values)
    return {
        action: Worth(numbers.signed(value * stake, digits), action is best)
        for action, value in values.items()
    }


def draw_values(
    canvas: Canvas, box: FRect, rules: Rules, values: Mapping[Action, float], stake: int
) -> None:
    """Each move's worth, where the moves have no buttons on the ledge. A lozenge marks the best."""

    def draw(inside: FRect) -> None:
        worths = worths_of(values, stake)
        lowest, highest = min(0, *values.values()), max(0, *values.values())
        pitch = inside.h / len(values)
        is_roomy = pitch > 30
        plain, bold = (theme.BODY, theme.BOLD) if is_roomy else (theme.SMALL, theme.SMALL_BOLD)
        thick = 7 if is_roomy else 3.5
        for (action, value), line in zip(
            values.items(),
            rows.column([pitch] * len(values), *inside.topleft, inside.w, 0),
            strict=True,
        ):
            kind, ink, y = plain, theme.IVORY, line.centery - (6 if is_roomy else 2.5)
            if worths[action].is_best:
                kind, ink = bold, theme.HALO
                canvas.panel(line.inflate(10, 0), theme.CHOSEN, theme.DARK_BRASS, 4)
                canvas.svg(
                    f'<path d="M3 0L6 4L3 8L0 4Z" fill="{ink}"/>', FRect(line.left, y - 4, 6, 8)
                )
            unit = (line.w - 10) / max(highest - lowest, 0.25)
            zero = line.left + 10 - lowest * unit
            bar = FRect(
                min(zero, zero + value * unit), y + 3.5 + thick, max(2, abs(value) * unit), thick
            )
            canvas.panel(bar, theme.BAD if value < 0 else theme.GOOD, radius=1.5)
            canvas.text(action.title(), (line.left + 10, y), kind, ink)
            canvas.text(worths[action].figure, (line.right, y), bold, ink, "right", line.w - 68)

    heading = "Chips, on average" if rules.betting else "Wins, on average"
    _panel(canvas, box, heading, (tuple(values.items()), stake), draw)


def draw_dealer_totals(canvas: Canvas, box: FRect, totals: Mapping[int, float]) -> None:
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
            groove = FRect(0, 0, line.w - 64, line.h - 5).move_to(midleft=line.move(32, 0).midleft)
            metal = _JADE if name == "Bust" else _BRASS
            _draw_roll(canvas, groove, chance / max(_FULL_GROOVE, *bars.values()), metal)
            canvas.text(
                percent(chance), (line.right, line.centery), theme.SMALL_BOLD, colour, "right"
            )

    _panel(canvas, box, "The dealer ends on", tuple(totals.items()), draw)


@repeatable
def draw_count(
    canvas: Canvas, system: System, count: Count, hands: int, in_full: bool = False
) -> None:
    """`in_full` adds the cards that are unseen."""
    exact = numbers.signed(count.exact, 1)
    lines = [(f"{system.title} count", numbers.count(count.running))]
    if in_full:
        lines += [
            (f"{count.unseen} cards unseen", ""),
            (f"True {exact}, so", numbers.count(count.true)),
        ]
    else:
        lines.append(("True count", exact))
    width = max(
        canvas.width_of(name, theme.SMALL_BOLD) + canvas.width_of(figure, theme.HEADING)
        for name, figure in lines
    )
    size = (max(_LEAST_COUNT, width + 31), 18 + 19 * len(lines))
    box = layout.count_panel(canvas.page, size, hands)
    draw_board(canvas, box)
    for place, (name, figure) in enumerate(lines):
        down = box.top + 18 + 19 * place
        canvas.text(name, (box.left + 13, down), theme.SMALL_BOLD)
        canvas.text(figure, (box.right - 13, down), theme.HEADING, theme.LETTERING, "right")


def draw_note(canvas: Canvas, heading: str, text: str, colour: str) -> None:
    def draw(inside: FRect) -> None:
        spare = max(0, inside.h - canvas.height_of(text, theme.BODY, inside.w))
        canvas.paragraph(text, inside.move(0, spare / 2), theme.BODY, colour, "centre")

    _panel(canvas, layout.coach_panel(canvas.page, -1), heading, text, draw)
