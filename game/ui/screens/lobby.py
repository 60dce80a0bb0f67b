"""The four tables, each one click away."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.cards import Card
from game.engine.rules import DEFAULT_TABLE, TABLES, Rules
from game.engine.state import TableState
from game.play.live_game import house_rules
from game.storage.paths import HOUSE, TABLE_NAMES
from game.storage.saved_game import SavedGame, most_recent
from game.storage.savefile import SaveError
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens import open_scene
from game.ui.shell import Shell
from game.ui.table_view import layout
from game.ui.table_view.cards import draw_fan
from game.ui.table_view.felt import draw_room
from game.ui.toolkit.dialog import Choice, Dialog
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, draw_rule
from game.ui.wording import rules_text

_FANS = dict(zip(TABLE_NAMES, ("AH AS", "7C QD", "KH AS", "9D JC"), strict=True))


class Seat(NamedTuple):
    name: str
    rules: Rules
    saved: TableState | None
    status: str


def seats(shell: Shell) -> list[Seat]:
    """Each table's rules and saved game, read without changing anything."""
    home, found = shell.home, []
    house, problem = house_rules(home)
    shell.say(problem)
    for name in TABLE_NAMES:
        try:
            snapshot, damaged = SavedGame(home, name).look()
            status = "The saved game is damaged" if damaged else ""
        except SaveError:
            snapshot, status = None, "Its save cannot be opened"
        saved = snapshot.state if snapshot else None
        rules = TABLES.get(name) or house or (saved.rules if saved else TABLES[DEFAULT_TABLE])
        found.append(Seat(name, rules, saved, _standing(saved) if saved else status))
    return found


def usual_table(shell: Shell) -> str:
    recent = most_recent(shell.home)
    return recent if recent and recent in TABLE_NAMES else DEFAULT_TABLE


def _standing(state: TableState) -> str:
    if state.rules.betting:
        staked = sum(hand.bet for hand in state.hands if not hand.outcome)
        return f"{rules_text.chips(state.chips)} chips" + f", {staked:,} in play" * bool(staked)
    return ", ".join(
        f"{name} {count:,}" for name, count in rules_text.tally_counts(state.tally).items()
    )


class Lobby(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.seats = seats(shell)
        self._usual = usual_table(shell)

    def charts_wanted(self) -> list[Rules]:
        return [seat.rules for seat in self.seats]

    def _tiles(self, page: Page) -> list[FRect]:
        frame, gap = page.frame, 12
        return layout.row([(frame.w - 3 * gap) / 4] * 4, frame.left, frame.top + 128, 382, gap)

    def buttons(self, page: Page) -> list[Button]:
        shell, buttons = self.shell, []
        for number, (seat, tile) in enumerate(zip(self.seats, self._tiles(page), strict=True), 1):
            play = partial(shell.open_table, seat.name)
            keys = (str(number), *["enter"] * (seat.name == self._usual))
            box = FRect(tile.left + 12, tile.bottom - 90, tile.w - 24, 42)
            buttons.append(
                Button(f"{seat.name} tile", tile, "", play, style="area", tab_stop=False)
            )
            buttons.append(
                Button(seat.name, box, "Continue" if seat.saved else "Play", play, keys, "primary")
            )
            extras = []
            if seat.saved:
                label = "New" if seat.name == HOUSE else "New game"
                extras.append(
                    (f"new {seat.name}", label, partial(self._confirm_new, seat), str(number + 4))
                )
            if seat.name == HOUSE:
                label = "Rules" if seat.saved else "Set the rules"
                extras.append(("rules", label, partial(open_scene, shell, "editor"), "e"))
            widths = [(box.w - 6 * (len(extras) - 1)) / len(extras) for _ in extras]
            for (name, label, press, key), place in zip(
                extras, layout.row(widths, box.left, box.bottom + 8, 28, 6), strict=True
            ):
                buttons.append(Button(name, place, label, press, (key,), "quiet"))
        others = {"drill": "d", "record": "r", "settings": "s", "help": "f1", "quit": "q"}
        boxes = layout.centred_row([124] * len(others), page.width / 2, page.frame.bottom - 58, 40)
        for (name, key), box in zip(others.items(), boxes, strict=True):
            press = partial(shell.stop) if name == "quit" else partial(open_scene, shell, name)
            buttons.append(Button(name, box, name.title(), press, (key,), "quiet"))
        return buttons

    def _confirm_new(self, seat: Seat) -> None:
        start = Choice("Start anew", ("y",), partial(self.shell.open_table, seat.name, anew=True))
        text = (
            f"This replaces your saved game at {rules_text.table_title(seat.name)} ({seat.status})."
        )
        self.shell.push(
            Dialog(
                self.shell,
                "Start a new game?",
                text,
                [Choice("Keep it", ("escape", "enter", "n")), start],
            )
        )

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)
        frame = canvas.page.frame
        canvas.text(
            "Blackjack", (frame.centerx, frame.top + 56), theme.DISPLAY, theme.LETTERING, "centre"
        )
        draw_rule(canvas, (frame.centerx, frame.top + 104), 170)
        for seat, tile in zip(self.seats, self._tiles(canvas.page), strict=True):
            self._draw_tile(canvas, seat, tile)

    def _draw_tile(self, canvas: Canvas, seat: Seat, tile: FRect) -> None:
        canvas.shadow(tile)
        canvas.panel(tile, theme.FELTS[seat.name], theme.DARK_BRASS)
        x, room = tile.centerx, tile.w - 20
        draw_fan(canvas, tuple(map(Card, _FANS[seat.name].split())), (x, tile.top + 74), 102)
        canvas.text(
            rules_text.table_title(seat.name), (x, tile.top + 156), theme.TITLE, align="centre"
        )
        line = rules_text.summary(seat.rules)
        if seat.name == HOUSE:
            line = f"The rules are your own. {line.partition('. ')[0]}."
        canvas.paragraph(
            line,
            FRect(tile.left + 12, tile.top + 178, tile.w - 24, 70),
            theme.SMALL,
            align="centre",
        )
        chart = self.shell.desk.chart(seat.rules)
        edge = rules_text.edge(chart.edge) if chart else "Working out the edge…"
        ink = theme.GOOD if chart and chart.edge < 0 else theme.LETTERING
        canvas.text(edge, (x, tile.top + 250), theme.SMALL, ink, "centre", room)
        canvas.text(seat.status, (x, tile.top + 275), theme.BOLD, theme.IVORY, "centre", room)
