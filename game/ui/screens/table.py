"""The table: it plays the player's moves, and shows their steps in time."""

from functools import partial

from game.coach.decision import Decision
from game.coach.verdict import cell_at, explain, judge
from game.engine import insurance
from game.engine.cards import DECK
from game.engine.legality import IllegalAction, bet_advice, refusal
from game.engine.moves import Event, Step
from game.engine.rules import Rules
from game.engine.state import Action, Deal, Move, Phase, TableState, is_broke, is_over
from game.engine.view import View
from game.play.live_game import LiveGame
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator, Screen
from game.ui.services.adviser import Adviser
from game.ui.services.bundle import Services
from game.ui.table_view import coach_panels, counters, layout, move_buttons
from game.ui.table_view.bet_entry import BetEntry, BettingControls, betting_buttons, draw_bet
from game.ui.table_view.cards import card_image
from game.ui.table_view.felt import draw_felt
from game.ui.table_view.round import chips_shown, draw_play
from game.ui.table_view.shoe import draw_piles, draw_shuffle
from game.ui.table_view.sounds import sound_of
from game.ui.table_view.timeline import Timeline
from game.ui.table_view.top_bar import draw_bar
from game.ui.toolkit.widgets import Button, draw_message
from game.ui.wording import numbers, play_text

_ACTION_OF_KEY = {key: action for action, key in play_text.ACTION_KEYS.items()}
_GAME_KEYS = ("enter", "space", "l", *_ACTION_OF_KEY)
_WAIT = "Wait for the cards."
_RESULT_HELD = 1600  # milliseconds between the last chip going and the summary
_MID_WORD = 800


