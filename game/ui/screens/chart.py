"""The strategy chart for one table's rules."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.coach.chart import KINDS, UPCARDS, Cell, Chart
from game.coach.decision import value_name
from game.coach.verdict import cell_name
from game.engine.cards import ACE
from game.engine.legality import INSURANCE_ACTIONS, offered_actions
from game.engine.rules import Rules
from game.engine.state import Action
from game.play.tables import Table
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator, Screen
from game.ui.screens.page import back_button, draw_heading
from game.ui.services.bundle import Services
from game.ui.table_view import colours
from game.ui.toolkit.panels import draw_card_panel, draw_progress
from game.ui.toolkit.widgets import Button
from game.ui.wording import numbers, play_text, rules_text

if TYPE_CHECKING:
    from game.storage.history.records import Learning

_HEADINGS = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}
_ROW = 24
_UNTRIED = "#2a3431"


def _flat(action: Action) -> str:
    """The colour of the move's button, without its gloss."""
    light, dark = colours.MOVE_ENAMELS[action]
    return "#{:02x}{:02x}{:02x}".format(*pygame.Color(light).lerp(dark, 0.45))


def letters(moves: tuple[Action, ...]) -> str:
    """The best move's key. After a double or a surrender, what to do when that is not allowed."""
    text = play_text.ACTION_KEYS[moves[0]].upper()
    if moves[0] in (Action.DOUBLE, Action.SURRENDER):
        text += play_text.ACTION_KEYS[
            next(move for move in moves if move not in (Action.DOUBLE, Action.SURRENDER))
        ]
    return text


class ChartScreen(Screen):
    """With `progress`, it shows what the player has learnt."""

    def __init__(
        self,
        services: Services,
        go: Navigator,
        table: Table,
        marked: Cell | None,
        progress: Callable[[Cell], "Learning"] | None = None,
    ) -> None:
        super().__init__(services, go)
        self._title, self._rules = table.title, table.rules
        self._marked, self._progress = marked, progress

    def charts_wanted(self) -> list[Rules]:
        return [self._rules]

    def buttons(self, page: Page) -> list[Button]:
        return [back_button(page, self.close, "t", "enter")]

    def draw(self, canvas: Canvas) -> None:
        title = self._title
        draw_heading(
            canvas, f"Your progress at {title}" if self._progress else f"Strategy for {title}"
        )
        frame, chart = canvas.page.frame, self.services.charts.ready(self._rules)
        if not chart:
            canvas.text(
                "Working out the chart for these rules…", frame.center, theme.BODY, align="centre"
            )
            bar = canvas.page.centred(280, 8).move(0, 28)
            draw_progress(canvas, bar, self.services.charts.progress.get(self._rules, 0))
            return
        canvas.text(
            f"{numbers.edge(chart.edge)} with best play",
            (frame.right, frame.top + 34),
            theme.BODY,
            theme.MUTED,
            "right",
        )
        draw_card_panel(canvas, FRect(frame.left, frame.top + 56, frame.w, 482))
        frame = frame.inflate(-24, 0)
        kinds = [kind for kind in KINDS if any(cell.kind == kind for cell in chart.moves)]
        alone = len(kinds) == 1
        width = frame.w * 0.66 if alone else (frame.w + 10) / len(kinds) - 10
        for place, kind in enumerate(kinds):
            self._draw_block(
                canvas,
                chart,
                kind,
                FRect(frame.left + (width + 10) * place, frame.top + 66, width, 0),
            )
        top = frame.top + (108 if alone else 368)
        self._draw_legend(
            canvas, FRect(frame.left + width + 30, top, frame.w - width - 30, 0), chart
        )

    def _draw_block(self, canvas: Canvas, chart: Chart, kind: str, box: FRect) -> None:
        lines = sorted(
            {cell.number for cell in chart.moves if cell.kind == kind}, key=lambda n: (n == ACE, n)
        )
        pitch = (box.w - 20) / len(UPCARDS)
        canvas.text(_HEADINGS[kind], (box.left + 20, box.top + 8), theme.BOLD, theme.BRASS)
        canvas.text(
            "Dealer shows", (box.right, box.top + 9), theme.SMALL_BOLD, theme.MUTED, "right"
        )
        marked, marked_letters = None, ""
        for row, number in enumerate(lines):
            y = box.top + 42 + _ROW * row
            canvas.text(
                value_name(number),
                (box.left + 16, y + _ROW / 2 - 1),
                theme.SMALL_BOLD,
                align="right",
            )
            for column, upcard in enumerate(UPCARDS):
                square = FRect(box.left + 20 + pitch * column, y, pitch - 1, _ROW - 1.5)
                if not row:
                    canvas.text(
                        value_name(upcard),
                        (square.centerx, y - 10),
                        theme.SMALL_BOLD,
                        align="centre",
                    )
                cell = Cell(kind, number, upcard)
                if cell == self._marked:
                    marked, marked_letters = square, letters(chart.moves[cell])
                else:
                    self._draw_cell(canvas, cell, chart.moves[cell], square)
        if marked:
            canvas.glow(marked.inflate(8, 8), theme.HALO, 10)
            canvas.panel(marked.inflate(3, 3), theme.PRIMARY, radius=6)
            canvas.outline(marked.inflate(8, 8), "#ffffff", 2, 6)
            canvas.text(marked_letters, marked.center, theme.BOLD, theme.INK, "centre")

    def _draw_cell(
        self, canvas: Canvas, cell: Cell, moves: tuple[Action, ...], square: FRect
    ) -> None:
        known = self._progress(cell) if self._progress else None
        lit = known is None or known.learnt
        canvas.panel(square, _flat(moves[0]) if lit else _UNTRIED, radius=3)
        if known and known.misses and not lit:
            canvas.outline(square, theme.BAD, 1.5, 3)
        canvas.text(
            letters(moves),
            square.center,
            theme.SMALL_BOLD,
            "#ffffff" if lit else theme.MUTED,
            "centre",
        )

    def _draw_legend(self, canvas: Canvas, box: FRect, chart: Chart) -> None:
        x, y = box.topleft
        for action in offered_actions(self._rules):
            if action in INSURANCE_ACTIONS:
                continue
            if x + 25 + canvas.width_of(action.title(), theme.SMALL) > box.right:
                x, y = box.left, y + 27
            square = FRect(x, y, 21, 21)
            canvas.panel(square, _flat(action), radius=3)
            canvas.text(
                play_text.ACTION_KEYS[action].upper(),
                square.center,
                theme.SMALL_BOLD,
                "#ffffff",
                "centre",
            )
            x = canvas.text(action.title(), (x + 25, square.centery), theme.SMALL).right + 10
        notes = [f"Worked out for this table. {'. '.join(rules_text.felt_rules(self._rules))}."]
        notes.append("Find your hand on the left, and the dealer's card along the top.")
        if any(len(letters(moves)) > 1 for moves in chart.moves.values()):
            notes.append("A small second letter is the move when the first is not allowed.")
        if self._rules.insurance:
            notes.append("Off a fresh shoe, never take insurance.")
        if self._progress:
            notes.append("Hands in colour are learnt, here or in play. Ringed ones were missed.")
        y += 34
        for note in notes:
            y = canvas.paragraph(note, box.move_to(top=y), theme.SMALL, theme.MUTED) + 3
        if self._marked in chart.moves:
            canvas.text(f"Your hand: {cell_name(*self._marked)}", (box.left, y + 14), theme.BOLD)
