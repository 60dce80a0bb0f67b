"""This module builds forms, whose rows each have a label and a switch, a slider or a few choices."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.language import tr, trc
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.toolkit import rows
from game.ui.toolkit.stack import Stack
from game.ui.toolkit.widgets import Button, Look

_SWITCH_SIZE = (50, 26)
_CONTROL_HEIGHT = 26
_KNOB = 20
_CHIP_MARKS = (
    '<g fill="none" stroke="#1b1710" opacity="0.5"><circle cx="10" cy="10" r="4.6" stroke-width="0.8"/>'
    '<circle cx="10" cy="10" r="8" stroke-width="2.6" stroke-dasharray="3 5.38"/></g>'
)
_TICK = (
    f'<circle cx="13" cy="13" r="12" fill="{theme.BRASS}" stroke="{theme.INK}"/><path fill="none" '
    f'd="M7 13.5L11.5 18L19 8.5" stroke="{theme.INK}" stroke-width="2.6" stroke-linecap="round"/>'
)
_INSET = 12
_SWATCH_EXTRA = 88
_NOTE_HEIGHT = 26
_CHOSEN_ROW = ("#00000060", "#00000030")
_CHOSEN_ROW_EDGE = f"{theme.BRASS}c0"
_KNOB_OFF = ("#f0ead8", "#b5ae9a")
_KNOB_EDGE = "#ffffff70"
_SWITCH_ON = ("#124d2c", "#1f7a47")
_DIMMED_OPACITY = 0.4


class Row(NamedTuple):
    """A row is a switch if it has no `values`, choices if they are a mapping, and otherwise a slider."""

    name: str
    label: str
    value: Any
    change: Callable[[Any], object]
    values: Mapping[Any, str] | Sequence[int] = ()
    shown: str = ""  # a slider's value, in words
    why_not: str = ""
    # This draws a choice, in place of its words.
    swatch: Callable[[Canvas, FRect, Any], None] | None = None
    barred: Mapping[Any, str] = {}  # choices that cannot be made, and why
    track: Callable[[Canvas, FRect, float], None] | None = None  # draws a slider, given its share
    note: str = ""  # under its label

    @property
    def height(self) -> float:
        """The row's height, which is greater for choices and sliders since they lie under the label."""
        height = 38
        if self.values:
            height = 62 + _SWATCH_EXTRA if self.swatch else 62
        return height + _NOTE_HEIGHT if self.note else height

    @property
    def in_words(self) -> str:
        value = self.values[self.value] if isinstance(self.values, Mapping) else self.shown
        state = trc("switch", "on") if self.value else trc("switch", "off")
        return f"{self.label}: {value or state}. {self.why_not}".strip()

    def stepped(self, step: int) -> Any:
        if not self.values:
            return not self.value
        if isinstance(self.values, Mapping):
            choices = [value for value in self.values if value not in self.barred]
            return choices[(choices.index(self.value) + step) % len(choices)]
        further = [stop for stop in self.values if (stop - self.value) * step > 0]
        return min(further, key=lambda stop: abs(stop - self.value), default=self.value)


