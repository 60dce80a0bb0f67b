"""Changing a table's rules, or making a new table from it."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.chart import KINDS
from game.engine import shorthand
from game.engine.fields import FIELDS, GROUPS
from game.engine.rules import Rules
from game.play import rule_edits
from game.play.tables import HOUSE, Table, TableError
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator, Screen
from game.ui.screens.editor import effects
from game.ui.screens.editor.draft import NAMES, ORDER, Draft
from game.ui.screens.page import back_button, draw_heading, footer_boxes, header_box
from game.ui.services.bundle import Services
from game.ui.table_view.preview import draw_rules_on_felt
from game.ui.toolkit import rows
from game.ui.toolkit.dialog import Choice
from game.ui.toolkit.form import Form, stacked
from game.ui.toolkit.panels import draw_card_panel
from game.ui.toolkit.picker import Picker
from game.ui.toolkit.prompt import Prompt, clipboard
from game.ui.toolkit.widgets import Button, Look, draw_key, tabs
from game.ui.wording import rules_text
from game.ui.wording.sentences import sentence

_FORM_SHARE = 0.47


class EditorScreen(Screen):
    def __init__(self, services: Services, go: Navigator, table: Table, as_new: bool) -> None:
        super().__init__(services, go)
        self._table, self._as_new = table, as_new
        self.draft = Draft(table.rules)
        self.form = Form(self.stack, self.draft.rows, self._places, self.draft.stop_typing)
        self._picked: tuple[str, Rules] | None = None  # a kind of hand, and for which rules

    @property
    def _field(self) -> str:
        return ORDER[self.form.chosen]

    @property
    def wants_text(self) -> bool:
        return self.draft.takes_a_number(self._field)

    def charts_wanted(self) -> list[Rules]:
        name, draft = self._field, self.draft
        others = (draft.trying(name, value) for value in rule_edits.choices(draft.rules, name))
        return [draft.rules, self._table.rules, *others]

    def update(self) -> None:
        self.form.follow_the_pointer()

    def key(self, name: str) -> bool:
        if name == "paste":
            self._ask_for_shorthand(clipboard())
        elif name == "backspace" and self.draft.typed:
            self.draft.retype(self._field, self.draft.typed[:-1])
        elif self.draft.typed and name.isalpha() and len(name) == 1 and name != "s":  # as in "2m"
            self.typed(name)
        else:
            return self.form.key(name)
        return True

    def typed(self, text: str) -> None:
        self.draft.retype(self._field, self.draft.typed + text)

    def _show_group(self, group: str) -> None:
        self.form.choose(ORDER.index(NAMES[group][0]))

    def _pick_a_start(self) -> None:
        tables = {table.id: table for table in self.services.tables.all()}
        labels = {name: table.title for name, table in tables.items()}
        start = self.draft.start_from
        self.stack.push(
            Picker(self.stack, "Start from", labels, "", lambda name: start(tables[name].rules))
        )

    def _ask_for_shorthand(self, pasted: str = "") -> None:
        def check(text: str) -> str:
            try:
                return rules_text.in_words(shorthand.read(text))
            except ValueError as error:
                raise ValueError(sentence(error)) from error

        def accept(text: str) -> None:
            self.draft.start_from(rule_edits.with_stakes_of(shorthand.read(text), self.draft.rules))

        text = pasted or shorthand.write(self.draft.rules).removesuffix(shorthand.UNSAID)
        self.stack.push(Prompt(self.stack, "Rules in shorthand", text, check, accept))

    def before_leaving(self, leave: Callable[[], None]) -> None:
        if self.draft.rules == self._table.rules:
            leave()
            return
        self.ask(
            "Discard your changes?",
            "These rules have not been saved.",
            Choice("Keep editing", ("escape", "enter", "n")),
            Choice("Discard", ("y",), leave),
        )

    def _save(self, as_new: bool, play: bool = False) -> None:
        if self.draft.problem:
            return  # the message line is giving the range
        if as_new:
            self._ask_for_a_name(play)
        else:
            self._store(self._table, play)

    def _ask_for_a_name(self, play: bool) -> None:
        tables = self.services.tables

        def check(title: str) -> str:
            if (same := tables.find(title)) and same.is_own:
                return f"You have a table called {same.title}. This will replace its rules."
            tables.check_title(title)
            tables.check_room()
            return "It gets its own felt, saved game and record."

        def accept(title: str) -> None:
            if same := tables.find(title):
                self.ask(
                    "Replace its rules?",
                    f"{same.title} will keep its chips and its record, and take these rules.",
                    Choice("Keep them", ("escape", "enter", "n")),
                    Choice("Replace", ("y",), partial(self._store, same, play)),
                )
            else:
                self._finish(partial(tables.add, title, self.draft.rules), play)

        self.stack.push(
            Prompt(self.stack, "Name the table", tables.free_title("My table"), check, accept)
        )

    def _store(self, table: Table, play: bool) -> None:
        self._finish(
            partial(self.services.tables.store, table._replace(rules=self.draft.rules)), play
        )

    def _finish(self, save: Callable[[], Table], play: bool) -> None:
        try:
            table = save()
        except TableError as error:
            self.stack.say(str(error))
            return
        if not (game := self.services.seat.game):
            (self.go.table if play else self.go.tables)(table.id)
            return
        self.close()
        if game.table == table.id:
            game.request_rules(table.rules)
        else:
            self.stack.say(f"{table.title} is under More tables.")

    def _columns(self, page: Page) -> list[FRect]:
        frame = page.frame
        widths = [frame.w * _FORM_SHARE, frame.w * (1 - _FORM_SHARE) - 16]
        return rows.row(widths, frame.left, frame.top + 58, 478, 16)

    def _panels(self, page: Page) -> list[FRect]:
        """Of the edge and the chart, and of the chosen rule's meaning."""
        column = self._columns(page)[1]
        return rows.column([350, column.h - 350], *column.topleft, column.w, 0)

    def _changes(self) -> Counter[str]:
        """How many cells of each kind differ from the table's own chart."""
        ready = self.services.charts.ready
        cells = effects.changed_cells(ready(self.draft.rules), ready(self._table.rules))
        return Counter(cell.kind for cell in cells)

    @property
    def _kind(self) -> str:
        """After a change of rule, the chart turns to where it made the most difference."""
        picked, rules = self._picked or (effects.TABLE, None)
        changes = self._changes()
        return (
            picked
            if rules == self.draft.rules or changes[picked]
            else max((picked, *KINDS), key=changes.__getitem__)
        )

    def _pick_a_kind(self, kind: str) -> None:
        self._picked = (kind, self.draft.rules)

    def _kind_tabs(self, page: Page) -> list[Button]:
        changes = self._changes()
        labels = {
            kind: f"{name} ({changes[kind]})" if changes[kind] else name
            for kind, name in effects.VIEWS.items()
        }
        boxes = effects.kind_tabs(self._panels(page)[0])
        return tabs(labels, boxes, "", self._kind, self._pick_a_kind)

    def _body(self, page: Page) -> FRect:
        column = self._columns(page)[0]
        return FRect(column.left, column.top + 46, column.w, column.h - 96)

    def _places(self, page: Page) -> dict[str, FRect]:
        inside, names = self._body(page).inflate(-16, -18), NAMES[FIELDS[self._field].group]
        return stacked(
            [row for row in self.draft.rows() if row.name in names], *inside.topleft, inside.w
        )

    def buttons(self, page: Page) -> list[Button]:
        column = self._columns(page)[0]
        inside = column.inflate(-40, -34)
        groups, _, listing = rows.column([30, inside.h - 64, 34], *inside.topleft, inside.w, 0)
        labels, chosen = {group: group for group in GROUPS}, FIELDS[self._field].group
        copy, save, play = footer_boxes(page, [190, 100, 130])
        buttons = [
            *self.form.buttons(page),
            *tabs(labels, rows.side_by_side(groups, len(GROUPS), 4), "", chosen, self._show_group),
            *self._kind_tabs(page),
            Button(
                "shorthand",
                listing,
                "",
                self._ask_for_shorthand,
                ("h",),
                picture=self._draw_shorthand,
            ),
            Button(
                "start", header_box(page, 200), "Start from a table", self._pick_a_start, ("g",)
            ),
            back_button(page, partial(self.before_leaving, self.close)),
            Button("save", save, "Save", partial(self._save, self._as_new), ("s",)),
            Button(
                "play",
                play,
                "Play",
                partial(self._save, self._as_new, play=True),
                ("enter",),
                "primary",
            ),
        ]
        if not self._as_new:
            buttons.append(
                Button("copy", copy, "Save as a new table", partial(self._save, True), ("n",))
            )
        return buttons

    def draw(self, canvas: Canvas) -> None:
        title = "House rules" if self._table.id == HOUSE else f"The rules of {self._table.title}"
        draw_heading(canvas, "A new table" if self._as_new else title)
        for column in self._columns(canvas.page):
            draw_card_panel(canvas, column)
        self.form.draw(canvas)
        charts, rules = self.services.charts, self.draft.rules
        outcome, meaning = self._panels(canvas.page)
        chart, first = charts.ready(rules), charts.ready(self._table.rules)
        room = effects.draw_outcome(canvas, outcome, chart, first, charts.progress.get(rules, 0))
        if self._kind == effects.TABLE:
            draw_rules_on_felt(canvas, room, self._table.felt, rules)
        elif chart:
            effects.draw_kind(canvas, room, chart, first, self._kind)
        field = FIELDS[self._field]
        text = rule_edits.why_idle(rules, field.name) or field.meaning
        if (
            field.name == "naturals"
            and rules.naturals == "no_hole"
            and "surrender" in self.draft.lapsed
        ):
            text = (
                "The dealer's second card comes after your turn. Surrender "
                "would be early, which is rare, so it is now off."
            )
        if self.wants_text:
            text = f"{text} You can type a number."
        inside = meaning.inflate(-40, -20).move(0, -2)
        canvas.paragraph(
            text,
            inside.move(0, 2),
            theme.SMALL if len(canvas.wrap(text, theme.BODY, inside.w)) > 2 else theme.BODY,
        )
        changes, foot = {}, FRect(inside.left, inside.bottom - 56, inside.w, 54)
        for value in field.values if rule_edits.choices(rules, field.name) else ():
            other = self.draft.trying(field.name, value)
            theirs = charts.ready(other)
            change = theirs.edge - chart.edge if theirs and chart else None
            changes[rule_edits.shown_value(other, field.name)] = change
        if changes:
            effects.draw_choices(canvas, foot, changes, rule_edits.shown_value(rules, field.name))
        else:
            canvas.text("This does not change the edge.", foot.midleft, theme.SMALL, theme.MUTED)

    def _draw_shorthand(self, canvas: Canvas, box: FRect, look: Look) -> None:
        canvas.panel(box, theme.WELL, theme.HALO if look.hover else theme.OUTLINE)
        label = canvas.text("Shorthand", (box.left + 12, box.centery), theme.SMALL, theme.MUTED)
        room, listing = box.right - label.right - 46, shorthand.write(self.draft.rules)
        kind = theme.LABEL if canvas.width_of(listing, theme.LABEL) <= room else theme.SMALL_BOLD
        height = 1.3 * kind.size * len(canvas.wrap(listing, kind, room))
        words = FRect(label.right + 10, box.centery - height / 2, room, height)
        canvas.paragraph(listing, words, kind, theme.LETTERING)
        draw_key(canvas, "h", (box.right - 28, box.centery))

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        super().draw_message(canvas, self.draft.problem or notice, "")
