"""This module replays a recorded round step by step, with the coach's view of each move."""

from functools import cached_property, partial

from pygame import FRect

from game import language
from game.coach.counting.systems import SYSTEMS
from game.coach.decision import TIE, Decision
from game.coach.plain_reasons import better_move
from game.coach.verdict import amount, cost_sentence
from game.engine.verbs import verb
from game.engine.view import View, view_of
from game.language import mark, tr
from game.matches.company import company_of
from game.play.tables import Table
from game.storage.history.records import Entry, PlayedMove
from game.training.review import reasons_of, steps_of
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator, Screen
from game.ui.screens.sitters import sitters_of
from game.ui.services.container import Services
from game.ui.table import layout
from game.ui.table.controls.top_bar import Heading, back_button, half_width
from game.ui.table.panels import odds_boards
from game.ui.table.round.seats import Seats
from game.ui.table.round.sounds import sounds_of
from game.ui.table.scene import Shoe, TableScene, draw_scene
from game.ui.table.scenery.dealer import dealer_at
from game.ui.table.timeline import Timeline
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_message
from game.ui.toolkit.widgets import Button
from game.ui.wording import numbers, speech


class ReplayScreen(Screen):
    def __init__(
        self, services: Services, go: Navigator, entry: Entry, table: Table | None = None
    ) -> None:
        super().__init__(services, go)
        self._entry = entry
        self._of_a_match = table is not None
        self._table = table or services.tables.get(entry.table)
        self._steps = steps_of(entry)
        self.states = [some[-1].state for some in self._steps]
        self.place = 0
        self._timeline = Timeline(view_of(self.states[0]))

    @property
    def moving(self) -> bool:
        return self._timeline.moving(self.stack.now)

    @property
    def _move(self) -> PlayedMove | None:
        moves = self._entry.played.moves
        return moves[self.place] if self.place < len(moves) else None

    @cached_property
    def _reasons(self) -> list[str]:
        """The reason for each move. The stored ones are English, so others are worked out anew."""
        if language.current() is language.ENGLISH and not self._entry.is_from_a_match:
            return [move.reason for move in self._entry.played.moves]
        return reasons_of(self._entry)

    def update(self) -> None:
        for moment in self._timeline.begun(self.stack.now):
            self.services.audio.play(*sounds_of(moment))

    def view_on_show(self) -> View:
        return self._timeline.moment(self.stack.now).before

    def spoken(self, written: list[str]) -> list[str]:
        lines, move = (
            [tr("Round {number:,}", number=self._entry.number), self._the_count()],
            self._move,
        )
        if self.moving:
            return lines
        view = self.view_on_show()
        made = (
            tr(
                "Move {number}: {move}. {judgement}",
                number=self.place + 1,
                move=verb(move.action),
                judgement=self._judgement(move),
            )
            if move
            else tr("That was the round")
        )
        return [*lines, speech.hand(view), speech.dealer(view), made]

    def _step(self, step: int) -> None:
        before = view_of(self.states[self.place])
        self.place += step
        if step > 0:
            steps = self._steps[self.place]
            self._timeline = Timeline(before, steps, self.stack.now, self.settings.speed)
        else:
            self._timeline = Timeline(view_of(self.states[self.place]))

    def _look_into(self) -> None:
        view = view_of(self.states[self.place])
        known = self._entry.played.discards is not None
        decision = Decision.at(view if known else view._replace(discards=()))
        self.go.what_if(self._table._replace(rules=self._entry.rules), decision)
        if not known:
            self.stack.say(tr("This round's record does not say which cards had gone before it."))

    def _panel_button(self, page: Page) -> list[Button]:
        box = layout.wall_board(page, 1)
        return (
            [Button("moves", box, "", self._look_into, style="area", tab_stop=False)]
            if self._move and not self._of_a_match
            else []
        )

    def buttons(self, page: Page) -> list[Button]:
        back, forward = rows.centred_row([160, 160], *layout.at(page, 0, 536), 48)
        look = FRect(forward.right + 40, forward.top + 4, 130, 40)
        why_not = "" if self._move else tr("The result has no move to look into.")
        what_if = Button("what if", look, tr("What if"), self._look_into, ("w",), why_not=why_not)
        return [
            *([] if self._of_a_match else [what_if]),
            *self._panel_button(page),
            Button(
                "previous",
                back,
                tr("Previous"),
                partial(self._step, -1),
                ("left",),
                why_not="" if self.place else tr("This is the deal."),
            ),
            Button(
                "next",
                forward,
                tr("Next"),
                partial(self._step, 1),
                ("right", "enter", "space"),
                "primary",
                "" if self._move else tr("That was the whole round."),
            ),
            back_button(page, self.close),
        ]

    def _scene(self) -> TableScene:
        entry, felt, table = self._entry, self._table.felt, self._entry.played.full_table
        shoe = Shoe.AS_DEALT
        if self._of_a_match:
            shoe = Shoe.FULL
        elif entry.played.discarded is None:  # of older rounds, the shoe is not known
            shoe = Shoe.HIDDEN
        return TableScene(
            felt,
            dealer_at(felt),
            Heading(tr("{table}, round {number:,}", table=self._table.title, number=entry.number)),
            shoe,
            seats=Seats(sitters_of(company_of(table.company, len(table.others)) if table else ())),
            shows_cards_left=shoe is Shoe.AS_DEALT,
            shows_bankroll=entry.rules.betting and not self._of_a_match,
        )

    def draw(self, canvas: Canvas) -> None:
        moment = self._timeline.moment(self.stack.now)
        draw_scene(canvas, moment, self._scene(), self._draw_boards)

    def _draw_boards(self, canvas: Canvas) -> None:
        """Draw where the replay has got to, in the bar, and the coach's view of the next move."""
        played, move = self._entry.played, self._move
        stage = (
            tr("Move {number} of {moves}", number=self.place + 1, moves=len(played.moves))
            if move
            else tr("The result")
        )
        x, y = canvas.page.width - theme.MARGIN, theme.BAR_HEIGHT / 2
        count = self._the_count()
        canvas.text(stage, (x, y - 8 if count else y), theme.BODY, theme.MUTED, "right")
        room = half_width(canvas.page) - 24
        canvas.text(count, (x, y + 8), theme.SMALL, theme.IVORY, "right", room)
        if move and not self.moving:
            if not self._of_a_match:  # a match is told in plain words
                box = layout.wall_board(canvas.page, 1)
                odds_boards.draw_values(
                    canvas, box, self._entry.rules, move.values, played.stake_of(move)
                )
            colour = theme.BAD if move.mistake else theme.GOOD
            heading = tr("Your move: {move}", move=verb(move.action))
            odds_boards.draw_note(canvas, heading, self._judgement(move), colour)

    def _the_count(self) -> str:
        """Return the count at which the bet was made, in words."""
        played, count = self._entry.played, self._entry.played.count
        if not count or self._of_a_match or not self._entry.rules.penetration:
            return ""
        system = SYSTEMS[count.system]
        text = tr(
            mark("Bet at {system} {running}, {cards} left")
            if system.pivot
            else mark("Bet at {system} {running}, true {true}, {cards} left"),
            system=system.title,
            running=numbers.count(count.running),
            true="" if system.pivot else numbers.count(count.true),
            cards=count.cards_left,
        )
        counted = played.counted
        if not (counted and counted.right_bets) or counted.accepts(played.bets):
            return text
        hands = counted.right_hands[0] if counted.right_hands else 1
        bet = language.number(counted.right_bets[0])
        bets = f"{hands}×{bet}" if hands > 1 else bet
        ramp = tr("ramp {bets}", bets=bets)
        return f"{text}; {ramp}"

    def _judgement(self, move: PlayedMove) -> str:
        if move.mistake and self._of_a_match:
            return better_move(move.best, "").strip()
        if move.mistake:
            cost = amount(self._entry.rules, move.cost * self._entry.played.stake_of(move))
            return cost_sentence(move.action, move.best, cost)
        if move.values[move.best] - move.values[move.action] > TIE:
            return tr(
                mark("That is the chart's move. For the cards really left, {move} was better.")
                if move.action is move.chart
                else mark(
                    "That is your index's move. For the cards really left, {move} was better."
                ),
                move=verb(move.best),
            )
        return tr("That was the best move.")

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        reason = self._reasons[self.place] if self._move and not self.moving else ""
        if text := notice or reason or hint:
            draw_message(canvas, layout.message_line(canvas.page), text)
