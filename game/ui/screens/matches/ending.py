"""How a match ended, and the hands that decided it."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial

from pygame import FRect

from game.engine.cards import parse_cards
from game.matches import standing
from game.matches.contests import HANDS, ROOMS
from game.matches.live_match import LiveMatch
from game.matches.scoring import CLEAN, NO_DECISION, deciding_hands, gain_of, hands_for_medals
from game.play.tables import Table
from game.storage.history.records import Entry
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.easing import overshoot, part
from game.ui.graphics.lettering import draw_metal
from game.ui.screens.base import Navigator
from game.ui.screens.ceremony import Ceremony
from game.ui.screens.matches.daily import copy_result
from game.ui.screens.matches.finale import FinaleScreen
from game.ui.screens.page import back_button, footer_boxes
from game.ui.services.bundle import Services
from game.ui.table_view.cards import draw_row
from game.ui.table_view.celebration import METALS, draw_fanfare, draw_plaque
from game.ui.table_view.felt import draw_felt_panel
from game.ui.table_view.flourishes import draw_fans, sunburst
from game.ui.table_view.honours import (
    MOOD_OF_SIGN,
    draw_large_medal,
    draw_portrait,
    draw_ring_of_marks,
)
from game.ui.table_view.rivalry import deeds_within, draw_bubble
from game.ui.table_view.tiles import draw_tile
from game.ui.table_view.wall import draw_wall
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_board, draw_message
from game.ui.toolkit.widgets import Button, Look, draw_key
from game.ui.wording import match_text, numbers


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
        places = rows.side_by_side(FRect(frame.left, frame.top + 374, frame.w, 160), len(deciding))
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
        return partial(self.services.seat.once_saved, way, "Go on anyway")

    def _take_a_bow(self) -> None:
        self.stack.show(FinaleScreen(self.services, self.go, self._match))

    def draw(self, canvas: Canvas) -> None:
        draw_wall(canvas)
        frame, rival, result = canvas.page.frame, self._contest.rival, self.result
        felt = draw_felt_panel(
            canvas, FRect(frame.left, frame.top + 12, frame.w, 324), self._contest.felt
        )
        if result.medal:
            canvas.blit(sunburst(canvas, (round(0.48 * felt.w), 300)), felt.center)
            if grown := overshoot(part(self._progress, 0.2, 0.7)):
                draw_large_medal(canvas, result.medal, (felt.centerx, felt.top + 118), 236, grown)
        bar = FRect(0, 0, 470, 50).move_to(center=(felt.centerx, felt.bottom - 34))
        if result.lead > 0:
            draw_fans(canvas, bar.center, bar.w / 2 - 10)
        draw_plaque(canvas, bar, sign := numbers.sign_of(result.lead))
        verdict = match_text.against(rival.name, result.lead)
        draw_metal(canvas, verdict, bar.center, 38, METALS[sign], room=bar.w - 70)
        side = FRect(felt.left + 14, felt.top + 8, 0.31 * felt.w, felt.h - 76)
        if result.medal:
            self._draw_rival(canvas, side)
        else:  # after the verdict, so that speech begins with that
            _draw_medals_to_win(canvas, side)
            self._draw_rival(canvas, side.inflate(40, 0).move_to(centerx=felt.centerx))
        self._draw_player(canvas, side.move_to(right=felt.right - 14))
        if result.lead > 0:
            draw_fanfare(canvas, felt.center, self._progress)
        line = FRect(frame.left, frame.top + 343, frame.w, 25)
        if news := self._news():
            draw_message(canvas, line, news, theme.PAPER_INK)
        else:
            heading = "The hands that mattered most. Choose one to see it again."
            canvas.text(heading, line.center, theme.HEADING, theme.LETTERING, "centre")

    def _draw_rival(self, canvas: Canvas, box: FRect) -> None:
        rival, lead = self._contest.rival, self.result.lead
        _draw_score(
            canvas, box, rival.name, sum(gain_of(each.rivals) for each in self._match.scored)
        )
        mood = MOOD_OF_SIGN[-numbers.sign_of(lead)]
        draw_portrait(canvas, rival.portrait, (box.centerx, box.top + 109), 142, mood=mood)
        line = rival.lines.victory if lead else "Again, then?"
        if lead > 0 or not (lead or rival.habit):
            line = rival.lines.defeat
        draw_bubble(canvas, (box.centerx, box.top + 187), box.w - 36, line)

    def _draw_player(self, canvas: Canvas, box: FRect) -> None:
        marks, (x, y) = self.result.marks, (box.centerx, box.top + 113)
        _draw_score(canvas, box, "You", sum(each.yours.gain for each in self._match.scored))
        draw_ring_of_marks(canvas, marks, (x, y), 150)
        right = f"{marks.count(CLEAN)} of {HANDS - marks.count(NO_DECISION)}"
        with canvas.heard_as(f"You played {right} hands right, unaided", (x, y)):
            draw_metal(canvas, right, (x, y - 13), 22, room=68)
            for line, caption in enumerate(("hands right,", "unaided")):
                canvas.text(caption, (x, y + 8 + 14 * line), theme.SMALL, theme.IVORY, "centre")
        medal = f"{self.result.medal} medal".upper() if self.result.medal else "NO MEDAL"
        draw_metal(canvas, medal, (x, box.top + 203), 21, METALS[bool(self.result.medal)])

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
        window = draw_tile(canvas, box, self._contest.felt, 86, look)
        x, y = window.left + max(78, 0.3 * window.w), window.centery
        name = canvas.text(
            f"Hand {number + 1}", (window.left + 8, y - 26), theme.HEADING, theme.LETTERING
        )
        with canvas.heard_as():
            replay = canvas.text("Replay", (name.left, y + 26), theme.SMALL_BOLD)
        draw_key(canvas, str(key), (replay.right + 5, y + 26))
        tall, room = 74 if box.w > 280 else 62, window.right - x - 8
        draw_row(canvas, cards[0:3:2], (x + 0.25 * room, y), tall, 0.48 * room)
        canvas.text("vs", (x + 0.6 * room, y), theme.FELT_SMALL, theme.LETTERING, "centre")
        draw_row(canvas, cards[1:2], (x + 0.84 * room, y), tall, 60)
        lines = (
            ("You", tuple(move.action for move in yours.moves), yours.gain),
            (rival, scored.rivals.moves, gain_of(scored.rivals)),
        )
        for place, (who, moves, gain) in enumerate(lines):
            y = box.top + 106 + 18 * place
            worth = canvas.text(
                numbers.signed(gain), (box.right - 12, y), theme.BOLD, theme.IVORY, "right"
            )
            room = worth.left - box.left - 18
            canvas.text(
                deeds_within(canvas, room, who, moves), (box.left + 12, y), theme.BODY, room=room
            )
        slip = next((move for move in yours.moves if move.mistake), None)
        verdict, colour = (
            (
                f"{'A slip' if slip is yours.moves[0] else 'A later slip'}: {slip.best} was best",
                theme.BAD,
            )
            if slip
            else ("No mistake of yours", theme.GOOD)
        )
        canvas.text(verdict, (box.left + 12, box.bottom - 16), theme.SMALL_BOLD, colour)


def _draw_medals_to_win(canvas: Canvas, side: FRect) -> None:
    """In a case, each over the hands that it takes."""
    case = FRect(side.left, side.top + 10, side.w, 204)
    draw_board(canvas, case)
    with canvas.heard_as(match_text.MEDAL_RULE, case.center):
        heading = theme.MARQUEE._replace(size=21)
        canvas.text("Medals to win", case.move(0, 22).midtop, heading, theme.LETTERING, "centre")
        needs = hands_for_medals(HANDS)
        places = rows.side_by_side(case.inflate(-20, 0), len(needs), 0)
        for (medal, hands), place in zip(needs.items(), places, strict=True):
            height = min(100, 1.2 * place.w)
            draw_large_medal(canvas, medal, (place.centerx, case.top + 92), height, won=False)
            price = f"{hands} of {HANDS}"
            canvas.text(price, (place.centerx, case.top + 156), theme.BOLD, theme.IVORY, "centre")
        rule = "Right play wins them, not luck."
        canvas.text(
            rule, case.move(0, -21).midbottom, theme.SMALL, theme.IVORY, "centre", case.w - 24
        )


def _draw_score(canvas: Canvas, box: FRect, name: str, gain: Decimal | int) -> None:
    """At the head of a side."""
    words, metal = f"{name}  {numbers.signed(gain)}", METALS[numbers.sign_of(gain)]
    draw_metal(canvas, words, (box.centerx, box.top + 18), 34, metal, room=box.w - 20)
