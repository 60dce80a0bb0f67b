"""This module makes a tile for each rule, and a large button for each choice of the chosen rule."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil

from pygame import FRect

from game.engine.fields import FIELDS, Value
from game.engine.rules import Rules
from game.language import tr
from game.play import rule_edits
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Point
from game.ui.pieces.icons import draw_icon
from game.ui.screens.editor.pictures import draw_picture
from game.ui.screens.editor.tile_frame import draw_tile
from game.ui.toolkit import rows
from game.ui.toolkit.form import Row, switch_button
from game.ui.toolkit.widgets import Button, Look, draw_enamel
from game.ui.wording import numbers

NO_CHANGE = 5e-5
# These three are measured up from the foot of a tile.
_WORDS_TOP = 78
_LABEL_Y = 55
_VALUE_Y = 24
_MOST_NOTCHES_WIDTH = 70
_MOST_CHOICES = 8  # more need a slider
_FELTS = {  # a move's rules have the colour of its button
    **dict.fromkeys(("double", "double_after_split"), "blue"),
    **dict.fromkeys(("max_hands", "resplit_aces", "hit_split_aces"), "purple"),
    **dict.fromkeys(("surrender", "surrender_against_ace"), "brown"),
}
_LOCKED_SHADE = "#060a09b0"


def has_a_slider(name: str) -> bool:
    return len(FIELDS[name].values) > _MOST_CHOICES


def tile_buttons(
    box: FRect,
    lines: Sequence[Row],
    rules: Rules,
    felt: str,
    chosen: str,
    choose: Callable[[str], None],
) -> list[Button]:
    """Return the tiles in two rows, with a switch on each rule that is either on or off."""
    bands = rows.column([(box.h - 6) / 2] * 2, *box.topleft, box.w, 6)
    across = ceil(len(lines) / 2)
    places = [
        place
        for band, count in zip(bands, (across, len(lines) - across), strict=True)
        for place in rows.centred_row(
            [(box.w + 6) / across - 6] * count, band.centerx, band.top, band.h, 6
        )
    ]
    buttons = []
    for row, place in zip(lines, places, strict=True):
        picture = partial(_draw_tile, row, rules, felt, row.name == chosen)
        buttons.append(
            Button(
                row.name,
                place,
                row.in_words,
                partial(choose, row.name),
                tab_stop=False,
                picture=picture,
            )
        )
        if not row.values:
            middle = (place.centerx + 14, place.bottom - _VALUE_Y)
            buttons.append(switch_button(row, middle, partial(_flip, row, choose)))
    return buttons


def _flip(row: Row, choose: Callable[[str], None]) -> None:
    choose(row.name)
    row.change(not row.value)


def _draw_tile(
    row: Row, rules: Rules, felt: str, chosen: bool, canvas: Canvas, box: FRect, look: Look
) -> None:
    """Draw a rule's tile, with a padlock if another rule leaves it without effect."""
    window = draw_tile(
        canvas, box, _FELTS.get(row.name, felt), box.h - _WORDS_TOP, look._replace(lit=chosen)
    )
    draw = partial(draw_picture, canvas, window, row.name, rules)
    canvas.layer((row.name, rules), window.inflate(8, 8), draw)
    if row.why_not:
        canvas.panel(window, _LOCKED_SHADE, radius=6)
        draw_icon(canvas, "locked", window.center, 24)
    ink = theme.MUTED if row.why_not else theme.IVORY
    room = box.w - (26 if box.w > 110 else 10)
    kind = theme.BOLD if box.w > 140 else theme.SMALL_BOLD
    lines = canvas.balanced(row.label, kind, room)
    with canvas.heard_as():
        for number, line in enumerate(lines):
            y = box.bottom - _LABEL_Y + 14 * (number - (len(lines) - 1) / 2)
            canvas.text(line, (box.centerx, y), kind, ink, "centre")
        if row.values:
            value = row.values[row.value] if isinstance(row.values, Mapping) else row.shown
            ink = theme.MUTED if row.why_not else theme.HALO
            at = (box.centerx, box.bottom - _VALUE_Y)
            canvas.text(value, (at[0], at[1] - 5), theme.HEADING, ink, "centre", room - 4)
            _draw_notches(canvas, row, (box.centerx, box.bottom - 12), ink)


