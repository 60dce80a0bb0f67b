"""This screen lists a counted game's wrong counts, bets and plays, each of which opens its replay."""

from functools import partial

from pygame import FRect

from game import dates
from game.coach.verdict import cell_name
from game.engine.legality import INSURANCE_ACTIONS
from game.engine.verbs import verb
from game.language import Texts, mark, number, tr, trc, trn
from game.play.tables import Table
from game.training.debrief import Debrief, Slip
from game.training.recorder import Recorder
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator, Screen
from game.ui.screens.page import back_button, draw_heading, footer_boxes
from game.ui.screens.record.screen import local_time
from game.ui.services.container import Services
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_section
from game.ui.toolkit.widgets import Button
from game.ui.wording import count_text, numbers

_ROWS = 11
_ROW_HEIGHT = 31
_KINDS = Texts(
    {"count": mark("Wrong counts"), "bet": mark("Wrong bets"), "play": mark("Wrong plays")}
)
_ASKED = Texts(
    {"running": mark("Running count"), "decks": mark("Decks left"), "true": mark("True count")}
)


class DebriefScreen(Screen):
    def __init__(self, services: Services, go: Navigator, table: Table, game: str) -> None:
        super().__init__(services, go)
        self._table = table
        self._games: list[str] = []
        self._open(game)

    def _open(self, wanted: str) -> None:
        self.debrief: Debrief | None = None
        self._first = 0
        table = self._table.id

        def read(recorder: Recorder) -> tuple[list[str], str, Debrief]:
            recorder.catch_up(with_saves=False)
            games = self._games or recorder.counted_games(table)
            game = wanted or next(iter(games), "")
            return games, game, recorder.debrief(table, game)

        def arrived(found: tuple[list[str], str, Debrief]) -> None:
            self._games, self._game, self.debrief = found

        self._game = wanted
        self.services.history.use(read, arrived, self.stack.say)

    @property
    def _slips(self) -> list[Slip]:
        return self.debrief.slips if self.debrief else []

    def scrolled(self, step: int) -> None:
        if 0 <= self._first + step * _ROWS < len(self._slips):
            self._first += step * _ROWS

    def _lines(self, page: Page) -> list[tuple[Slip, FRect]]:
        frame = page.frame
        lines = rows.column([_ROW_HEIGHT] * _ROWS, frame.left + 8, frame.top + 186, frame.w - 16, 0)
        return list(zip(self._slips[self._first :], lines, strict=False))

    def buttons(self, page: Page) -> list[Button]:
        buttons = [
            Button(
                f"slip {place}",
                line,
                in_words(slip),
                partial(self.go.replay, slip.entry),
                style="area",
            )
            for place, (slip, line) in enumerate(self._lines(page))
        ]
        earlier, more, older, newer = footer_boxes(page, [110, 110, 160, 160])
        if len(self._slips) > _ROWS:
            at_end = self._first + _ROWS >= len(self._slips)
            for name, box, step, key, is_dimmed in (
                (tr("Earlier"), earlier, -1, "page up", not self._first),
                (tr("More"), more, 1, "page down", at_end),
            ):
                why_not = tr("That is all.") if is_dimmed else ""
                press = partial(self.scrolled, step)
                buttons.append(Button(key, box, name, press, (key,), why_not=why_not, repeats=True))
        if self.debrief and self._game in self._games:
            for name, box, step, key in (
                (tr("Older game"), older, 1, "o"),
                (tr("Newer game"), newer, -1, "n"),
            ):
                if 0 <= (place := self._games.index(self._game) + step) < len(self._games):
                    buttons.append(
                        Button(key, box, name, partial(self._open, self._games[place]), (key,))
                    )
        return [*buttons, back_button(page, self.close)]

    def draw(self, canvas: Canvas) -> None:
        frame, debrief = canvas.page.frame, self.debrief
        draw_heading(canvas, tr("Debrief at {table}", table=self._table.title))
        body = FRect(frame.left, frame.top + 146, frame.w, 390)
        draw_section(
            canvas, body, tr("Choose a slip to step through its round") if self._slips else ""
        )
        if not (debrief and debrief.last):
            words = tr("This game has no counted round.") if debrief else tr("Reading your hands…")
            canvas.text(words, body.center, theme.BODY, theme.MUTED, "centre")
            return
        when = local_time(debrief.last.finished)
        words = trn(
            "{n:,} counted round, to {time}",
            "{n:,} counted rounds, to {time}",
            debrief.rounds,
            time=dates.moment(when),
        )
        canvas.text(words, (frame.right, frame.top + 34), theme.BODY, theme.IVORY, "right")
        boxes = rows.side_by_side(FRect(frame.left, frame.top + 60, frame.w, 80), len(_KINDS), 6)
        for (kind, title), box in zip(_KINDS.items(), boxes, strict=True):
            inside = draw_section(canvas, box, title)
            costs = [slip.cost for slip in debrief.slips if slip.kind == kind]
            words = (
                tr("{slips:,}, costing {cost:,.2f}", slips=len(costs), cost=sum(costs))
                if costs
                else trc("slips", "None")
            )
            ink = theme.BAD if costs else theme.GOOD
            canvas.text(words, inside.midleft, theme.LARGE, ink, room=inside.w)
        if not debrief.slips:
            words = tr("Every count, bet and play was right.")
            canvas.text(words, body.center, theme.LARGE, theme.GOOD, "centre")
        for place, (slip, line) in enumerate(self._lines(canvas.page)):
            if not place % 2:
                canvas.panel(line, theme.STRIPE)
            y = line.centery
            canvas.text(
                tr("Round {number:,}", number=slip.entry.number),
                (line.left + 8, y),
                theme.SMALL,
                theme.MUTED,
            )
            canvas.text(in_words(slip), (line.left + 96, y), theme.BODY, room=line.w - 190)
            ink = theme.BAD if slip.cost else theme.MUTED
            canvas.text(_cost_in_words(slip), (line.right - 8, y), theme.BOLD, ink, "right", 84)


