"""This module is the screen of a match, which shows your hand and then the rival's play of it."""

from decimal import Decimal
from functools import partial

from game.coach.decision import counts
from game.engine.cards import values_of
from game.engine.legality import IllegalAction, refusal
from game.engine.moves import Event, Step
from game.engine.state import Action, Deal, Phase, TableState, cleared
from game.engine.view import view_of
from game.matches import scoring
from game.matches.contests import BET, HANDS
from game.matches.live_match import LiveMatch
from game.matches.scoring import Scored, gain_of
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.pieces.chips import chips_for
from game.ui.pieces.portraits import MOOD_OF_SIGN
from game.ui.screens.base import Navigator
from game.ui.screens.play.base import PlayScreen
from game.ui.screens.play.coaching import Coaching
from game.ui.screens.play.prompts import draw_insurance_question
from game.ui.screens.play.top_buttons import hint_button, menu_button
from game.ui.services.container import Services
from game.ui.table import layout
from game.ui.table.controls import console_layout
from game.ui.table.controls.move_buttons import WAIT, covered, deal_button, insurance_buttons
from game.ui.table.controls.top_bar import Heading, bar_button
from game.ui.table.panels import rival as rival_panel
from game.ui.table.round.shoe_and_tray import Marks
from game.ui.table.scene import Shoe, TableScene, draw_scene
from game.ui.table.scenery.dealer import dealer_at
from game.ui.table.timeline import Timeline
from game.ui.toolkit.dialog import Choice
from game.ui.toolkit.panels import draw_message
from game.ui.toolkit.widgets import Button
from game.ui.wording import match_text, numbers, rules_text, speech


