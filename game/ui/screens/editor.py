"""The house rules, in plain words."""

from functools import partial

from pygame import FRect

from game.engine.fields import CARDS, CHIPS, DEALER, FIELDS, MOVES, in_group
from game.engine.parsing import read_value
from game.engine.rules import TABLES, Rules
from game.play import rule_edits
from game.play.tables import HOUSE
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator, Screen
from game.ui.screens.page import back_button, draw_heading, footer_boxes, header_boxes
from game.ui.services.bundle import Services
from game.ui.toolkit.dialog import Choice
from game.ui.toolkit.form import Form, Row
from game.ui.toolkit.widgets import Button, draw_card_panel, draw_message, draw_progress, tabs
from game.ui.wording import numbers

_LAST = ("upcard",)  # it changes nothing that matters
COLUMNS = [
    {group: sorted(in_group(group), key=_LAST.__contains__) for group in groups}
    for groups in ((CHIPS, DEALER), (CARDS, MOVES))
]
_ORDER = [name for column in COLUMNS for names in column.values() for name in names]
_PITCH, _HEADING = 32, 36


class EditorScreen(Screen):
    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        self.rules = self._first = services.tables.get(HOUSE).rules
        self.form = Form(self.stack, self._rows, self._stop_typing)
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

    def _groups(self, page: Page) -> list[tuple[str, list[str], FRect]]:
        frame, groups = page.frame, []
        for side, column in enumerate(COLUMNS):
            y = frame.top + 58
            for heading, names in column.items():
                box = FRect(
                    frame.left + side * (frame.w / 2 + 4),
                    y,
                    frame.w / 2 - 4,
                    _HEADING + _PITCH * len(names) + 6,
                )
                groups.append((heading, names, box))
                y = box.bottom + theme.GAP
        return groups

    def _rows(self, page: Page) -> list[Row]:
        return [
            Row(
                name=name,
                box=FRect(box.left + 6, box.top + _HEADING + _PITCH * place, box.w - 12, _PITCH),
                label=FIELDS[name].label,
                value=self._typed
                if self._typed and name == self._field
                else rule_edits.shown_value(self.rules, name),
                step=partial(self._change, name),
                why_not=rule_edits.why_idle(self.rules, name),
            )
            for _, names, box in self._groups(page)
            for place, name in enumerate(names)
        ]

    def _stop_typing(self) -> None:
        self._typed = ""

    def _change(self, name: str, step: int) -> None:
        self.rules = rule_edits.stepped(self.rules, name, step)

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
        save, play = footer_boxes(page, [100, 130])
        return [
            *self.form.buttons(page),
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
        for heading, _, box in self._groups(canvas.page):
            draw_card_panel(canvas, box, heading)
        self.form.draw(canvas)
        self._draw_edge(canvas)

    def _draw_edge(self, canvas: Canvas) -> None:
        frame, charts = canvas.page.frame, self.services.charts
        x, y = frame.centerx - 62, frame.bottom - 42
        chart, first = charts.ready(self.rules), charts.ready(self._first)
        if not chart:
            canvas.text("Working out the edge…", (x, y), theme.SMALL, theme.MUTED, "centre")
            draw_progress(canvas, FRect(x - 80, y + 15, 160, 5), charts.progress.get(self.rules, 0))
            return
        canvas.text(
            numbers.edge(chart.edge),
            (x, y),
            theme.HEADING,
            theme.GOOD if chart.edge < 0 else theme.IVORY,
            "centre",
        )
        change = first.edge - chart.edge if first else 0
        note = f"{abs(change):.2%} {'better' if change > 0 else 'worse'} for you than before"
        canvas.text(
            note if abs(change) >= 5e-5 else "with best play",
            (x, y + 19),
            theme.SMALL,
            theme.MUTED,
            "centre",
        )

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        frame = canvas.page.frame
        line = FRect(frame.left, frame.bottom - 90, frame.w, 26)
        if problem := self._range() if self._typed and not self._typed_is_valid else notice:
            draw_message(canvas, line, problem, theme.LETTERING)
        else:
            meaning = FIELDS[self._field].meaning
            if self.wants_text:
                meaning += " You can type a number."
            text = hint or rule_edits.why_idle(self.rules, self._field) or meaning
            canvas.text(text, line.center, theme.BODY, theme.MUTED, "centre", line.w)
