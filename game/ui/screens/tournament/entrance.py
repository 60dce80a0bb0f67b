"""This screen starts or continues a tournament: the cup, alone, or a game among friends."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.engine.state import SEATS
from game.language import mark, tr, trn
from game.matches.tournament.standings import HANDS
from game.storage import tournaments
from game.storage.names import tidy_name
from game.storage.tournaments import LONGEST_NAME, Kind
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.lettering import draw_metal
from game.ui.pieces.cloth import draw_felt_panel
from game.ui.pieces.trophy import draw_trophy
from game.ui.screens import tournament_text as text
from game.ui.screens.base import Navigator, Screen
from game.ui.screens.page import back_button, draw_heading
from game.ui.services.container import Services
from game.ui.toolkit import rows
from game.ui.toolkit.dialog import Choice
from game.ui.toolkit.panels import draw_section
from game.ui.toolkit.prompt import Prompt
from game.ui.toolkit.widgets import Button, tabs

_RULES = mark("Everyone starts with 1,000 chips. After {hands} hands, the most chips wins.")
_CUP = mark(
    "Finish in the top two of a heat and a semi-final, and then beat the best in the final."
)


class EntranceScreen(Screen):
    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        self._stored = tournaments.read_quietly(services.home)
        self.party = self._stored.party

    def _panels(self, page: Page) -> list[FRect]:
        return rows.side_by_side(
            FRect(page.frame.left, page.frame.top + 86, page.frame.w, 450), 2, 12
        )

    def _change(self, **changes: object) -> None:
        self.party = replace(self.party, **changes)

    def _ask_for_a_name(self, number: int) -> None:
        def check(typed: str) -> str:
            name = tidy_name(typed, LONGEST_NAME)
            others = (other for place, other in enumerate(self.party.names) if place != number)
            if name and name.casefold() in map(str.casefold, others):
                raise ValueError(tr("There is a player called {name} already.", name=name))
            return tr(
                "Up to {most} characters, or none. A name's wins are remembered.", most=LONGEST_NAME
            )

        def accept(typed: str) -> None:
            names = list(self.party.names)
            names[number] = tidy_name(typed, LONGEST_NAME)
            self._change(names=tuple(names))

        title = text.unnamed(number)
        self.stack.push(Prompt(self.stack, title, self.party.names[number], check, accept))

    def _start_with_friends(self) -> None:
        start = partial(self.go.tournament, "friends", self.party)
        if "friends" not in self._stored.games:
            start()
            return
        self.ask(
            tr("Start a new game?"),
            tr("This ends the game among friends that is under way."),
            Choice(tr("Keep it"), ("escape", "enter", "n")),
            Choice(tr("Start over"), ("y",), start, loses_something=True),
        )

    def _where(self, kind: Kind) -> str:
        game = self._stored.games[kind]
        if game.is_closed:
            return tr("Your next table is waiting")
        return text.stage_and_hand(game.stage, len(game.history) + 1)

    def buttons(self, page: Page) -> list[Button]:
        cup, friends = self._panels(page)
        start = FRect(0, 0, 260, 46).move_to(midbottom=cup.move(0, -26).midbottom)
        label = tr("Continue the cup") if "cup" in self._stored.games else tr("Play for the cup")
        return [
            Button("cup", start, label, partial(self.go.tournament, "cup"), ("enter",), "primary"),
            *self._party_buttons(friends.inflate(-44, 0)),
            back_button(page, self.go.lobby),
        ]

    def _party_buttons(self, box: FRect) -> list[Button]:
        party = self.party
        counts = {
            str(people): tr("{people} people", people=people) for people in range(2, SEATS + 1)
        }
        places = rows.side_by_side(FRect(box.left, box.top + 66, box.w, 32), len(counts), 4)
        chosen = tabs(
            counts, places, "", str(party.people), lambda people: self._change(people=int(people))
        )
        buttons = [tab._replace(keys=(tab.name,)) for tab in chosen]
        lines = rows.column([36] * party.people, box.left, box.top + 110, box.w, 6)
        for number, (name, line) in enumerate(zip(party.names, lines, strict=False)):
            label = (
                text.with_wins(name, self._stored.wins_of(name))
                if name
                else tr("{player}: add a name", player=text.unnamed(number))
            )
            buttons.append(
                Button(
                    f"name {number}",
                    line,
                    label,
                    partial(self._ask_for_a_name, number),
                    style="quiet",
                )
            )
        if party.people < SEATS:
            label = tr("Other seats: rivals") if party.has_rivals else tr("Other seats: empty")
            toggle = partial(self._change, has_rivals=not party.has_rivals)
            line = FRect(box.left, lines[-1].bottom + 14, box.w, 32)
            buttons.append(Button("rivals", line, label, toggle, ("r",), "quiet", repeats=True))
        foot = FRect(box.left, box.bottom - 72, box.w, 46)
        if "friends" not in self._stored.games:
            return [*buttons, Button("friends", foot, tr("Play"), self._start_with_friends, ("f",))]
        new, old = rows.side_by_side(foot, 2)
        return [
            *buttons,
            Button("friends", new, tr("New game"), self._start_with_friends, ("f",)),
            Button("continue", old, tr("Continue"), partial(self.go.tournament, "friends"), ("c",)),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, tr("Tournament"))
        frame = canvas.page.frame
        rules = tr(_RULES, hands=HANDS)
        canvas.text(rules, (frame.left + 2, frame.top + 66), theme.LARGE, room=frame.w)
        cup, friends = self._panels(canvas.page)
        felt = draw_felt_panel(canvas, cup, "crimson")
        draw_metal(canvas, tr("The cup"), cup.move(0, 40).midtop, 32)
        draw_trophy(canvas, cup.move(0, 160).midtop, 170)
        words = FRect(felt.left + 20, cup.top + 258, felt.w - 40, 70)
        canvas.paragraph_in_the_middle(tr(_CUP), words, theme.BODY, align="centre")
        won = self._stored.cups and trn("{n:,} cup won", "{n:,} cups won", self._stored.cups)
        status = self._where("cup") if "cup" in self._stored.games else won or ""
        canvas.text(
            status, cup.move(0, -100).midbottom, theme.BOLD, theme.LETTERING, "centre", felt.w - 20
        )
        draw_section(canvas, friends)
        draw_metal(canvas, tr("With friends"), friends.move(0, 36).midtop, 32)
        if "friends" in self._stored.games:
            at = friends.move(0, -88).midbottom
            canvas.text(
                self._where("friends"), at, theme.BOLD, theme.LETTERING, "centre", friends.w - 30
            )
