"""This module is the screen of a match, which shows your hand and then the rival's play of it."""

from decimal import Decimal
from functools import partial

from pygame import FRect

from game import language
from game.coach.decision import counts
from game.coach.plain_reasons import better_move
from game.engine.cards import values_of
from game.engine.legality import IllegalAction, refusal
from game.engine.moves import Event, Step
from game.engine.state import Action, Deal, Phase, cleared
from game.engine.view import view_of
from game.language import tr
from game.matches import banter, scoring
from game.matches.contests import BET, HANDS
from game.matches.live_match import LiveMatch
from game.matches.scoring import Scored
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.pieces.chips import chips_for
from game.ui.pieces.portraits import MOOD_OF_SIGN
from game.ui.screens import match_text
from game.ui.screens.base import Navigator
from game.ui.screens.play.base import Command, PlayScreen
from game.ui.screens.play.coaching import Coaching
from game.ui.screens.play.prompts import draw_insurance_question
from game.ui.screens.play.top_buttons import break_button, hint_button, menu_button
from game.ui.services.container import Services
from game.ui.table import layout
from game.ui.table.controls import console_layout
from game.ui.table.controls.move_buttons import (
    WAIT,
    covered_if_dimmed,
    deal_button,
    insurance_buttons,
)
from game.ui.table.controls.top_bar import Heading
from game.ui.table.panels import rival as rival_panel
from game.ui.table.panels.scoreboard import Score, draw_scoreboard
from game.ui.table.scene import Shoe, TableScene, draw_scene
from game.ui.table.scenery.dealer import dealer_at
from game.ui.table.timeline import Timeline
from game.ui.toolkit.dialog import Choice
from game.ui.toolkit.panels import draw_message
from game.ui.toolkit.widgets import Button
from game.ui.wording import numbers, rules_text, speech
from game.ui.wording.rule_notes import rule_note


