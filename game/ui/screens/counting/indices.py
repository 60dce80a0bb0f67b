"""This screen is My strategy, where a player ticks a table's indices and changes their numbers."""

from functools import partial

from pygame import FRect

from game.coach.counting.playbook import Index
from game.coach.percent import percent
from game.coach.verdict import cell_name
from game.language import number, tr, trc
from game.play.tables import Table
from game.storage.counted import ALL_INDICES
from game.training import strategy
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator
from game.ui.screens.counting.base import CountingAtATable
from game.ui.screens.page import back_button, draw_heading, footer_boxes
from game.ui.services.container import Services
from game.ui.strategy.grid import FLAT_SQUARES
from game.ui.toolkit import rows
from game.ui.toolkit.dialog import Choice
from game.ui.toolkit.panels import draw_section
from game.ui.toolkit.widgets import Button, Look, tabs
from game.ui.wording import count_text, numbers

_ROWS = 10
_ROW_HEIGHT = 35
_TICK = f'<path fill="none" d="M5 11.5L9.5 16L17 6.5" stroke="{theme.INK}" stroke-width="2.6"/>'
_OTHER_MOVE_FILL = "#44484b"  # for a move that has no colour on the chart


def _sets() -> dict[str, str]:
    return {
        "0": trc("indices", "None"),
        "5": tr("Best 5"),
        "20": tr("Best 20"),
        "famous": tr("Illustrious 18, Fab 4"),
        str(ALL_INDICES): trc("indices", "All"),
    }


