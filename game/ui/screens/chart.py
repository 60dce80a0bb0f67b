"""This screen shows the strategy chart for one table's rules."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game import language
from game.coach.chart import UPCARDS, Cell, Chart
from game.coach.counting.playbook import Index
from game.coach.counting.sheet import Sheet
from game.coach.counting.systems import SYSTEMS
from game.coach.typed_hands import decision_for
from game.coach.verdict import cell_name
from game.engine import shorthand
from game.engine.rules import Rules
from game.language import in_english, tr
from game.play.tables import Table
from game.storage import files
from game.training.strategy import indices_of, ramp_of
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator, Screen
from game.ui.screens.page import back_button, draw_heading, footer_boxes
from game.ui.services.charts import SheetFor
from game.ui.services.container import Services
from game.ui.services.viewer import open_in_a_viewer
from game.ui.strategy import pocket_cards
from game.ui.strategy.bands import draw_bands, draw_ring
from game.ui.strategy.blocks import Block, Row, blocks_of, marked_cells, notes, play_in_words
from game.ui.strategy.grid import ON_A_CARD, Grid, Square, draw_grid, draw_legend
from game.ui.toolkit import rows
from game.ui.toolkit.dialog import Choice
from game.ui.toolkit.panels import draw_paper, draw_progress
from game.ui.toolkit.widgets import Button
from game.ui.wording import count_text, numbers, rules_text

if TYPE_CHECKING:
    from game.storage.history.records import Learning

_UNLEARNT = ("#f6efdb", theme.PAPER_MUTED)
_DEFAULT_EXAMPLE = Cell("hard", 16, 10)  # shown until the player points at another
_FOOT = 472  # down the page, under the cards
_ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


@cache
def _button_name(cell: Cell) -> str:
    """Return the name of a square's button, which is the same in every language."""
    with in_english():
        return cell_name(*cell)


@lru_cache(maxsize=1024)
def _button_label(cell: Cell, translations: object) -> str:
    """Return a square's name for speech. It is kept, since every pointer movement asks for them all."""
    return cell_name(*cell)


