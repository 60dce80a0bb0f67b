"""This module is the screen of a free game, at any table."""

from decimal import Decimal
from functools import partial
from itertools import dropwhile

from game.coach.counting.systems import count_at
from game.coach.decision import Decision
from game.coach.verdict import cell_at
from game.engine.legality import IllegalAction, refusal
from game.engine.moves import Event, Step, coming_shuffle
from game.engine.rules import Rules
from game.engine.state import (
    PERSON,
    Action,
    DealSeats,
    Move,
    Phase,
    cleared,
    is_over,
    stakes_of,
    whose_turn,
)
from game.engine.view import View, view_of
from game.language import current, tr, trc
from game.matches.company import bets_by_seat, remark_on
from game.play.live_game import LiveGame
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.easing import part
from game.ui.pieces.chips import chips_for
from game.ui.screens.base import Navigator, ScreenName
from game.ui.screens.play import top_buttons
from game.ui.screens.play.base import Command, PlayScreen
from game.ui.screens.play.betting import Betting
from game.ui.screens.play.coaching import Coaching
from game.ui.screens.play.company import Company
from game.ui.screens.play.counting import Counting
from game.ui.screens.play.prompts import (
    Message,
    bet_problem,
    draw_insurance_question,
    draw_invitation,
    prompt,
)
from game.ui.services.charts import SheetFor
from game.ui.services.container import Services
from game.ui.table import layout
from game.ui.table.controls import bet_controls, console_layout
from game.ui.table.controls.bet_entry import BetEntry
from game.ui.table.controls.console import draw_cover
from game.ui.table.controls.move_buttons import WAIT, covered, deal_button, insurance_buttons
from game.ui.table.controls.top_bar import Heading
from game.ui.table.panels.bankroll import meters_of
from game.ui.table.panels.coach_speech import draw_remark, line_beside_her
from game.ui.table.panels.last_round import draw_last_round
from game.ui.table.round.seats import Seats
from game.ui.table.round.shuffle import LOADED
from game.ui.table.round.side_bets import SideCircle
from game.ui.table.scene import Shoe, TableScene, draw_scene
from game.ui.table.scenery.dealer import dealer_at
from game.ui.table.timeline import Moment, Timeline
from game.ui.toolkit.panels import draw_message
from game.ui.toolkit.widgets import Button
from game.ui.wording import numbers, play_text

_RESULT_HELD = 1600  # milliseconds between the last chip going and the cashier
_SHORT_LOOK = 1200  # at a finished round, as in a casino
_CLEAR_OF_THE_SEATS = 36  # points
_RESULT_READ = 0.4  # a share of its coming; the console then agrees with it


def _has_been_read(moment: Moment) -> bool:
    return (moment.result_progress or 0) > _RESULT_READ


def _as_read(moment: Moment) -> View:
    """Return the view for the counters, which change once the player has read the result."""
    return moment.after if _has_been_read(moment) else moment.before


