"""This screen is the calendar of daily matches."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game import dates
from game.language import tr, trc
from game.matches.contests import FIRST_DAY, daily
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.lettering import draw_metal
from game.ui.pieces.cloth import draw_felt_panel
from game.ui.pieces.medals import draw_medal
from game.ui.pieces.portraits import draw_portrait
from game.ui.screens.base import Navigator
from game.ui.screens.matches.chooser import Chooser
from game.ui.screens.matches.copier import Copier
from game.ui.screens.page import back_button, draw_heading, footer_boxes
from game.ui.services.container import Services
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_section
from game.ui.toolkit.widgets import Button, Look
from game.ui.wording import rules_text

_STEPS = {"left": -1, "right": 1, "up": -7, "down": 7}


class DailyScreen(Chooser):
    def __init__(self, services: Services, go: Navigator, day: date | None) -> None:
        super().__init__(services, go)
        self._copier = Copier(self.stack)
        self._choose(day or self._today)

    def spoken(self, written: list[str]) -> list[str]:
        return [*written, *self._copier.spoken()]

    @property
    def _today(self) -> date:
        return max(self.services.today(), FIRST_DAY)

    def _choose(self, day: date) -> None:
        self._day = max(FIRST_DAY, min(day, self._today))
        self.contest = daily(self._day)

    def _turn_month(self, step: int) -> None:
        first = self._day.replace(day=1)
        self._choose((first + timedelta(31 if step > 0 else -1)).replace(day=1))

    def key(self, name: str) -> bool:
        if name in _STEPS:
            self.stack.clear_focus()
            self._choose(self._day + timedelta(_STEPS[name]))
        return name in _STEPS

    def _panels(self, page: Page) -> list[FRect]:
        frame = page.frame
        return rows.row([frame.w * 0.55, frame.w * 0.45 - 10], frame.left, frame.top + 60, 476, 10)

    def _days(self, page: Page) -> dict[date, FRect]:
        box = self._panels(page)[0].inflate(-24, 0)
        weeks = Calendar().monthdatescalendar(self._day.year, self._day.month)
        lines = rows.column([384 / len(weeks) - 4] * len(weeks), box.left, box.top + 82, box.w, 4)
        return {
            day: place
            for week, line in zip(weeks, lines, strict=True)
            for day, place in zip(week, rows.side_by_side(line, 7, 4), strict=True)
            if day.month == self._day.month
        }

    def buttons(self, page: Page) -> list[Button]:
        box = self._panels(page)[0]
        month = self._day.replace(day=1)
        earlier, later = rows.centred_row([96, 96], box.centerx, box.top + 14, 30, box.w - 224)
        buttons = [
            Button(
                str(day),
                place,
                "",
                partial(self._choose, day),
                why_not=tr("That day has not come yet.") if day > self._today else "",
                tab_stop=False,
                picture=partial(self._draw_day, day),
            )
            for day, place in self._days(page).items()
        ]
        buttons.append(self.play_button(page))
        if result := self.progress.results.get(self.contest.id):
            copy = footer_boxes(page, [160, 200])[0]
            buttons.append(self._copier.button(copy, self.contest, result))
        return [
            *buttons,
            Button(
                "earlier",
                earlier,
                tr("Earlier"),
                partial(self._turn_month, -1),
                ("e",),
                "quiet",
                "" if month > FIRST_DAY else tr("The calendar starts here."),
                repeats=True,
            ),
            Button(
                "later",
                later,
                tr("Later"),
                partial(self._turn_month, 1),
                ("l",),
                "quiet",
                "" if month < self._today.replace(day=1) else tr("This is this month."),
                repeats=True,
            ),
            back_button(page, self.go.lobby),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, tr("The daily match"))
        self.draw_next_prize(canvas)
        calendar, details = self._panels(canvas.page)
        self._draw_calendar(canvas, calendar)
        self._draw_details(canvas, details)

    def _draw_calendar(self, canvas: Canvas, calendar: FRect) -> None:
        draw_section(canvas, calendar)
        canvas.text(
            tr("{month} {year}", month=dates.month(self._day), year=self._day.year),
            (calendar.centerx, calendar.top + 29),
            theme.HEADING,
            theme.LETTERING,
            "centre",
        )
        names = rows.side_by_side(
            FRect(calendar.left + 12, calendar.top + 58, calendar.w - 24, 20), 7, 4
        )
        with canvas.heard_as(tr("The arrows choose a day")):
            for weekday, place in enumerate(names):
                name = dates.weekday(weekday, is_short=True)
                canvas.text(name, place.center, theme.SMALL_BOLD, theme.MUTED, "centre")

    def _draw_details(self, canvas: Canvas, details: FRect) -> None:
        contest = self.contest
        felt = draw_felt_panel(canvas, details, contest.felt).inflate(-28, -16)
        title = tr("Today") if self._day == self._today else dates.day_and_month(self._day)
        draw_metal(canvas, title, (felt.centerx, felt.top + 20), 28)
        draw_portrait(canvas, contest.rival.portrait, (felt.centerx, felt.top + 96), 112)
        canvas.text(
            contest.rival.name,
            (felt.centerx, felt.top + 166),
            theme.HEADING,
            theme.LETTERING,
            "centre",
        )
        canvas.text(
            contest.rival.known_for,
            (felt.centerx, felt.top + 186),
            theme.BODY,
            theme.IVORY,
            "centre",
            felt.w,
        )
        below = canvas.paragraph(
            rules_text.in_words(contest.rules),
            felt.move(0, 200),
            theme.SMALL,
            theme.IVORY,
            "centre",
        )
        canvas.paragraph(
            contest.idea, felt.move_to(top=below + 6), theme.BOLD, theme.LETTERING, "centre"
        )
        self.draw_result(canvas, FRect(0, 0, 280, 124).move_to(midbottom=felt.midbottom))

    def _draw_day(self, day: date, canvas: Canvas, box: FRect, look: Look) -> None:
        chosen = day == self._day
        result = self.progress.results.get(day.isoformat())
        if chosen:
            fill: str | tuple[str, ...] = theme.CHOSEN
        elif look.hover:
            fill = theme.BUTTON_HOVER
        else:
            fill = theme.BUTTON if look.live else theme.WELL
        rim = theme.DARK_BRASS if look.live else ""
        canvas.panel(box, fill, theme.HALO if chosen else rim, 6)
        canvas.text(
            str(day.day),
            (box.left + 6, box.top + 12),
            theme.BOLD,
            theme.IVORY if look.live else theme.FAINT,
        )
        if result and result.medal:
            draw_medal(canvas, result.medal, (box.right - 19, box.bottom - 23), 36)
        elif result or day.isoformat() in self.progress.attempts:
            word = trc("calendar day", "Played") if result else trc("calendar day", "Begun")
            canvas.text(
                word, (box.centerx, box.bottom - 13), theme.SMALL, theme.LETTERING, "centre"
            )
