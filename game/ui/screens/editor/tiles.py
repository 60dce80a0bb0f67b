"""A tile for each rule, and a large button for each choice of the one in hand."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import FRect

from game.engine.fields import FIELDS, Value
from game.engine.rules import Rules
from game.play import rule_edits
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.screens.editor.pictures import draw_picture
from game.ui.toolkit import rows
from game.ui.toolkit.form import Row, switch_button
from game.ui.toolkit.panels import draw_plate, draw_rule
from game.ui.toolkit.widgets import Button, Look
from game.ui.wording import numbers

NO_CHANGE = 5e-5
_PICTURE_SHARE = 0.42  # of a tile's width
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
    """In two columns. A rule that is on or off has its switch on its tile."""
    down = -(-len(lines) // 2)
    bands = rows.column([(box.h + 6) / down - 6] * down, *box.topleft, box.w, 6)
    places = [half for band in bands for half in rows.side_by_side(band, 2, 6)][: len(lines)]
    buttons = []
    for row, place in zip(lines, places, strict=True):
        picture = partial(_draw_tile, row, rules, row.name == chosen)
        buttons.append(
            Button(row.name, place, "", partial(choose, row.name), tab_stop=False, picture=picture)
        )
        if not row.values:
            middle = (_words_box(place).left + 52, place.centery + 15)
            buttons.append(switch_button(row, middle, partial(_flip, row, choose)))
    return buttons


def _flip(row: Row, choose: Callable[[str], None]) -> None:
    choose(row.name)
    row.change(not row.value)


def _words_box(tile: FRect) -> FRect:
    picture = tile.w * _PICTURE_SHARE + 8
    return FRect(tile.left + picture, tile.top, tile.w - picture - 4, tile.h)


def _draw_tile(
    row: Row, rules: Rules, chosen: bool, canvas: Canvas, box: FRect, look: Look
) -> None:
    picture = FRect(box.left + 4, box.top + 2, box.w * _PICTURE_SHARE, box.h - 4)
    if chosen or look.hover:
        canvas.panel(box, theme.CHOSEN if chosen else theme.STRIPE, theme.HALO if chosen else "")
    draw = partial(draw_picture, canvas, picture, row.name, rules)
    canvas.layer((row.name, rules), picture.inflate(8, 8), draw, 0.4 if row.why_not else 1)
    ink, words = theme.MUTED if row.why_not else theme.IVORY, _words_box(box)
    lines = canvas.balanced(row.label, theme.BOLD, words.w)
    with canvas.heard_as():
        for number, line in enumerate(lines):
            y = box.centery - 11 - 15 * (len(lines) - 1 - number)
            canvas.text(line, (words.left, y), theme.BOLD, ink)
        value = row.values[row.value] if isinstance(row.values, Mapping) else row.shown
        if row.values:
            _draw_value(canvas, words.move_to(top=box.centery + 1), value, bool(row.why_not))


def _draw_value(canvas: Canvas, room: FRect, value: str, is_idle: bool) -> None:
    """On a plate. Where there is room, an arrow points to the choices below."""
    kind, ink = theme.BOLD, theme.MUTED if is_idle else theme.HALO
    plate = FRect(room.topleft, (min(room.w, 124), 28))
    draw_plate(canvas, plate, 7)
    if canvas.width_of(value, kind) + 30 > plate.w:
        canvas.text(value, plate.center, kind, ink, "centre", plate.w - 8)
        return
    canvas.text(value, (plate.left + 9, plate.centery), kind, ink)
    arrow = f'<path d="M0 0H8L4 5Z" fill="{theme.BRASS}"/>'
    canvas.svg(arrow, FRect(plate.right - 16, plate.centery - 2, 8, 5))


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
    if lit:
        canvas.panel(box, theme.CHOSEN, theme.HALO)
    elif look.live:
        canvas.panel(box, theme.BUTTON_HOVER if look.hover else theme.BUTTON, theme.OUTLINE)
    else:
        canvas.panel(box, theme.BUTTON_DIMMED, theme.RULE)
    colour = theme.HALO if lit else theme.IVORY if look.live else theme.FAINT
    note, room = note if look.live else "", box.w - 2
    with canvas.heard_as(f"{label}: {note}" if note.endswith("%") else ""):
        canvas.text(
            label, box.move(0, -9 * bool(note)).center, theme.LABEL, colour, "centre", room - 8
        )
        canvas.text(note, box.move(0, 11).center, theme.SMALL_BOLD, ink, "centre", room)