class ChartScreen(Screen):
    """This screen shows a chart. With `progress`, it marks what is learnt and merges no rows.

    A plain chart, for a casual player at a table, has no figures and leads nowhere further.
    """

    def __init__(
        self,
        services: Services,
        go: Navigator,
        table: Table,
        marked: Cell | None,
        progress: Callable[[Cell], "Learning"] | None = None,
        with_indices: bool = False,
        is_plain: bool = False,
    ) -> None:
        super().__init__(services, go)
        self._table = table
        self._marked = marked
        self._progress = progress
        self._with_indices = with_indices
        self._is_plain = is_plain
        self._indices: dict[Cell, Index] = {}
        self._long_hands = bool(marked and marked.cards > 2)
        self._cursor: tuple[int, int] | None = None  # a row, and a column counted across all blocks
        self._blocks: list[Block] = []
        self.update()

    @property
    def _chart(self) -> Chart | None:
        waiting = self._with_indices and not self._sheet
        return None if waiting else self.services.charts.ready(self._table.rules)

    @property
    def _sheet(self) -> Sheet | None:
        """The counting sheet, cut down to the indices that the player has chosen to learn."""
        sheet = self.services.sheets.ready(self.sheets_wanted()[0]) if self._with_indices else None
        return sheet and sheet._replace(indices=indices_of(self.settings.plan, sheet))

    def sheets_wanted(self) -> list[SheetFor]:
        return [(self._table.rules, SYSTEMS[self.settings.system])] if self._with_indices else []

    def charts_wanted(self) -> list[Rules]:
        return [self._table.rules]

    def update(self) -> None:
        if not self._blocks and (chart := self._chart):
            self._indices = marked_cells(chart, self._sheet.indices if self._sheet else [])
            self._blocks = blocks_of(chart, not self._progress, self._marked, self._indices)
            self.stack.changed = True

    def _grids(self, page: Page) -> list[Grid]:
        blocks = [block for block in self._blocks if block.near_a_charlie == self._long_hands]
        frame = page.frame
        top = page.frame.top + 92 + pocket_cards.BAND
        area = FRect(0, top, min(frame.w, 470 * len(blocks)), 340).move_to(centerx=frame.centerx)
        lines = max((len(block.rows) + 1 for block in blocks), default=1)
        tallest, labels = (60, 84) if self._long_hands else (36, 54 + (frame.w - 768) / 24)
        pitch = min(tallest, area.h / lines)
        boxes = rows.side_by_side(area, len(blocks), 6 + (frame.w - 768) / 24)
        return [
            Grid(block, box.topleft, box.w - pocket_cards.MARGIN, pitch, labels, bare=True)
            for block, box in zip(blocks, boxes, strict=True)
        ]

    def _under_cursor(self, page: Page) -> tuple[Cell, FRect] | None:
        if not self._cursor:
            return None
        row = self._cursor[0]
        block, column = divmod(self._cursor[1], len(UPCARDS))
        grid = self._grids(page)[block]
        return grid.block.rows[row].cell(UPCARDS[column]), grid.square(row, column)

    def key(self, name: str) -> bool:
        if name in _ARROWS and (grids := self._grids(self.stack.page)):
            down, across = _ARROWS[name] if self._cursor else (0, 0)
            row, column = self._cursor or (0, 0)
            column = (column + across) % (len(grids) * len(UPCARDS))
            height = len(grids[column // len(UPCARDS)].block.rows)
            self._cursor = ((row + down) % height if down else min(row, height - 1), column)
            self.stack.clear_focus()
        elif (
            name in ("enter", "space")
            and not self.stack.focus
            and (at := self._under_cursor(self.stack.page))
        ):
            self._choose(at[0])
        else:
            return False
        return True

    def _choose(self, cell: Cell) -> None:
        if not self._is_plain:
            self._open_what_if(cell)

    def _open_what_if(self, cell: Cell | None) -> None:
        self.go.what_if(self._table, decision_for(self._table.rules, cell) if cell else None)
        if cell and (index := self._indices.get(cell)):
            self.stack.say(tr("This is off a fresh shoe. {rule}.", rule=count_text.rule(index)))

    def _toggle_long_hands(self) -> None:
        self._long_hands = not self._long_hands
        self._cursor = None

    def _save_card(self, suffix: str) -> None:
        table = self._table
        chart = self._chart
        sheet = self._sheet
        assert chart
        now, bets = self.settings, None
        if sheet and table.rules.betting:
            bets = ramp_of(now, sheet.ramp_base).in_chips(now.unit, table.rules)

        def save() -> Path | str:
            from game.ui.strategy import card

            try:
                path = files.unused_path(
                    self.services.home.exports, card.file_stem(table.title), suffix
                )
                files.write_atomically(
                    path, card.card_file(path, table.title, table.rules, chart, sheet, bets)
                )
            except (OSError, UnicodeError) as error:
                return tr("The card could not be saved: {cause}.", cause=files.cause(error))
            return path

        self.stack.say(tr("Saving the card…"))
        self.services.jobs.submit("history", save, self._saved)

    def _saved(self, path: Path | str) -> None:
        """Tell the player where the card is or, given a string, why it was not saved."""
        if isinstance(path, str) or self.stack.top is not self:
            self.stack.say(
                path if isinstance(path, str) else tr("The card is in {path}", path=path)
            )
            return
        text = tr("It is {name} in {folder}", name=path.name, folder=path.parent)
        if path.suffix == ".pdf":
            text = " ".join((tr("Page 1 fills a sheet, and page 2 fits a wallet."), text))
        if path.suffix == ".pdf" and self._with_indices:
            text = " ".join((tr("Pages 3 and 4 list your indices and bets."), text))
        self.stack.notice = ""
        self.ask(
            tr("The card is saved"),
            text,
            Choice(tr("Done"), ("escape", "enter")),
            Choice(tr("Open it"), ("o",), partial(self._open, path)),
        )

    def _open(self, path: Path) -> None:
        try:
            open_in_a_viewer(path)
        except OSError:
            self.stack.say(tr("Nothing here can open it. The card is in {path}", path=path))

    def buttons(self, page: Page) -> list[Button]:
        wait = "" if self._blocks else tr("The chart is being worked out.")
        translations = language.current()
        turn, what_if, picture, document = footer_boxes(page, [150, 116, 150, 170])
        buttons = [
            Button(
                _button_name(cell),
                square,
                _button_label(cell, translations),
                partial(self._choose, cell),
                style="area",
                tab_stop=False,
            )
            for grid in self._grids(page)
            for row, upcard, square in grid.squares()
            for cell in [row.cell(upcard)]
        ]
        if any(block.near_a_charlie for block in self._blocks):
            label = tr("Other hands") if self._long_hands else tr("Near a Charlie")
            buttons.append(Button("turn", turn, label, self._toggle_long_hands, ("n",)))
        buttons.append(back_button(page, self.close, "t", "enter"))
        if self._is_plain:
            return buttons
        return [
            *buttons,
            Button(
                "what if", what_if, tr("What if"), partial(self._open_what_if, self._marked), ("w",)
            ),
            Button(
                "png",
                picture,
                tr("Save a picture"),
                partial(self._save_card, ".png"),
                ("i",),
                why_not=wait,
            ),
            Button(
                "pdf",
                document,
                tr("Save a PDF card"),
                partial(self._save_card, ".pdf"),
                ("p",),
                why_not=wait,
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        table = self._table
        frame = canvas.page.frame
        chart = self._chart
        title = (
            tr("Your progress at {table}", table=table.title)
            if self._progress
            else tr("Strategy for {table}", table=table.title)
        )
        listing = "" if self._is_plain else shorthand.write(table.rules)
        room = min(400, max(250, canvas.width_of(listing, theme.SMALL)))
        draw_heading(canvas, title, room=frame.w - room - 16)
        canvas.text(listing, (frame.right, frame.top + 43), theme.SMALL, theme.MUTED, "right", room)
        words = rules_text.in_words(table.rules)
        kind = theme.BODY if canvas.width_of(words, theme.BODY) < frame.w else theme.SMALL
        tall = canvas.height_of(words, kind, frame.w)
        line = FRect(frame.left, frame.top + 72 - tall / 2, frame.w, tall)
        canvas.paragraph(words, line, kind, theme.IVORY, "centre")
        if not (chart and self._blocks):
            self._draw_waiting(canvas)
            return
        canvas.text(
            "" if self._is_plain else tr("{edge} with best play", edge=numbers.edge(chart.edge)),
            (frame.right, frame.top + 23),
            theme.BOLD,
            theme.LETTERING,
            "right",
        )
        grids = self._grids(canvas.page)
        at = self._under_cursor(canvas.page)
        for grid in grids:
            self._draw_grid(canvas, grid, at[0] if at else None)
        if grids:
            self._draw_example(
                canvas, chart, grids, at[0] if at else self._marked or _DEFAULT_EXAMPLE
            )
        foot = FRect(frame.left, frame.top + _FOOT, frame.w, 68)
        draw_paper(canvas, foot)
        self._draw_foot(canvas, chart, foot.inflate(-20, -10))

    def _draw_waiting(self, canvas: Canvas) -> None:
        words = tr("Working out the chart for these rules…")
        canvas.text(words, canvas.page.frame.center, theme.BODY, align="centre")
        shares = [*self.services.charts.progress.values(), *self.services.sheets.progress.values()]
        draw_progress(canvas, canvas.page.centred(280, 8).move(0, 28), max([*shares, 0]))

    def _draw_example(self, canvas: Canvas, chart: Chart, grids: list[Grid], chosen: Cell) -> None:
        """Draw a sample hand under the shortest card, if there is room.

        The hand is that of the square under the pointer, or else that of `chosen`.
        """
        short = min(map(pocket_cards.card_of, grids), key=lambda card: card.h)
        foot = canvas.page.frame.top + _FOOT - 6
        box = FRect(short.left, short.bottom + 8, short.w, foot - short.bottom - 8)
        if box.h <= 110:
            return
        cells = (row.cell(upcard) for grid in grids for row, upcard, _ in grid.squares())
        cell = next(
            (each for each in cells if _button_name(each) == self.stack.asked_about[0]), chosen
        )
        hand = decision_for(self._table.rules, cell)
        if hand and cell in chart.moves and cell not in self._indices:
            pocket_cards.draw_example(canvas, box, self._table.felt, hand, chart.play(cell))

    def spoken(self, written: list[str]) -> list[str]:
        lines = [*written, tr("The arrows go through the chart, and F3 reads all of it")]
        chart = self._chart
        at = self._under_cursor(self.stack.page)
        if chart and (cell := at[0] if at else self._marked) in chart.moves:
            assert cell
            its_rows = (row for block in self._blocks for row in block.rows if row.holds(cell))
            lines = [
                f"{cell_name(*cell)}: {play_in_words(chart.play(cell))}",
                *(row.in_words for row in its_rows),
                *lines,
            ]
        return lines

    def _is_marked(self, row: Row, upcard: int) -> bool:
        return bool(self._marked and row.holds(self._marked) and self._marked.upcard == upcard)

    def _special_colours(self, row: Row, upcard: int) -> Square | None:
        if self._is_marked(row, upcard):
            return theme.HALO, theme.INK
        return _UNLEARNT if self._progress and not self._progress(row.cell(upcard)).learnt else None

    def _draw_grid(self, canvas: Canvas, grid: Grid, under_cursor: Cell | None) -> None:
        def is_picked(row: Row, upcard: int) -> bool:
            return self._is_marked(row, upcard) or row.cell(upcard) == under_cursor

        pocket_cards.draw_card(canvas, grid)
        for row, upcard, square in grid.squares():
            if is_picked(row, upcard):
                pocket_cards.light_labels(canvas, grid, row, square)
        if self._progress or self._with_indices:  # each square has something of its own to show
            draw_grid(canvas, grid, ON_A_CARD, self._special_colours, self._indices)
        else:
            draw_bands(canvas, grid, is_picked)
        for row, upcard, square in grid.squares():
            known = self._progress(row.cell(upcard)) if self._progress else None
            if known and known.misses and not known.learnt:
                canvas.outline(square, theme.PAPER_BAD, 1.5, 3)
            if is_picked(row, upcard):
                draw_ring(canvas, square)

    def _draw_foot(self, canvas: Canvas, chart: Chart, box: FRect) -> None:
        after = draw_legend(canvas, chart, (box.left, box.top + 11), ON_A_CARD)
        remark = "" if self._is_plain else tr("Choose any square to see why.")
        if self._marked and self._marked in chart.moves:
            remark = tr("Your hand: {hand}", hand=cell_name(*self._marked))
        canvas.text(
            remark,
            (box.right, box.top + 11),
            theme.BOLD,
            theme.WINE[0],
            "right",
            box.right - after,
        )
        words = " ".join(self._notes(canvas.page, chart))
        kind = theme.BODY
        down = 32
        if canvas.width_of(words, kind) > box.w:
            kind, down = theme.SMALL, 24
        canvas.paragraph(words, box.move(0, down), kind, theme.PAPER_INK)

    def _notes(self, page: Page, chart: Chart) -> list[str]:
        """Return the sentences under the chart. A square that is pointed at shows its indices."""
        if self._progress:
            return [
                tr(
                    "Hands in colour are learnt, here or at a table "
                    "that plays them alike. Ringed ones were missed."
                )
            ]
        indices = self._sheet.indices if self._sheet else []
        at = self._under_cursor(page)
        pointed = (
            self.stack.asked_about[0],
            *(_button_name(cell) for cell in (at and at[0], self._marked) if cell),
        )
        # A pair may show the index of its total.
        index_cells = {_button_name(index.cell): index.cell for index in indices}
        index_cells |= {_button_name(cell): index.cell for cell, index in self._indices.items()}
        if cell := next((index_cells[name] for name in pointed if name in index_cells), None):
            return [
                f"{count_text.rule(each, in_full=True)}." for each in indices if each.cell == cell
            ]
        return notes(chart, self._table.rules.insurance, indices, brief=True)
