"""The table: it plays the player's moves, and shows their steps in time."""

from decimal import Decimal
from functools import partial

from game.coach.decision import Decision
from game.coach.verdict import cell_at, explain, judge
from game.engine.cards import DECK
from game.engine.legality import IllegalAction, bet_advice, refusal
from game.engine.moves import Event, Step
from game.engine.rules import Rules
from game.engine.state import Action, Deal, Move, Phase, TableState, is_broke
from game.engine.view import View
from game.play.live_game import LiveGame
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens import open_scene
from game.ui.screens.summary import Summary
from game.ui.services.adviser import Adviser
from game.ui.services.audio import sound_of
from game.ui.shell import Shell
from game.ui.table_view import coach_panels, layout, move_buttons
from game.ui.table_view.bet_entry import BetEntry, BettingControls, betting_buttons, draw_bet
from game.ui.table_view.cards import card_image
from game.ui.table_view.felt import draw_felt
from game.ui.table_view.round import chips_shown, draw_play
from game.ui.table_view.shoe import draw_piles, draw_shuffle
from game.ui.table_view.timeline import Timeline
from game.ui.table_view.top_bar import draw_bar
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, draw_message
from game.ui.wording import rules_text

_ACTION_OF_KEY = {key: action for action, key in rules_text.ACTION_KEYS.items()}
_GAME_KEYS = ("enter", "space", "l", *_ACTION_OF_KEY)
_WAIT = "Wait for the cards."
_RESULT_HELD = 1600  # milliseconds between the last chip going and the summary
_MID_WORD = 800


