"""The tour's rooms, each with its rival."""

from functools import partial

from pygame import FRect

from game.matches import standing
from game.matches.contests import ROOMS, Contest
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.lettering import draw_metal, metal_width
from game.ui.screens.base import Navigator
from game.ui.screens.matches.chooser import Chooser
from game.ui.screens.page import back_button, draw_heading
from game.ui.services.bundle import Services
from game.ui.table_view.felt import draw_felt_panel
from game.ui.table_view.honours import draw_medal, draw_portrait
from game.ui.toolkit import rows
from game.ui.toolkit.widgets import Button, Look

_IN_A_ROW = 5
_STEPS = {"left": -1, "right": 1, "up": -_IN_A_ROW, "down": _IN_A_ROW}
_LOCKED = "A medal or a win in the room before opens this one."
_PADLOCK = (
    f'<path d="M6 13V8a6 6 0 0 1 12 0V13" fill="none" stroke="{theme.BRASS}" stroke-width="2.6"/>'
    f'<rect x="2" y="12" width="20" height="15" rx="3" fill="{theme.BRASS}"/>'
    f'<path d="M12 17V22" stroke="{theme.INK}" stroke-width="2.6"/>'
)


class TourScreen(Chooser):
    def __init__(self, services: Services, go: Navigator, room: Contest | None) -> None:
        super().__init__(services, go)
        self.contest = room or standing.next_room(self.progress) or ROOMS[-1]

    def key(self, name: str) -> bool:
        if name in _STEPS:
            self.stack.let_go()
            self.contest = ROOMS[(ROOMS.index(self.contest) + _STEPS[name]) % len(ROOMS)]
        return name in _STEPS

    def buttons(self, page: Page) -> list[Button]:
        frame = page.frame
        lines = rows.column([128, 128], frame.left, frame.top + 56, frame.w, 0)
        places = [place for line in lines for place in rows.side_by_side(line, _IN_A_ROW, 0)]
        return [
            *(
                Button(
                    room.id,
                    place,
                    "",
                    partial(setattr, self, "contest", room),
                    tab_stop=False,
                    picture=partial(self._draw_room, room),
                )
                for room, place in zip(ROOMS, places, strict=True)
            ),
            self.play_button(
                page, "" if standing.is_open(self.progress, self.contest) else _LOCKED
            ),
            back_button(page, self.go.lobby),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.describe("The arrows choose a room", (0, 0))
        draw_heading(
            canvas, "The tour" if standing.next_room(self.progress) else "Champion of the tour"
        )
        self.draw_next_prize(canvas)
        frame, room = canvas.page.frame, self.contest
        felt = draw_felt_panel(canvas, FRect(frame.left, frame.top + 318, frame.w, 218), room.felt)
        is_open = standing.is_open(self.progress, room)
        draw_portrait(canvas, room.rival.portrait, (felt.left + 96, felt.top + 82), 144, is_open)
        canvas.text(
            room.rival.name,
            (felt.left + 96, felt.top + 176),
            theme.HEADING,
            theme.LETTERING,
            "centre",
        )
        words = FRect(felt.left + 196, felt.top, felt.w - 212, 0)
        title = f"{ROOMS.index(room) + 1}. {room.title}"
        width = metal_width(canvas, title, 26)
        draw_metal(canvas, title, (words.left + width / 2, words.top + 25), 26)
        canvas.text(
            f"{room.rival.name}: {room.rival.known_for[0].lower()}{room.rival.known_for[1:]}.",
            (words.left, words.top + 54),
            theme.BOLD,
            theme.LETTERING,
            room=words.w,
        )
        below = canvas.paragraph(room.idea, words.move(0, 66), theme.BODY)
        fair = "The first cards are picked to bring that out. The cards to come are fair."
        canvas.text(fair, (words.left, below + 10), theme.SMALL, theme.IVORY)
        foot = words.move_to(top=felt.bottom - 48)
        if is_open:
            self.draw_result(canvas, foot)
        else:
            canvas.text(_LOCKED, (foot.left, foot.top + 20), theme.BOLD, theme.LETTERING)

    def _draw_room(self, room: Contest, canvas: Canvas, box: FRect, look: Look) -> None:
        is_open, result = standing.is_open(self.progress, room), self.progress.results.get(room.id)
        x, y = box.centerx, box.top + 54 - 2 * look.hover
        if room is self.contest:
            canvas.glow(FRect(0, 0, 76, 76).move_to(center=(x, y)), theme.HALO, 26)
            canvas.outline(FRect(0, 0, 102, 102).move_to(center=(x, y)), theme.IVORY, 2.5, 51)
        draw_portrait(canvas, room.rival.portrait, (x, y), 94, is_open)
        if not is_open:
            canvas.svg(_PADLOCK, FRect(0, 0, 24, 28).move_to(center=(x, y + 12)))
        elif result and result.medal:
            draw_medal(canvas, result.medal, (x + 44, y + 22), 44)
        label = f"{ROOMS.index(room) + 1}. {room.rival.name}"
        canvas.text(
            label,
            (x, box.bottom - 12),
            theme.BOLD,
            theme.LETTERING if is_open else theme.MUTED,
            "centre",
        )
