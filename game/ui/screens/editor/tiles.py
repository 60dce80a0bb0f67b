"""A tile for each rule, and a large button for each choice of the one in hand."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import FRect

from game.engine.fields import FIELDS, Value
from game.engine.rules import Rules
from game.play import rule_edits
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.screens.editor.pictures import draw_picture, felt_of
from game.ui.table_view.tiles import draw_tile
from game.ui.toolkit import rows
from game.ui.toolkit.form import Row, switch_button
from game.ui.toolkit.panels import draw_rule
from game.ui.toolkit.widgets import Button, Look, draw_enamel
from game.ui.wording import numbers

NO_CHANGE = 5e-5
_WORDS, _LABEL, _VALUE = 76, 52, 19  # up from a tile's foot
_MOST_CHOICES = 8  # more need a slider


def has_a_slider(name: str) -> bool:
    return len(FIELDS[name].values) > _MOST_CHOICES


def tile_buttons(
    box: FRect,
    lines: Sequence[Row],
    rules: Rules,
    chosen: str,
    choose: Callable[[str], None],
) -> list[Button]:
    """In two rows. A rule that is on or off has its switch on its tile."""
    bands = rows.column([(box.h - 6) / 2] * 2, *box.topleft, box.w, 6)
    across = -(-len(lines) // 2)
    places = [
        place
        for band, count in zip(bands, (across, len(lines) - across), strict=True)
        for place in rows.centred_row(
            [(box.w + 6) / across - 6] * count, band.centerx, band.top, band.h, 6
        )
    ]
    buttons = []
    for row, place in zip(lines, places, strict=True):
        picture = partial(_draw_tile, row, rules, row.name == chosen)
        buttons.append(
            Button(row.name, place, "", partial(choose, row.name), tab_stop=False, picture=picture)
        )
        if not row.values:
            middle = (place.centerx + 14, place.bottom - _VALUE)
            buttons.append(switch_button(row, middle, partial(_flip, row, choose)))
    return buttons


def _flip(row: Row, choose: Callable[[str], None]) -> None:
    choose(row.name)
    row.change(not row.value)


def _draw_tile(
    row: Row, rules: Rules, chosen: bool, canvas: Canvas, box: FRect, look: Look
) -> None:
    """The picture of a rule that is off lies in shade."""
    window = draw_tile(canvas, box, felt_of(row.name), box.h - _WORDS, look._replace(lit=chosen))
    draw = partial(draw_picture, canvas, window, row.name, rules)
    canvas.layer((row.name, rules), window.inflate(8, 8), draw)
    if row.why_not or row.value is False:
        canvas.panel(window, "#060a0998" if row.why_not else "#060a0960", radius=6)
    ink, room = theme.MUTED if row.why_not else theme.IVORY, box.w - (18 if box.w > 110 else 10)
    kind = theme.BOLD if box.w > 140 else theme.SMALL_BOLD
    lines = canvas.balanced(row.label, kind, room)
    with canvas.heard_as():
        for number, line in enumerate(lines):
            y = box.bottom - _LABEL + 14 * (number - (len(lines) - 1) / 2)
            canvas.text(line, (box.centerx, y), kind, ink, "centre")
        if row.values:
            value = row.values[row.value] if isinstance(row.values, Mapping) else row.shown
            ink, at = theme.MUTED if row.why_not else theme.HALO, (box.centerx, box.bottom - _VALUE)
            canvas.text(
                value,
                at,
                theme.HEADING._replace(size=20 if len(value) < 9 else 16),
                ink,
                "centre",
                room - 4,
            )


def choice_buttons(
    box: FRect, row: Row, rules: Rules, changes: Mapping[Value, float | None]
) -> list[Button]:
    """`changes` has what each would add to the house edge, or None while that is worked out."""
    values: list[Value] = list(FIELDS[row.name].values)
    buttons = []
    for value, place in zip(values, rows.side_by_side(box, len(values), 4), strict=True):
        label = rule_edits.shown_value(rule_edits.with_value(rules, row.name, value), row.name)
        if isinstance(words := FIELDS[row.name].values, Mapping):
            label = words[value]
        note, ink = ("Chosen", theme.HALO) if value == row.value else ("", theme.IVORY)
        if value in changes:
            note, ink = _effect(changes[value])
        buttons.append(
            Button(
                f"{row.name} {value}",
                place,
                f"{label}: {note}",
                partial(row.change, value),
                why_not=row.why_not,
                tab_stop=False,
                picture=partial(_draw_choice, label, note, ink, value == row.value),
                repeats=True,
            )
        )
    return buttons


def draw_switch_effect(canvas: Canvas, box: FRect, changes: Mapping[Value, float | None]) -> None:
    plate = FRect(0, 0, min(box.w, 400), 44).move_to(center=box.move(0, -2).center)
    draw_rule(canvas, plate.midtop, plate.w / 2 - 16)
    if not changes:
        canvas.text(
            "This does not change the edge", plate.center, theme.BODY, theme.MUTED, "centre"
        )
    for on, change in changes.items():
        words, (figure, ink) = (
            f"Switched {'on' if on else 'off'}, the house edge moves by",
            _effect(change),
        )
        canvas.text(words, (plate.left + 16, plate.centery), theme.BODY)
        canvas.text(figure, (plate.right - 16, plate.centery), theme.FIGURE, ink, "right")


def _effect(change: float | None) -> tuple[str, str]:
    if change is None:
        return "…", theme.MUTED
    ink = theme.MUTED if abs(change) < NO_CHANGE else theme.BAD if change > 0 else theme.GOOD
    return f"{numbers.signed(100 * change, 2)}%", ink


def _draw_choice(
    label: str, note: str, ink: str, chosen: bool, canvas: Canvas, box: FRect, look: Look
) -> None:
    lit = chosen and look.live
    if look.live:
        draw_enamel(canvas, box, theme.CHOSEN if lit else theme.BUTTON, look)
    else:
        canvas.panel(box, theme.BUTTON_DIMMED, theme.RULE)
    colour = theme.HALO if lit else theme.IVORY if look.live else theme.FAINT
    note, room = note if look.live else "", box.w - 2
    with canvas.heard_as(f"{label}: {note}" if note.endswith("%") else ""):
        canvas.text(
            label, box.move(0, -8 * bool(note)).center, theme.LABEL, colour, "centre", room - 8
        )
        canvas.text(note, box.move(0, 10).center, theme.SMALL_BOLD, ink, "centre", room)