class TableScreen(Screen):
    def __init__(self, services: Services, go: Navigator, game: LiveGame) -> None:
        super().__init__(services, go)
        self.game = game
        self.table = services.tables.get(game.table)
        self.timeline = Timeline(game.state, now=self.stack.now)
        self.bet = BetEntry()
        self.adviser = Adviser(self.services.jobs, self.services.charts)
        self._result_is_fresh = False  # new rules must not sweep it away unseen
        self._in_a_word_at: float | None = None
        self._prepared: tuple[object, int] = (None, 0)

    @property
    def _view(self) -> View:
        return self.timeline.final

    @property
    def _ready(self) -> bool:
        return self.timeline.ready(self.stack.now)

    @property
    def _betting_shown(self) -> bool:
        moment = self.timeline.moment(self.stack.now)
        paying = moment.event is Event.SETTLE or any(hand.outcome for hand in moment.after.hands)
        return paying or moment.after.phase is Phase.BETWEEN_ROUNDS

    @property
    def _advising(self) -> bool:
        return self.settings.coach and not self.settings.quiet_coach

    @property
    def moving(self) -> bool:
        return self.timeline.moving(self.stack.now)

    @property
    def wants_text(self) -> bool:
        return self._view.rules.betting and self._view.phase is Phase.BETWEEN_ROUNDS

    def charts_wanted(self) -> list[Rules]:
        return [self._view.rules] if self.settings.coach else []

    def update(self) -> None:
        for moment in self.timeline.begun(self.stack.now):
            self.services.audio.play(sound_of(moment))
        if self.game.rules_are_due:
            if not self._result_is_fresh:
                self._adopt_rules()
        elif is_over(self.game.state) and self.stack.now >= self.timeline.ready_at + _RESULT_HELD:
            self._leave()
        if not self._advising or not self._view.legal:
            self.adviser.ask(None)
        elif not self.adviser.decision:
            self.adviser.ask(Decision.at(self._view))

    def prepare(self, canvas: Canvas) -> None:
        look = (canvas.size, canvas.inks)
        done = self._prepared[1] if self._prepared[0] == look else 0
        if done <= len(DECK):
            card_image(canvas, (None, *DECK)[done], layout.CARD_HEIGHT)
            self._prepared = (look, done + 1)

    def covered(self) -> None:
        self._result_is_fresh = False
        self.timeline.finish(self.stack.now)

    def clicked_nothing(self) -> None:
        self.timeline.finish(self.stack.now)

    def key(self, name: str) -> bool:
        if self._is_part_of_the_bet(name):
            self.typed(" " if name == "space" else name)
            return True
        self._in_a_word_at = None
        if name in _GAME_KEYS and not self._ready:
            self.timeline.finish(self.stack.now)
        elif name in _ACTION_OF_KEY:
            self._play(_ACTION_OF_KEY[name])
        elif name == "l" and self._view.phase is not Phase.BETWEEN_ROUNDS:
            self.stack.say("You can leave between rounds. Break saves the game and exits now.")
        elif name == "backspace" and self.wants_text:
            self._before_betting()
            self.bet.backspace(self._view)
        else:
            return False
        return True

    def _is_part_of_the_bet(self, key: str) -> bool:
        """Dropped or obeyed, such a key would turn "1s0", "1 000" or "5m" into another bet."""
        if not self.bet.typing:
            return False
        began = self._in_a_word_at
        in_a_word = began is not None and self.stack.now - began < _MID_WORD  # the b of "abc"
        return key in ("space", "m", *_ACTION_OF_KEY) or (
            in_a_word and len(key) == 1 and key.isalpha()
        )

    def typed(self, text: str) -> None:
        self._before_betting()
        self._in_a_word_at = None if text.isdecimal() else self.stack.now
        self.bet.type(self._view, text)

    def pressed_dimmed(self, button: Button) -> bool:
        if button.why_not == _WAIT:
            self.timeline.finish(self.stack.now)
        return button.why_not == _WAIT

    def _before_betting(self) -> None:
        self.stack.notice = ""
        if self.game.rules_are_due:
            self._adopt_rules()
        self.timeline.finish(self.stack.now)

    def _adopt_rules(self) -> None:
        self._animate(self.game.state, self.game.adopt_rules())
        self.stack.say("The new house rules apply, with a fresh shoe.")

    def _animate(self, before: TableState, steps: list[Step]) -> None:
        self.timeline = Timeline(before, steps, self.stack.now, self.settings.speed)
        self.bet = BetEntry()

    def _play(self, move: Move) -> None:
        before, view = self.game.state, self._view
        try:
            steps = self.game.play(move)
        except IllegalAction as error:
            self.stack.say(str(error))
            return
        self.stack.notice = ""
        if self.game.record_error:
            self.stack.say(f"Hands are not reaching your record: {self.game.record_error}.")
        self._animate(before, steps)
        self._result_is_fresh = True
        self.adviser.moved()
        if self.settings.coach and isinstance(move, Action):
            self.adviser.review(Decision.at(view), move, view.bet or 1)
        if self._view.phase is Phase.BETWEEN_ROUNDS and not self.game.practice:
            self.services.history.catch_up()

    def _deal(self) -> None:
        deal = Deal(self.bet.amount(self._view) if self._view.rules.betting else None)
        if self.game.rules_are_due:
            self._adopt_rules()
            if refusal(self.game.state, deal):
                return
        if deal.bet == 0 or is_over(self.game.state):
            self._leave()
        else:
            self.bet.refuse()
            self._play(deal)

    def _leave(self) -> None:
        if self.bet.amount(self._view) == 0:
            self.bet = BetEntry()
        self.go.open("summary")

    def _add_chip(self, value: int) -> None:
        self._before_betting()
        self.bet.add_chip(self._view, value)
        self.services.audio.play("chip")

    def _clear_bet(self) -> None:
        self._before_betting()
        self.bet.clear()

    def _open_chart(self) -> None:

        cell = cell_at(Decision.at(self._view)) if self._view.phase is Phase.PLAYING else None
        self.go.chart(self.table._replace(rules=self._view.rules), cell)

    def buttons(self, page: Page) -> list[Button]:
        (menu,), (chart, coach, pause) = (
            layout.bar(page, [82]),
            layout.bar(page, [74, 78, 74], right=True),
        )
        bar = [
            Button("menu", menu, "Menu", partial(self.go.open, "menu"), ("escape",), "quiet"),
            Button("chart", chart, "Chart", self._open_chart, ("t",), "quiet"),
            Button(
                "coach",
                coach,
                "Coach",
                partial(self.services.preferences.toggle, "coach"),
                ("c",),
                "chosen" if self.settings.coach else "quiet",
            ),
            Button("break", pause, "Break", self.services.seat.take_a_break, ("b",), "quiet"),
        ]
        if self._betting_shown:
            controls = BettingControls(self._add_chip, self._clear_bet, self._deal, self._leave)
            return (
                betting_buttons(page, self._view, self.bet, controls, "" if self._ready else _WAIT)
                + bar
            )
        premium = (
            insurance.premium(self._view.bet)
            if self._ready and self._view.phase is Phase.INSURANCE
            else None
        )
        return (
            move_buttons.move_buttons(page, self._view.rules, premium, self._play, self._why_not)
            + bar
        )

    def _why_not(self, action: Action) -> str:
        return (refusal(self.game.state, action) or "") if self._ready else _WAIT

    def draw(self, canvas: Canvas) -> None:
        moment = self.timeline.moment(self.stack.now)
        shown, rules = moment.before, moment.before.rules
        draw_felt(canvas, self.table.felt, rules)
        draw_bar(
            canvas, self.table.title, shown.tally, bool(self.game.save_error), self.game.practice
        )
        draw_piles(canvas, moment)
        if rules.betting:
            counters.draw_chips(canvas, min(shown.chips, moment.after.chips), chips_shown(moment))
        else:
            x, y = layout.bank(canvas.page)
            counters.draw_tally_counters(canvas, shown.tally, (x + 50, y - 2), 62, 26)
        betting = self._betting_shown and self._view.rules.betting
        if betting:
            draw_bet(canvas, self._view, self.bet)
        if self._advising:
            self._draw_coach(canvas, shown)
        offered = betting and self._ready and self.bet.valid(self._view)
        draw_play(canvas, moment, (self.bet.amount(self._view) or 0) if offered else 0)
        if moment.event is Event.SHUFFLE:
            draw_shuffle(canvas, moment)

    def _draw_coach(self, canvas: Canvas, view: View) -> None:
        if view.rules.penetration:
            coach_panels.draw_count(canvas, view)
        decision, odds = self.adviser.decision, self.adviser.odds
        if decision and odds and self._ready:
            chart, tip = self.services.charts.ready(decision.rules), ""
            if chart:
                usual = chart.move(cell_at(decision), decision.legal)
                if judge(decision, odds, chart, usual).tip:
                    tip = f"Tip: the chart says {usual}"
            coach_panels.draw_values(canvas, decision.rules, odds.values, view.bet or 1, tip)
            if odds.dealer:
                coach_panels.draw_dealer_totals(canvas, odds.dealer)

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        text, colour = self._message("" if hint == _WAIT else hint)
        if text:
            draw_message(canvas, layout.message_line(canvas.page), text, colour)

    def _message(self, hint: str) -> tuple[str, str]:
        """The most pressing thing to say. A resting pointer's hint must not hide the coach."""
        view, adviser = self._view, self.adviser
        if self.stack.notice:
            return self.stack.notice, theme.LETTERING
        if self.game.save_error:
            return (
                f"This game is not saved ({self.game.save_error}). Each move tries again.",
                theme.BAD,
            )
        if not self._ready:
            shuffling = self.timeline.moment(self.stack.now).event is Event.SHUFFLE
            return "Shuffling" if shuffling else "", theme.MUTED
        if self._advising and adviser.decision and adviser.odds:
            return explain(adviser.decision, adviser.odds, view.bet or 1), theme.IVORY
        if self.wants_text and not self.bet.untouched and not self.bet.valid(view):
            leaving = self.bet.amount(view) == 0
            return "A bet of 0 leaves the table." if leaving else bet_advice(
                view.rules, view.chips
            ), theme.LETTERING
        if adviser.remark and self.settings.coach:
            return adviser.remark, theme.COOL
        return hint or self._prompt(), theme.IVORY

    def _prompt(self) -> str:
        view = self._view
        if view.phase is Phase.INSURANCE:
            return "Insurance? It pays 2 to 1 if the dealer has blackjack."
        if view.insurance_net:
            outcome = "wins" if view.insurance_net > 0 else "loses"
            return f"Insurance {outcome}, {numbers.signed(view.insurance_net)}"
        if self.game.next_rules and not self.game.can_pay_next_rules:
            least = self.game.next_rules.min_bet
            return f"The new house rules wait until you can bet {least:,}, or start anew."
        if self.game.next_rules:
            return "The new house rules start with the next deal."
        if is_over(self.game.state):
            return (
                "You are out of chips."
                if is_broke(self.game.state)
                else "You have broken the bank."
            )
        if self.wants_text and not (view.hands and self.bet.valid(view)):
            return f"{bet_advice(view.rules, view.chips)} Type it or click the chips, then deal."
        return ""