class MatchScreen(PlayScreen):
    def __init__(self, services: Services, go: Navigator, match: LiveMatch) -> None:
        super().__init__(services, go, view_of(match.state))
        self.match, self._contest = match, match.contest
        chart = services.charts.ready(match.contest.rules)
        assert chart, "every contest's chart is ready-made"
        self._chart = chart
        self.coaching = Coaching(services)
        self.coaching.hinted = match.is_hinted
        self._sent_for_scoring = 0
        self._scored_in = language.current()
        self._wants_the_result = False
        self._catch_up()
        if not match.attempt.rounds:
            self._next()

    def _catch_up(self) -> None:
        match, rival = self.match, self._contest.rival
        for number in range(self._sent_for_scoring, match.finished_rounds):
            table, moves = match.table(number), match.attempt.rounds[number]
            self._sent_for_scoring += 1
            work = partial(scoring.score, table, moves, rival, self._chart)
            self.services.jobs.submit("advice", work, partial(self._scored, number))

    def _scored(self, number: int, scored: Scored) -> None:
        if self.services.active.match is not self.match:
            return  # it is scored again when it is next opened
        key, rules = (
            f"match {self._contest.id} {self.match.attempt.seed} {number}",
            self._contest.rules,
        )
        self.services.history.use(lambda recorder: recorder.learn_from(key, rules, scored.yours))
        self.match.add_score(scored)
        self._scored_in = language.current()

    def update(self) -> None:
        super().update()
        self.coaching.look_at(self._view)
        if self._wants_the_result and self.match.result:
            self.go.end_of_match()

    def spoken(self, written: list[str]) -> list[str]:
        shown, rival = self._shown, self._contest.rival.name
        lines = [self._contest.title, self._hand_title]
        if line := self._rivals_line():
            lines.append(tr("{name} says: {line}", name=rival, line=line))
        if not self._ready:
            return lines
        if self._moves_are_out and self._view.discards:
            lines.append(tr("Cards gone: {cards}", cards=speech.cards(sorted(self._view.discards))))
        if last := self._just_played:
            yours, theirs = (marks.count(scoring.CLEAN) for marks in scoring.marks_of(shown))
            move = match_text.telling_move(rival, last.rivals)
            lines.append(f"{move}. {match_text.MARKS_IN_WORDS[last.rivals_mark]}")
            lines += [
                tr(
                    "Hands played right: you {yours}, {rival} {theirs}",
                    yours=yours,
                    rival=rival,
                    theirs=theirs,
                ),
                tr("Enter goes on"),
            ]
        return [*lines, *self._open_moves()]

    @property
    def _hand_title(self) -> str:
        return tr("Hand {number} of {total}", number=len(self.match.attempt.rounds), total=HANDS)

    def commands(self) -> list[Command]:
        label = tr("Today's rules") if self._contest.day else tr("This room's idea")
        return [Command("idea", label, "bulb", "t", self._explain)]

    def _animate(self, steps: list[Step]) -> None:
        self.stack.notice = ""
        self.timeline = Timeline(self._view, steps, self.stack.now, self.settings.speed)
        self._catch_up()

    def _play(self, move: Action) -> None:
        view = self._view
        try:
            self._animate(self.match.play(move))
        except IllegalAction as error:
            self.stack.say(str(error))
        else:
            self.coaching.note(view, move)

    def _next(self) -> None:
        if self.match.finished_rounds == HANDS:
            self._wants_the_result = True
            return
        sweep = [Step(Event.SWEEP, cleared(self.match.state))] if self._view.hands else []
        self.coaching.note(self._view, Deal(BET))
        self._animate(sweep + self.match.deal())

    def _hint(self) -> None:
        self.match.take_a_hint()
        self.coaching.hinted = True

    @property
    def _between_hands(self) -> bool:
        return self._ready and self._view.phase is Phase.BETWEEN_ROUNDS

    @property
    def _shown(self) -> list[Scored]:
        """The rounds that have been scored, and whose result the player has seen."""
        return self.match.scored[: len(self.match.attempt.rounds) - (not self._between_hands)]

    @property
    def _just_played(self) -> Scored | None:
        """The round that lies finished on the table, once it has been scored."""
        shown = self._shown
        return shown[-1] if shown and len(shown) == len(self.match.attempt.rounds) else None

    def _why_not(self, action: Action) -> str:
        return "" if action in self._view.legal else refusal(self.match.state, action) or ""

    def buttons(self, page: Page) -> list[Button]:
        view, best = self._view, self.coaching.best if self._ready else None
        buttons = self._move_buttons(page, best)
        if self._moves_are_out and self._asks_for_insurance:
            buttons = insurance_buttons(page, view, self._play, best) + [
                b._replace(tab_stop=False) for b in buttons
            ]
        label = tr("Result") if self.match.finished_rounds == HANDS else tr("Next")
        wait = (
            ""
            if self._between_hands
            else tr("Finish this hand first.")
            if self._ready
            else tr(WAIT)
        )
        deal = deal_button(console_layout.console_places(page).deal, label, self._next, wait)
        return [
            *buttons,
            covered_if_dimmed(deal),
            menu_button(page, self.go),
            hint_button(page, self._hint, self._ready and bool(view.legal)),
            break_button(page, self),
        ]

    @property
    def felt(self) -> str:
        return self._contest.felt

    @property
    def _dealer(self) -> str:
        return dealer_at(self.felt)

    def _scene(self, canvas: Canvas) -> TableScene:
        is_remarking = self._shows_advice and self.coaching.covers_the_rules(canvas, self._view)
        return TableScene(
            self.felt,
            self._dealer,
            Heading(self._contest.title, is_practice=self.match.is_practice),
            Shoe.FULL,
            rival=self._contest.rival.portrait,
            next_bet=[] if self._round_is_over else chips_for(Decimal(BET)),
            shows_rules=not (self._asks_for_insurance or is_remarking),
        )

    def draw(self, canvas: Canvas) -> None:
        draw_scene(canvas, self._moment, self._scene(canvas), self._draw_the_rival)

    def _draw_the_rival(self, canvas: Canvas) -> None:
        rival, places = self._contest.rival, console_layout.console_places(canvas.page)
        yours, theirs = (
            Score(name, marks.count(scoring.CLEAN), marks)
            for name, marks in zip(
                (tr("You"), rival.name), scoring.marks_of(self._shown), strict=True
            )
        )
        mood = MOOD_OF_SIGN[numbers.sign_of(theirs.right - yours.right)]
        rival_panel.draw_rival(canvas, rival.portrait, rival.name, self._rivals_line(), mood)
        if not self._asks_for_insurance:  # the dealer's question has its place
            draw_scoreboard(canvas, (yours, theirs), HANDS)
        if not self._shows_advice:
            self._draw_counters(canvas, places.counters)
        if last := self._just_played:
            move = match_text.telling_move(rival.name, last.rivals)
            mark = last.rivals_mark
            judged = match_text.MARKS_IN_WORDS[mark]
            rival_panel.draw_rivals_move(canvas, tuple(places.all_moves), move, mark, judged)

    def _draw_counters(self, canvas: Canvas, box: FRect) -> None:
        if self._moves_are_out and (gone := self._view.discards):
            rival_panel.draw_cards_gone(canvas, box, counts(values_of(gone)))
            return
        luck = match_text.luck(self._contest.rival.name, *scoring.gains_of(self._shown))
        rival_panel.draw_luck(canvas, tuple(box), self._hand_title, luck)

    @property
    def _shows_advice(self) -> bool:
        """Whether the coach's card is on show, over the left of the console."""
        more_pressing = self.stack.notice or self.match.save_error
        return self._ready and bool(self.coaching.best) and not more_pressing

    def _rivals_line(self) -> str:
        is_first_hand = len(self.match.attempt.rounds) == 1 and not self._between_hands
        if not (is_first_hand or self._just_played):
            return ""
        return banter.line_after(self._contest.rival, self.match.attempt.seed, self._shown)

    def draw_over_buttons(self, canvas: Canvas) -> None:
        if not self._just_played:  # the rival's move has its place
            self._draw_cover_on_moves(canvas)

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        error = self.match.save_error and tr(
            "This match is not saved ({cause}). Each move tries again.", cause=self.match.save_error
        )
        if self._asks_for_insurance:
            draw_insurance_question(canvas, self._view)
        if self._shows_advice:
            places = console_layout.console_places(canvas.page)
            self.coaching.draw_coach(canvas, self._view)
            self.coaching.draw_advice(canvas, self._view, places.counters.union(places.deal))
            return
        text, colour = notice or error, theme.LETTERING
        if not text and self._ready:
            text, colour = self._on_the_hand() or self.coaching.remark, theme.PAPER_INK
            if not text:
                text, colour = hint or self._prompt(), theme.IVORY
        if text:
            draw_message(canvas, layout.message_line(canvas.page), text, colour)

    def _on_the_hand(self) -> str:
        """Return a word on a finished hand: a mistake, bad luck or an unusual rule."""
        if not (scored := self._just_played):
            return ""
        if mistake := next((move for move in scored.yours.moves if move.mistake), None):
            reason = mistake.reason if self._scored_in is language.current() else ""
            return better_move(mistake.best, reason).strip()
        said = [self.coaching.remark]
        if scored.mark == scoring.CLEAN and scored.yours.gain < 0:
            said = [tr("You played it right, and it counts. The loss was bad luck.")]
        elif scored.mark == scoring.CLEAN and not self.coaching.remark:
            said = [tr("You played it right.")]  # or else the only verdict in words is the rival's
        return " ".join([*said, rule_note(self._view)]).strip()

    def _explain(self) -> None:
        contest = self._contest
        text = rules_text.in_words(contest.rules) if contest.day else contest.idea
        self.ask(contest.title, text, Choice(tr("Back to the match"), ("escape", "enter", "t")))

    def _prompt(self) -> str:
        if len(self.match.attempt.rounds) > 1 or self._between_hands:
            return ""
        return tr(
            "{name} gets the very same cards. To win, get at least as many hands "
            "right. A hand with a hint does not count.",
            name=self._contest.rival.name,
        )
