"""The first lesson, at the real table."""

from decimal import Decimal

from game.engine.legality import refusal
from game.engine.moves import Event, Step, steps
from game.engine.state import Action, Deal, cleared, new_table
from game.engine.view import view_of
from game.matches.contests import BET
from game.matches.lesson import PARTS, RULES, Part
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.pieces.chips import chips_for
from game.ui.pieces.portraits import Mood
from game.ui.screens.base import Navigator
from game.ui.screens.play.base import PlayScreen
from game.ui.services.container import Services
from game.ui.table import layout
from game.ui.table.controls import console_layout
from game.ui.table.controls.console import draw_cover
from game.ui.table.controls.move_buttons import WAIT, covered, deal_button
from game.ui.table.controls.top_bar import corner_button, draw_title
from game.ui.table.panels.coach_speech import (
    draw_coach_at_the_table,
    draw_her_card,
    draw_speech,
    has_room_to_speak,
)
from game.ui.table.round.hands import draw_printing, draw_round
from game.ui.table.round.result import dimness
from game.ui.table.round.shoe_and_tray import (
    draw_chip_tray,
    draw_marks_on_the_rail,
    draw_shoe_and_discards,
)
from game.ui.table.round.totals import draw_card_values
from game.ui.table.scenery.dealer import draw_dealer
from game.ui.table.scenery.dealer_poses import dealer_pose_at
from game.ui.table.timeline import Timeline
from game.ui.toolkit.dialog import Choice
from game.ui.toolkit.panels import draw_message
from game.ui.toolkit.widgets import Button
from game.ui.wording.play_text import ACTION_KEYS


class LessonScreen(PlayScreen):
    def __init__(self, services: Services, go: Navigator) -> None:
        self.state = new_table(RULES, 0)
        super().__init__(services, go, view_of(self.state), self._felt)
        services.preferences.change(lesson_seen=True)
        self.number = 0
        self._deal()

    @property
    def _felt(self) -> str:
        return "green"

    @property
    def _part(self) -> Part:
        return PARTS[self.number]

    def _animate(self, made: list[Step]) -> None:
        self.stack.notice, self.state = "", made[-1].state
        self.timeline = Timeline(self._view, made, self.stack.now, self.settings.speed)

    def _deal(self) -> None:
        sweep = [Step(Event.SWEEP, cleared(self.state))] if self.state.hands else []
        self._asked, self.wrong, self._has_erred = 0, False, False
        self._animate(sweep + steps(new_table(RULES, 0, self._part.cards), Deal(BET)))

    @property
    def _deciding(self) -> bool:
        return not self.wrong and self._asked < len(self._part.asks)

    def _why_not(self, action: Action) -> str:
        if not self._ready:
            return WAIT
        if not self._deciding:
            return "Try this hand again." if self.wrong else "Go on to the next hand."
        if action not in self._part.moves:
            return "That move comes later."
        return refusal(self.state, action) or ""

    def _play(self, move: Action) -> None:
        if why_not := self._why_not(move):
            self.stack.say(why_not)
            return
        self._before = self.state
        self.wrong = move is not self._part.asks[self._asked].move
        self._asked, self._has_erred = self._asked + (not self.wrong), self.wrong
        self._animate(steps(self.state, move))

    def _go_on(self) -> None:
        if self.wrong:
            self.wrong, self.state = False, self._before
            self.timeline = Timeline(view_of(self.state))
        elif self.number + 1 < len(PARTS):
            self.number += 1
            self._deal()
        else:
            self.ask(
                "You are ready to play",
                (
                    "A tie gives your bet back, and Help has the rest. Now "
                    "take on a rival who is dealt the very same cards as you."
                ),
                Choice("Lobby", ("escape",), self.go.lobby),
                Choice("Start the tour", ("enter",), self.go.tour),
            )

    def buttons(self, page: Page) -> list[Button]:
        ask = self._part.asks[self._asked] if self._deciding and self._ready else None
        right = ask.move if ask and (self._has_erred or ask.introduces_its_move) else None
        moves = self._move_buttons(page, right)
        wait = WAIT if not self._ready else "Make your move first." if self._deciding else ""
        deal = deal_button(
            console_layout.console_places(page, RULES).deal,
            "Retry" if self.wrong else "Next",
            self._go_on,
            wait,
            "next",
        )
        return [
            *moves,
            covered(deal._replace(keys=(), tab_stop=False)) if wait else deal,
            corner_button(page, "Leave", self.go.lobby),
        ]

    def draw(self, canvas: Canvas) -> None:
        page, moment = canvas.page, self.timeline.moment(self.stack.now)
        self._draw_table(canvas, dimness(moment))
        draw_title(canvas, "Learn")
        with canvas.heard_as():
            step, at = f"Hand {self.number + 1} of {len(PARTS)}", (page.width - theme.MARGIN, 18)
            canvas.text(step, at, theme.BOLD, theme.LETTERING, "right")
        draw_marks_on_the_rail(canvas, "+" * self.number, len(PARTS), self.number)
        draw_printing(canvas, moment, seats=False)
        draw_shoe_and_discards(canvas, RULES.decks, 1, 0, 0, dimness(moment) == 1)
        draw_chip_tray(canvas, page)
        draw_dealer(canvas, self._dealer, dealer_pose_at(moment))
        coming = [] if self._round_is_over else chips_for(Decimal(BET))
        draw_round(canvas, moment, coming, self._dealer)
        if self._ready and self._deciding:
            draw_card_values(canvas, self._view)
        self._draw_words(canvas)

    def _words(self) -> tuple[str, str, str]:
        """A heading, a text, and the heading's colour."""
        part, heading = self._part, f"{self.number + 1}. {self._part.title}"
        if not self._ready:  # it would give the card away
            return heading, "", theme.WINE[0]
        if self.wrong:
            return "Not that one", part.asks[self._asked].if_wrong, theme.PAPER_BAD
        return (
            heading,
            part.asks[self._asked].says if self._deciding else part.moral,
            theme.WINE[0],
        )

    def spoken(self, written: list[str]) -> list[str]:
        keys = [
            f"{move}, key {ACTION_KEYS[move].upper()}" for move in Action if not self._why_not(move)
        ]
        way_on = "; ".join(keys) or ("Enter tries again" if self.wrong else "Enter goes on")
        return [*self._words()[:2], way_on if self._ready else ""]

    @property
    def _mood(self) -> Mood:
        if not self._ready:  # her face would give the card away
            return "calm"
        if self.wrong:
            return "worried"
        return "calm" if self._deciding else "pleased"

    def _draw_words(self, canvas: Canvas) -> None:
        places = console_layout.console_places(canvas.page, RULES)
        goes_on = self._ready and not self._deciding
        place = places.counters if goes_on else places.counters.union(places.deal)
        heading, text, ink = self._words()
        draw_coach_at_the_table(canvas, RULES, self._mood, len(self.view_on_show().hands))
        if not has_room_to_speak(canvas, self._view):
            draw_her_card(canvas, place, heading, text, ink)
            return
        draw_cover(canvas, tuple(place), 1, meters=(("Your bet", str(BET)),))
        if text:
            draw_speech(canvas, self._view, heading, text, ink)

    def draw_over_buttons(self, canvas: Canvas) -> None:
        self._draw_cover_on_moves(canvas)

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        if text := notice or ("" if hint == WAIT else hint):
            draw_message(
                canvas,
                layout.beside_the_stake(canvas.page),
                text,
            )
