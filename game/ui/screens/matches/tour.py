"""This screen shows the tour's rooms, each with its rival."""

from functools import partial

from pygame import FRect

from game.language import mark, tr
from game.matches import standing
from game.matches.contests import ROOMS, Contest
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.lettering import draw_metal, metal_width
from game.ui.pieces.cloth import draw_felt_panel
from game.ui.screens.base import Navigator
from game.ui.screens.matches import hotel
from game.ui.screens.matches.chooser import Chooser
from game.ui.screens.page import back_button, draw_heading, footer_boxes
from game.ui.services.container import Services
from game.ui.toolkit.panels import draw_board
from game.ui.toolkit.widgets import Button, Look

_STEPS = {"left": -1, "right": 1, "up": -hotel.ON_A_FLOOR, "down": hotel.ON_A_FLOOR}
_LOCKED = mark("A medal or a win in the room before opens this one.")
_LOOK_ALIKES = mark("Watch for look-alikes, which need another move. Later cards are random.")
_RESULT_WIDTH = 270


class TourScreen(Chooser):
    def __init__(self, services: Services, go: Navigator, room: Contest | None) -> None:
        super().__init__(services, go)
        self.contest = room or standing.next_room(self.progress) or ROOMS[-1]

    def key(self, name: str) -> bool:
        if name in _STEPS:
            self.stack.clear_focus()
            self._choose(ROOMS[(ROOMS.index(self.contest) + _STEPS[name]) % len(ROOMS)])
        return name in _STEPS

    def _choose(self, room: Contest) -> None:
        self.contest = room
        self.stack.notice = ""  # it may say that the last room was locked

    def buttons(self, page: Page) -> list[Button]:
        return [
            *(
                Button(
                    room.id,
                    place,
                    "",
                    partial(self._choose, room),
                    tab_stop=False,
                    picture=partial(self._draw_room, room),
                )
                for room, place in zip(ROOMS, hotel.places(page), strict=True)
            ),
            *self._ways_on(page),
            back_button(page, self.go.lobby),
        ]

    def _ways_on(self, page: Page) -> list[Button]:
        """Return the lesson and Play. The lesson is the tour's first step, and so leads at first."""
        is_open = standing.is_open(self.progress, self.contest)
        play = self.play_button(page, "" if is_open else tr(_LOCKED))
        box = footer_boxes(page, [220, 200])[0]
        lesson = Button("lesson", box, tr("The lesson"), self.go.lesson, ("l",))
        if self.settings.lesson_seen or self.progress.results or self.progress.attempts:
            return [play, lesson]
        first = lesson._replace(label=tr("First, the lesson"), keys=("enter", "l"), style="primary")
        return [first, play._replace(keys=("p",), style="plain")]

    def draw(self, canvas: Canvas) -> None:
        canvas.describe(tr("The arrows choose a room"), (0, 0))
        draw_heading(
            canvas,
            tr("The tour") if standing.next_room(self.progress) else tr("Champion of the tour"),
        )
        self.draw_next_prize(canvas)
        hotel.draw_building(canvas)
        above = hotel.building(canvas.page)
        room = self.contest
        felt = draw_felt_panel(canvas, FRect(above.left, above.bottom + 7, above.w, 168), room.felt)
        words = FRect(felt.left + 18, felt.top, felt.w - _RESULT_WIDTH - 42, 0)
        width = metal_width(canvas, room.title, 26)
        draw_metal(canvas, room.title, (words.left + width / 2, words.top + 23), 26)
        known_for = room.rival.known_for  # it opens with a verb or an adverb, and never a noun
        habit = f"{room.rival.name}: {known_for[0].lower()}{known_for[1:]}."
        canvas.text(habit, (words.left, words.top + 50), theme.BOLD, theme.LETTERING, room=words.w)
        idea = FRect(words.left, words.top + 60, words.w, 64)
        is_roomy = canvas.height_of(room.idea, theme.LARGE, idea.w) < 50
        canvas.paragraph_in_the_middle(room.idea, idea, theme.LARGE if is_roomy else theme.BODY)
        board = FRect(0, 0, _RESULT_WIDTH, felt.h - 24).move_to(midright=felt.move(-12, 0).midright)
        if standing.is_open(self.progress, room):
            canvas.text(tr(_LOOK_ALIKES), (words.left, felt.bottom - 16), theme.SMALL, room=words.w)
            self.draw_result(canvas, board)
        else:
            draw_board(canvas, board)
            canvas.paragraph_in_the_middle(
                tr(_LOCKED), board.inflate(-40, 0), theme.HEADING, theme.LETTERING, "centre"
            )

    def _draw_room(self, room: Contest, canvas: Canvas, box: FRect, look: Look) -> None:
        is_open = standing.is_open(self.progress, room)
        result = self.progress.results.get(room.id)
        is_chosen = room is self.contest
        medal = result.medal if result else ""
        hotel.draw_room(canvas, box, room, is_open, is_chosen or look.hover, medal)
        if is_chosen:
            hotel.draw_choice(canvas, box)
