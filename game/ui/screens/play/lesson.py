"""This module is the screen of the first lesson, which is played at the real table."""

from dataclasses import replace
from decimal import Decimal

from game.engine.bets import bet_advice
from game.engine.legality import refusal
from game.engine.moves import Event, Step, steps
from game.engine.state import Action, Deal, cleared, new_table
from game.engine.verbs import verb
from game.engine.view import View, view_of
from game.language import number, tr
from game.matches.contests import BET
from game.matches.lesson import PARTS, RULES, Part
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.pieces.chips import chips_for
from game.ui.pieces.portraits import Mood
from game.ui.screens.base import Navigator
from game.ui.screens.play.base import PlayScreen
from game.ui.screens.play.betting import Betting
from game.ui.screens.play.prompts import Message, draw_invitation
from game.ui.screens.play.top_buttons import menu_button
from game.ui.services.container import Services
from game.ui.table import layout
from game.ui.table.controls import bet_controls, console_layout
from game.ui.table.controls.console import Meter, draw_cover
from game.ui.table.controls.move_buttons import WAIT, covered_if_dimmed, deal_button
from game.ui.table.controls.top_bar import Heading
from game.ui.table.panels.coach_speech import (
    CoachsWords,
    draw_coach_at_the_table,
    draw_her_card,
    draw_speech,
    has_room_to_speak,
)
from game.ui.table.round.shoe_and_tray import (
    Marks,
)
from game.ui.table.round.totals import draw_card_values
from game.ui.table.scene import Shoe, TableScene, draw_scene
from game.ui.table.scenery.dealer import dealer_at
from game.ui.table.timeline import Timeline
from game.ui.toolkit.dialog import Choice
from game.ui.toolkit.panels import draw_message
from game.ui.toolkit.widgets import Button
from game.ui.wording.play_text import ACTION_KEYS

_FELT = "green"


def _invitation() -> Message:
    return Message(
        tr("Click a chip to add it, or type a bet. Then deal."), headline=tr("Place your bet")
    )