class Form:
    """A form lets Up and Down choose a row, and Left and Right change it.

    `places` returns the boxes of the rows that are visible, by name.
    """

    def __init__(
        self,
        stack: Stack,
        lines: Callable[[], list[Row]],
        places: Callable[[Page], Mapping[str, FRect]],
        on_choice: Callable[[], None] = lambda: None,
        marks_the_row: bool = True,  # or else its screen shows which is chosen
    ) -> None:
        self._stack = stack
        self._rows = lines
        self._places = places
        self._on_choice = on_choice
        self._marks_the_row = marks_the_row
        self.chosen = 0

    def choose(self, place: int) -> None:
        self.chosen = place
        self._on_choice()

    @property
    def _is_on_a_switch(self) -> bool:
        return not (self._stack.focus or self._rows()[self.chosen].values)

    def key(self, name: str) -> bool:
        if name in ("up", "down"):
            self.choose((self.chosen + (1 if name == "down" else -1)) % len(self._rows()))
        elif name in ("left", "right") or (name == "space" and self._is_on_a_switch):
            row = self._rows()[self.chosen]
            self._set(self.chosen, row.stepped(1 if name == "right" else -1))
        else:
            return False
        self._stack.clear_focus()
        return True

    def _set(self, place: int, value: Any) -> None:
        self.choose(place)
        row = self._rows()[place]
        if not row.why_not and value != row.value:
            row.change(value)

    def _slide(self, place: int, stops: Sequence[int], width: float, share: float) -> None:
        # The knob stops short of each end.
        travelled = (share * width - _KNOB / 2) / (width - _KNOB)
        self._set(place, stops[round(min(1, max(0, travelled)) * (len(stops) - 1))])

    def _visible_rows(self, page: Page) -> list[tuple[int, Row, FRect]]:
        places = self._places(page)
        return [
            (place, row, places[row.name])
            for place, row in enumerate(self._rows())
            if row.name in places
        ]

    def buttons(self, page: Page) -> list[Button]:
        buttons = []
        hover = partial(_draw_hover, self._marks_the_row)
        for place, row, line in self._visible_rows(page):
            choose = partial(self.choose, place)
            box = _control_box(row, line)
            buttons.append(Button(row.name, line, "", choose, tab_stop=False, picture=hover))
            control = Button(
                f"{row.name} control",
                box,
                row.in_words,
                choose,
                why_not=row.why_not,
                tab_stop=False,
                repeats=True,
            )
            if not row.values:
                flip = partial(self._set, place, not row.value)
                buttons.append(switch_button(row, box.center, flip))
            elif isinstance(row.values, Mapping):
                parts = rows.side_by_side(box.inflate(-4, -4), len(row.values), 0)
                for (value, label), part in zip(row.values.items(), parts, strict=True):
                    press = partial(self._set, place, value)
                    picture = partial(_draw_choice, label, value == row.value)
                    if row.swatch:
                        picture = partial(_draw_swatch, row, value)
                    buttons.append(
                        control._replace(
                            why_not=row.why_not or row.barred.get(value, ""),
                            name=f"{row.name} {value}",
                            box=part,
                            label=label,
                            press=press,
                            picture=picture,
                        )
                    )
            else:
                slide = partial(self._slide, place, row.values, box.w)
                buttons.append(control._replace(picture=partial(_draw_slider, row), slide=slide))
        return buttons

    def draw(self, canvas: Canvas) -> None:
        canvas.describe(tr("Up and Down choose a row, and Left and Right change it"), (0, 0))
        with canvas.heard_as(self._rows()[self.chosen].in_words):
            self._draw_rows(canvas)

    def _draw_rows(self, canvas: Canvas) -> None:
        for place, row, line in self._visible_rows(canvas.page):
            if place == self.chosen and self._marks_the_row:
                canvas.panel(line, _CHOSEN_ROW, _CHOSEN_ROW_EDGE, 7)
            ink = theme.FAINT if row.why_not else theme.IVORY
            if row.values:
                y = line.top + 15
            elif row.note:
                y = line.centery - 10
            else:
                y = line.centery
            room = line.w - (2 * _INSET if row.values else 104)
            quiet = theme.FAINT if row.why_not else theme.MUTED
            canvas.text(row.note, (line.left + _INSET, y + 21), theme.SMALL, quiet, room=room)
            canvas.text(
                row.label,
                (line.left + _INSET, y),
                theme.HEADING if row.note or row.swatch else theme.BOLD,
                ink,
                room=line.w - (120 if row.shown or not row.values else 24),
            )
            if row.shown:
                ink = theme.FAINT if row.why_not else theme.LETTERING
                canvas.text(
                    row.shown, (line.right - _INSET, y), theme.LABEL, ink, "right", line.w / 2 - 20
                )
            if isinstance(row.values, Mapping) and not row.swatch:
                canvas.panel(
                    _control_box(row, line),
                    theme.WELL,
                    theme.RULE if row.why_not else theme.OUTLINE,
                )


def switch_button(row: Row, centre: tuple[float, float], flip: Callable[[], object]) -> Button:
    return Button(
        f"{row.name} control",
        FRect((0, 0), _SWITCH_SIZE).move_to(center=centre),
        row.in_words,
        flip,
        why_not=row.why_not,
        tab_stop=False,
        picture=partial(_draw_switch, row.value),
        repeats=True,
    )


