"""This screen lists every table: the player's own, the ready-made ones and the lobby's."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.engine import shorthand
from game.engine.rules import READY_MADE, Rules
from game.language import tr, trc
from game.play.tables import HOUSE, Table, TableError, notice_of
from game.storage import files
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page, Point
from game.ui.screens.base import Navigator, Screen
from game.ui.screens.page import back_button, draw_heading, footer_boxes
from game.ui.screens.saved_tables import confirm_new_game, saved_table
from game.ui.services.container import Services
from game.ui.table.preview import draw_felt_swatch, draw_preview
from game.ui.toolkit import rows
from game.ui.toolkit.dialog import Choice
from game.ui.toolkit.panels import draw_section
from game.ui.toolkit.prompt import Prompt
from game.ui.toolkit.widgets import Button, Look
from game.ui.wording import numbers, rules_text

if TYPE_CHECKING:
    from game.storage.history.records import Record

_TABLES_PER_PAGE = 9
_LINE_HEIGHT = 45
_MOST_COMPARED = 3
_TICK = f'<path d="M5 12L10 17L19 6" fill="none" stroke="{theme.INK}" stroke-width="3"/>'
_STEPS = {"up": -1, "down": 1, "left": -_TABLES_PER_PAGE, "right": _TABLES_PER_PAGE}
_CHOSEN_FILL = "#e2bd6b22"


class _Command(NamedTuple):
    name: str
    label: str
    key: str
    press: Callable[[], None]


def _list_order(table: Table) -> int:
    """Return a sort key: own tables first, then ready-made ones, the house table and the rest."""
    if table.is_own:
        return 0
    if table.id in READY_MADE:
        return 1
    return 2 if table.id == HOUSE else 3


class TablesScreen(Screen):
    def __init__(self, services: Services, go: Navigator, chosen: str) -> None:
        super().__init__(services, go)
        self.ticked: list[str] = []
        self._shows_details = False
        self._house_has_a_record = chosen == HOUSE
        self._read(chosen)
        if not services.tables.house_is_in_use() and files.modified(services.home.history):
            services.history.use(
                lambda recorder: recorder.record(HOUSE), self._note_house, lambda problem: None
            )

    def _note_house(self, record: "Record") -> None:
        if record.totals.rounds:
            self._house_has_a_record = True
            self._read(self.table.id)

    def _read(self, chosen: str) -> None:
        self.tables = sorted(self.services.tables.all(), key=_list_order)
        if not (self._house_has_a_record or self.services.tables.house_is_in_use()):
            self.tables = [table for table in self.tables if table.id != HOUSE]
        names = [table.id for table in self.tables]
        self.ticked = [name for name in self.ticked if name in names]
        self._choose(names.index(chosen) if chosen in names else 0)

    def _choose(self, number: int) -> None:
        self._number = max(0, min(number, len(self.tables) - 1))
        self.table = self.tables[self._number]
        self._saved_table = saved_table(self.services.home, self.table)
        self.stack.say(notice_of(self.table))

    @property
    def _on_this_page(self) -> range:
        first = self._number - self._number % _TABLES_PER_PAGE
        return range(first, min(first + _TABLES_PER_PAGE, len(self.tables)))

    def charts_wanted(self) -> list[Rules]:
        shown = [self.table, *(self.tables[number] for number in self._on_this_page)]
        return [table.rules for table in shown if not table.problem]

    def scrolled(self, step: int) -> None:
        self._choose(self._number + step)

    def _toggle_details(self) -> None:
        self._shows_details = not self._shows_details

    def key(self, name: str) -> bool:
        if name in ("c", "t") or (name == "space" and not self.stack.focus):
            self._shows_details = True  # these keys are for buttons that only the details show
        if name in _STEPS:
            self.stack.clear_focus()
            self._choose(self._number + _STEPS[name])
        elif name == "space" and not self.stack.focus:
            self._tick(self.table.id)
        elif name == "f" and self.table.is_own:
            felts = list(theme.FELTS)
            after = felts.index(self.table.felt) + 1 if self.table.felt in felts else 0
            self._change(felt=felts[after % len(felts)])
        else:
            return False
        return True

    def _tick(self, name: str) -> None:
        if name in self.ticked:
            self.ticked.remove(name)
        elif problem := notice_of(self.services.tables.get(name)):
            self.stack.say(problem)
        elif len(self.ticked) < _MOST_COMPARED:
            self.ticked.append(name)
        else:
            self.stack.say(tr("Three tables can be compared at once. Untick one first."))

    def _compare(self) -> None:
        self.go.compare(
            [table for name in self.ticked for table in self.tables if table.id == name]
        )

    def _try(self, change: Callable[[], object]) -> None:
        try:
            change()
        except TableError as error:
            self.stack.say(str(error))
        self._read(self.table.id)

    def _change(self, **changes: str) -> None:
        self._try(partial(self.services.tables.change, self.table.id, **changes))

    def _rename(self) -> None:
        def check(title: str) -> str:
            self.services.tables.check_title(title, of=self.table.id)
            return tr("Its saved game and its record stay with it.")

        def rename(title: str) -> None:
            self._change(title=title)

        self.stack.push(Prompt(self.stack, tr("Rename the table"), self.table.title, check, rename))

    def _confirm_delete(self) -> None:
        self.ask(
            tr("Delete this table?"),
            tr(
                "{table} will go, with its saved game. The hands played there are kept.",
                table=self.table.title,
            ),
            Choice(tr("Keep it"), ("escape", "enter", "n")),
            Choice(
                tr("Delete it"),
                ("y",),
                partial(self._try, partial(self.services.tables.delete, self.table)),
                loses_something=True,
            ),
        )

    def _panels(self, page: Page) -> list[FRect]:
        frame = page.frame
        return rows.row([frame.w * 0.54, frame.w * 0.46 - 10], frame.left, frame.top + 60, 474, 10)

    def buttons(self, page: Page) -> list[Button]:
        compare, details, play = footer_boxes(page, [190, 150, 190])
        too_few = (
            tr("Tick two or three tables first, with a click or Space.")
            if len(self.ticked) < 2
            else ""
        )
        label = (
            tr("Compare {count} tables", count=len(self.ticked)) if not too_few else tr("Compare")
        )
        switch = tr("Hide details") if self._shows_details else tr("Details")
        buttons = [
            *self._list_buttons(self._panels(page)[0]),
            Button(
                "play",
                play,
                tr("Continue") if self._saved_table.saved else tr("Play"),
                partial(self.go.table, self.table.id),
                ("enter",),
                "primary",
            ),
            *self._table_buttons(self._panels(page)[1]),
            Button("details", details, switch, self._toggle_details, ("d",)),
            back_button(page, self.go.lobby),
        ]
        if self._shows_details:
            buttons.append(
                Button("compare", compare, label, self._compare, ("c",), why_not=too_few)
            )
        return buttons

    def _list_buttons(self, box: FRect) -> list[Button]:
        shown = self._on_this_page
        buttons = []
        lines = rows.column([_LINE_HEIGHT] * len(shown), box.left + 8, box.top + 28, box.w - 16, 0)
        for number, line in zip(shown, lines, strict=True):
            table = self.tables[number]
            tick = FRect(0, 0, 24, 24).move_to(center=(line.right - 30, line.centery))
            choose, picture = partial(self._choose, number), partial(self._draw_line, table)
            buttons.append(Button(table.id, line, "", choose, tab_stop=False, picture=picture))
            if self._shows_details:
                buttons.append(
                    Button(
                        f"tick {table.id}",
                        tick.inflate(16, 16),
                        tr("Compare {table}", table=table.title),
                        partial(self._tick, table.id),
                        tab_stop=False,
                        repeats=True,
                        picture=partial(_draw_tick, table.id in self.ticked),
                    )
                )
        earlier, later = rows.centred_row([110, 110], box.centerx, box.bottom - 37, 28, 100)
        first, last = not shown.start, shown.stop == len(self.tables)
        return [
            *buttons,
            Button(
                "earlier",
                earlier,
                tr("Earlier"),
                partial(self._choose, shown.start - _TABLES_PER_PAGE),
                ("left",),
                "quiet",
                tr("This is the first page.") if first else "",
                tab_stop=False,
                repeats=True,
            ),
            Button(
                "later",
                later,
                tr("More"),
                partial(self._choose, shown.stop),
                ("right",),
                "quiet",
                tr("This is the last page.") if last else "",
                tab_stop=False,
                repeats=True,
            ),
        ]

    def _commands(self) -> list[_Command]:
        """Return what can be done with the chosen table, besides playing at it."""
        table = self.table
        commands = [
            _Command(
                "copy", tr("Make a new table"), "n", partial(self.go.editor, table, as_new=True)
            )
        ]
        if self._shows_details:
            chart = partial(self.go.chart, table, None)
            commands.append(_Command("chart", tr("Chart and card"), "t", chart))
        if table.is_editable:
            commands.append(
                _Command("edit", tr("Change the rules"), "e", partial(self.go.editor, table))
            )
        if self._saved_table.saved:
            confirm = partial(confirm_new_game, self, self._saved_table)
            commands.append(_Command("anew", tr("New game"), "a", confirm))
        if table.is_own:
            commands.append(_Command("rename", tr("Rename"), "r", self._rename))
            commands.append(_Command("delete", tr("Delete"), "delete", self._confirm_delete))
        return commands

    @property
    def _swatches_height(self) -> int:
        return 34 if self.table.is_own else 0

    def _table_buttons(self, box: FRect) -> list[Button]:
        table = self.table
        top = self._preview(box).bottom + 8 + self._swatches_height
        lines = rows.column([36] * 3, box.left, top, box.w, 6)
        places = [place for line in lines for place in rows.side_by_side(line, 2, 6)]
        # A damaged table can still be deleted, and the house table can be given new rules.
        remedy = "delete" if table.is_own else "edit"
        buttons = [
            Button(
                name,
                place,
                label,
                press,
                (key,),
                why_not="" if name == remedy else notice_of(table),
            )
            for (name, label, key, press), place in zip(self._commands(), places, strict=False)
        ]
        swatches = rows.side_by_side(
            FRect(box.left, lines[0].top - 34, box.w, 26), len(theme.FELTS), 2
        )
        felts = theme.FELTS if table.is_own else ()
        for ordinal, (felt, place) in enumerate(zip(felts, swatches, strict=False), 1):
            label = tr("Felt {number}", number=ordinal)
            paint = partial(self._change, felt=felt)
            picture = partial(_draw_swatch, felt, felt == table.felt)
            buttons.append(
                Button(f"felt {felt}", place, label, paint, tab_stop=False, picture=picture)
            )
        return buttons

    def _preview(self, box: FRect) -> FRect:
        """Return the rectangle of the table's preview, which takes the room its buttons leave."""
        lines = ceil(len(self._commands()) / 2)
        return FRect(box.topleft, (box.w, box.h - 2 - 42 * lines - self._swatches_height))

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, tr("More tables"))
        listing, details = self._panels(canvas.page)
        with canvas.heard_as(tr("Up and Down choose a table, and Space ticks it for comparing")):
            draw_section(canvas, listing)
            if self._shows_details:
                _draw_headings_of_details(canvas, listing)
            pages = tr(
                "{page} of {pages}",
                page=self._number // _TABLES_PER_PAGE + 1,
                pages=ceil(len(self.tables) / _TABLES_PER_PAGE),
            )
            canvas.text(
                pages, (listing.centerx, listing.bottom - 23), theme.SMALL, theme.MUTED, "centre"
            )
        table = self.table
        if table.problem:
            self._draw_problem(canvas, self._preview(details))
            return
        draw_preview(
            canvas,
            self._preview(details),
            table.felt,
            table.title,
            table.rules,
            self._saved_table.status,
        )
        if chart := self.services.charts.ready(table.rules):
            in_words = numbers.edge if self._shows_details else rules_text.odds_in_a_word
            canvas.describe(f"{table.title}: {in_words(chart.edge)}", details.center)

    def _draw_problem(self, canvas: Canvas, box: FRect) -> None:
        text = tr("{problem}. The file has been left as it is.", problem=notice_of(self.table))
        if self._saved_table.saved:
            text = " ".join((text, tr("Your saved game can go on.")))
        inside = draw_section(canvas, box).inflate(-16, 0)
        canvas.paragraph_in_the_middle(text, inside, theme.BODY, theme.BAD, "centre")

    def _draw_line(self, table: Table, canvas: Canvas, box: FRect, look: Look) -> None:
        if table is self.table:
            canvas.panel(box, _CHOSEN_FILL, theme.BRASS)
        elif look.hover:
            canvas.panel(box, theme.STRIPE)
        draw_felt_swatch(canvas, FRect(box.left + 8, box.top + 9, 46, 28), table.felt)
        left = box.left + 64
        room = box.w - 196
        canvas.text(table.title, (left, box.top + 14), theme.HEADING, theme.LETTERING, room=room)
        if table.problem:
            canvas.text(tr("Its file cannot be used"), (left, box.top + 33), theme.SMALL, theme.BAD)
            return
        chart = self.services.charts.ready(table.rules)
        if self._shows_details:
            line, room = shorthand.write(table.rules), box.w - 120
            edge = numbers.percent_edge(chart.edge) if chart else "…"
            canvas.text(edge, (box.right - 70, box.top + 15), theme.BOLD, theme.IVORY, "right")
        else:
            room = box.w - 72
            line = _as_many_as_fit(canvas, rules_text.highlights(table.rules), room)
            if chart and table.rules.betting:
                _draw_odds(canvas, (box.right - 12, box.top + 15), chart.edge)
        canvas.text(line, (left, box.top + 33), theme.SMALL, theme.MUTED, room=room)


