"""The tables, each one click away."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.cards import Card
from game.engine.rules import Rules
from game.engine.state import TableState, in_play
from game.play.tables import HOUSE, Table, notice_of
from game.storage.paths import Home
from game.storage.saved_game import SavedGame
from game.storage.savefile import SaveError
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator, Screen, ScreenName
from game.ui.services.bundle import Services
from game.ui.table_view.cards import draw_fan
from game.ui.table_view.felt import draw_room
from game.ui.toolkit import rows
from game.ui.toolkit.dialog import Choice
from game.ui.toolkit.widgets import Button, draw_rule
from game.ui.wording import numbers, play_text, rules_text

_FANS = {"aces-high": "AH AS", "classic": "7C QD", "casino": "KH AS", HOUSE: "9D JC"}


class Tile(NamedTuple):
    table: Table
    saved: TableState | None
    status: str


def _tile_of(home: Home, table: Table) -> Tile:
    try:
        found = SavedGame(home, table.id).look()
    except SaveError:
        return Tile(table, None, "Its save cannot be opened")
    if found.snapshot:
        return Tile(table, found.snapshot.state, _standing(found.snapshot.state))
    return Tile(table, None, "The saved game is damaged" if found.damaged else "")


def _standing(state: TableState) -> str:
    if not state.rules.betting:
        counts = play_text.tally_counts(state.tally)
        return ", ".join(f"{name} {count:,}" for name, count in counts.items())
    if staked := in_play(state):
        return f"{numbers.chips(state.chips)} chips, {staked:,} in play"
    return f"{numbers.chips(state.chips)} chips"


class LobbyScreen(Screen):
    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        self._tiles = [_tile_of(services.home, table) for table in services.tables.all()]
        self._usual = services.tables.usual().id
        for tile in self._tiles:
            self.stack.say(notice_of(tile.table))

    def charts_wanted(self) -> list[Rules]:
        return [tile.table.rules for tile in self._tiles]

    def _boxes(self, page: Page) -> list[FRect]:
        frame = page.frame
        return rows.side_by_side(
            FRect(frame.left, frame.top + 128, frame.w, 382), len(self._tiles), 12
        )

    def buttons(self, page: Page) -> list[Button]:
        buttons = []
        for number, (tile, area) in enumerate(zip(self._tiles, self._boxes(page), strict=True), 1):
            table = tile.table.id
            play = partial(self.go.table, table)
            keys = (str(number), "enter") if table == self._usual else (str(number),)
            box = FRect(area.left + 12, area.bottom - 90, area.w - 24, 42)
            buttons.append(Button(f"{table} tile", area, "", play, style="area", tab_stop=False))
            buttons.append(
                Button(table, box, "Continue" if tile.saved else "Play", play, keys, "primary")
            )
            extras = []
            if tile.saved:
                label, key = "New" if table == HOUSE else "New game", str(number + len(self._tiles))
                extras.append((f"new {table}", label, partial(self._confirm_new, tile), key))
            if table == HOUSE:
                label = "Rules" if tile.saved else "Set the rules"
                extras.append(("rules", label, partial(self.go.open, "editor"), "e"))
            places = rows.side_by_side(FRect(box.left, box.bottom + 8, box.w, 28), len(extras), 6)
            for (name, label, press, key), place in zip(extras, places, strict=True):
                buttons.append(Button(name, place, label, press, (key,), "quiet"))
        others: dict[ScreenName, str] = {
            "drill": "d",
            "record": "r",
            "settings": "s",
            "help": "f1",
            "quit": "q",
        }
        boxes = rows.centred_row([124] * len(others), page.width / 2, page.frame.bottom - 58, 40)
        for (screen, key), box in zip(others.items(), boxes, strict=True):
            press = partial(self.stack.stop) if screen == "quit" else partial(self.go.open, screen)
            buttons.append(Button(screen, box, screen.title(), press, (key,), "quiet"))
        return buttons

    def _confirm_new(self, tile: Tile) -> None:
        self.ask(
            "Start a new game?",
            f"This replaces your saved game at {tile.table.title} ({tile.status}).",
            Choice("Keep it", ("escape", "enter", "n")),
            Choice("Start anew", ("y",), partial(self.go.table, tile.table.id, anew=True)),
        )

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)
        frame = canvas.page.frame
        canvas.text(
            "Blackjack", (frame.centerx, frame.top + 56), theme.DISPLAY, theme.LETTERING, "centre"
        )
        draw_rule(canvas, (frame.centerx, frame.top + 104), 170)
        for seat, tile in zip(self._tiles, self._boxes(canvas.page), strict=True):
            self._draw_tile(canvas, seat, tile)

    def _draw_tile(self, canvas: Canvas, seat: Tile, tile: FRect) -> None:
        canvas.shadow(tile)
        canvas.panel(tile, theme.FELTS[seat.table.felt], theme.DARK_BRASS)
        x, room = tile.centerx, tile.w - 20
        draw_fan(canvas, tuple(map(Card, _FANS[seat.table.id].split())), (x, tile.top + 74), 102)
        canvas.text(seat.table.title, (x, tile.top + 156), theme.TITLE, align="centre")
        stakes = rules_text.shoe_and_stakes(seat.table.rules)
        line = f"{stakes} {rules_text.features(seat.table.rules)}"
        if seat.table.id == HOUSE:
            line = f"The rules are your own. {stakes}"
        canvas.paragraph(
            line,
            FRect(tile.left + 12, tile.top + 178, tile.w - 24, 70),
            theme.SMALL,
            align="centre",
        )
        chart = self.services.charts.ready(seat.table.rules)
        edge = numbers.edge(chart.edge) if chart else "Working out the edge…"
        ink = theme.GOOD if chart and chart.edge < 0 else theme.LETTERING
        canvas.text(edge, (x, tile.top + 250), theme.SMALL, ink, "centre", room)
        canvas.text(seat.status, (x, tile.top + 275), theme.BOLD, theme.IVORY, "centre", room)
