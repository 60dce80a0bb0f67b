"""This screen is the school's menu, which lists the lesson and the drills with their scores."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.counting.sheet import POOR_FIT
from game.coach.counting.systems import SYSTEMS, why_useless
from game.language import tr
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.pieces.cloth import draw_felt_panel
from game.ui.pieces.count_tags import draw_tags
from game.ui.screens.counting.base import CountingAtATable, CountingScreen
from game.ui.screens.counting.countdown import CountdownScreen, PairsScreen
from game.ui.screens.counting.exercise import Exercise, score_in_words
from game.ui.screens.counting.index_drill import IndexDrillScreen
from game.ui.screens.counting.lesson import CountingLessonScreen
from game.ui.screens.counting.planner import PlannerScreen
from game.ui.screens.counting.quizzes import DecksScreen, TrueCountScreen
from game.ui.screens.page import TableChooser, back_button, draw_heading, footer_boxes, header_box
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_section
from game.ui.toolkit.picker import Picker
from game.ui.toolkit.widgets import Button, Look, draw_enamel, draw_key
from game.ui.wording import count_text, numbers
from game.ui.wording.sentences import sentence

_DRILLS: dict[str, type[Exercise]] = {
    "d": CountdownScreen,
    "p": PairsScreen,
    "j": DecksScreen,
    "t": TrueCountScreen,
    "x": IndexDrillScreen,
}
_STEP_RIM = "#fff3c8"


class SchoolScreen(TableChooser, CountingScreen):
    def _opener(self, screen: type[CountingAtATable]) -> Callable[[], None]:
        return lambda: self.stack.push(screen(self.services, self.go, self.table))

    def _pick_a_system(self) -> None:
        labels = {system.id: system.title for system in SYSTEMS.values()}
        change = self.services.preferences.change
        self.stack.push(
            Picker(
                self.stack,
                tr("Choose a system"),
                labels,
                self.system.id,
                lambda name: change(system=name),
            )
        )

    def _columns(self, page: Page) -> list[FRect]:
        return rows.side_by_side(FRect(page.frame.left, page.frame.top + 62, page.frame.w, 474), 2)

    def _why_not(self, for_bets: bool = False) -> str:
        why = why_useless(self.rules, for_bets)
        return why and sentence(why)

    def buttons(self, page: Page) -> list[Button]:
        left, right = self._columns(page)
        lesson, *places = rows.column([64] * 6, left.left + 14, left.top + 42, left.w - 28, 6)
        title = tr("How counting works")
        note = tr("Seven short pages. Start here.")
        buttons = [
            Button(
                "lesson",
                lesson,
                f"{title}. {note}",
                self._opener(CountingLessonScreen),
                ("l",),
                picture=partial(_draw_step, 1, title, note, "l"),
                lit=not (self.settings.drill_scores or self.settings.counting),
            )
        ]
        for step, ((key, drill), box) in enumerate(zip(_DRILLS.items(), places, strict=True), 2):
            note = score_in_words(
                self.settings.drill_scores.get(drill.score_name(self.system))
            ) or tr(drill.purpose)
            why_not = self._why_not() if drill is IndexDrillScreen else ""
            if drill is TrueCountScreen and self.system.pivot:
                note = why_not = tr("{system} needs no true count.", system=self.system.title)
            picture = partial(_draw_step, step, tr(drill.title), note, key)
            buttons.append(
                Button(
                    drill.name,
                    box,
                    f"{tr(drill.title)}. {note}",
                    self._opener(drill),
                    (key,),
                    why_not=why_not,
                    picture=picture,
                )
            )
        indices, planner, table = footer_boxes(page, [150, 130, 220])
        system = FRect(right.left + 16, right.top + 14, right.w - 32, 36)
        return [
            *buttons,
            Button(
                "system",
                system,
                tr("System: {system}", system=self.system.title),
                self._pick_a_system,
                ("y",),
            ),
            self.table_button(header_box(page)),
            back_button(page, self.close),
            Button(
                "indices",
                indices,
                tr("My strategy"),
                partial(self.go.strategy, self.table),
                ("i",),
                why_not=self._why_not(),
            ),
            Button(
                "planner",
                planner,
                tr("Planner"),
                self._opener(PlannerScreen),
                ("n",),
                why_not=self._why_not(for_bets=True),
            ),
            Button(
                "count",
                table,
                tr("Count at the table"),
                partial(self.go.counting_options, self.table),
                ("enter",),
                "primary",
                self._why_not(),
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, tr("Counting school"))
        left, right = self._columns(canvas.page)
        draw_section(canvas, left, tr("Learn and drill"))
        inside = draw_section(canvas, right)
        felt = draw_felt_panel(
            canvas, FRect(inside.left, right.top + 60, inside.w, 286), self.table.felt
        )
        draw_tags(canvas, felt.inflate(-14, -14), self.system, 5)
        words = FRect(inside.left, felt.bottom + 22, inside.w, 96)
        if why := why_useless(self.rules):
            text = tr(
                "Counting cannot help at {table}: {why}. The first drills work all the same.",
                table=self.table.title,
                why=why,
            )
            canvas.paragraph(text, words, theme.BODY, theme.BAD, "centre")
        elif sheet := self.sheet:
            text, colour = count_text.fit(sheet), theme.BAD
            if sheet.correlation >= POOR_FIT:
                gain = tr(
                    "Each point of true count adds {gain:.2%} to your edge.", gain=sheet.slope
                )
                if self.system.pivot:
                    gain = tr(
                        "Bets rise from a running count of {count}.",
                        count=numbers.count(sheet.key_count),
                    )
                text, colour = f"{text} {gain}", theme.IVORY
            canvas.paragraph(text, words.move(0, 8), theme.BODY, colour, "centre")
        else:
            self.draw_waiting(canvas, words)


def _draw_step(
    step: int, title: str, note: str, key: str, canvas: Canvas, box: FRect, look: Look
) -> None:
    face = draw_enamel(canvas, box, theme.BUTTON if look.live else theme.BUTTON_DIMMED, look)
    disc = FRect(0, 0, 32, 32).move_to(center=(face.left + 27, face.centery))
    canvas.panel(disc, theme.PRIMARY if look.live else theme.FAINT, _STEP_RIM, 16)
    canvas.text(str(step), disc.center, theme.LABEL, theme.INK, "centre")
    left = disc.right + 12
    ink = theme.LETTERING if look.live else theme.FAINT
    canvas.text(title, (left, face.top + 20), theme.HEADING, ink)
    canvas.text(
        note,
        (left, face.top + 42),
        theme.BODY,
        theme.IVORY if look.live else ink,
        room=face.right - left - 8,
    )
    draw_key(canvas, key, (face.right - 28, face.top + 19))
