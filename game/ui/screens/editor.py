"""The house rules, in plain words."""

from functools import partial

from pygame import FRect

from game.engine.fields import CARDS, CHIPS, DEALER, FIELDS, MOVES, YES_NO, Value, in_group
from game.engine.parsing import read_value
from game.engine.rules import TABLES, Rules
from game.play import rule_edits
from game.play.tables import HOUSE
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.lettering import draw_metal
from game.ui.screens.base import Navigator, Screen
from game.ui.screens.page import back_button, draw_heading, footer_boxes, header_boxes
from game.ui.services.bundle import Services
from game.ui.table_view.preview import draw_edge_gauge, draw_preview
from game.ui.toolkit import rows
from game.ui.toolkit.dialog import Choice
from game.ui.toolkit.form import Form, Row, stacked
from game.ui.toolkit.panels import draw_card_panel, draw_progress
from game.ui.toolkit.widgets import Button, tabs

_LAST = ("upcard",)  # it changes nothing that matters
GROUPS = {
    group: sorted(in_group(group), key=_LAST.__contains__)
    for group in (CHIPS, DEALER, CARDS, MOVES)
}
_ORDER = [name for names in GROUPS.values() for name in names]
_FORM_WIDTH = 400


class EditorScreen(Screen):
    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        self.rules = self._first = services.tables.get(HOUSE).rules
        self.form = Form(self.stack, self._rows, self._places, self._stop_typing)
        self._felt = services.tables.get(HOUSE).felt
        self._typed = ""
        self._before_typing = self.rules

    @property
    def _field(self) -> str:
        return _ORDER[self.form.chosen]

    @property
    def wants_text(self) -> bool:
        return isinstance(FIELDS[self._field].values, range) and not rule_edits.why_idle(
            self.rules, self._field
        )

    def charts_wanted(self) -> list[Rules]:
        return [self.rules, self._first]

    def _body(self, page: Page) -> FRect:
        return FRect(page.frame.left, page.frame.top + 100, _FORM_WIDTH, 434)

    def _places(self, page: Page) -> dict[str, FRect]:
        inside, names = self._body(page).inflate(-16, -20), GROUPS[FIELDS[self._field].group]
        return stacked([self._row(name) for name in names], *inside.topleft, inside.w)

    def _rows(self) -> list[Row]:
        return [self._row(name) for name in _ORDER]

    def _row(self, name: str) -> Row:
        field = FIELDS[name]
        row = Row(
            name,
            field.label,
            getattr(self.rules, name),
            partial(self._change, name),
            why_not=rule_edits.why_idle(self.rules, name),
        )
        if isinstance(field.values, range):
            typed = self._typed if name == self._field else ""
            return row._replace(
                values=rule_edits.stops(name),
                shown=typed or rule_edits.shown_value(self.rules, name),
            )
        return row if field.values is YES_NO else row._replace(values=field.values)

    def _show_group(self, group: str) -> None:
        self.form.choose(_ORDER.index(GROUPS[group][0]))

    def _stop_typing(self) -> None:
        self._typed = ""

    def _change(self, name: str, value: Value) -> None:
        self.rules = rule_edits.with_value(self.rules, name, value)

    def key(self, name: str) -> bool:
        if name == "backspace" and self._typed:
            self._retype(self._typed[:-1])
            return True
        if self._typed and name == "m":  # as in "2m"
            self.typed(name)
            return True
        return self.form.key(name)

    def typed(self, text: str) -> None:
        if not self._typed:
            self._before_typing = self.rules
        self._retype((self._typed + text)[:14])

    @property
    def _typed_is_valid(self) -> bool:
        return read_value(rule_edits.typeable(self._field), self._typed) is not None

    def _retype(self, text: str) -> None:
        # Each try starts again from the rules before typing, so "1" on the way to "100" moves nothing.
        self._typed, self.rules = text, self._before_typing
        value = read_value(rule_edits.typeable(self._field), text)
        if value is not None:
            self.rules = rule_edits.with_value(self.rules, self._field, value)

    def _range(self) -> str:
        return f"{FIELDS[self._field].label}: type {rule_edits.typeable(self._field).allowed}."

    def _start_from(self, name: str) -> None:
        self.rules, self._typed = TABLES[name], ""

    def buttons(self, page: Page) -> list[Button]:
        labels = {table.id: table.title for table in self.services.tables.built_in()}
        same = next((name for name, rules in TABLES.items() if rules == self.rules), "")
        groups = rows.side_by_side(
            FRect(page.frame.left, page.frame.top + 62, _FORM_WIDTH, 32), len(GROUPS), 4
        )
        save, play = footer_boxes(page, [100, 130])
        return [
            *self.form.buttons(page),
            *tabs(
                {group: group for group in GROUPS},
                groups,
                "",
                FIELDS[self._field].group,
                self._show_group,
            ),
            *tabs(labels, header_boxes(page, len(labels)), "alc", same, self._start_from),
            back_button(page, self._back),
            Button("save", save, "Save", self._save, ("s",)),
            Button("play", play, "Play", partial(self._save, play=True), ("enter",), "primary"),
        ]

    def _back(self) -> None:
        if self.rules == self._first:
            self.close()
            return
        self.ask(
            "Discard your changes?",
            "The house rules will stay as they were.",
            Choice("Keep editing", ("escape", "enter", "n")),
            Choice("Discard", ("y",), self.close),
        )

    def _save(self, play: bool = False) -> None:
        if self._typed and not self._typed_is_valid:
            return  # the message line is giving the range
        self.stack.say(self.services.tables.store_house_rules(self.rules))
        if game := self.services.seat.game:
            game.request_rules(self.rules)
            self.close()
        elif play:
            self.go.table(HOUSE, self.rules)
        else:
            self.go.lobby()

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "House rules")
        first = header_boxes(canvas.page, len(TABLES))[0]
        canvas.text(
            "Start from", (first.left - 10, first.centery), theme.SMALL, theme.MUTED, "right"
        )
        draw_card_panel(canvas, self._body(canvas.page))
        self.form.draw(canvas)
        frame, body = canvas.page.frame, self._body(canvas.page)
        left = body.right + 12
        table, meaning = rows.column([378, 84], left, frame.top + 62, frame.right - left, 10)
        self._draw_edge(canvas, draw_preview(canvas, table, self._felt, self.rules))
        field = FIELDS[self._field]
        text = rule_edits.why_idle(self.rules, field.name) or field.meaning
        if self.wants_text:
            text = f"{text} You can type a number."
        canvas.paragraph(text, draw_card_panel(canvas, meaning, field.label), theme.BODY)

    def _draw_edge(self, canvas: Canvas, box: FRect) -> None:
        charts = self.services.charts
        chart, first = charts.ready(self.rules), charts.ready(self._first)
        draw_card_panel(canvas, box)
        if not chart:
            canvas.text(
                "Working out the edge…",
                (box.centerx, box.top + 22),
                theme.BODY,
                theme.MUTED,
                "centre",
            )
            draw_progress(
                canvas,
                FRect(box.left + 30, box.top + 42, box.w - 60, 5),
                charts.progress.get(self.rules, 0),
            )
            return
        edge = f"Your edge {-chart.edge:.2%}" if chart.edge < 0 else f"House edge {chart.edge:.2%}"
        draw_metal(canvas, edge, (box.centerx, box.top + 21), 25, room=box.w - 20)
        draw_edge_gauge(canvas, FRect(box.left + 16, box.top + 43, box.w - 32, 5), chart.edge)
        change, note = first.edge - chart.edge if first else 0, "with best play"
        if change >= 5e-5:
            note = f"{change:.2%} better for you than before"
        elif change <= -5e-5:
            note = f"{-change:.2%} worse for you than before"
        canvas.text(note, (box.centerx, box.bottom - 13), theme.SMALL, theme.MUTED, "centre")

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        problem = self._range() if self._typed and not self._typed_is_valid else notice
        super().draw_message(canvas, problem, "")