class Table(Scene):
    def __init__(self, shell: Shell, sitting: LiveGame) -> None:
        super().__init__(shell)
        self.sitting = sitting
        self.timeline = Timeline(sitting.state, now=shell.now)
        self.bet = BetEntry()
        self.adviser = Adviser(shell.jobs, shell.desk)
        self._result_is_fresh = False  # new rules must not sweep it away unseen
        self._letter_typed_at: float | None = None
        self._prepared: tuple[object, int] = (None, 0)

    @property
    def _view(self) -> View:
        return self.timeline.final

    @property
    def _ready(self) -> bool:
        return self.timeline.ready(self.shell.now)

    @property
    def _betting_shown(self) -> bool:
        moment = self.timeline.moment(self.shell.now)
        paying = moment.event is Event.SETTLE or any(hand.outcome for hand in moment.after.hands)
        return paying or moment.after.phase is Phase.BETWEEN_ROUNDS

    @property
    def _advising(self) -> bool:
        return self.shell.settings.coach and not self.shell.settings.quiet_coach

    @property
    def moving(self) -> bool:
        return self.timeline.moving(self.shell.now)

    @property
    def wants_text(self) -> bool:
        return self._view.rules.betting and self._view.phase is Phase.BETWEEN_ROUNDS

    def charts_wanted(self) -> list[Rules]:
        return [self._view.rules] if self.shell.settings.coach else []

    def update(self) -> None:
        for moment in self.timeline.begun(self.shell.now):
            self.shell.audio.play(sound_of(moment))
        if self.sitting.rules_are_due:
            if not self._result_is_fresh:
                self._adopt_rules()
        elif (
            is_broke(self.sitting.state) and self.shell.now >= self.timeline.ready_at + _RESULT_HELD
        ):
            self._leave()
        if not self._advising or not self._view.legal:
            self.adviser.ask(None)
        elif not self.adviser.decision:
            self.adviser.ask(Decision.at(self._view))

    def prepare(self, canvas: Canvas) -> None:
        look = (canvas.size, canvas.four_colour)
        done = self._prepared[1] if self._prepared[0] == look else 0
        if done <= len(DECK):
            card_image(canvas, (None, *DECK)[done], layout.CARD_HEIGHT)
            self._prepared = (look, done + 1)

    def covered(self) -> None:
        self._result_is_fresh = False
        self.timeline.finish(self.shell.now)

    def clicked_nothing(self) -> None:
        self.timeline.finish(self.shell.now)

    def key(self, name: str) -> bool:
        typed_at = self._letter_typed_at
        if (
            typed_at is not None
            and self.shell.now - typed_at < _MID_WORD
            and name.isalpha()
            and len(name) == 1
        ):
            self.typed(name)  # the b of "abc" is no Break
            return True
        self._letter_typed_at = None
        if name in _GAME_KEYS and not self._ready:
            self.timeline.finish(self.shell.now)
        elif name in _ACTION_OF_KEY and self.wants_text and not self.bet.untouched:
            self.typed(name)  # dropped, it would turn "1s0" into a bet of 10
            self._letter_typed_at = None
        elif name in _ACTION_OF_KEY:
            self._play(_ACTION_OF_KEY[name])
        elif name == "l" and self._view.phase is not Phase.BETWEEN_ROUNDS:
            self.shell.say("You can leave between rounds. Break saves the game and exits now.")
        elif name == "backspace" and self.wants_text:
            self._before_betting()
            self.bet.backspace(self._view)
        else:
            return False
        return True

    def typed(self, text: str) -> None:
        self._before_betting()
        self._letter_typed_at = self.shell.now if text.isalpha() else None
        self.bet.type(self._view, text)

    def activate(self, button: Button) -> None:
        if button.why_not == _WAIT:
            self.timeline.finish(self.shell.now)
        else:
            super().activate(button)

    def _before_betting(self) -> None:
        self.shell.notice = ""
        if self.sitting.rules_are_due:
            self._adopt_rules()
        self.timeline.finish(self.shell.now)

    def _adopt_rules(self) -> None:
        self._animate(self.sitting.state, self.sitting.adopt_rules())
        self.shell.say("The new house rules apply, with a fresh shoe.")

    def _animate(self, before: TableState, steps: list[Step]) -> None:
        self.timeline = Timeline(before, steps, self.shell.now, self.shell.settings.speed)
        self.bet = BetEntry()

    def _play(self, move: Move) -> None:
        before, view = self.sitting.state, self._view
        try:
            steps = self.sitting.play(move)
        except IllegalAction as error:
            self.shell.say(str(error))
            return
        self.shell.notice = ""
        if self.sitting.record_error:
            self.shell.say(f"Hands are not reaching your record: {self.sitting.record_error}.")
        self._animate(before, steps)
        self._result_is_fresh = True
        self.adviser.moved()
        if self.shell.settings.coach and isinstance(move, Action):
            self.adviser.review(Decision.at(view), move, view.bet or 1)
        if self._view.phase is Phase.BETWEEN_ROUNDS and not self.sitting.practice:
            self.shell.desk.history(lambda recorder: recorder.catch_up(with_saves=False))

    def _deal(self) -> None:
        deal = Deal(self.bet.amount(self._view) if self._view.rules.betting else None)
        if self.sitting.rules_are_due:
            self._adopt_rules()
            if refusal(self.sitting.state, deal):
                return
        if deal.bet == 0 or is_broke(self.sitting.state):
            self._leave()
        else:
            self.bet.refuse()
            self._play(deal)

    def _leave(self) -> None:
        if self.bet.amount(self._view) == 0:
            self.bet = BetEntry()
        self.shell.push(Summary(self.shell, self.sitting))

    def _add_chip(self, value: int) -> None:
        self._before_betting()
        self.bet.add_chip(self._view, value)
        self.shell.audio.play("chip")

    def _clear_bet(self) -> None:
        self._before_betting()
        self.bet.clear()

    def _open_chart(self) -> None:
        from game.ui.screens.chart import ChartScene

        cell = cell_at(Decision.at(self._view)) if self._view.phase is Phase.PLAYING else None
        self.shell.push(ChartScene(self.shell, self.sitting.table, self._view.rules, cell))

    def buttons(self, page: Page) -> list[Button]:
        shell = self.shell
        (menu,), (chart, coach, pause) = (
            layout.bar(page, [82]),
            layout.bar(page, [74, 78, 74], right=True),
        )
        bar = [
            Button("menu", menu, "Menu", partial(open_scene, shell, "menu"), ("escape",), "quiet"),
            Button("chart", chart, "Chart", self._open_chart, ("t",), "quiet"),
            Button(
                "coach",
                coach,
                "Coach",
                shell.toggle_coach,
                ("c",),
                "chosen" if shell.settings.coach else "quiet",
            ),
            Button("break", pause, "Break", shell.exit, ("b",), "quiet"),
        ]
        if self._betting_shown:
            controls = BettingControls(self._add_chip, self._clear_bet, self._deal, self._leave)
            return (
                betting_buttons(page, self._view, self.bet, controls, _WAIT * (not self._ready))
                + bar
            )
        premium = (
            Decimal(self._view.bet) / 2
            if self._ready and self._view.phase is Phase.INSURANCE
            else None
        )
        return (
            move_buttons.move_buttons(page, self._view.rules, premium, self._play, self._why_not)
            + bar
        )

    def _why_not(self, action: Action) -> str:
        return (refusal(self.sitting.state, action) or "") if self._ready else _WAIT

    def draw(self, canvas: Canvas) -> None:
        moment = self.timeline.moment(self.shell.now)
        shown, rules = moment.before, moment.before.rules
        draw_felt(canvas, self.sitting.table, rules)
        draw_bar(canvas, self.sitting, shown.tally)
        draw_piles(canvas, moment)
        if rules.betting:
            move_buttons.draw_chips(
                canvas, min(shown.chips, moment.after.chips), chips_shown(moment)
            )
        else:
            x, y = layout.bank(canvas.page)
            move_buttons.draw_tally_counters(canvas, shown.tally, (x + 50, y - 2), 62, 26)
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
            chart, tip = self.shell.desk.chart(decision.rules), ""
            if chart:
                usual = chart.move(cell_at(decision), decision.legal)
                tip = f"Tip: the chart says {usual}" * judge(decision, odds, chart, usual).tip
            coach_panels.draw_values(canvas, decision.rules, odds.values, view.bet or 1, tip)
            if odds.dealer:
                coach_panels.draw_dealer_totals(canvas, odds.dealer)

    def draw_message(self, canvas: Canvas, hint: str) -> None:
        text, colour = self._message("" if hint == _WAIT else hint)
        if text:
            draw_message(canvas, layout.message_line(canvas.page), text, colour)

    def _message(self, hint: str) -> tuple[str, str]:
        """The most pressing thing to say. A resting pointer's hint must not hide the coach."""
        view, adviser = self._view, self.adviser
        if self.shell.notice:
            return self.shell.notice, theme.LETTERING
        if self.sitting.save_error:
            return (
                f"This game is not saved ({self.sitting.save_error}). Each move tries again.",
                theme.BAD,
            )
        if not self._ready:
            return "Shuffling" * (
                self.timeline.moment(self.shell.now).event is Event.SHUFFLE
            ), theme.MUTED
        if self._advising and adviser.decision and adviser.odds:
            return explain(adviser.decision, adviser.odds, view.bet or 1), theme.IVORY
        if self.wants_text and not self.bet.untouched and not self.bet.valid(view):
            leaving = self.bet.amount(view) == 0
            return "A bet of 0 leaves the table." if leaving else bet_advice(
                view.rules, view.chips
            ), theme.LETTERING
        if adviser.remark and self.shell.settings.coach:
            return adviser.remark, theme.COOL
        return hint or self._prompt(), theme.IVORY

    def _prompt(self) -> str:
        view = self._view
        if view.phase is Phase.INSURANCE:
            return "Insurance? It pays 2 to 1 if the dealer has blackjack."
        if view.insurance_net:
            outcome = "wins" if view.insurance_net > 0 else "loses"
            return f"Insurance {outcome}, {rules_text.signed(view.insurance_net)}"
        if self.sitting.next_rules and not self.sitting.can_pay_next_rules:
            least = self.sitting.next_rules.min_bet
            return f"The new house rules wait until you can bet {least:,}, or start anew."
        if self.sitting.next_rules:
            return "The new house rules start with the next deal."
        if is_broke(self.sitting.state):
            return "You are out of chips."
        if self.wants_text and not (view.hands and self.bet.valid(view)):
            return f"{bet_advice(view.rules, view.chips)} Type it or click the chips, then deal."
        return ""
