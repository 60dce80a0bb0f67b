"""This module lets the player choose the seats at a free table, and who sits in them."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.moves import Step
from game.engine.rules import ONE_SEAT_TABLES
from game.engine.state import ALONE, MIDDLE, MOST_SEATS_EACH, Phase
from game.engine.view import View, view_of
from game.language import tr
from game.matches import company
from game.matches.company import RIVALS, YOU
from game.matches.rivals import Rival
from game.play.live_game import LiveGame
from game.play.turns import Chooser
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.play.base import Command
from game.ui.screens.sitters import sitters_of
from game.ui.services.container import Services
from game.ui.table import layout, seat_layout
from game.ui.table.round.seats import Sitter
from game.ui.toolkit.picker import Picker
from game.ui.toolkit.widgets import Button, Look

_MOVE, _LEAVE = "move", "leave"
_EMPTY_CIRCLE = (68, 40)


class Company:
    """This is the seating of a free table. `show` animates the sweep that a change of it begins."""

    def __init__(self, services: Services, game: LiveGame, show: Callable[[Step], None]) -> None:
        self._services, self._game, self._show = services, game, show
        self.is_allowed = game.table not in ONE_SEAT_TABLES

    @property
    def rivals(self) -> tuple[Rival, ...]:
        return company.company_of(self._game.snapshot.company, len(self._game.state.others))

    @property
    def sitters(self) -> tuple[Sitter, ...]:
        return sitters_of(self.rivals)

    @property
    def _view(self) -> View:
        return view_of(self._game.state)

    @property
    def _names(self) -> list[str]:
        return company.names_by_seat(self._view, self.rivals)

    def chooser(self) -> Chooser | None:
        """Return what chooses the rivals' moves. It waits for the chart of new rules, if it must."""
        if not self.rivals:
            return None
        chart = self._services.charts.cache.get(self._game.state.rules)
        return partial(company.choose, self.rivals, chart)

    def let_the_broke_buy_in(self) -> None:
        state = self._game.state
        if state.rules.betting and any(chips < state.rules.min_bet for chips in state.others):
            self._seat(self._names)

    def _seat(self, names: list[str]) -> None:
        if self._game.state.phase is not Phase.BETWEEN_ROUNDS:
            self._services.stack.say(tr("Seats can change between rounds."))
            return
        if not any(names):
            names = [YOU if player is not None else "" for player in ALONE]
        self._show(self._game.reseat(*company.seating_for(names, self._view, self.rivals)))

    def commands(self) -> list[Command]:
        if not self.is_allowed:
            return []
        names = self._names
        if company.filled(names) == names and self.rivals:
            alone = [name if name == YOU else "" for name in names]
            return [Command("company", tr("Play alone"), "tables", "f", partial(self._seat, alone))]
        fill = partial(self._seat, company.filled(names))
        return [Command("company", tr("Fill the table"), "tables", "f", fill)]

    def explain_unusable_key(self, key: str) -> bool:
        """If the key for a new seat or for sitting out cannot work now, say why and return True."""
        why_not = ""
        if self.is_allowed and key == "a" and all(self._names):
            why_not = tr("Every seat is taken. Click a name to free one.")
        elif self.is_allowed and key == "w" and not self.rivals:
            why_not = tr("You can sit out once someone else is at the table.")
        self._services.stack.say(why_not)
        return bool(why_not)

    def _choices(self, seat: int) -> dict[str, str]:
        names = self._names
        if names[seat] == YOU:
            return {_LEAVE: tr("Give up this seat")}
        if names[seat]:
            return {_LEAVE: tr("Send {name} away", name=RIVALS[names[seat]].name)}
        choices = {YOU: tr("Play a hand here")} if names.count(YOU) < MOST_SEATS_EACH else {}
        if YOU in names:
            choices[_MOVE] = tr("Move here")
        if company.has_room_for_a_rival(names):
            guests = (rival for name, rival in RIVALS.items() if name not in names)
            choices |= {rival.portrait: tr("Invite {name}", name=rival.name) for rival in guests}
        return choices

    def _offer(self, seat: int) -> None:
        stack = self._services.stack
        choose = partial(self._choose, seat)
        title = tr("Seat {number}", number=seat + 1)
        stack.push(Picker(stack, title, self._choices(seat), "", choose))

    def _choose(self, seat: int, choice: str) -> None:
        names = self._names
        if choice == _MOVE:
            nearest = min(self._view.own_seats, key=lambda own: abs(own - seat))
            names[nearest], choice = "", YOU
        names[seat] = "" if choice == _LEAVE else choice
        self._seat(names)
        if rival := RIVALS.get(choice):
            joins = tr("{name} joins you.", name=rival.name)
            self._services.stack.say(f"{joins} {rival.known_for}.")

    def buttons(self, page: Page, view: View) -> list[Button]:
        """Return a button on each empty circle, and on the name of each player at a full table."""
        buttons: list[Button] = []
        names = self._names if self.is_allowed else []
        empty = (seat for seat, name in enumerate(names) if not name)
        nearest = min(empty, key=lambda seat: abs(seat - MIDDLE), default=None)
        for seat, name in enumerate(names):
            offer = partial(self._offer, seat)
            if not name:
                box = FRect((0, 0), _EMPTY_CIRCLE).move_to(center=layout.circle(page, view, seat))
                keys = ("a",) if seat == nearest else ()
                label = tr("Seat {number}, empty", number=seat + 1)
                buttons.append(
                    Button(f"seat {seat}", box, label, offer, keys, "token", picture=_draw_empty)
                )
            elif view.is_full:
                box = seat_layout.plate(page, seat).inflate(-60, 0)
                label = (
                    tr("Seat {number}, {name}", number=seat + 1, name=RIVALS[name].name)
                    if name in RIVALS
                    else tr("Seat {number}, yours", number=seat + 1)
                )
                buttons.append(Button(f"player {seat}", box, label, offer, style="area"))
        return buttons


def _draw_empty(canvas: Canvas, box: FRect, look: Look) -> None:
    if look.hover:
        badge = FRect(0, 0, 30, 30).move_to(center=box.center)
        canvas.panel(badge, theme.WELL, theme.HALO, 15)
        for size in ((14, 2), (2, 14)):
            canvas.fill(FRect((0, 0), size).move_to(center=box.center), theme.HALO)