class LessonScreen(PlayScreen):
    def __init__(self, services: Services, go: Navigator) -> None:
        self.state = new_table(RULES, 0)
        super().__init__(services, go, view_of(self.state))
        self.number = 0
        self.betting = Betting(services, BET, self._before_betting)
        self._deal()

    @property
    def felt(self) -> str:
        return _FELT

    @property
    def _dealer(self) -> str:
        return dealer_at(_FELT)

    @property
    def _part(self) -> Part:
        return PARTS[self.number]

    def _animate(self, made: list[Step]) -> None:
        self.stack.notice, self.state = "", made[-1].state
        self.timeline = Timeline(self._view, made, self.stack.now, self.settings.speed)

    def _deal(self) -> None:
        sweep = [Step(Event.SWEEP, cleared(self.state))] if self.state.hands else []
        self._asked = 0
        self.wrong = self._has_erred = False
        self._is_betting = self._part.takes_a_bet
        self._animate(sweep if self._is_betting else sweep + self._dealt(BET))

    def _dealt(self, bet: int | None) -> list[Step]:
        table = new_table(RULES, 0, self._part.cards)
        return steps(replace(table, chips=self.state.chips), Deal(bet))

    def _before_betting(self) -> View:
        self._finish_motion()
        return self._view

    def _place_the_bet(self) -> None:
        entry = self.betting.entry
        entry.refuse()
        if entry.valid(self._view):
            self._is_betting = False
            self._animate(self._dealt(entry.amount(self._view)))
        else:
            self.stack.say(bet_advice(RULES, self._view.chips))

    @property
    def moving(self) -> bool:
        return super().moving or bool(self.betting.flights)

    @property
    def wants_text(self) -> bool:
        return self._is_betting

    def typed(self, text: str) -> None:
        self.betting.typed(text)

    def shouldered(self, step: int) -> None:
        if self._is_betting:
            self.betting.step(step)

    def key(self, name: str) -> bool:
        return (self._is_betting and self.betting.key(name)) or super().key(name)

    @property
    def _deciding(self) -> bool:
        return not self.wrong and self._asked < len(self._part.asks)

    def _why_not(self, action: Action) -> str:
        if not self._ready:
            return tr(WAIT)
        if self._is_betting:
            return tr("Place your bet, and deal.")
        if not self._deciding:
            return tr("Try this hand again.") if self.wrong else tr("Go on to the next hand.")
        if action not in self._part.moves:
            return tr("That move comes later.")
        return refusal(self.state, action) or ""

    def _play(self, move: Action) -> None:
        if why_not := self._why_not(move):
            self.stack.say(why_not)
            return
        self._before = self.state
        self.wrong = move is not self._part.asks[self._asked].move
        self._has_erred = self.wrong
        if not self.wrong:
            self._asked += 1
        self._animate(steps(self.state, move))

    def _go_on(self) -> None:
        if self._is_betting:
            self._place_the_bet()
        elif self.wrong:
            self.wrong, self.state = False, self._before
            self.timeline = Timeline(view_of(self.state))
        elif self.number + 1 < len(PARTS):
            self.number += 1
            self._deal()
        else:
            self.services.preferences.change(lesson_seen=True)
            self.ask(
                tr("You are ready to play"),
                tr(
                    "A tie is called a push, and gives your bet back. Help has the rest. Now "
                    "take on a rival who is dealt the very same cards as you."
                ),
                Choice(tr("Lobby"), ("escape",), self.go.lobby),
                Choice(tr("Start the tour"), ("enter",), self.go.tour),
            )

    def buttons(self, page: Page) -> list[Button]:
        ask = self._part.asks[self._asked] if self._deciding and self._ready else None
        right = ask.move if ask and (self._has_erred or ask.introduces_its_move) else None
        moves = self._move_buttons(page, right)
        wait = (
            tr(WAIT) if not self._ready else tr("Make your move first.") if self._deciding else ""
        )
        deal = deal_button(
            console_layout.console_places(page).deal,
            tr("Deal") if self._is_betting else tr("Retry") if self.wrong else tr("Next"),
            self._go_on,
            wait,
        )
        return [
            *moves,
            covered_if_dimmed(deal),
            *self._betting_buttons(page),
            menu_button(page, self.go),
        ]

    def _betting_buttons(self, page: Page) -> list[Button]:
        if not (self._is_betting and self._ready):
            return []
        bet = (self._view, self.betting.entry, self.betting.actions)
        return bet_controls.rack_buttons(page, *bet, "") + bet_controls.circle_buttons(page, *bet)

    def _next_bet(self) -> list[str]:
        if self._is_betting:
            return self.betting.landed(self._view) if self._ready else []
        return [] if self._round_is_over else chips_for(Decimal(self.state.bet))

    def _scene(self, canvas: Canvas) -> TableScene:
        return TableScene(
            _FELT,
            self._dealer,
            Heading(tr("Learn")),
            Shoe.UNUSED,
            marks=Marks("+" * self.number, len(PARTS), self.number),
            next_bet=self._next_bet(),
            shows_bankroll=self._is_betting,
            shows_rack=self._is_betting,
        )

    def draw(self, canvas: Canvas) -> None:
        draw_scene(canvas, self._moment, self._scene(canvas))
        with canvas.heard_as():
            at = (canvas.page.width - theme.MARGIN, 18)
            step = tr("Hand {number} of {total}", number=self.number + 1, total=len(PARTS))
            canvas.text(step, at, theme.BOLD, theme.LETTERING, "right")
        if self._ready and self._deciding:
            draw_card_values(canvas, self._view)
        if not self._is_betting:
            self._draw_words(canvas)
        elif self._ready:
            draw_invitation(canvas, _invitation(), around_a_board=False)
            bet_controls.draw_bet(canvas, self._view, self.betting.entry)

    def _words(self) -> CoachsWords:
        part = self._part
        heading = f"{self.number + 1}. {part.title}"
        if not self._ready:  # it would give the card away
            return CoachsWords(heading, "")
        if self.wrong:
            return CoachsWords(tr("Not that one"), part.asks[self._asked].if_wrong, theme.PAPER_BAD)
        return CoachsWords(heading, part.asks[self._asked].says if self._deciding else part.moral)

    def spoken(self, written: list[str]) -> list[str]:
        if self._is_betting:
            bet = tr("Bet {bet}", bet=self.betting.entry.text(self._view))
            return [_invitation().in_a_line, bet]
        keys = [
            tr("{move}, key {key}", move=verb(move), key=ACTION_KEYS[move].upper())
            for move in Action
            if not self._why_not(move)
        ]
        way_on = "; ".join(keys) or (tr("Enter tries again") if self.wrong else tr("Enter goes on"))
        words = self._words()
        return [words.heading, words.text, way_on if self._ready else ""]

    @property
    def _mood(self) -> Mood:
        if not self._ready:  # her face would give the card away
            return "calm"
        if self.wrong:
            return "worried"
        return "calm" if self._deciding else "pleased"

    def _draw_words(self, canvas: Canvas) -> None:
        places = console_layout.console_places(canvas.page)
        goes_on = self._ready and not self._deciding
        place = places.counters if goes_on else places.counters.union(places.deal)
        words = self._words()
        draw_coach_at_the_table(canvas, self._mood, self.view_on_show().has_several_hands)
        if not has_room_to_speak(canvas, self._view):
            draw_her_card(canvas, place, words)
            return
        draw_cover(canvas, tuple(place), 1, meters=(Meter(tr("Your bet"), number(self.state.bet)),))
        if words.text:
            draw_speech(canvas, self._view, words)

    def draw_over_buttons(self, canvas: Canvas) -> None:
        self._draw_cover_on_moves(canvas)
        self.betting.draw_flights(canvas, self._view)

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        if text := notice or (hint if self._ready else ""):
            draw_message(
                canvas,
                layout.beside_the_stake(canvas.page),
                text,
            )