class MatchScreen(PlayScreen):
    def __init__(self, services: Services, go: Navigator, match: LiveMatch) -> None:
        super().__init__(services, go, view_of(match.state))
        self.match, self._contest = match, match.contest
        chart = services.charts.ready(match.contest.rules)
        assert chart, "every contest's chart is ready-made"
        self._chart = chart
        self.coaching = Coaching(services)
        self.coaching.hinted = match.is_hinted
        # Each finished round, as you played it and as the rival did.
        self._rounds: list[tuple[TableState, TableState]] = []
        self._wants_the_result = False
        self._catch_up()
        if not match.attempt.rounds:
            self._next()

    def _catch_up(self) -> None:
        match, rival = self.match, self._contest.rival
        for number in range(len(self._rounds), match.finished_rounds):
            table, moves = match.table(number), match.attempt.rounds[number]
            self._rounds.append(
                (scoring.played(table, moves), scoring.played_by(rival, table, self._chart))
            )
            work = partial(scoring.score, table, moves, rival, self._chart)
            self.services.jobs.submit("advice", work, partial(self._scored, number))

    def _scored(self, number: int, scored: Scored) -> None:
        if (
            self.services.active.match is not self.match
        ):  # it is scored again when it is next opened
            return
        key, rules = (
            f"match {self._contest.id} {self.match.attempt.seed} {number}",
            self._contest.rules,
        )
        self.services.history.use(lambda recorder: recorder.learn_from(key, rules, scored.yours))
        self.match.add_score(scored)

    def update(self) -> None:
        super().update()
        self.coaching.look_at(self._view)
        if self._wants_the_result and self.match.result:
            self.go.end_of_match()

    def spoken(self, written: list[str]) -> list[str]:
        shown, rival = self._shown, self._contest.rival.name
        lines = [self._contest.title, f"Hand {len(self.match.attempt.rounds)} of {HANDS}"]
        if line := self._rivals_line():
            lines.append(f"{rival} says: {line}")
        if not self._ready:
            return lines
        if self._moves_are_out and self._view.discards:
            lines.append(f"Cards gone: {speech.cards(sorted(self._view.discards))}")
        if self._between_hands and shown:
            theirs = shown[-1][1]
            yours, rivals = (
                numbers.signed(sum(gain_of(pair[side]) for pair in shown)) for side in (0, 1)
            )
            lines.append(
                f"{rival} {match_text.moves_made(theirs.moves)}: "
                f"{match_text.ending(theirs)}, {numbers.signed(gain_of(theirs))}"
            )
            lines += [f"In all, you {yours}, {rival} {rivals}", "Enter goes on"]
        return [*lines, *self._open_moves()]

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
    def _shown(self) -> list[tuple[TableState, TableState]]:
        """The rounds whose result the player has seen."""
        return self._rounds[: len(self.match.attempt.rounds) - (not self._between_hands)]

    def _why_not(self, action: Action) -> str:
        return "" if action in self._view.legal else refusal(self.match.state, action) or ""

    def buttons(self, page: Page) -> list[Button]:
        view, best = self._view, self.coaching.best if self._ready else None
        buttons = self._move_buttons(page, best)
        if self._moves_are_out and self._asks_for_insurance:
            buttons = insurance_buttons(page, view, self._play, best) + [
                b._replace(tab_stop=False) for b in buttons
            ]
        label = "Result" if len(self._shown) == HANDS else "Next"
        wait = "" if self._between_hands else "Finish this hand first." if self._ready else WAIT
        deal = deal_button(
            console_layout.console_places(page, view.rules).deal, label, self._next, wait, "next"
        )
        idea, hint, pause = console_layout.top_bar_boxes(page, [76, 74, 76], right=True)
        return [
            *buttons,
            covered(deal._replace(keys=(), tab_stop=False)) if wait else deal,
            menu_button(page, self.go),
            bar_button(
                "idea", idea, "Rules" if self._contest.day else "Idea", "learn", self._explain, "t"
            ),
            hint_button(self._hint, self._ready and bool(view.legal))._replace(box=hint),
            bar_button("break", pause, "Break", "pause", self.services.active.take_a_break, "b"),
        ]

    @property
    def _dealer(self) -> str:
        return dealer_at(self._contest.felt)

    def _scene(self, canvas: Canvas) -> TableScene:
        played = len(self._shown)
        marks = "".join(scored.mark for scored in self.match.scored[:played])
        is_remarking = self._shows_advice and self.coaching.covers_the_rules(canvas, self._view)
        return TableScene(
            self._contest.felt,
            self._dealer,
            Heading(self._contest.title),
            Shoe.FULL,
            rival=self._contest.rival.portrait,
            marks=Marks(marks, HANDS, played, opposite_a_rival=True),
            next_bet=[] if self._round_is_over else chips_for(Decimal(BET)),
            shows_rules=not (self._asks_for_insurance or is_remarking),
        )

    def draw(self, canvas: Canvas) -> None:
        draw_scene(canvas, self._moment, self._scene(canvas), self._draw_the_rival)

    def _draw_the_rival(self, canvas: Canvas) -> None:
        rival, shown = self._contest.rival, self._shown
        places = console_layout.console_places(canvas.page, self._contest.rules)
        if self._moves_are_out and (gone := self._view.discards):
            rival_panel.draw_cards_gone(canvas, counts(values_of(gone)))
        yours, theirs = (
            sum((gain_of(pair[side]) for pair in shown), Decimal(0)) for side in (0, 1)
        )
        mood = MOOD_OF_SIGN[numbers.sign_of(theirs - yours)]
        rival_panel.draw_rival(canvas, rival.portrait, rival.name, self._rivals_line(), mood)
        if not self._shows_advice:
            rival_panel.draw_score(canvas, places.counters, rival.name, yours, theirs)
        if self._between_hands and shown:
            _, last = shown[-1]
            rival_panel.draw_rivals_hand(canvas, places.all_moves, rival.name, last, gain_of(last))

    @property
    def _shows_advice(self) -> bool:
        """Whether the coach's card is on show, in the place of the score."""
        more_pressing = self.stack.notice or self.match.save_error
        return self._ready and bool(self.coaching.best) and not more_pressing

    def _rivals_line(self) -> str:
        lines, shown = self._contest.rival.lines, self._shown
        if not shown:
            return lines.greeting
        lead = gain_of(shown[-1][0]) - gain_of(shown[-1][1])
        return (
            ""
            if not (lead and self._between_hands)
            else lines.fell_behind
            if lead > 0
            else lines.gained
        )

    def draw_over_buttons(self, canvas: Canvas) -> None:
        if not self._between_hands:  # the rival's hand has its place
            self._draw_cover_on_moves(canvas)

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        error = (
            self.match.save_error
            and f"This match is not saved ({self.match.save_error}). Each move tries again."
        )
        if self._asks_for_insurance:
            draw_insurance_question(canvas, self._view)
        if self._shows_advice:
            places = console_layout.console_places(canvas.page, self._view.rules)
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
        """Return a word on a finished hand: a mistake or bad luck, and why the dealers' cards differ."""
        shown, name = self._shown, self._contest.rival.name
        if not self._between_hands or len(self.match.scored) < len(shown) or not shown:
            return ""
        scored, (yours, theirs) = self.match.scored[len(shown) - 1], shown[-1]
        said = [self.coaching.remark]
        if mistake := next((move for move in scored.yours.moves if move.mistake), None):
            said = [f"A slip: {mistake.best} was best. {mistake.reason}"]
        elif scored.mark == scoring.CLEAN and gain_of(yours) < 0:
            said = ["The right play, and bad luck. It counts for your medal."]
        if yours.dealer != theirs.dealer and len(theirs.dealer) > 2:
            said.append(f"{name} drew differently, so the dealer did too.")
        return " ".join(said).strip()

    def _explain(self) -> None:
        contest = self._contest
        text = rules_text.in_words(contest.rules) if contest.day else contest.idea
        self.ask(contest.title, text, Choice("Back to the match", ("escape", "enter", "t")))

    def _prompt(self) -> str:
        if self._shown:
            return ""
        return (
            f"{self._contest.rival.name} gets the very same cards. A "
            "hint helps, but that hand will not count for the medal."
        )
