"""This screen celebrates the end of the tour."""

from pygame import FRect

from game.language import tr, trn
from game.matches.contests import ROOMS
from game.matches.live_match import LiveMatch
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.lettering import draw_metal
from game.ui.pieces.medals import draw_medal
from game.ui.pieces.portraits import draw_portrait
from game.ui.pieces.wallpaper import draw_wall
from game.ui.screens.base import Navigator
from game.ui.screens.ceremony import Ceremony
from game.ui.services.container import Services
from game.ui.table.round.result import draw_fanfare
from game.ui.toolkit import rows
from game.ui.toolkit.widgets import Button

_OPENING_TIME = 2600  # milliseconds


class FinaleScreen(Ceremony):
    def __init__(self, services: Services, go: Navigator, match: LiveMatch) -> None:
        super().__init__(services, go, _OPENING_TIME)
        self._results = match.progress.results
        services.audio.play("win-huge")

    def buttons(self, page: Page) -> list[Button]:
        tour, lobby = rows.centred_row([220, 220], page.width / 2, page.frame.bottom - 62)
        return [
            Button("lobby", lobby, tr("Lobby"), self.go.lobby, ("enter",), "primary"),
            Button("tour", tour, tr("Back to the tour"), self.go.tour, ("escape",)),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_wall(canvas)
        frame = canvas.page.frame
        progress = self._progress
        draw_fanfare(canvas, (frame.centerx, frame.top + 270), progress)
        draw_metal(
            canvas, tr("Champion of the tour"), (frame.centerx, frame.top + 270), 46, room=470
        )
        medals = [self._results[room.id].medal for room in ROOMS if room.id in self._results]
        golds = medals.count("gold")
        words = (
            tr("Ten rooms, ten rivals, and not one mistake.")
            if golds == len(ROOMS)
            else trn(
                "Ten rooms, ten rivals, and {n:,} gold medal.",
                "Ten rooms, ten rivals, and {n:,} gold medals.",
                golds,
            )
        )
        canvas.text(words, (frame.centerx, frame.top + 318), theme.HEADING, theme.IVORY, "centre")
        lines = (FRect(frame.left, frame.top + top, frame.w, 150) for top in (56, 366))
        places = [place for line in lines for place in rows.side_by_side(line, len(ROOMS) // 2, 0)]
        for number, (room, place) in enumerate(zip(ROOMS, places, strict=True)):
            if progress >= number / 16:  # they come on one by one
                draw_portrait(canvas, room.rival.portrait, place.center, 132)
                if (result := self._results.get(room.id)) and result.medal:
                    draw_medal(canvas, result.medal, (place.centerx + 50, place.centery + 44), 54)
