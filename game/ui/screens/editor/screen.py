"""This screen changes a table's rules, or makes a new table from them."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.chart import KINDS
from game.engine import shorthand
from game.engine.fields import FIELDS, GROUPS, Value
from game.engine.rules import Rules
from game.language import tr
from game.play import rule_edits
from game.play.tables import HOUSE, Table, TableError
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator, Screen
from game.ui.screens.editor import effects, rule_card, tiles
from game.ui.screens.editor.draft import NAMES, ORDER, Draft
from game.ui.screens.page import back_button, draw_heading, footer_boxes, header_box
from game.ui.services.container import Services
from game.ui.table.preview import draw_rules_on_felt
from game.ui.toolkit import rows
from game.ui.toolkit.dialog import Choice, Dialog
from game.ui.toolkit.form import Form
from game.ui.toolkit.panels import draw_section
from game.ui.toolkit.picker import Picker
from game.ui.toolkit.prompt import Prompt, clipboard
from game.ui.toolkit.widgets import Button, as_panel_tab, tabs
from game.ui.wording import rules_text
from game.ui.wording.sentences import sentence

_TILES_SHARE = 0.57


def _tab_boxes(panel: FRect, count: int) -> list[FRect]:
    return rows.side_by_side(FRect(panel.left + 16, panel.top - 32, panel.w - 32, 33), count, 0)


class EditorScreen(Screen):
    def __init__(self, services: Services, go: Navigator, table: Table, as_new: bool) -> None:
        super().__init__(services, go)
        self._table = table
        self._as_new = as_new
        self.draft = Draft(table.rules)
        self.form = Form(
            self.stack, self.draft.rows, self._places, self.draft.stop_typing, marks_the_row=False
        )
        self._last_chosen = 0  # by a click or a key; pointing chooses a rule only for a while
        self._pointed = ""
        self._picked: tuple[str, Rules] | None = None  # a kind of hand, and for which rules

    @property
    def _field(self) -> str:
        return ORDER[self.form.chosen]

    @property
    def wants_text(self) -> bool:
        return self.draft.takes_a_number(self._field)

    def charts_wanted(self) -> list[Rules]:
        name = self._field
        draft = self.draft
        others = (draft.trying(name, value) for value in rule_edits.choices(draft.rules, name))
        return [draft.rules, self._table.rules, *others]

    def update(self) -> None:
        """Choose the rule under the pointer, until the pointer leaves its tile."""
        pointed = self.stack.asked_about[0].removesuffix(" control")
        pointed = pointed if pointed in NAMES[FIELDS[self._field].group] else ""
        if self.draft.typed:
            self._last_chosen = self.form.chosen
        elif pointed != self._pointed:
            self.form.choose(ORDER.index(pointed) if pointed else self._last_chosen)
        self._pointed = pointed

    def _choose(self, name: str) -> None:
        self._last_chosen = ORDER.index(name)
        self.form.choose(self._last_chosen)

    def key(self, name: str) -> bool:
        if name == "paste":
            self._ask_for_shorthand(clipboard())
        elif name == "backspace" and self.draft.typed:
            self.draft.retype(self._field, self.draft.typed[:-1])
        elif self.draft.typed and name.isalpha() and len(name) == 1 and name != "s":  # as in "2m"
            self.typed(name)
        elif self.form.key(name):
            self._last_chosen = self.form.chosen
        else:
            return False
        return True

    def typed(self, text: str) -> None:
        self.draft.retype(self._field, self.draft.typed + text)

    def _show_group(self, group: str) -> None:
        self._choose(NAMES[group][0])

    def _pick_a_start(self) -> None:
        tables = {table.id: table for table in self.services.tables.usable()}
        labels = {name: table.title for name, table in tables.items()}
        start = self.draft.start_from
        self.stack.push(
            Picker(self.stack, tr("Start from"), labels, "", lambda name: start(tables[name].rules))
        )

    def _ask_for_shorthand(self, pasted: str = "") -> None:
        def check(text: str) -> str:
            try:
                return rules_text.in_words(shorthand.read(text, self.draft.rules))
            except ValueError as error:
                raise ValueError(sentence(error)) from error

        def accept(text: str) -> None:
            self.draft.start_from(shorthand.read(text, self.draft.rules))

        text = pasted or shorthand.write(self.draft.rules).removesuffix(tr(shorthand.UNSAID))
        self.stack.push(Prompt(self.stack, tr("Rules in shorthand"), text, check, accept))

    def question_before_leaving(self, leave: Callable[[], None]) -> Dialog | None:
        if self.draft.rules == self._table.rules:
            return None
        choices = [
            Choice(tr("Keep editing"), ("escape", "enter", "n")),
            Choice(tr("Discard"), ("y",), leave, loses_something=True),
        ]
        return Dialog(
            self.stack, tr("Discard your changes?"), tr("These rules have not been saved."), choices
        )

    def _save(self, as_new: bool, play: bool = False) -> None:
        if self.draft.problem:
            return  # the message line is giving the range
        if as_new:
            self._ask_for_a_name(play)
        else:
            self._store(self._table, play, since=self._table.rules)

    def _ask_for_a_name(self, play: bool) -> None:
        tables = self.services.tables

        def check(title: str) -> str:
            if (same := tables.find(title)) and same.is_own:
                return tr(
                    "You have a table called {table}. This will replace its rules.",
                    table=same.title,
                )
            tables.check_title(title)
            tables.check_room()
            return tr("It gets its own felt, saved game and record.")

        def accept(title: str) -> None:
            if same := tables.find(title):
                self.ask(
                    tr("Replace its rules?"),
                    tr(
                        "{table} will keep its chips and its record, and take these rules.",
                        table=same.title,
                    ),
                    Choice(tr("Keep them"), ("escape", "enter", "n")),
                    Choice(
                        tr("Replace"),
                        ("y",),
                        partial(self._store, same, play),
                        loses_something=True,
                    ),
                )
            else:
                self._finish(partial(tables.add, title, self.draft.rules), play)

        self.stack.push(
            Prompt(
                self.stack, tr("Name the table"), tables.free_title(tr("My table")), check, accept
            )
        )

    def _store(self, table: Table, play: bool, since: Rules | None = None) -> None:
        change = self.services.tables.change_rules
        self._finish(partial(change, table.id, self.draft.rules, since), play)

    def _finish(self, save: Callable[[], Table], play: bool) -> None:
        try:
            table = save()
        except TableError as error:
            self.stack.say(str(error))
            return
        if not (game := self.services.active.game):
            if play:
                self.go.table(table.id)
            else:
                self.go.tables(table.id)
            return
        self.close()
        if game.table == table.id:
            game.request_rules(table.rules)
        else:
            self.stack.say(tr("{table} is under More tables.", table=table.title))

    def _columns(self, page: Page) -> list[FRect]:
        """Return the rectangles of the rules' panel and the effects' panel, below their tabs."""
        frame = page.frame
        widths = [frame.w * _TILES_SHARE, frame.w * (1 - _TILES_SHARE) - 10]
        return rows.row(widths, frame.left, frame.top + 90, 448, 10)

    def _tiles_and_card(self, page: Page) -> list[FRect]:
        """Return the rectangles of the tiles and of the card about the chosen rule."""
        inside = self._columns(page)[0].inflate(-36, -36)
        return rows.column([282, 124], *inside.topleft, inside.w, 9)

    def _changes(self) -> Counter[str]:
        """Count the cells of each kind that differ from the table's own chart."""
        ready = self.services.charts.ready
        cells = effects.changed_cells(ready(self.draft.rules), ready(self._table.rules))
        return Counter(cell.kind for cell in cells)

    @property
    def _kind(self) -> str:
        """The open tab of the effects. A change of rule opens the chart that it changed most."""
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
        boxes = _tab_boxes(self._columns(page)[1], len(effects.VIEWS))
        kinds = tabs(effects.VIEWS, boxes, "", self._kind, self._pick_a_kind)
        return [as_panel_tab(tab, changes[tab.name]) for tab in kinds]

    def _places(self, page: Page) -> dict[str, FRect]:
        """Return the form's places: only the chosen rule's slider, if it has one."""
        line = rule_card.slider_box(self._tiles_and_card(page)[1])
        return {self._field: line} if tiles.has_a_slider(self._field) else {}

    def _effects(self) -> dict[Value, float | None]:
        """Return what each other choice would add to the house edge, or None until it is known."""
        name = self._field
        ready = self.services.charts.ready
        chart = ready(self.draft.rules)
        others = {
            value: ready(self.draft.trying(name, value))
            for value in rule_edits.choices(self.draft.rules, name)
        }
        return {
            value: other.edge - chart.edge if other and chart else None
            for value, other in others.items()
        }

    def _rule_buttons(self, page: Page) -> list[Button]:
        board, card = self._tiles_and_card(page)
        rules = self.draft.rules
        lines = {row.name: row for row in self.draft.rows()}
        group = [lines[name] for name in NAMES[FIELDS[self._field].group]]
        buttons = tiles.tile_buttons(
            board, group, rules, self._table.felt, self._field, self._choose
        )
        if tiles.has_a_slider(self._field):
            return buttons + [each for each in self.form.buttons(page) if each.slide]
        if not lines[self._field].values:  # its switch is on its tile
            return buttons
        choices = rule_card.choices_box(card)
        return buttons + tiles.choice_buttons(choices, lines[self._field], rules, self._effects())

    def buttons(self, page: Page) -> list[Button]:
        groups = _tab_boxes(self._columns(page)[0], len(GROUPS))
        back = back_button(page, partial(self.stack.before_leaving, self.close))
        listing = FRect(back.box.right + theme.GAP, back.box.top, 140, back.box.h)
        labels = {group: tr(group) for group in GROUPS}
        chosen = FIELDS[self._field].group
        copy, save, play = footer_boxes(page, [190, 100, 130])
        buttons = [
            *self._rule_buttons(page),
            *map(as_panel_tab, tabs(labels, groups, "", chosen, self._show_group)),
            *self._kind_tabs(page),
            Button("shorthand", listing, tr("Shorthand"), self._ask_for_shorthand, ("h",)),
            Button(
                "start",
                header_box(page, 200).move(0, -7),
                tr("Start from a table"),
                self._pick_a_start,
                ("g",),
            ),
            back,
            Button("save", save, tr("Save"), partial(self._save, self._as_new), ("s",)),
            Button(
                "play",
                play,
                tr("Play"),
                partial(self._save, self._as_new, play=True),
                ("enter",),
                "primary",
            ),
        ]
        if not self._as_new:
            buttons.append(
                Button("copy", copy, tr("Save as a new table"), partial(self._save, True), ("n",))
            )
        return buttons

    def draw(self, canvas: Canvas) -> None:
        title = (
            tr("House rules")
            if self._table.id == HOUSE
            else tr("The rules of {table}", table=self._table.title)
        )
        draw_heading(canvas, tr("A new table") if self._as_new else title)
        for column in self._columns(canvas.page):
            draw_section(canvas, column)
        card = self._tiles_and_card(canvas.page)[1]
        rule_card.draw_card(canvas, card, self._field, self._meaning(), self._effects())
        self.form.draw(canvas)
        charts = self.services.charts
        rules = self.draft.rules
        outcome = self._columns(canvas.page)[1]
        chart, first = charts.ready(rules), charts.ready(self._table.rules)
        effects.draw_outcome(canvas, outcome, chart, first, charts.progress.get(rules, 0))
        room = effects.view_box(outcome)
        if self._kind == effects.TABLE:
            draw_rules_on_felt(canvas, room, self._table.felt, rules)
        elif chart:
            effects.draw_kind(canvas, room, chart, first, self._kind)

    def _meaning(self) -> str:
        field = FIELDS[self._field]
        rules = self.draft.rules
        text = rule_edits.why_no_effect(rules, field.name) or field.meaning
        if (
            field.name == "naturals"
            and rules.naturals == "no_hole"
            and "surrender" in self.draft.lapsed
        ):
            text = tr(
                "The dealer's second card comes after your turn. Surrender "
                "would be early, which is rare, so it is now off."
            )
        return " ".join((text, tr("You can type a number."))) if self.wants_text else text

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        super().draw_message(canvas, self.draft.problem or notice, "")
