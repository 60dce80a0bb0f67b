"""This screen shows the player's record at each table."""

from datetime import datetime
from functools import partial

from pygame import FRect

from game import dates
from game.engine.verbs import verb
from game.language import Texts, mark, tr, trc, trn
from game.play.tables import Table
from game.storage.history.records import Entry, Record
from game.training.leaks import Leak
from game.training.recorder import Recorder
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.pieces.colours import SIGN_COLOURS
from game.ui.screens.base import Navigator
from game.ui.screens.page import TableChooser, back_button, draw_heading, footer_boxes, header_box
from game.ui.screens.record import counting, fairness, results, skill
from game.ui.screens.record.export import ExportScreen
from game.ui.services.container import Services
from game.ui.table.panels.last_round import draw_ranks
from game.ui.toolkit import rows
from game.ui.toolkit.dialog import Choice
from game.ui.toolkit.panels import draw_section
from game.ui.toolkit.widgets import Button, tabs
from game.ui.wording import numbers, play_text

_SECTIONS = Texts(
    {
        "results": mark("Results"),
        "skill": mark("Skill"),
        "fairness": mark("Fairness"),
        "hands": mark("Hands"),
    }
)
_GRAPHS = {
    "results": results.draw_results,
    "skill": skill.draw_skill,
    "fairness": fairness.draw_fairness,
    "counting": counting.draw_counting,
}
_ROWS = 12
_ROW_HEIGHT = 32
_EMPTY_NOTE = mark(
    "Play a hand here, and this will show your wins and losses, how much of them "
    "was luck, how often you find the best move, whether the cards are fair, and "
    "each hand to step through again. Matches against rivals are not in it."
)
_OUTCOMES = Texts({1: mark("Won"), 0: mark("Even"), -1: mark("Lost")})


