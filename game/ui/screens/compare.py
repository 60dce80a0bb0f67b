"""This screen compares two or three tables: what they cost, and where their charts differ."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from pygame import FRect

from game.coach.chart import UPCARDS, Cell, Chart, differences
from game.coach.decision import value_name
from game.coach.typed_hands import decision_for
from game.coach.verdict import row_name
from game.engine import shorthand
from game.engine.rules import Rules
from game.engine.state import Action
from game.language import in_english, number, tr, trn
from game.play.tables import Table
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.lettering import draw_metal
from game.ui.pieces.cloth import draw_felt_panel
from game.ui.screens.base import Navigator, Screen
from game.ui.screens.page import back_button, draw_heading, footer_boxes
from game.ui.screens.plans import outlooks
from game.ui.screens.plans.outlooks import Outlooks
from game.ui.services.charts import SheetFor
from game.ui.services.container import Services
from game.ui.strategy.blocks import play_in_words
from game.ui.strategy.grid import FLAT_SQUARES
from game.ui.toolkit import rows
from game.ui.toolkit.form import Form, Row, stacked
from game.ui.toolkit.panels import draw_section
from game.ui.toolkit.widgets import Button, Look

ROUNDS_AN_HOUR = 80  # as with two or three other players
_BETS = (1, 2, 5, 10, 15, 20, 25, 50, 75, 100, 200, 500, 1000)
_LINES_PER_PAGE = 8
_LINE_HEIGHT = 30
_NAMES_WIDTH = 236


class CompareScreen(Screen):
    def __init__(self, services: Services, go: Navigator, tables: Sequence[Table]) -> None:
        super().__init__(services, go)
        self._tables = tables
        self.bet = 25
        self._first = 0
        self.form = Form(self.stack, self._bet_row, self._bet_place)
        self._charts: list[Chart] = []
        self.cells: list[Cell] = []
        self._lines: list[list[Cell]] = []  # a line is one hand against the upcards that play alike
        self._outlooks = Outlooks(services, tables) if self.settings.is_a_counter else None
        self._extra = outlooks.HEIGHT if self._outlooks else 0
        self._per_page = _LINES_PER_PAGE - self._extra // _LINE_HEIGHT
        self.update()

    def sheets_wanted(self) -> list[SheetFor]:
        return self._outlooks.sheets_wanted() if self._outlooks else []

    def charts_wanted(self) -> list[Rules]:
        return [table.rules for table in self._tables]

    def update(self) -> None:
        if self._outlooks:
            self._outlooks.update()
        charts = [
            chart for table in self._tables if (chart := self.services.charts.ready(table.rules))
        ]
        if len(charts) == len(self._tables) and not self._charts:
            self._charts = charts
            self.cells = differences(charts)
            alike = groupby(
                self.cells, lambda cell: (cell[:2], [chart.play(cell) for chart in charts])
            )
            self._lines = [list(cells) for _, cells in alike]
            self.stack.changed = True

    def _bet_row(self) -> list[Row]:
        return [
            Row(
                "bet",
                tr("Your bet"),
                self.bet,
                partial(setattr, self, "bet"),
                _BETS,
                number(self.bet),
            )
        ]

    def _bet_place(self, page: Page) -> dict[str, FRect]:
        box = self._columns(page)[0]
        return stacked(self._bet_row(), box.left + 8, box.top + 12, box.w - 16)

    def key(self, name: str) -> bool:
        return name in ("left", "right") and self.form.key(name)

    def scrolled(self, step: int) -> None:
        if 0 <= self._first + step * self._per_page < len(self._lines):
            self._first += step * self._per_page

    def _columns(self, page: Page) -> list[FRect]:
        frame = page.frame
        count = len(self._tables)
        width = (frame.w - _NAMES_WIDTH) / count - 6
        return rows.row([_NAMES_WIDTH, *[width] * count], frame.left, frame.top + 58, 184, 6)

    def _listing(self, page: Page) -> FRect:
        return FRect(
            page.frame.left, page.frame.top + 248 + self._extra, page.frame.w, 288 - self._extra
        )

    def _shown(self, page: Page) -> list[tuple[list[Cell], FRect]]:
        box = self._listing(page)
        lines = self._lines[self._first :][: self._per_page]
        return list(
            zip(
                lines,
                rows.column([_LINE_HEIGHT] * len(lines), box.left + 8, box.top + 40, box.w - 16, 0),
                strict=True,
            )
        )

    def _open_what_if(self, table: Table, cell: Cell) -> None:
        self.go.what_if(table, decision_for(table.rules, cell))

    def buttons(self, page: Page) -> list[Button]:
        earlier, later, drill = footer_boxes(page, [110, 110, 230])
        if self.cells:
            why_not = ""
        elif self._charts:
            why_not = tr("These tables play alike.")
        else:
            why_not = tr("The charts are being worked out.")
        practise = partial(self.go.drill_differences, self._tables, self.cells)
        buttons = [
            Button(
                "drill",
                drill,
                tr("Drill the differences"),
                practise,
                ("enter", "d"),
                "primary",
                why_not,
            )
        ]
        for cells, line in self._shown(page):
            for table, chart, column in zip(
                self._tables, self._charts, self._columns(page)[1:], strict=True
            ):
                box = FRect(column.left + 10, line.top + 2, column.w - 20, line.h - 4)
                press = partial(self._open_what_if, table, cells[0])
                picture = partial(_draw_play, chart.play(cells[0]))
                with in_english():
                    name = f"{table.id} {_line_name(cells)}"
                buttons.append(
                    Button(
                        name,
                        box,
                        tr(
                            "{hand} at {table}: {play}",
                            hand=_line_name(cells),
                            table=table.title,
                            play=play_in_words(chart.play(cells[0])),
                        ),
                        press,
                        picture=picture,
                    )
                )
        if len(self._lines) > self._per_page:
            at_end = self._first + self._per_page >= len(self._lines)
            buttons += [
                Button(
                    "earlier",
                    earlier,
                    tr("Earlier"),
                    partial(self.scrolled, -1),
                    ("up",),
                    why_not="" if self._first else tr("This is the first page."),
                    repeats=True,
                ),
                Button(
                    "later",
                    later,
                    tr("More"),
                    partial(self.scrolled, 1),
                    ("down",),
                    why_not=tr("This is the last page.") if at_end else "",
                    repeats=True,
                ),
            ]
        return [*buttons, *self.form.buttons(page), back_button(page, self.close)]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, tr("Compare tables"))
        first, *columns = self._columns(canvas.page)
        inside = draw_section(canvas, first)
        self.form.draw(canvas)
        note = tr(
            "An hour is {rounds} rounds of best play. The "
            "cost is an average: luck swings any one hour far more.",
            rounds=ROUNDS_AN_HOUR,
        )
        canvas.paragraph(note, inside.move(0, 80), theme.SMALL, theme.MUTED)
        for table, column in zip(self._tables, columns, strict=True):
            self._draw_table(canvas, table, draw_felt_panel(canvas, column, table.felt))
        if self._outlooks:
            self._outlooks.draw(canvas, [first, *columns])
        heading = trn(
            "The charts differ in {n:,} cell", "The charts differ in {n:,} cells", len(self.cells)
        )
        inside = draw_section(canvas, self._listing(canvas.page), heading if self.cells else "")
        if not self.cells:
            words = (
                tr("The charts are the same.") if self._charts else tr("Working out the charts…")
            )
            canvas.text(words, inside.center, theme.LARGE, theme.MUTED, "centre")
            return
        canvas.text(
            tr("Choose a move to see why."),
            (inside.right, inside.top - 19),
            theme.SMALL,
            theme.MUTED,
            "right",
        )
        for place, (cells, line) in enumerate(self._shown(canvas.page)):
            if not place % 2:
                canvas.panel(line, theme.STRIPE)
            with canvas.heard_as():
                canvas.text(
                    _line_name(cells),
                    (line.left + 8, line.centery),
                    theme.BOLD,
                    room=_NAMES_WIDTH - 4,
                )

    def _draw_table(self, canvas: Canvas, table: Table, felt: FRect) -> None:
        x = felt.centerx
        room = felt.w - 12
        chart = self.services.charts.ready(table.rules)
        canvas.text(table.title, (x, felt.top + 18), theme.HEADING, theme.LETTERING, "centre", room)
        listing = FRect(felt.left + 6, felt.top + 31, room, 0)
        canvas.paragraph(shorthand.write(table.rules), listing, theme.SMALL, theme.IVORY, "centre")
        if not chart:
            return
        draw_metal(canvas, number(abs(chart.edge), ".2%"), (x, felt.top + 86), 32, room=room)
        whose = tr("your edge") if chart.edge < 0 else tr("house edge")
        canvas.text(whose, (x, felt.top + 111), theme.SMALL, theme.IVORY, "centre")
        rules = table.rules
        bet = max(rules.min_bet, min(self.bet, rules.max_bet or self.bet))
        hourly = chart.edge * bet * ROUNDS_AN_HOUR
        cost = _hourly_cost(hourly, None if bet == self.bet else bet)
        cost = cost if table.rules.betting else tr("No stakes")
        lines = len(canvas.wrap(cost, theme.BOLD, room))
        canvas.paragraph(
            cost,
            listing.move_to(top=felt.bottom - 21 - 10 * lines),
            theme.BOLD,
            theme.LETTERING,
            "centre",
        )


def _hourly_cost(chips: float, limit: int | None) -> str:
    """Say what an hour costs. `limit` is the bet, if the table does not allow the player's own."""
    if limit is None:
        if chips >= 0:
            return tr("Costs {chips:,.1f} chips an hour", chips=chips)
        return tr("Gains {chips:,.1f} chips an hour", chips=-chips)
    if chips >= 0:
        return tr(
            "Costs {chips:,.1f} chips an hour at its limit of {bet:,}", chips=chips, bet=limit
        )
    return tr("Gains {chips:,.1f} chips an hour at its limit of {bet:,}", chips=-chips, bet=limit)


def _line_name(cells: list[Cell]) -> str:
    upcards = [value_name(cell.upcard) for cell in cells]
    columns = [UPCARDS.index(cell.upcard) for cell in cells]
    in_a_row = len(cells) > 2 and columns == list(range(columns[0], columns[-1] + 1))
    against = f"{upcards[0]}–{upcards[-1]}" if in_a_row else ", ".join(upcards)
    return tr("{hand} against {upcards}", hand=row_name(cells[0]), upcards=against)


def _draw_play(play: tuple[Action, ...], canvas: Canvas, box: FRect, look: Look) -> None:
    fill, ink = FLAT_SQUARES[play[0]]
    canvas.panel(box, fill, theme.HALO if look.hover else "", 5)
    words = play_in_words(play)
    canvas.text(
        words[:1].upper() + words[1:], box.center, theme.SMALL_BOLD, ink, "centre", box.w - 4
    )
