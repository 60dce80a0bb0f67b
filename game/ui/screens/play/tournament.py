"""This module plays a tournament at the table: whose turn it is, the bets in sight, and the standings."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.engine.legality import IllegalAction, refusal
from game.engine.state import PERSON, Action
from game.engine.view import NOBODY, View, view_of
from game.language import number, tr, trc
from game.matches.tournament import chances, play, standings
from game.matches.tournament.chances import Advice
from game.matches.tournament.live import LiveTournament
from game.matches.tournament.play import Played
from game.matches.tournament.standings import HANDS, RULES
from game.storage.tournaments import Game
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens import tournament_text as text
from game.ui.screens.base import Navigator
from game.ui.screens.play.base import PlayScreen
from game.ui.screens.play.bet_hint import BetHint
from game.ui.screens.play.betting import Betting
from game.ui.screens.play.coaching import Coaching
from game.ui.screens.play.hand_over import HandOver
from game.ui.screens.play.prompts import Message, draw_insurance_question, draw_invitation
from game.ui.screens.play.top_buttons import break_button, hint_button, menu_button
from game.ui.services.container import Services
from game.ui.table import layout
from game.ui.table.controls import bet_controls, console_layout
from game.ui.table.controls.console import Meter, draw_cover
from game.ui.table.controls.move_buttons import (
    WAIT,
    covered_if_dimmed,
    deal_button,
    insurance_buttons,
)
from game.ui.table.controls.top_bar import Heading
from game.ui.table.panels.standings import Standing, draw_hands_left, draw_standings
from game.ui.table.round.seats import Seats, Sitter
from game.ui.table.scene import Shoe, TableScene, draw_scene
from game.ui.table.scenery.dealer import dealer_at
from game.ui.table.timeline import PACE, Timeline
from game.ui.toolkit.panels import draw_message
from game.ui.toolkit.widgets import Button
from game.ui.wording import numbers

_FELTS = {"heat": "teal", "semi-final": "navy", "final": "crimson", "friends": "green"}
_A_RIVALS_BET = 350  # milliseconds
_USUAL_BET = 50


class TournamentScreen(PlayScreen):
    def __init__(self, services: Services, go: Navigator, live: LiveTournament) -> None:
        self.live = live
        super().__init__(services, go, view_of(live.state, self._watcher()))
        self.coaching = Coaching(services)
        self._hand_over = HandOver()
        self._last_bets: dict[int, int] = {}
        self._unsaid: list[str] = []
        self._bets: list[tuple[int, int, float]] = []  # each player, the bet, and when it shows
        self._show(live.opening, replace(self.game, bets=()), self._view.player)

    @property
    def game(self) -> Game:
        return self.live.game

    @property
    def _is_among_friends(self) -> bool:
        return self.game.stage == "friends"

    def _watcher(self) -> int:
        """Return whose chips and hand the table shows. Among friends, a result is nobody's."""
        player = play.to_act(self.game) if self._is_among_friends else PERSON
        return NOBODY if player is None else player

    @property
    def felt(self) -> str:
        return _FELTS[self.game.stage]

    @property
    def _dealer(self) -> str:
        return dealer_at(self.felt)

    @property
    def _names(self) -> list[str]:
        return [text.name_of(self.game, player) for player in range(len(self.game.entrants))]

    @property
    def _bets_end(self) -> float:
        return self._bets[-1][2] if self._bets else 0

    @property
    def _ready(self) -> bool:
        return super()._ready and self.stack.now >= self._bets_end

    @property
    def moving(self) -> bool:
        return super().moving or self.stack.now < self._bets_end or bool(self.betting.flights)

    @property
    def _takes_a_bet(self) -> bool:
        return self._ready and play.is_betting(self.game) and self._view.player == self._watcher()

    @property
    def wants_text(self) -> bool:
        return self._takes_a_bet

    @property
    def _shown(self) -> Game:
        """The game as far as it has been shown, which leaves out a result that is still to come."""
        is_ahead = self.live.state.hands and not (self._ready or self._view.legal)
        return replace(self.game, history=self.game.history[:-1]) if is_ahead else self.game

    @property
    def _hand_number(self) -> int:
        is_finished = self.live.state.hands and not self._view.legal
        return len(self.game.history) + (0 if is_finished else 1)

    def _advance(self, step: Callable[[Game], Played]) -> None:
        if self._hand_over.is_too_soon(self.stack.now):
            return
        before, actor = self.game, self._watcher()
        try:
            played = self.live.advance(step)
        except IllegalAction as error:
            self.stack.say(str(error))
            return
        self.stack.notice = ""
        self.coaching.move_on()
        if self._watcher() != actor:
            self._hand_over.begin(self.stack.now)
        self._show(played, before, actor if self._watcher() == actor else NOBODY)

    def _show(self, played: Played, before: Game, watcher: int) -> None:
        """Start to show what has happened: any sweep, each new bet in turn, and then the cards."""
        now, speed = self.stack.now, self.settings.speed
        order = standings.playing(replace(before, marker=self.game.marker))
        is_dealt = bool(self.live.state.hands)
        at = now
        self._bets = []
        for place, (player, bet) in enumerate(zip(order, played.bets, strict=False)):
            if place >= len(before.bets) and self.game.entrants[player].rival:
                at += _A_RIVALS_BET * PACE[speed]
            self._bets.append((player, bet, at))
        start = view_of(before.state, watcher)
        self.timeline = Timeline(start, played.steps, at if is_dealt else now, speed)
        self._prepare_the_bet()

    def _prepare_the_bet(self) -> None:
        last_bet = self._last_bets.get(self._watcher(), _USUAL_BET)
        self.betting = Betting(self.services, last_bet, self._before_betting)
        self._advice: Advice | None = None
        self._wants_the_advice = False
        game = self.game
        if play.is_betting(game) and play.turn_of(game).hands_left == 1:
            later = play.styles_from(game, len(game.bets) + 1)
            work = partial(chances.advise, play.turn_of(game), later)
            self.services.jobs.submit("advice", work, partial(self._advised, game))
            if len(game.bets) <= 1 or not self._is_among_friends:
                self.services.audio.play("twenty-one")

    def _advised(self, game: Game, advice: Advice) -> None:
        if game is self.game:
            self._advice = advice

    def _before_betting(self) -> View:
        self.stack.notice = ""
        return self._view

    def _finish_motion(self) -> None:
        super()._finish_motion()
        self._bets = [(player, bet, min(at, self.stack.now)) for player, bet, at in self._bets]

    def update(self) -> None:
        super().update()
        if self._ready and self._view.player != self._watcher():
            self._unsaid += super().announcements()
            self.timeline = Timeline(view_of(self.live.state, self._watcher()))
            self.stack.changed = True
        self.coaching.look_at(self._view)
        if self._wants_the_advice and self._advice:
            self._wants_the_advice = False
            self._give_the_advice(self._advice)

    def announcements(self) -> list[str]:
        unsaid, self._unsaid = self._unsaid if self.settings.speech else [], []
        return [*unsaid, *super().announcements()]

    def _play(self, move: Action) -> None:
        self._advance(lambda game: play.move(game, move))

    def _go_on(self) -> None:
        if play.is_betting(self.game):
            amount = self.betting.entry.amount(self._view)
            self.betting.entry.refuse()
            self._last_bets[self._watcher()] = amount or _USUAL_BET
            self._advance(lambda game: play.bet(game, amount))
        elif not play.is_over(self.game):
            self._advance(play.next_hand)
        elif not self._hand_over.is_too_soon(self.stack.now):
            self.go.end_of_tournament()

    def _why_not(self, action: Action) -> str:
        return "" if action in self._view.legal else refusal(self.live.state, action) or ""

    def _hint(self) -> None:
        if self._view.legal:
            self.coaching.hinted = True
        elif play.turn_of(self.game).hands_left == 1:
            self._wants_the_advice = True
        else:
            self.stack.say(
                tr("Early on, small bets keep you in it. The last hand's hint gives your chances.")
            )

    def _give_the_advice(self, advice: Advice) -> None:
        turn = play.turn_of(self.game)
        opponent = self._names[standings.playing(self.game)[turn.opponent]]
        title = (
            tr("Your chance to go on")
            if standings.places(self.game) > 1
            else tr("Your chance to win")
        )
        why = text.why(turn, advice, opponent)
        self.stack.push(BetHint(self.stack, title, advice, why, self.betting.actions.set_to))

    def typed(self, text: str) -> None:
        self.betting.typed(text)

    def shouldered(self, step: int) -> None:
        if self._takes_a_bet:
            self.betting.step(step)

    def key(self, name: str) -> bool:
        if not self._ready:
            self._hand_over.note_a_press(self.stack.now)
        return (self._takes_a_bet and self.betting.key(name)) or super().key(name)

    def pressed_dimmed(self, button: Button) -> bool:
        self._hand_over.note_a_press(self.stack.now)
        return super().pressed_dimmed(button)

    def buttons(self, page: Page) -> list[Button]:
        view, best = self._view, self.coaching.best if self._ready else None
        buttons = self._move_buttons(page, best)
        if self._asks_for_insurance:
            answers = insurance_buttons(page, view, self._play, best)
            buttons = answers + [button._replace(tab_stop=False) for button in buttons]
        if self._takes_a_bet:
            entry, actions = self.betting.entry, self.betting.actions
            buttons += bet_controls.rack_buttons(page, view, entry, actions, "")
            buttons += self.betting.buttons_on_the_felt(page, view)
        label = (
            trc("verb", "Bet")
            if play.is_betting(self.game)
            else tr("Result")
            if play.is_over(self.game)
            else tr("Next")
        )
        wait = tr(WAIT) if not self._ready else tr("Finish this hand first.") if view.legal else ""
        go_on = deal_button(console_layout.console_places(page).deal, label, self._go_on, wait)
        return [
            *buttons,
            covered_if_dimmed(go_on),
            menu_button(page, self.go),
            hint_button(page, self._hint, (self._ready and bool(view.legal)) or self._takes_a_bet),
            break_button(page, self),
        ]

    def _bets_in_sight(self) -> dict[int, int]:
        """Return each player's bet for this hand, once it has been shown, until the hand is paid."""
        view = self.view_on_show()
        if view.hands and not view.is_being_settled:
            return {view.seats[stake.seat] or PERSON: stake.bet for stake in view.stakes}
        if view.hands:
            return {}
        return {player: bet for player, bet, at in self._bets if at <= self.stack.now}

    def _seats(self) -> Seats:
        game = self.game
        sitters = tuple(
            Sitter(name, entrant.rival, shows_chips=False)
            for name, entrant in zip(self._names, game.entrants, strict=True)
        )
        bets = [
            (standings.seat_of(game, player), bet) for player, bet in self._bets_in_sight().items()
        ]
        ringed = None
        if self._takes_a_bet:
            ringed = self._view.own_seats[0]
            bets += self.betting.seats(self._view, sitters).next_bets
        return Seats(sitters, tuple(bets), ringed, game.marker, shows_figures=True)

    def _scene(self, canvas: Canvas) -> TableScene:
        return TableScene(
            self.felt,
            self._dealer,
            Heading(text.STAGE_TITLES[self.game.stage], is_unsaved=bool(self.live.save_error)),
            Shoe.AS_DEALT,
            seats=self._seats(),
            is_an_occasion=self._hand_number >= HANDS,
            shows_rules=False,
            shows_bankroll=self._view.player != NOBODY,
            shows_rack=self._takes_a_bet,
        )

    def draw(self, canvas: Canvas) -> None:
        draw_scene(canvas, self._moment, self._scene(canvas), self._draw_boards)
        if self._takes_a_bet:
            bet_controls.draw_bet(canvas, self._view, self.betting.entry)

    def _draw_boards(self, canvas: Canvas) -> None:
        game, bets = self._shown, self._bets_in_sight()
        chips, to_act = standings.chips_by_hand(game)[-1], self._to_act()
        ranked = tuple(
            Standing(
                self._names[player],
                trc("tournament", "Out")
                if standings.is_out(game, player)
                else numbers.chips(chips[player]),
                tr("bets {bet:,}", bet=bets[player]) if player in bets else "",
                place < standings.places(game),
                player == to_act,
            )
            for place, player in enumerate(standings.ranking(game))
        )
        draw_standings(canvas, ranked)
        if not self._asks_for_insurance:  # the dealer's question has its place
            title = text.hand_title(self._hand_number)
            draw_hands_left(canvas, title, text.aim(game), len(game.history), HANDS)

    def _to_act(self) -> int | None:
        return play.to_act(self.game) if self._ready else None

    @property
    def _shows_advice(self) -> bool:
        return self._ready and bool(self.coaching.best) and not self.stack.notice

    def draw_over_buttons(self, canvas: Canvas) -> None:
        places, player = console_layout.console_places(canvas.page), self._to_act()
        if self._ready and self._view.legal and player is not None and not self._shows_advice:
            meters = (
                Meter(tr("To play"), self._names[player]),
                Meter(trc("noun", "Bet"), number(self._view.stake)),
            )
            draw_cover(canvas, tuple(places.all_bets), 1, meters=meters)
        self._draw_cover_on_moves(canvas)
        if self._takes_a_bet:
            self.betting.draw_flights(canvas, self._view)

    def _turn_in_words(self) -> str:
        player = self._to_act()
        if player is None:
            return ""
        if not self._is_among_friends:
            return tr("Your bet") if self._takes_a_bet else ""
        if self._takes_a_bet:
            return tr("{name} to bet", name=self._names[player])
        return tr("{name} to play", name=self._names[player])

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        if self._asks_for_insurance:
            draw_insurance_question(canvas, self._view)
        if self._shows_advice:
            self.coaching.draw_coach(canvas, self._view)
            place = console_layout.console_places(canvas.page).all_bets
            caveat = tr("This ignores the standings.") if self._hand_number >= HANDS else ""
            self.coaching.draw_advice(canvas, self._view, place, caveat)
            return
        if self._takes_a_bet:
            is_last = self._hand_number >= HANDS
            high = self.betting.entry.limits(self._view)[1]
            limits = tr("From {low:,} to {high:,}.", low=RULES.min_bet, high=high)
            words = (
                tr("It all rides on this one. A hint gives your chances.") if is_last else limits
            )
            draw_invitation(
                canvas,
                Message(words, headline=self._turn_in_words()),
                around_a_board=False,
                rise=50,
            )
        error = self.live.save_error and tr(
            "This game is not saved ({cause}).", cause=self.live.save_error
        )
        said = notice or error or ("" if self._takes_a_bet else self._turn_in_words()) or hint
        if said:
            draw_message(canvas, layout.message_line(canvas.page), said, theme.LETTERING)

    def spoken(self, written: list[str]) -> list[str]:
        lines = [text.STAGE_TITLES[self.game.stage], text.aim(self.game)]
        lines.append(text.hand_title(self._hand_number))
        if not self._ready:
            return lines
        if not self._view.legal:
            lines.append(tr("Standings: {standings}", standings=text.standings_in_words(self.game)))
        if not self._takes_a_bet:
            return [*lines, *self._open_moves(), "" if self._view.legal else tr("Enter goes on")]
        bets = (
            tr("{name}: bet {bet:,}", name=self._names[player], bet=bet)
            for player, bet, _ in self._bets
        )
        typed = self.betting.entry.text(self._view) or trc("bet", "nothing")
        return [*lines, *bets, tr("Bet {bet}", bet=typed)]