def _cost_in_words(slip: Slip) -> str:
    if slip.cost:
        return numbers.signed(-max(slip.cost, 0.01), 2)
    counted, bets = slip.entry.played.counted, slip.entry.played.bets
    is_too_large = slip.kind == "bet" and counted and sum(bets) > counted.right_stake(len(bets))
    return tr("More risk") if is_too_large else tr("No cost")


def in_words(slip: Slip) -> str:
    """Return a sentence that says what was done, and what was right."""
    played = slip.entry.played
    counted = played.counted
    assert counted
    if move := slip.move:
        hand = tr("Insurance") if move.action in INSURANCE_ACTIONS else cell_name(*move.cell)
        made = verb(move.action)
        if counted.plan.standard == "perfect":
            return tr(
                "{hand}: you {move}, and it is best to {best}.",
                hand=hand,
                move=made,
                best=verb(move.best),
            )
        if move.standard:
            return tr(
                "{hand}: you {move}, and your index says {best}.",
                hand=hand,
                move=made,
                best=verb(move.standard),
            )
        return tr(
            "{hand}: you {move}, and the chart says {best}.",
            hand=hand,
            move=made,
            best=verb(move.chart),
        )
    if slip.kind == "bet":
        hands = counted.right_hands[0] if counted.right_hands else 1
        right = count_text.stake(hands, counted.right_bets[0])
        joiner = tr("and")
        made = f" {joiner} ".join(number(bet) for bet in played.bets)
        if played.count:
            return tr(
                "At {count}, you bet {made}, and your ramp bets {right}.",
                count=numbers.count(played.count.true),
                made=made,
                right=right,
            )
        return tr("You bet {made}, and your ramp bets {right}.", made=made, right=right)
    if not (answer := counted.answer):
        return tr("You did not have the count.")
    written = partial(number, spec="g") if answer.question == "decks" else numbers.count
    asked, right = _ASKED[answer.question], written(answer.right)
    if answer.given is None:
        return tr("{asked} {right}: you had lost it.", asked=asked, right=right)
    return tr(
        "{asked} {right}: you said {given}.", asked=asked, right=right, given=written(answer.given)
    )
