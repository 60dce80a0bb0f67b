"""This screen shows how a match ended, and the hands that decided it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.decision import value_name
from game.engine.cards import Card, parse_cards
from game.language import tr, trc
from game.matches import standing
from game.matches.contests import ROOMS
from game.matches.live_match import LiveMatch
from game.matches.scoring import deciding_hands
from game.play.tables import Table
from game.storage.history.records import Entry
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page, Point
from game.ui.pieces.cards import draw_row
from game.ui.pieces.medals import draw_marks
from game.ui.screens import match_text
from game.ui.screens.base import Navigator
from game.ui.screens.ceremony import Ceremony
from game.ui.screens.matches import podium
from game.ui.screens.matches.copier import Copier
from game.ui.screens.matches.finale import FinaleScreen
from game.ui.screens.page import back_button, footer_boxes
from game.ui.services.container import Services
from game.ui.table.scenery.rooms import draw_lounge
from game.ui.toolkit import rows
from game.ui.toolkit.widgets import Button, Look, draw_enamel, draw_key

_OPENING_TIME = 1300  # milliseconds


class EndingScreen(Ceremony):
    def __init__(self, services: Services, go: Navigator, match: LiveMatch) -> None:
        super().__init__(services, go, _OPENING_TIME)
        assert match.result
        self._match = match
        self._contest = match.contest
        self.result = match.result
        self._copier = Copier(self.stack)
        services.audio.play(
            "win-big" if self.result.is_won else "win" if self.result.medal else "stamp"
        )

    def spoken(self, written: list[str]) -> list[str]:
        return [*written, *self._copier.spoken()]

    def _replay(self, number: int) -> None:
        contest = self._contest
        entry = Entry(0, contest.id, number + 1, contest.rules, self._match.scored[number].yours)
        self.go.replay(entry, Table(contest.id, contest.title, contest.rules, contest.felt))

    def buttons(self, page: Page) -> list[Button]:
        contest = self._contest
        back = (
            partial(self.go.daily, contest.day) if contest.day else partial(self.go.tour, contest)
        )
        return [
            *self._onward_buttons(page),
            *self._hand_buttons(page),
            back_button(page, self._after_saving(back)),
        ]

    def _hand_buttons(self, page: Page) -> list[Button]:
        frame = page.frame
        deciding = deciding_hands(self._match.scored)
        places = rows.side_by_side(FRect(frame.left, frame.top + 468, frame.w, 68), len(deciding))
        return [
            Button(
                f"hand {number + 1}",
                place,
                "",
                partial(self._replay, number),
                (str(key),),
                picture=partial(self._draw_hand, number, key),
            )
            for key, (number, place) in enumerate(zip(deciding, places, strict=True), 1)
        ]

    def _onward_buttons(self, page: Page) -> list[Button]:
        contest = self._contest
        now = self._match.progress
        second, main = footer_boxes(page, [262, 262])
        label = tr("Replay the same cards") if contest.day else tr("Try again, with new cards")
        again = Button(
            "again", second, label, self._after_saving(partial(self.go.match, contest)), ("a",)
        )
        if contest.day:
            copy = self._copier.button(main, contest, now.results[contest.id])
            return [copy._replace(keys=("enter", "c"), style="primary"), again]
        if not standing.passes(now.results[contest.id]):
            return [again._replace(box=main, keys=("enter", "a"), style="primary")]
        if contest is ROOMS[-1]:
            finale = self._after_saving(self._show_finale)
            return [Button("next", main, tr("Take your bow"), finale, ("enter",), "primary"), again]
        onwards = self._after_saving(partial(self.go.tour, ROOMS[ROOMS.index(contest) + 1]))
        return [Button("next", main, tr("The next room"), onwards, ("enter",), "primary"), again]

    def _after_saving(self, way: Callable[[], None]) -> Callable[[], object]:
        """Wrap a way out, so that an unsaved result is saved first, or the player is asked."""
        return partial(self.services.active.save_and_leave, way)

    def _show_finale(self) -> None:
        self.stack.show(FinaleScreen(self.services, self.go, self._match))

    def draw(self, canvas: Canvas) -> None:
        draw_lounge(canvas)
        frame = canvas.page.frame
        podium.draw(canvas, FRect(frame.left, frame.top, frame.w, 440), self._match, self._progress)
        news = self._news()
        heading = news or tr("The hands that mattered most. Choose one to see it again.")
        ink = theme.BAD if self._match.save_error else theme.HALO if news else theme.MUTED
        canvas.text(heading, (frame.centerx, frame.top + 454), theme.BOLD, ink, "centre", frame.w)

    def _news(self) -> str:
        before = self._match.before
        now = self._match.progress
        contest = self._contest
        if self._match.save_error:
            return tr("This result is not saved ({cause}).", cause=self._match.save_error)
        for prize in standing.prizes(now):
            if prize not in standing.prizes(before):
                return tr("You have won {prize}. Choose it in the settings.", prize=prize.in_words)
        if contest.day:
            return (
                tr("That was practice: your first try stands.") if self._match.is_practice else ""
            )
        return (
            ""
            if standing.passes(now.results[contest.id])
            else tr("A medal or a win opens the next room.")
        )

    def _draw_hand(self, number: int, key: int, canvas: Canvas, box: FRect, look: Look) -> None:
        scored = self._match.scored[number]
        rival = self._contest.rival.name
        yours = scored.yours
        cards = parse_cards(scored.yours.dealt)
        draw_enamel(canvas, box, theme.BUTTON, look)
        left = box.left + 14
        heading = tr("Hand {number}", number=number + 1)
        if box.w > 280:
            _draw_deal(canvas, cards, (box.left + 48, box.centery))
            left = box.left + 150
        else:
            first, upcard, second = (value_name(card.value) for card in cards[:3])
            heading = tr(
                "Hand {number}: {first}, {second} against {upcard}",
                number=number + 1,
                first=first,
                second=second,
                upcard=upcard,
            )
        words = FRect(left, box.top, box.right - left - 12, box.h)
        canvas.text(heading, (left, box.top + 17), theme.BOLD, theme.LETTERING)
        if look.keyed:
            draw_key(canvas, str(key), (words.right - 17, box.top + 16))
        sides = ((None, yours, scored.mark), (rival, scored.rivals, scored.rivals_mark))
        for line, (who, played, mark) in enumerate(sides):
            y = box.top + 35 + 17 * line
            draw_marks(canvas, mark, 1, (words.left + 7, y), 14)
            move = match_text.telling_move(who, played)
            with canvas.heard_as(f"{move}. {match_text.MARKS_IN_WORDS[mark]}", (words.left, y)):
                canvas.text(move, (words.left + 19, y), theme.SMALL, room=words.w - 19)


def _draw_deal(canvas: Canvas, cards: tuple[Card, ...], at: Point) -> None:
    """Draw the player's two cards, and then the dealer's upcard."""
    x, y = at
    draw_row(canvas, cards[0:3:2], at, 50, 70)
    with canvas.heard_as(tr("against"), at):
        canvas.text(trc("versus", "v"), (x + 43, y), theme.FELT_SMALL, theme.LETTERING, "centre")
    draw_row(canvas, cards[1:2], (x + 72, y), 50, 54)