class RecordScreen(TableChooser):
    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        self.section = "results"
        self.choose_table(self.table.id)

    def tables_on_offer(self) -> list[Table]:
        return self.services.tables.all()

    def first_table(self) -> Table:
        return self.services.tables.usual()

    def pick_table(self, name: str) -> None:
        self.choose_table(name)

    def choose_table(self, name: str) -> None:
        super().choose_table(name)
        self.record: Record | None = None
        self._problem = ""
        self._first_row = 0
        # This is None unless only the hands with mistakes are listed.
        self._with_mistakes: list[Entry] | None = None
        if self.section == "counting":
            self.section = "results"

        def read(recorder: Recorder) -> Record:
            recorder.catch_up(with_saves=False)
            return recorder.record(name)

        self.services.history.use(read, partial(self._arrived, name), self._failed)

    def _arrived(self, table: str, record: Record) -> None:
        if table == self.table.id:
            self.record = record

    def _failed(self, problem: str) -> None:
        self._problem = problem

    def _choose_section(self, section: str) -> None:
        self.section = section

    @property
    def _listed(self) -> list[Entry]:
        if not self.record or self.section != "hands":
            return []
        return self.record.recent if self._with_mistakes is None else self._with_mistakes

    def _toggle_mistakes(self) -> None:
        def arrived(entries: list[Entry] | None) -> None:
            if table == self.table.id:
                self._with_mistakes = entries
                self._first_row = 0

        table = self.table.id
        if self._with_mistakes is None:
            self.services.history.use(
                lambda recorder: recorder.rounds_with_mistakes(table), arrived, self.stack.say
            )
        else:
            arrived(None)

    def _turn_page(self, step: int) -> None:
        self._first_row += step * _ROWS

    def _export(self, suffix: str) -> None:
        self.stack.push(ExportScreen(self.services, self.go, suffix))

    def _confirm_clear(self) -> None:
        def clear() -> None:
            self.services.history.use(
                Recorder.clear, lambda _: self.choose_table(self.table.id), self.stack.say
            )

        text = tr(
            "This deletes every recorded hand at every table, and your drill progress. "
            "Saved games stay."
        )
        choices = [
            Choice(trc("history", "Keep it"), ("escape", "enter", "n")),
            Choice(trc("history", "Clear it"), ("y",), clear, loses_something=True),
        ]
        self.ask(tr("Clear the history?"), text, *choices)

    def _body(self, page: Page) -> FRect:
        return FRect(page.frame.left, page.frame.top + 96, page.frame.w, 438)

    def _rows(self, page: Page) -> list[tuple[Entry, FRect]]:
        body = self._body(page)
        entries = self._listed[self._first_row :][:_ROWS]
        first = FRect(body.left + 8, body.top + 42, body.w - 16, _ROW_HEIGHT)
        return [(entry, first.move(0, _ROW_HEIGHT * place)) for place, entry in enumerate(entries)]

    def _hand_buttons(self, page: Page) -> list[Button]:
        frame = page.frame
        buttons = [
            Button(f"round {entry.number}", box, "", partial(self.go.replay, entry), style="area")
            for entry, box in self._rows(page)
        ]
        if self.record and self.record.recent and self.section == "hands":
            newer, older = rows.row([90, 90], frame.right - 184, frame.top + 58, 30, 4)
            at_end = self._first_row + _ROWS >= len(self._listed)
            only = FRect(frame.right - 176, frame.top + 104, 160, 28)
            buttons += [
                Button(
                    "mistakes",
                    only,
                    tr("Only mistakes"),
                    self._toggle_mistakes,
                    ("o",),
                    "quiet" if self._with_mistakes is None else "chosen",
                ),
                Button(
                    "newer",
                    newer,
                    tr("Newer"),
                    partial(self._turn_page, -1),
                    ("left",),
                    "quiet",
                    "" if self._first_row else tr("These are the latest."),
                ),
                Button(
                    "older",
                    older,
                    tr("Older"),
                    partial(self._turn_page, 1),
                    ("right",),
                    "quiet",
                    tr("Export has every hand.") if at_end else "",
                ),
            ]
        return buttons

    def _study_buttons(self, page: Page) -> list[Button]:
        """Return the ways on from a page: each leak's drill, or the debriefs."""
        if self.section == "counting":
            box = FRect(page.frame.right - 150, page.frame.top + 58, 150, 30)
            return [
                Button("debrief", box, tr("Debriefs"), partial(self.go.debrief, self.table), ("d",))
            ]
        if self.section != "skill" or not self.record:
            return []
        return [
            Button(f"leak {place}", line, leak.habit, partial(self._drill, leak), style="area")
            for place, (leak, line) in enumerate(skill.leak_lines(self._body(page), self.record))
        ]

    def _drill(self, leak: Leak) -> None:
        if leak.cells:
            self.go.drill_differences([self.table], leak.cells)
        else:
            self.stack.say(
                tr("Never insure, unless you count and the count has reached your index.")
            )

    def buttons(self, page: Page) -> list[Button]:
        frame = page.frame
        workbook, export, clear = footer_boxes(page, [200, 140, 150])
        labels = dict(_SECTIONS) | (
            {"counting": tr("Counting")}
            if self.record and self.record.totals.counted_rounds
            else {}
        )
        sections = rows.row([104] * len(labels), frame.left, frame.top + 58, 30, 4)
        return [
            *self._hand_buttons(page),
            *self._study_buttons(page),
            *tabs(labels, sections, "rsfhv", self.section, self._choose_section),
            self.table_button(header_box(page)),
            back_button(page, self.close),
            Button(
                "workbook",
                workbook,
                tr("Export a spreadsheet"),
                partial(self._export, ".xlsx"),
                ("e",),
                "quiet",
            ),
            Button(
                "export", export, tr("As CSV text"), partial(self._export, ".csv"), ("t",), "quiet"
            ),
            Button("clear", clear, tr("Clear history"), self._confirm_clear, ("x",), "quiet"),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, tr("Your record"))
        body = self._body(canvas.page)
        record = self.record
        if not record or not record.recent:
            self._draw_empty(canvas, draw_section(canvas, body))
        elif self.section in _GRAPHS:
            _GRAPHS[self.section](canvas, body, record, record.recent[0].rules.betting)
        else:
            draw_section(canvas, body, tr("Recent hands: choose one to step through it"))
            if not self._listed:
                canvas.text(
                    tr("No hand here has a mistake."),
                    body.center,
                    theme.BODY,
                    theme.MUTED,
                    "centre",
                )
            for place, (entry, box) in enumerate(self._rows(canvas.page)):
                if not place % 2:
                    canvas.panel(box, theme.STRIPE)
                with canvas.heard_as(_in_words(entry), box.center, on_request=True):
                    self._draw_row(canvas, entry, box)

    def _draw_empty(self, canvas: Canvas, box: FRect) -> None:
        if not self.record and not self._problem:
            canvas.text(tr("Reading your hands…"), box.center, theme.BODY, theme.MUTED, "centre")
            return
        canvas.blit(canvas.sprite("emblem", 130), (box.centerx, box.top + 116))
        title = (
            tr("The record cannot be shown")
            if self._problem
            else tr("No hands at {table} yet", table=self.table.title)
        )
        canvas.text(title, (box.centerx, box.top + 220), theme.TITLE, align="centre", room=box.w)
        text = FRect(box.centerx - 230, box.top + 250, 460, 0)
        canvas.paragraph(self._problem or tr(_EMPTY_NOTE), text, theme.BODY, theme.MUTED, "centre")

    def _draw_row(self, canvas: Canvas, entry: Entry, box: FRect) -> None:
        played = entry.played
        y = box.centery
        when = local_time(entry.finished)
        canvas.text(dates.moment(when), (box.left + 8, y), theme.SMALL, theme.MUTED)
        room = (box.w - 450) / 5
        right = draw_ranks(
            canvas, [hand.cards for hand in played.hands], box.left + 104, y, 3.2 * room
        )
        against = canvas.text(tr("against"), (right + 6, y), theme.SMALL, theme.MUTED)
        draw_ranks(canvas, [played.dealer], against.right + 8, y, 1.8 * room)
        if mistakes := sum(move.mistake for move in played.moves):
            canvas.text(
                trn("{n:,} mistake", "{n:,} mistakes", mistakes),
                (box.right - 80, y),
                theme.SMALL_BOLD,
                theme.BAD,
                "right",
            )
        moves = ", ".join(verb(move.action) for move in played.moves[:2])
        moves = moves[:1].upper() + moves[1:]
        if len(played.moves) > 2:
            moves += "…"
        if canvas.width_of(moves, theme.SMALL) > 108:  # one whole move reads better than a cut one
            moves = f"{play_text.MOVE_NAMES[played.moves[0].action]}…"
        canvas.text(moves, (box.right - 262, y), theme.SMALL, room=108)
        sign = numbers.sign_of(played.gain)
        result = numbers.signed(played.gain) if entry.rules.betting and sign else _OUTCOMES[sign]
        canvas.text(result, (box.right - 10, y), theme.BOLD, SIGN_COLOURS[sign], "right", 68)


def local_time(time: datetime) -> datetime:
    """Return a time in the player's zone, or as it is where the system knows no zone for its year."""
    try:
        return time.astimezone()
    except (OSError, OverflowError):
        return time


def _in_words(entry: Entry) -> str:
    played = entry.played
    joiner = tr("and")
    yours = f" {joiner} ".join(str(hand.total) for hand in played.hands)
    return trn(
        "Round {number:,}: {yours} against {dealer}, {gain}, {n:,} mistake",
        "Round {number:,}: {yours} against {dealer}, {gain}, {n:,} mistakes",
        sum(move.mistake for move in played.moves),
        number=entry.number,
        yours=yours,
        dealer=played.dealer_total,
        gain=numbers.signed(played.gain),
    )
