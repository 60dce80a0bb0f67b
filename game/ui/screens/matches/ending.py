"""How a match ended, and the hands that decided it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.decision import value_name
from game.engine.cards import Card, parse_cards
from game.matches import standing
from game.matches.contests import ROOMS
from game.matches.live_match import LiveMatch
from game.matches.scoring import deciding_hands, gain_of
from game.play.tables import Table
from game.storage.history.records import Entry
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page, Point
from game.ui.pieces.cards import draw_row
from game.ui.screens.base import Navigator
from game.ui.screens.ceremony import Ceremony
from game.ui.screens.matches import podium
from game.ui.screens.matches.daily import copy_result
from game.ui.screens.matches.finale import FinaleScreen
from game.ui.screens.page import back_button, footer_boxes
from game.ui.services.container import Services
from game.ui.table.panels.rival import deeds_within
from game.ui.table.scenery.rooms import draw_lounge
from game.ui.toolkit import rows
from game.ui.toolkit.widgets import Button, Look, draw_enamel, draw_key
from game.ui.wording import numbers


class EndingScreen(Ceremony):
    def __init__(self, services: Services, go: Navigator, match: LiveMatch) -> None:
        super().__init__(services, go, 1300)
        assert match.result
        self._match, self._contest, self.result = match, match.contest, match.result
        services.audio.play(
            "win-big" if self.result.lead > 0 else "win" if self.result.medal else "stamp"
        )

    def _replay(self, number: int) -> None:
        contest = self._contest
        entry = Entry(0, contest.id, number + 1, contest.rules, self._match.scored[number].yours)
        self.go.replay(entry, Table(contest.id, contest.title, contest.rules, contest.felt))

    def buttons(self, page: Page) -> list[Button]:
        frame, contest, now = page.frame, self._contest, self._match.progress
        deciding = deciding_hands(self._match.scored)
        places = rows.side_by_side(FRect(frame.left, frame.top + 468, frame.w, 68), len(deciding))
        hands = [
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
        second, main = footer_boxes(page, [262, 262])
        label = "Replay the same cards" if contest.day else "Try again, with new cards"
        again = Button(
            "again", second, label, self._leaving(partial(self.go.match, contest)), ("a",)
        )
        if contest.day:
            copy = partial(copy_result, self.stack, contest, now.results[contest.id])
            ways = [Button("copy", main, "Copy result", copy, ("enter", "c"), "primary"), again]
        elif not standing.passes(now.results[contest.id]):
            ways = [again._replace(box=main, keys=("enter", "a"), style="primary")]
        elif contest is ROOMS[-1]:
            ways = [
                Button(
                    "next",
                    main,
                    "Take your bow",
                    self._leaving(self._take_a_bow),
                    ("enter",),
                    "primary",
                ),
                again,
            ]
        else:
            onwards = self._leaving(partial(self.go.tour, ROOMS[ROOMS.index(contest) + 1]))
            ways = [Button("next", main, "The next room", onwards, ("enter",), "primary"), again]
        back = (
            partial(self.go.daily, contest.day) if contest.day else partial(self.go.tour, contest)
        )
        return [
            *ways,
            *hands,
            back_button(page, self._leaving(back)),
        ]

    def _leaving(self, way: Callable[[], None]) -> Callable[[], object]:
        """A result that is not saved is tried again, and asked about."""
        return partial(self.services.active.once_saved, way, "Go on anyway")

    def _take_a_bow(self) -> None:
        self.stack.show(FinaleScreen(self.services, self.go, self._match))

    def draw(self, canvas: Canvas) -> None:
        draw_lounge(canvas)
        frame, result = canvas.page.frame, self.result
        stage = FRect(frame.left, frame.top, frame.w, 440)
        scores = [
            sum(each.yours.gain for each in self._match.scored),
            sum(gain_of(each.rivals) for each in self._match.scored),
        ]
        podium.draw(canvas, stage, self._contest.rival, result, scores, self._progress)
        news = self._news()
        heading = news or "The hands that mattered most. Choose one to see it again."
        ink = theme.BAD if self._match.save_error else theme.HALO if news else theme.MUTED
        canvas.text(heading, (frame.centerx, frame.top + 454), theme.BOLD, ink, "centre", frame.w)

    def _news(self) -> str:
        before, now, contest = self._match.before, self._match.progress, self._contest
        if self._match.save_error:
            return f"This result is not saved ({self._match.save_error})."
        for prize in standing.prizes(now):
            if prize not in standing.prizes(before):
                return f"You have won {prize.in_words}. Choose it in the settings."
        if contest.day:
            return (
                "That was practice: your first try stands." if contest.id in before.results else ""
            )
        return (
            ""
            if standing.passes(now.results[contest.id])
            else "A medal or a win opens the next room."
        )

    def _draw_hand(self, number: int, key: int, canvas: Canvas, box: FRect, look: Look) -> None:
        scored, rival = self._match.scored[number], self._contest.rival.name
        yours, cards = scored.yours, parse_cards(scored.yours.dealt)
        draw_enamel(canvas, box, theme.BUTTON, look)
        left, heading = box.left + 14, f"Hand {number + 1}"
        if box.w > 280:
            _draw_deal(canvas, cards, (box.left + 48, box.centery))
            left = box.left + 150
        else:
            first, upcard, second = (value_name(card.value) for card in cards[:3])
            heading += f": {first}, {second} against {upcard}"
        words = FRect(left, box.top, box.right - left - 12, box.h)
        canvas.text(heading, (left, box.top + 17), theme.BOLD, theme.LETTERING)
        if look.keyed:
            draw_key(canvas, str(key), (words.right - 17, box.top + 16))
        mistake = next((move for move in yours.moves if move.mistake), None)
        lines = (
            ("You", tuple(move.action for move in yours.moves), yours.gain),
            (rival, scored.rivals.moves, gain_of(scored.rivals)),
        )
        for place, (who, moves, gain) in enumerate(lines):
            y = box.top + 35 + 17 * place
            worth = canvas.text(
                numbers.signed(gain), (words.right, y), theme.SMALL_BOLD, theme.IVORY, "right"
            )
            room = worth.left - words.left - 4
            if mistake and who == "You":
                is_first = mistake is yours.moves[0]
                better = (
                    f"{mistake.best.title()} was best" if is_first else f"Later: {mistake.best}"
                )
                canvas.text(better, (words.left, y), theme.SMALL_BOLD, theme.BAD, room=room)
            else:
                deeds = deeds_within(canvas, room, who, moves)
                canvas.text(deeds, (words.left, y), theme.SMALL, room=room)


def _draw_deal(canvas: Canvas, cards: tuple[Card, ...], at: Point) -> None:
    """The player's two cards, and then the dealer's upcard."""
    x, y = at
    draw_row(canvas, cards[0:3:2], at, 50, 70)
    with canvas.heard_as("against", at):
        canvas.text("v", (x + 43, y), theme.FELT_SMALL, theme.LETTERING, "centre")
    draw_row(canvas, cards[1:2], (x + 72, y), 50, 54)
