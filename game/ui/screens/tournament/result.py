"""This screen shows how a tournament's table ended, and compares each last bet with the best one."""

from functools import partial

from pygame import FRect

from game.engine.state import PERSON
from game.language import tr, trc
from game.matches.tournament import chances, lineups, play, standings
from game.matches.tournament.live import LiveTournament
from game.storage.tournaments import Game
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.lettering import draw_metal
from game.ui.pieces.portraits import draw_portrait
from game.ui.pieces.sparkles import draw_fans, sunburst
from game.ui.pieces.trophy import draw_trophy
from game.ui.pieces.wallpaper import draw_wall
from game.ui.screens import tournament_text as text
from game.ui.screens.base import Navigator
from game.ui.screens.ceremony import Ceremony
from game.ui.screens.page import back_button, footer_boxes
from game.ui.services.container import Services
from game.ui.table.round.result import METALS, draw_fanfare, draw_plaque
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_board
from game.ui.toolkit.widgets import Button
from game.ui.wording import numbers

_OPENING_TIME = 1800  # milliseconds
_IN_THE_PLACES = "#e2bd6b22"


def _comparisons(game: Game) -> dict[int, str]:
    """Return a sentence on the last bet of each person who made one. This is slow work."""
    found = {}
    for player, entrant in enumerate(game.entrants):
        if not entrant.rival and (last := play.before_last_bet(game, player)):
            then, bet = last
            turn, later = play.turn_of(then), play.styles_from(then, len(then.bets) + 1)
            chance = chances.chance_of(turn, bet, later)
            found[player] = text.comparison(bet, chance, chances.advise(turn, later))
    return found


class ResultScreen(Ceremony):
    def __init__(self, services: Services, go: Navigator, live: LiveTournament) -> None:
        super().__init__(services, go, _OPENING_TIME)
        self._live, self._game = live, live.game
        self._ranking = standings.ranking(live.game)
        self._goes_on = lineups.goes_on(live.game)
        self._has_a_winner = not self._game.entrants[self._ranking[0]].rival
        self._comparisons: dict[int, str] = {}
        live.close_the_table()
        services.jobs.submit("advice", partial(_comparisons, live.game), self._comparisons.update)
        services.audio.play(
            "win-big" if self._goes_on else "win-huge" if self._has_a_winner else "stamp"
        )

    def _verdict(self) -> str:
        game, winner = self._game, self._ranking[0]
        if self._goes_on:
            return (
                tr("On to the final") if game.stage == "semi-final" else tr("On to the semi-final")
            )
        if game.stage == "final" and winner == PERSON:
            return tr("The cup is yours")
        return (
            tr("You are out")
            if standings.places(game) > 1
            else tr("{name} wins", name=text.name_of(game, winner))
        )

    def buttons(self, page: Page) -> list[Button]:
        label = (
            tr("Next table")
            if self._goes_on
            else tr("Play again")
            if self._has_a_winner
            else tr("Try again")
        )
        leave = self.services.active.save_and_leave
        again = partial(leave, partial(self.go.tournament, self._live.kind))
        return [
            Button("again", footer_boxes(page, [240])[0], label, again, ("enter",), "primary"),
            back_button(page, partial(leave, self.go.lobby))._replace(label=tr("Lobby")),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_wall(canvas)
        frame = canvas.page.frame
        sign = 1 if self._goes_on or self._has_a_winner else -1
        picture = (frame.left + 124, frame.top + 310)
        if sign > 0:
            canvas.blit(sunburst(canvas, (420, 380)), picture)
        if rival := "" if sign > 0 else self._game.entrants[self._ranking[0]].rival:
            draw_portrait(canvas, rival, picture, 210, "pleased")
        else:
            draw_trophy(canvas, picture, 150 if self._goes_on else 230)
        bar = FRect(0, 0, 560, 56).move_to(center=(frame.centerx, frame.top + 54))
        if sign > 0:
            draw_fans(canvas, bar.center, bar.w / 2 - 10)
        draw_plaque(canvas, bar, sign)
        draw_metal(canvas, self._verdict(), bar.center, 40, METALS[sign], room=bar.w - 70)
        self._draw_standings(canvas, FRect(frame.left + 250, frame.top + 106, frame.w - 250, 420))
        if sign > 0:
            draw_fanfare(canvas, picture, self._progress)

    def _draw_standings(self, canvas: Canvas, box: FRect) -> None:
        game = self._game
        draw_board(canvas, box)
        inside, chips = box.inflate(-28, -24), standings.chips_by_hand(game)[-1]
        lines = rows.column(
            [inside.h / len(self._ranking)] * len(self._ranking), *inside.topleft, inside.w, 0
        )
        for place, (player, line) in enumerate(zip(self._ranking, lines, strict=True), 1):
            is_in_the_places, entrant = place <= standings.places(game), game.entrants[player]
            if is_in_the_places:
                canvas.panel(line.inflate(0, -6), _IN_THE_PLACES, theme.DARK_BRASS)
            ink = theme.HALO if is_in_the_places else theme.IVORY
            note = self._comparisons.get(player, "")
            y = line.centery - (12 if note else 0)
            name = text.name_of(game, player)
            if entrant.name:
                name = text.with_wins(name, self._live.stored.wins_of(name))
            held = (
                trc("tournament", "Out")
                if standings.is_out(game, player)
                else numbers.chips(chips[player])
            )
            with canvas.heard_as(f"{place}: {name}, {held}. {note}", line.center):
                canvas.text(str(place), (line.left + 20, line.centery), theme.TITLE, ink, "centre")
                if entrant.rival:
                    draw_portrait(canvas, entrant.rival, (line.left + 68, line.centery), 56)
                left = line.left + (104 if entrant.rival else 46)
                canvas.text(name, (left, y), theme.HEADING, ink, room=line.right - left - 110)
                canvas.text(held, (line.right - 12, y), theme.TITLE, ink, "right")
                canvas.text(
                    note, (left, y + 26), theme.BODY, theme.MUTED, room=line.right - left - 8
                )