def _draw_notches(canvas: Canvas, row: Row, centre: Point, ink: str) -> None:
    """Mark where the value lies among its choices, which shows that the tile has choices."""
    choices = list(row.values)
    if isinstance(row.values, Mapping):
        place = choices.index(row.value)
    else:
        place = max(0, sum(stop <= row.value for stop in choices) - 1)
    step = min(12, _MOST_NOTCHES_WIDTH / (len(choices) - 1))
    span = step * (len(choices) - 1)
    stud = "l{0} {0}l-{0} {0}l-{0} -{0}Z"
    notches = "".join(f"M{4 + step * n:.1f} 2{stud.format(2)}" for n in range(len(choices)))
    if has_a_slider(row.name):
        notches = f"M4 3h{span}v2H4Z"
    canvas.svg(
        f'<path d="{notches}" fill="{theme.DARK_BRASS}"/>'
        f'<path d="M{4 + step * place:.1f} 0{stud.format(4)}" fill="{ink}"/>',
        FRect(0, 0, span + 8, 8).move_to(center=centre),
    )


def choice_buttons(
    box: FRect, row: Row, rules: Rules, changes: Mapping[Value, float | None]
) -> list[Button]:
    """Return a button for each choice of a rule.

    `changes` has what each would add to the house edge, or None while that is worked out.
    """
    values: list[Value] = list(FIELDS[row.name].values)
    buttons = []
    for value, place in zip(
        values, rows.side_by_side(box, len(values), 8 if len(values) < 6 else 4), strict=True
    ):
        label = rule_edits.shown_value(rule_edits.with_value(rules, row.name, value), row.name)
        if isinstance(words := FIELDS[row.name].values, Mapping):
            label = words[value]
        note, ink = (tr("Chosen"), theme.INK) if value == row.value else ("", theme.IVORY)
        if value in changes:
            note, ink = effect(changes[value])
        has_figure = changes.get(value) is not None
        buttons.append(
            Button(
                f"{row.name} {value}",
                place,
                f"{label}: {note}",
                partial(row.change, value),
                why_not=row.why_not,
                tab_stop=False,
                picture=partial(_draw_choice, label, note, ink, value == row.value, has_figure),
                repeats=True,
            )
        )
    return buttons


def effect(change: float | None) -> tuple[str, str]:
    if change is None:
        return "…", theme.MUTED
    ink = theme.MUTED if abs(change) < NO_CHANGE else theme.BAD if change > 0 else theme.GOOD
    return f"{numbers.signed(100 * change, 2)}%", ink


def _draw_choice(
    label: str,
    note: str,
    ink: str,
    chosen: bool,
    has_figure: bool,
    canvas: Canvas,
    box: FRect,
    look: Look,
) -> None:
    lit = chosen and look.live
    if look.live:
        draw_enamel(canvas, box, theme.PRIMARY if lit else theme.BUTTON, look)
    else:
        canvas.panel(box, theme.BUTTON_DIMMED, theme.RULE)
    colour = theme.INK if lit else theme.IVORY if look.live else theme.FAINT
    note = note if look.live else ""
    room = box.w - 2
    with canvas.heard_as(f"{label}: {note}" if has_figure and look.live else ""):
        canvas.text(
            label, box.move(0, -8 if note else 0).center, theme.LABEL, colour, "centre", room - 8
        )
        if canvas.width_of(note, theme.SMALL_BOLD) > room:  # the heading gives the unit
            note = note.removesuffix("%")
        canvas.text(note, box.move(0, 10).center, theme.SMALL_BOLD, ink, "centre", room)