class IndicesScreen(CountingAtATable):
    def __init__(self, services: Services, go: Navigator, table: Table) -> None:
        super().__init__(services, go, table)
        self._first = 0

    @property
    def _indices(self) -> list[tuple[Index, bool]]:
        return strategy.indices_with_use(self.settings.plan, self.sheet) if self.sheet else []

    def scrolled(self, step: int) -> None:
        if 0 <= self._first + step * _ROWS < len(self._indices):
            self._first += step * _ROWS

    @property
    def _chosen_set(self) -> str:
        """The set that the player uses unchanged, or "" if they have changed it."""
        plan = self.settings.plan
        if plan.thresholds:
            return ""
        if plan.ticks:
            return "famous" if (plan.indices, plan.ticks) == (0, strategy.famous_ticks()) else ""
        return str(plan.indices)

    def _start_from(self, name: str) -> None:
        def start() -> None:
            is_famous = name == "famous"
            self.services.preferences.change(
                indices=0 if is_famous else int(name),
                ticks=strategy.famous_ticks() if is_famous else {},
                thresholds=self.settings.thresholds | {self.settings.system: {}},
            )

        if self._chosen_set:
            start()
            return
        self.ask(
            tr("Start again from this set?"),
            tr("Your own ticks and numbers will go."),
            Choice(tr("Keep mine"), ("escape", "enter", "n")),
            Choice(tr("Start again"), ("y",), start, loses_something=True),
        )

    def _tick(self, index: Index, is_used: bool) -> None:
        self.services.preferences.change(ticks=self.settings.ticks | {index.name: is_used})

    def _move(self, place: int, step: int) -> None:
        assert self.sheet
        now, best = self.settings, self.sheet.indices[place]
        threshold = self._indices[place][0].threshold + step
        if threshold in self.system.counts[1:]:
            own = now.plan.thresholds | {best.name: threshold}
            if threshold == best.threshold:
                del own[best.name]
            self.services.preferences.change(thresholds=now.thresholds | {now.system: own})

    def _lines(self, page: Page) -> list[tuple[int, Index, bool, FRect]]:
        frame = page.frame
        lines = rows.column(
            [_ROW_HEIGHT] * _ROWS, frame.left + 12, frame.top + 138, frame.w - 24, 0
        )
        shown = zip(list(enumerate(self._indices))[self._first :], lines, strict=False)
        return [(place, index, is_used, line) for (place, (index, is_used)), line in shown]

    def _line_buttons(self, page: Page) -> list[Button]:
        buttons = []
        for place, index, is_used, line in self._lines(page):
            rule = count_text.rule(index)
            state = tr("Ticked") if is_used else tr("Not ticked")
            buttons.append(
                Button(
                    f"tick {index.name}",
                    FRect(line.left, line.top + 2, 214, line.h - 4),
                    f"{place + 1}. {rule}. {state}",
                    partial(self._tick, index, not is_used),
                    picture=partial(_draw_tick, index, is_used),
                    repeats=True,
                )
            )
            steppers = rows.row([28, 28], line.left + 544, line.top + 5, line.h - 10, 3)
            for box, name, step in zip(steppers, ("lower", "higher"), (-1, 1), strict=True):
                press = partial(self._move, place, step)
                label = "+" if step > 0 else "−"
                buttons.append(
                    Button(f"{name} {index.name}", box, label, press, style="quiet", repeats=True)
                )
        return buttons

    def buttons(self, page: Page) -> list[Button]:
        frame = page.frame
        at_end = self._first + _ROWS >= len(self._indices)
        sets = rows.row([92, 100, 106, 200, 80], frame.left + 130, frame.top + 74, 30, 4)
        earlier, later, chart = footer_boxes(page, [110, 110, 210])
        return [
            *tabs(_sets(), sets, "12354", self._chosen_set, self._start_from),
            *self._line_buttons(page),
            back_button(page, self.close),
            Button(
                "earlier",
                earlier,
                tr("Earlier"),
                partial(self.scrolled, -1),
                ("left",),
                why_not="" if self._first else tr("These are the best."),
            ),
            Button(
                "more",
                later,
                tr("More"),
                partial(self.scrolled, 1),
                ("right",),
                why_not=tr("That is all.") if at_end else "",
                repeats=True,
            ),
            Button(
                "chart",
                chart,
                tr("On the chart and card"),
                partial(self.go.chart, self.table, None, with_indices=True),
                ("t", "enter"),
                "primary",
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        frame = canvas.page.frame
        draw_heading(
            canvas,
            tr("My {system} strategy at {table}", system=self.system.title, table=self.table.title),
            frame.w,
        )
        inside = draw_section(canvas, FRect(frame.left, frame.top + 62, frame.w, 474))
        canvas.text(
            tr("Start from"), (inside.left + 8, frame.top + 89), theme.HEADING, theme.LETTERING
        )
        if not (sheet := self.sheet):
            self.draw_waiting(canvas, inside)
            return
        plan, y = self.settings.plan, frame.top + 123
        used = len(strategy.indices_of(plan, sheet))
        share = percent(strategy.share_of_the_gain(plan, sheet))
        summary = tr(
            "Ticked: {used} of {total}, for {share} of the possible gain",
            used=used,
            total=len(sheet.indices),
            share=share,
        )
        canvas.text(summary, (inside.left + 8, y), theme.BOLD, theme.IVORY)
        canvas.text(
            tr("Units in 100 rounds"), (inside.right - 8, y), theme.SMALL, theme.MUTED, "right"
        )
        for place, index, is_used, line in self._lines(canvas.page):
            if not place % 2:
                canvas.panel(line, theme.STRIPE)
            with canvas.heard_as(f"{place + 1}. {count_text.rule(index)}"):
                _draw_index(canvas, line, index, is_used, sheet.indices[place])
        worth = tr("Worth is an estimate, for bets of 1/2/4/6/8.")
        note = f"{tr(count_text.ORDER_OF_ASKING)} {worth}"
        canvas.text(note, (inside.centerx, inside.bottom - 16), theme.SMALL, theme.MUTED, "centre")


def _draw_tick(index: Index, is_used: bool, canvas: Canvas, box: FRect, look: Look) -> None:
    if look.hover:
        canvas.panel(box, theme.BUTTON_HOVER, radius=6)
    square = FRect(0, 0, 22, 22).move_to(midleft=(box.left + 8, box.centery))
    canvas.panel(square, theme.PRIMARY if is_used else theme.WELL, theme.OUTLINE, 4)
    if is_used:
        canvas.svg(_TICK, square)
    ink = theme.IVORY if is_used else theme.MUTED
    canvas.text(cell_name(*index.cell), (square.right + 10, box.centery), theme.BOLD, ink, room=170)


def _draw_index(canvas: Canvas, line: FRect, index: Index, is_used: bool, best: Index) -> None:
    fill = FLAT_SQUARES[index.departure][0] if index.departure in FLAT_SQUARES else _OTHER_MOVE_FILL
    advice = FRect(line.left + 218, line.top + 4, 320, line.h - 8)
    canvas.panel(advice, fill if is_used else theme.WELL, radius=6)
    ink = theme.IVORY if is_used else theme.MUTED
    words = count_text.advice(index)
    words = words[:1].upper() + words[1:]
    canvas.text(words, advice.center, theme.BOLD, ink, "centre", advice.w - 8)
    if index.threshold != best.threshold:
        count = numbers.count(best.threshold - (not best.rises))
        # Translators: This gives the best count for an index that was changed, and must be short.
        label = tr("Best {count}", count=count)
        canvas.text(label, (line.left + 612, line.centery), theme.SMALL, theme.LETTERING)
    worth = number(100 * index.worth, ".3f").replace("-", "−")
    if abs(index.worth) < 5e-6:
        worth = f"<{number(0.001)}"
    canvas.text(worth, (line.right - 8, line.centery), theme.BODY, ink, "right")