def _as_many_as_fit(canvas: Canvas, clauses: list[str], room: float) -> str:
    lines = (". ".join(clauses[:count]) + "." for count in range(len(clauses), 0, -1))
    return next((line for line in lines if canvas.width_of(line, theme.SMALL) <= room), clauses[0])


def _draw_odds(canvas: Canvas, right: Point, edge: float) -> None:
    ink = theme.GOOD if edge <= rules_text.GOOD_EDGE else theme.IVORY
    ink = theme.BAD if edge > rules_text.FAIR_EDGE else ink
    canvas.text(rules_text.odds_in_a_word(edge), right, theme.BOLD, ink, "right", 112)


def _draw_headings_of_details(canvas: Canvas, listing: FRect) -> None:
    frame, y = canvas.page.frame, listing.top + 17
    hint = tr("Drop a rules file on the window to add it.")
    canvas.text(hint, (frame.right, frame.top + 34), theme.BODY, theme.MUTED, "right")
    canvas.text(tr("House edge"), (listing.right - 78, y), theme.SMALL, theme.MUTED, "right")
    canvas.text(
        trc("narrow column", "Compare"), (listing.right - 41, y), theme.SMALL, theme.MUTED, "centre"
    )


def _draw_tick(ticked: bool, canvas: Canvas, box: FRect, look: Look) -> None:
    box = box.inflate(-16, -16)
    canvas.panel(
        box, theme.PRIMARY if ticked else theme.WELL, theme.HALO if look.hover else theme.OUTLINE, 5
    )
    if ticked:
        canvas.svg(_TICK, box)


def _draw_swatch(felt: str, chosen: bool, canvas: Canvas, box: FRect, look: Look) -> None:
    canvas.panel(box, theme.FELTS[felt].lit, theme.HALO if look.hover else theme.OUTLINE, 5)
    if chosen:
        canvas.svg(
            _TICK.replace(theme.INK, theme.IVORY), FRect(0, 0, 24, 24).move_to(center=box.center)
        )