class TableScreen(PlayScreen):
    def __init__(self, services: Services, go: Navigator, game: LiveGame) -> None:
        self.game = game
        self.table = services.tables.get(game.table)
        super().__init__(services, go, view_of(game.state))
        self.betting = Betting(services, game.state.bet, self._before_betting)
        self.counting = Counting(services, lambda: game.state.rules)
        self.coaching = Coaching(services, self.counting)
        self.company = Company(services, game, self._reseated)
        self._before_the_shuffle: View | None = None  # set once the coming shuffle has been shown
        self._is_swept = False  # the sweep that begins the next deal has been shown
        self._result_is_fresh = False  # new rules must not sweep it away unseen
        self._cached_buttons: tuple[object, list[Button]] = (None, [])
        self._animate([])
        if whose_turn(game.state):  # only a save from another program stops at a rival's turn
            self._animate(game.play(None, for_others=self.company.chooser()))

    @property
    def bet(self) -> BetEntry:
        return self.betting.entry

    @property
    def felt(self) -> str:
        return self.settings.felt or self.table.felt

    @property
    def _dealer(self) -> str:
        return dealer_at(self.table.felt)

    @property
    def _best(self) -> Action | None:
        return self.coaching.best if self._ready else None

    @property
    def _shows_advice(self) -> bool:
        return bool(self._best) and not (self.stack.notice or self.game.save_error)

    def _shows_her_card(self, canvas: Canvas) -> bool:
        """Return whether the coach's card lies over the console's figures."""
        return self._shows_advice and not self.coaching.speaks(canvas, self._view)

    @property
    def moving(self) -> bool:
        return super().moving or bool(self.betting.flights)

    @property
    def wants_text(self) -> bool:
        view = self._view
        return view.rules.betting and view.phase is Phase.BETWEEN_ROUNDS and bool(view.own_seats)

    @property
    def _names(self) -> list[str]:
        return [sitter.name for sitter in self.company.sitters]

    @property
    def _has_totals(self) -> bool:
        return not self.counting.casino_pace

    def charts_wanted(self) -> list[Rules]:
        return [self._view.rules] if self.settings.coach or self.company.rivals else []

    def sheets_wanted(self) -> list[SheetFor]:
        return self.counting.sheets_wanted()

    def update(self) -> None:
        super().update()
        if self.game.rules_are_due:
            if not self._result_is_fresh:
                self._adopt_rules()
        elif is_over(self.game.state) and self.stack.now >= self.timeline.ready_at + _RESULT_HELD:
            self._leave()
        self.coaching.look_at(self._view)
        if self._best and not self.coaching.aided:
            self._note_aid()

    @property
    def due(self) -> float | None:
        cashier = self.timeline.ready_at + _RESULT_HELD if is_over(self.game.state) else None
        return super().due or (None if self.game.rules_are_due else cashier)

    def spoken(self, written: list[str]) -> list[str]:
        view, lines = self._view, [self.table.title]
        if self.counting.showing:
            count = count_at(self.view_on_show(), self.counting.system)
            running, true = numbers.count(count.running), numbers.count(count.true)
            lines.append(
                tr(
                    "Running count {running}, {unseen} cards unseen",
                    running=running,
                    unseen=count.unseen,
                )
                if count.pivot
                else tr(
                    "Running count {running}, true count {true}, {unseen} cards unseen",
                    running=running,
                    true=true,
                    unseen=count.unseen,
                )
            )
        if not self._ready:
            return lines
        if self.wants_text and not is_over(self.game.state):
            bet = self.bet.text(view) or trc("bet", "nothing")
            lines += [
                numbers.chips_with_noun(view.chips),
                f"{self.betting.name_of_the_bet(view)} {bet}",
                *(
                    tr(
                        "{side_bet} is worth {worth}",
                        side_bet=play_text.SIDE_BET_NAMES[circle.kind],
                        worth=circle.cost,
                    )
                    for circle in self._side_circles()
                    if circle.cost
                ),
            ]
        return [*lines, *self._open_moves(), *self.coaching.odds_in_words(view)]

    def covered(self) -> None:
        self._result_is_fresh = False
        self._finish_motion()

    def shouldered(self, step: int) -> None:
        if self.wants_text:
            self.betting.step(step)

    def key(self, name: str) -> bool:
        if self.wants_text and (self.betting.key(name) or self.company.explain_unusable_key(name)):
            return True
        return super().key(name)

    def commands(self) -> list[Command]:
        odds = tr("Hide the odds") if self.coaching.shows_odds else tr("Show the odds")
        return [
            Command("chart", tr("Strategy chart"), "grid", "t", self._open_chart),
            Command("odds", odds, "record", "o", self.coaching.toggle_odds),
            *self.company.commands(),
        ]

    def typed(self, text: str) -> None:
        self.betting.typed(text)

    def _before_betting(self) -> View:
        self.stack.notice = ""
        if self.game.rules_are_due:
            self._adopt_rules()
        self._finish_motion()
        return self._view

    def _adopt_rules(self) -> None:
        steps = self.game.adopt_rules()
        self._animate(steps[1:] if self._is_swept else steps)
        self.stack.say(tr("The new rules apply, with a fresh shoe."))

    def _animate(self, steps: list[Step]) -> None:
        """Show some steps, and then any shuffle that is due, so that no bet is made on a dead count."""
        state = self.game.state
        shuffle = [] if is_over(state) or self.game.rules_are_due else coming_shuffle(state)
        self._before_the_shuffle = view_of(state) if shuffle else None
        pace = self.counting.casino_pace
        is_finished = state.phase is Phase.BETWEEN_ROUNDS and state.hands and not is_over(state)
        ending = shuffle or ([Step(Event.SWEEP, cleared(state))] if pace and is_finished else [])
        self._is_swept = bool(ending)
        speed, look = (pace, _SHORT_LOOK) if pace else (self.settings.speed, 0)
        self.timeline = Timeline(self._view, steps + ending, self.stack.now, speed, look)
        self.betting.circles.repeat(view_of(state))

    def _reseated(self, sweep: Step) -> None:
        """Show new seating at once. A shuffle that has been shown is not shown again."""
        was_shuffled = bool(self._before_the_shuffle)
        self.stack.notice = ""
        self._animate([sweep])
        if was_shuffled:
            self._finish_motion()

    def _play(self, move: Move) -> None:
        view = self._view
        counted = None if isinstance(move, Action) else self.counting.for_a_deal(view)
        try:
            steps = self.game.play(move, counted, self.company.chooser())
        except IllegalAction as error:
            self.stack.say(str(error))
            return
        self.stack.notice = ""
        if self.game.record_error:
            self.stack.say(
                tr("Hands are not reaching your record: {cause}.", cause=self.game.record_error)
            )
        if self._is_swept:
            shown = (Event.SWEEP, Event.SHUFFLE) if self._before_the_shuffle else (Event.SWEEP,)
            steps = list(dropwhile(lambda step: step.event in shown, steps))
        self._animate(steps)
        self._result_is_fresh = True
        self.coaching.note(view, move)
        if counted:
            self.counting.dealt(is_playing=bool(stakes_of(self.game.state, PERSON)))
        if self._view.phase is Phase.BETWEEN_ROUNDS and not self.game.practice:
            self.services.history.catch_up()

    def _next_deal(self, sits_out: bool) -> DealSeats:
        view, circles = self._view, self.betting.circles
        if sits_out:
            return DealSeats(bets_by_seat(view, self.company.rivals, {}))
        bets = bets_by_seat(view, self.company.rivals, circles.bets(view))
        return DealSeats(bets, circles.side_bet(view, "pairs"), circles.side_bet(view, "poker"))

    def _deal(self, sits_out: bool = False) -> None:
        if self.game.rules_are_due:
            wanted = self._next_deal(sits_out)
            self._adopt_rules()
            if refusal(self.game.state, wanted):
                return
            self._finish_motion()
        self.company.let_the_broke_buy_in()
        bet, view = self.bet, self._view
        is_betting = self.wants_text and not sits_out
        if is_over(self.game.state):
            self._leave()
        elif is_betting and bet.amount(view) == 0 and self.betting.circles.chosen is None:
            self._leave("last bet")
        elif is_betting and not bet.valid(view):
            bet.refuse()
            self.stack.say(bet.advice(view))
        else:
            bet.refuse()
            deal, again = self._next_deal(sits_out), partial(self._deal, sits_out)
            if refusal(self.game.state, deal) or not self.counting.asks_first(view, again):
                self._play(deal)

    def _leave(self, screen: ScreenName = "summary") -> None:
        self.betting.circles.forget_a_bet_of_0(self._view)
        self.go.open(screen)

    def _note_aid(self) -> None:
        self.coaching.aided = True
        self.game.note_aid()

    def _hint(self) -> None:
        self.coaching.hinted = True

    def _open_chart(self) -> None:
        if self._view.legal:
            self._note_aid()
        cell = cell_at(Decision.at(self._view)) if self._view.phase is Phase.PLAYING else None
        self.go.chart(
            self.table._replace(rules=self._view.rules),
            cell,
            with_indices=self.counting.is_on and self.settings.standard == "indices",
            is_plain=not self.coaching.gives_figures,
        )

    def buttons(self, page: Page) -> list[Button]:
        """Return the buttons, which frames share until the round's stage, the bet or a setting changes."""
        bet = (
            self.bet.text(self._view),
            self.bet.untouched,
            len(self.bet.chips(self._view)),
            self.betting.circles.chosen,
        )
        moves = (self._moves_are_out, bool(self._moves_in_sight), self._moves_in_sight == 1)
        stage = (self._ready, moves, self._round_is_over)
        advice = (self._best, self._ready and self.coaching.adviser.odds)
        options = (self.settings, current(), self.counting.showing)
        cause = (page, self.timeline, stage, advice, bet, options)
        if cause != self._cached_buttons[0]:
            self._cached_buttons = (cause, self._buttons(page))
        return self._cached_buttons[1]

    def _buttons(self, page: Page) -> list[Button]:
        """Return every control in its place. Those of the other phase are dimmed, and Tab skips them."""
        view = self._view
        move_values = self.coaching.move_values(view) if self._ready else None
        moves = self._move_buttons(page, self._best, move_values)
        if self._round_is_over:
            live, idle = self._betting_buttons(page, "" if self._ready else tr(WAIT)), moves
        else:
            live, idle = (
                moves,
                self._betting_buttons(
                    page, tr("Finish this round first.") if self._ready else tr(WAIT)
                ),
            )
            if self._moves_in_sight == 1:
                idle = list(map(covered, idle))
        if self._asks_for_insurance:
            live, idle = (
                insurance_buttons(page, view, self._play, self._best),
                idle + moves,
            )
        return [
            *live,
            *(button._replace(keys=(), tab_stop=False) for button in idle),
            *self._bar_buttons(page),
            *self.counting.button(page),
        ]

    def _betting_buttons(self, page: Page, wait: str) -> list[Button]:
        view, actions, over = self._view, self.betting.actions, self._round_is_over
        buttons = []
        if (
            view.rules.betting and view.own_seats
        ):  # the chips come alive first, so that a click during a payout counts
            buttons += bet_controls.rack_buttons(
                page, view, self.bet, actions, "" if over else wait
            )
        place = console_layout.console_places(page).deal
        label = tr("Deal") if view.own_seats else trc("verb", "Watch")
        buttons.append(deal_button(place, label, self._deal, wait, is_coming=over))
        if not over or wait or is_over(self.game.state):
            return buttons
        if self.wants_text:
            buttons += self.betting.buttons_on_the_felt(page, view)
        if view.own_seats and self.company.rivals:
            buttons.append(bet_controls.sit_out_button(page, partial(self._deal, sits_out=True)))
        return buttons + self.company.buttons(page, view)

    def _bar_buttons(self, page: Page) -> list[Button]:
        why_not = "" if self._round_is_over else tr(top_buttons.NOT_BETWEEN_ROUNDS)
        return [
            top_buttons.menu_button(page, self.go),
            top_buttons.hint_button(page, self._hint, self._ready and bool(self._view.legal)),
            top_buttons.coach_button(page, self.services),
            top_buttons.cash_out_button(page, self._leave, why_not if self._ready else tr(WAIT)),
            top_buttons.break_button(page, self),
        ]

    def _why_not(self, action: Action) -> str:
        if is_over(self.game.state):
            return tr("The game is over.")
        return "" if action in self._view.legal else refusal(self.game.state, action) or ""

    @property
    def _takes_a_bet(self) -> bool:
        return self._round_is_over and self.wants_text and not is_over(self.game.state)

    def _side_circles(self) -> list[SideCircle]:
        if not (self._takes_a_bet and self._ready):
            return []
        return self.betting.side_circles(self._view, self.coaching.shows_odds)

    def _seats(self) -> Seats:
        if self._takes_a_bet:
            return self.betting.seats(self._view, self.company.sitters)
        return Seats(self.company.sitters)

    def _scene(self, canvas: Canvas) -> TableScene:
        moment = self._moment
        # Without betting, the console has the tally, unless the coach's card lies over it.
        tally_is_covered = not moment.before.rules.betting and self._shows_her_card(canvas)
        tally = _as_read(moment).tally if moment.before.rules.betting or tally_is_covered else None
        return TableScene(
            self.felt,
            self._dealer,
            Heading(self.table.title, tally, bool(self.game.save_error), self.game.practice),
            Shoe.AS_IN_A_CASINO if self.counting.casino_pace else Shoe.AS_DEALT,
            next_bet=self._next_bet(),
            seats=self._seats(),
            side_circles=self._side_circles(),
            shows_totals=self._has_totals,
            shows_rules=not self._covers_the_rules(canvas),
            shows_empty_seats=self.company.is_allowed,
            shows_cards_left=not self.counting.is_on,
            shows_bankroll=not tally_is_covered,
            shows_rack=self._view.rules.betting,
        )

    def _next_bet(self) -> list[str]:
        if self._takes_a_bet:
            return self.betting.landed(self._view)
        return [] if self._round_is_over else chips_for(Decimal(self.game.state.bet))

    def _covers_the_rules(self, canvas: Canvas) -> bool:
        if self._asks_for_insurance or self._moment.event is Event.SHUFFLE:
            return True
        if self._before_the_shuffle and self._ready:
            return True
        return self._shows_advice and self.coaching.covers_the_rules(canvas, self._view)

    def draw(self, canvas: Canvas) -> None:
        moment = self._moment
        draw_scene(canvas, moment, self._scene(canvas), self._draw_boards)
        self.coaching.draw_coach(canvas, moment.before)
        if (swept := self._before_the_shuffle) and swept.own_hands and self._has_totals:
            loaded = part(moment.progress_of(Event.SHUFFLE), LOADED, 1)
            draw_last_round(canvas, swept, 1 if self._ready else loaded)
        if self._takes_a_bet and self._ready:
            bet_controls.draw_bet(
                canvas, self._view, self.bet, self.betting.name_of_the_bet(self._view)
            )

    def _draw_boards(self, canvas: Canvas) -> None:
        view = self._moment.before
        self.counting.draw_the_count(canvas, view)
        shuffle_is_next = view.before_cut == 0 or self.game.rules_are_due
        count_is_dead = self._round_is_over and shuffle_is_next
        self.coaching.draw_odds(canvas, view, not count_is_dead, self._ready)

    def draw_over_buttons(self, canvas: Canvas) -> None:
        moment, state = self._moment, self.game.state
        view = _as_read(moment)
        gains = self.game.snapshot.story.last_gains
        is_unseen = view.tally.hands < state.tally.hands and not _has_been_read(moment)
        if state.phase is Phase.BETWEEN_ROUNDS and is_unseen:
            gains = gains[:-1]  # it has not been shown yet
        meters = meters_of(view, state.buy_in, gains)
        places = console_layout.console_places(canvas.page)
        bets = places.all_bets if self._view.rules.betting else places.deal
        shown = () if self._shows_her_card(canvas) else meters
        draw_cover(canvas, tuple(bets), self._moves_in_sight, meters=shown)
        in_all = meters[-1:] if view.rules.betting else ()
        self._draw_cover_on_moves(canvas, tuple(map(numbers.sign_of, gains)), in_all)
        self.betting.draw_flights(canvas, self._view)  # over the rack from which they come

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        if self._asks_for_insurance:
            draw_insurance_question(canvas, self._view)
        if self._shows_advice:
            places, betting = (
                console_layout.console_places(canvas.page),
                self._view.rules.betting,
            )
            place = places.all_bets if betting else places.all_bets.union(places.bank)
            self.coaching.draw_advice(canvas, self._view, place)
            return
        message = self._message(notice, hint)
        text = message.in_a_line
        felt_is_empty = self._ready and not self._view.hands
        if not text:
            return
        if felt_is_empty and message.headline:
            swept = self._before_the_shuffle
            around_a_board = bool(swept and swept.own_hands and self._has_totals)
            rise = _CLEAR_OF_THE_SEATS if self._view.is_full and not around_a_board else 0
            draw_invitation(canvas, message, around_a_board, rise)
        elif message.is_the_coachs and self.coaching.is_in_sight and not felt_is_empty:
            draw_remark(canvas, self._view, text, line_beside_her(canvas, self._view, text))
        else:
            line = layout.message_line(canvas.page, felt_is_empty)
            if felt_is_empty and self._view.is_full:
                line.centery = layout.middle(canvas.page)[1] - _CLEAR_OF_THE_SEATS
            draw_message(canvas, line, text, message.colour)

    def _message(self, notice: str, hint: str) -> Message:
        """Return the most pressing thing to say."""
        view = self._view
        if notice:
            return Message(notice, theme.LETTERING)
        if self.game.save_error:
            return Message(
                tr(
                    "This game is not saved ({cause}). Each move tries again.",
                    cause=self.game.save_error,
                ),
                theme.BAD,
            )
        if not self._ready:
            shuffling = self._moment.event is Event.SHUFFLE
            return Message(tr("Shuffling") if shuffling else "", theme.MUTED)
        if self.wants_text and (problem := bet_problem(view, self.bet)):
            return Message(problem, theme.LETTERING)
        said = Message(hint) if hint else prompt(self.game, view, self.bet)
        if not said.in_a_line and (heard := remark_on(view, self.company.rivals)):
            said = Message(tr("{name}: “{words}”", name=heard[0].name, words=heard[1]))
        if self.counting.is_on and not (said.in_a_line or self.counting.standard):
            said = Message(tr("Working out the indices for this table…"))
        if self.coaching.remark and (
            self.settings.coach or self.counting.is_on or not said.in_a_line
        ):
            return Message(self.coaching.remark, theme.PAPER_INK, is_the_coachs=True)
        return said