def stacked(lines: Sequence[Row], left: float, top: float, width: float) -> dict[str, FRect]:
    boxes = rows.column([line.height for line in lines], left, top, width, 2)
    return {line.name: box for line, box in zip(lines, boxes, strict=True)}


def _control_box(row: Row, line: FRect) -> FRect:
    if row.values:
        height = _CONTROL_HEIGHT + _SWATCH_EXTRA if row.swatch else _CONTROL_HEIGHT
        return FRect(line.left + _INSET, line.bottom - height - 7, line.w - 2 * _INSET, height)
    return FRect((0, 0), _SWITCH_SIZE).move_to(midright=(line.right - _INSET, line.centery))


def _draw_choice(label: str, chosen: bool, canvas: Canvas, box: FRect, look: Look) -> None:
    ink = theme.IVORY if look.live else theme.FAINT
    if chosen:
        canvas.panel(box, theme.PRIMARY if look.live else theme.RULE, radius=6)
        ink = theme.INK if look.live else theme.MUTED
    elif look.hover:
        canvas.panel(box, theme.BUTTON_HOVER, radius=6)
    canvas.text(label, box.center, theme.SMALL_BOLD, ink, "centre", box.w - 2)


def _draw_swatch(row: Row, value: Any, canvas: Canvas, box: FRect, look: Look) -> None:
    assert row.swatch
    if value == row.value:
        canvas.panel(box.inflate(0, 2), theme.CHOSEN)
        canvas.outline(box.inflate(0, 2), theme.HALO, 2)
    elif look.hover:
        canvas.panel(box.inflate(0, 2), theme.STRIPE)
    row.swatch(canvas, box, value)
    if value == row.value:
        canvas.svg(_TICK, FRect(0, 0, 26, 26).move_to(center=box.move(-14, 14).topright))


def _draw_hover(shows: bool, canvas: Canvas, box: FRect, look: Look) -> None:
    if look.hover and shows:
        canvas.panel(box, theme.STRIPE)


def _draw_knob(canvas: Canvas, centre: tuple[float, float], look: Look, on: bool = True) -> None:
    knob = FRect(0, 0, _KNOB, _KNOB).move_to(center=centre)
    canvas.shadow(knob, 3)
    face = theme.PRIMARY_HOVER if look.hover else theme.PRIMARY if on else _KNOB_OFF
    canvas.panel(knob, face, _KNOB_EDGE, _KNOB / 2)
    canvas.svg(_CHIP_MARKS, knob)


def _draw_switch(on: bool, canvas: Canvas, box: FRect, look: Look) -> None:
    def draw() -> None:
        canvas.panel(box, _SWITCH_ON if on else theme.WELL, theme.OUTLINE, box.h / 2)
        _draw_knob(
            canvas, (box.right - box.h / 2 if on else box.left + box.h / 2, box.centery), look, on
        )
        words = (box.left - 8, box.centery)
        canvas.text(
            trc("switch", "On") if on else trc("switch", "Off"),
            words,
            theme.BOLD,
            theme.LETTERING if on else theme.IVORY,
            "right",
        )

    canvas.layer(
        ("switch", on, look), box.inflate(80, 8), draw, 1 if look.live else _DIMMED_OPACITY
    )


def _draw_slider(row: Row, canvas: Canvas, box: FRect, look: Look) -> None:
    share = (sum(stop <= row.value for stop in row.values) - 1) / (len(row.values) - 1)
    groove = FRect(box.left, box.centery - 5, box.w, 10)
    box = box.inflate(-_KNOB, 0)

    def draw() -> None:
        if row.track:
            row.track(canvas, box, share)
            return
        canvas.panel(groove, theme.WELL, theme.OUTLINE, 5)
        canvas.panel(
            FRect(groove.topleft, (_KNOB / 2 + box.w * max(share, 0), 10)), theme.PRIMARY, radius=5
        )
        _draw_knob(canvas, (box.left + box.w * max(share, 0), box.centery), look)

    canvas.layer(
        ("slider", row.track, share, look),
        box.inflate(2 * _KNOB, 10),
        draw,
        1 if look.live else _DIMMED_OPACITY,
    )
