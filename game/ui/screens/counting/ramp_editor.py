"""This module shows the planner's ramp as columns, with buttons for each count's bet and hands."""

from functools import partial

from pygame import FRect

from game.coach.counting.ramp import MOST_HANDS, MOST_UNITS
from game.language import number, tr, trc
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.screens.counting.base import CountingAtATable
from game.ui.toolkit import rows
from game.ui.toolkit.widgets import Button
from game.ui.wording import count_text, numbers

_FEWEST_COLUMNS, _MOST_COLUMNS = 8, 12
_LABELS_WIDTH = 62


class RampEditor:
    def __init__(self, screen: CountingAtATable) -> None:
        self._screen = screen
        self._below, self._columns = 1, _FEWEST_COLUMNS

    @property
    def _counts(self) -> range:
        """The counts shown. They never get fewer, so that no button moves under the pointer."""
        ramp, base = self._screen.ramp, self._screen.ramp_base
        self._below = max(self._below, min(base - ramp.first, _MOST_COLUMNS // 2))
        first = base - self._below
        self._columns = max(self._columns, min(ramp.last + 1 - first, _MOST_COLUMNS))
        return range(first, first + self._columns)

    def _places(self, box: FRect) -> list[tuple[int, FRect]]:
        counts = self._counts
        room = FRect(box.left + _LABELS_WIDTH, box.top, box.w - _LABELS_WIDTH, box.h)
        return list(zip(counts, rows.side_by_side(room, len(counts), 4), strict=True))

    def _change(self, count: int, hands: int, bet: float) -> None:
        bet = max(0, min(MOST_UNITS, bet))
        ramp = self._screen.ramp.with_step(count, max(1, hands), bet, self._counts)
        if any(ramp.bets):
            self._screen.store_ramp(ramp.trimmed(self._screen.ramp_base))

    def buttons(self, box: FRect) -> list[Button]:
        buttons = []
        for count, column in self._places(box):
            hands, bet = self._screen.ramp.step_at(count)
            for name, label, down, step in (
                ("up", "+", 26, (hands, bet + 1)),
                ("down", "−", 90, (hands, bet - 1)),
                ("hands", str(hands or "–"), 152, (hands % MOST_HANDS + 1, bet)),
            ):
                buttons.append(
                    Button(
                        f"bet {count} {name}",
                        FRect(column.left, column.top + down, column.w, 26),
                        label,
                        partial(self._change, count, *step),
                        style="quiet",
                        why_not=tr("You sit this count out.") if name != "up" and not bet else "",
                        tab_stop=False,
                        repeats=True,
                    )
                )
        return buttons

    def draw(self, canvas: Canvas, box: FRect) -> None:
        screen, counts = self._screen, self._counts
        ramp = screen.ramp
        chips = ramp.in_chips(screen.settings.unit, screen.table.rules)
        with canvas.heard_as(count_text.ramp_in_words(chips)):
            for label, down in (
                (trc("of the cards", "Count"), 11),
                (trc("ramp", "Units"), 71),
                (tr("Chips"), 134),
                (tr("Hands"), 165),
            ):
                canvas.text(label, (box.left, box.top + down), theme.SMALL_BOLD, theme.MUTED)
            for count, column in self._places(box):
                name = count_text.step_name(count, counts)
                if count in (counts[0], counts[-1]) and self._goes_beyond(count):
                    name = f"{numbers.count(count)}…"
                bet = ramp.bet_at(count)
                units = number(bet, "g") if bet else trc("no bet", "Out")
                for text, down, kind, ink in (
                    (name, 11, theme.BOLD, theme.IVORY),
                    (units, 71, theme.FIGURE if len(units) < 4 else theme.SMALL, theme.LETTERING),
                    (
                        number(chips.bet_at(count), ",.0f") if bet else "",
                        134,
                        theme.SMALL,
                        theme.IVORY,
                    ),
                ):
                    at = (column.centerx, column.top + down)
                    canvas.text(text, at, kind, ink, "centre", column.w + 3)

    def _goes_beyond(self, end: int) -> bool:
        """Return whether a typed ramp changes again past the first or the last column."""
        changes = self._screen.ramp.changes
        return changes[0] < end if end == self._counts[0] else changes[-1] > end
