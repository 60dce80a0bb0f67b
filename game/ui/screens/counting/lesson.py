"""This screen explains counting in seven illustrated pages."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.coach.counting.ramp import USUAL_RAMP
from game.engine.cards import parse_cards
from game.language import tr, trc, trn
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.lettering import draw_metal
from game.ui.pieces.cards import draw_row
from game.ui.pieces.chips import draw_column
from game.ui.pieces.cloth import draw_felt_panel
from game.ui.pieces.count_tags import draw_counted, draw_tags
from game.ui.pieces.discard_tray import draw_discard_tray
from game.ui.pieces.medals import draw_marks
from game.ui.pieces.shoe import draw_shoe
from game.ui.screens.counting.base import CountingAtATable
from game.ui.screens.page import back_button, draw_heading, footer_boxes
from game.ui.table.round.totals import draw_label
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_section
from game.ui.toolkit.widgets import Button
from game.ui.wording import count_text, numbers

_DEALT = parse_cards("5H KS 3D 8C 6S AH 4C")


class _Page(NamedTuple):
    title: str
    text: str
    draw: Callable[[Canvas, FRect], None]


class CountingLessonScreen(CountingAtATable):
    place = 0

    @property
    def _pages(self) -> list[_Page]:
        system = self.system
        decks = self.table.rules.decks
        start = numbers.count(system.start(decks))
        running = numbers.count(system.start(decks) + system.running(card.value for card in _DEALT))
        if system.pivot:
            betting = tr(
                "This is where most of the gain lies. Your bets at each running count are your "
                "ramp. The edge is small and the swings are large, so see the planner before "
                "you risk real money."
            )
            playing = tr(
                "An index is the running count at which another move becomes the better one. "
                "Where there is insurance, its index is worth the most. Your own table's are "
                "under My strategy."
            )
        else:
            betting = tr(
                "This is where most of the gain lies. Your bets at each true count are your "
                "ramp. The edge is small and the swings are large, so see the planner before "
                "you risk real money."
            )
            playing = tr(
                "An index is the true count at which another move becomes the better one. Where"
                " there is insurance, its index is worth the most. Your own table's are under "
                "My strategy."
            )
        in_all = tr("Over a whole deck they add up to {count}.", count=numbers.count(system.pivot))
        return [
            _Page(
                tr("High cards are on your side"),
                tr(
                    "Tens and aces bring you blackjacks and good doubles, and tens bust the dealer."
                    " When many small cards have gone, the shoe is rich in high ones, and the edge "
                    "can be yours."
                ),
                _draw_low_and_high_cards,
            ),
            _Page(
                tr("{system} gives each card a number", system=system.title),
                f"{count_text.tags(system)} {in_all}",
                lambda canvas, box: draw_tags(canvas, box.inflate(-30, 0), system),
            ),
            _Page(
                tr("Keep a running count"),
                tr(
                    "Start from {start} at the shuffle, and add every card that you see, the "
                    "dealer's too. These seven leave it at {running}. Cards that cancel can be "
                    "skipped together.",
                    start=start,
                    running=running,
                ),
                lambda canvas, box: draw_counted(
                    canvas, box.inflate(-40, -40), system, _DEALT, len(_DEALT), system.start(decks)
                ),
            ),
            _Page(
                tr("There is nothing to divide"),
                tr(
                    "The count starts at 4, less 4 for each deck, and drifts up as the shoe is "
                    "dealt. Raise your bet from the key count, and insure at +3. It comes from Olaf"
                    " Vancura and Ken Fuchs."
                ),
                self._draw_landmarks,
            )
            if system.pivot
            else _Page(
                tr("Make it a true count"),
                tr(
                    "Judge the decks that are left from the discards, to the nearest half. Divide "
                    "the running count by that, and round down: +3.5 is +3, and −0.5 is −1."
                ),
                _draw_division,
            ),
            _Page(
                tr("Bet more when it is high"),
                betting,
                partial(_draw_ramp, self.ramp_base),
            ),
            _Page(
                tr("Change a few plays"),
                playing,
                _draw_index,
            ),
            _Page(
                tr("Choose your table"),
                tr(
                    "Look for blackjack at 3 to 2, and a cut card far back: the high counts come "
                    "late in the shoe. A casino that sees you counting may shuffle early, limit "
                    "your bets, or ask you to leave."
                ),
                _draw_cut_cards,
            ),
        ]

    def _draw_landmarks(self, canvas: Canvas, box: FRect) -> None:
        sheet = self.sheet
        counts = {
            tr("At the shuffle"): self.system.start(self.table.rules.decks),
            **({tr("The key count"): sheet.key_count} if sheet else {}),
            tr("Insure"): 3,
        }
        places = rows.side_by_side(box.inflate(-60, 0), len(counts))
        for (name, count), place in zip(counts.items(), places, strict=True):
            draw_metal(canvas, numbers.count(count), place.move(0, -16).center, 72)
            canvas.text(name, place.move(0, 46).center, theme.HEADING, theme.IVORY, "centre")

    def _turn(self, step: int) -> None:
        self.place += step
        if self.place == len(self._pages):
            self.place -= 1
            self.close()

    def buttons(self, page: Page) -> list[Button]:
        earlier, later = footer_boxes(page, [130, 160])
        label = tr("To the drills") if self.place + 1 == len(self._pages) else tr("Next")
        return [
            Button(
                "next",
                later,
                label,
                partial(self._turn, 1),
                ("right", "enter", "space"),
                "primary",
                repeats=True,
            ),
            Button(
                "previous",
                earlier,
                tr("Previous"),
                partial(self._turn, -1),
                ("left",),
                why_not="" if self.place else tr("This is the first page."),
            ),
            back_button(page, self.close),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, tr("How counting works"))
        frame = canvas.page.frame
        title, text, draw = self._pages[self.place]
        draw_marks(
            canvas,
            "+" * self.place,
            len(self._pages),
            (frame.right - 60, frame.top + 34),
            playing=self.place,
        )
        picture, words = rows.column([340, 124], frame.left, frame.top + 62, frame.w, 10)
        canvas.paragraph(text, draw_section(canvas, words, title), theme.LARGE)
        draw(canvas, draw_felt_panel(canvas, picture, self.table.felt))


def _draw_low_and_high_cards(canvas: Canvas, box: FRect) -> None:
    sides = {tr("Good for the dealer"): "2C 3H 4S 5D 6C", tr("Good for you"): "TS JH QC KD AS"}
    for (words, cards), side in zip(sides.items(), rows.side_by_side(box, 2), strict=True):
        draw_row(canvas, parse_cards(cards), side.move(0, -22).center, 150, side.w - 50)
        canvas.text(words, (side.centerx, side.bottom - 60), theme.TITLE, theme.LETTERING, "centre")


def _draw_division(canvas: Canvas, box: FRect) -> None:
    left, right = rows.row([box.w * 0.36, box.w * 0.6], *box.topleft, box.h, 0)
    draw_discard_tray(canvas, left.move(0, -10).center, 4 / 6, 6, 1.6)
    draw_label(canvas, (left.centerx, left.bottom - 24), tr("Four of six decks are gone"))
    terms = {
        "+6": tr("Running count"),
        "÷": "",
        "2": tr("Decks left"),
        "=": "",
        "+3": tr("True count"),
    }
    for (figure, name), place in zip(
        terms.items(), rows.side_by_side(right, len(terms), 0), strict=True
    ):
        draw_metal(canvas, figure, place.center, 64 if name else 40)
        canvas.text(name, (place.centerx, place.centery + 52), theme.BOLD, theme.IVORY, "centre")


def _draw_ramp(base: int, canvas: Canvas, box: FRect) -> None:
    counts = range(base, base + len(USUAL_RAMP.bets))
    places = rows.side_by_side(box.inflate(-60, 0), len(counts))
    for count, units, place in zip(counts, USUAL_RAMP.bets, places, strict=True):
        draw_column(canvas, ["25"] * int(units), (place.centerx, place.centery + 10), 92)
        canvas.text(
            trn("{n:,} unit", "{n:,} units", int(units)),
            (place.centerx, place.bottom - 78),
            theme.HEADING,
            theme.LETTERING,
            "centre",
        )
        draw_label(
            canvas,
            (place.centerx, place.bottom - 46),
            trc("of the cards", "Count {count}", count=count_text.step_name(count, counts)),
        )


def _draw_index(canvas: Canvas, box: FRect) -> None:
    plays = {
        tr("A low count: hit"): tr("12 against 3, as the chart says"),
        tr("A high count: stand"): tr("A ten would bust you, or the dealer"),
    }
    for (words, why), side in zip(plays.items(), rows.side_by_side(box, 2), strict=True):
        draw_row(canvas, (*parse_cards("3S"), None), (side.centerx, side.top + 66), 100, side.w)
        draw_row(canvas, parse_cards("9H 3C"), (side.centerx, side.top + 182), 100, side.w)
        canvas.text(words, (side.centerx, side.bottom - 60), theme.TITLE, theme.LETTERING, "centre")
        canvas.text(why, (side.centerx, side.bottom - 30), theme.BODY, theme.IVORY, "centre")


def _draw_cut_cards(canvas: Canvas, box: FRect) -> None:
    cuts = {tr("Half is dealt: poor"): 0.5, tr("Five sixths are dealt: good"): 5 / 6}
    for (words, dealt), side in zip(cuts.items(), rows.side_by_side(box, 2), strict=True):
        draw_shoe(canvas, side.move(0, -14).center, 1, dealt, 1.7)
        canvas.text(words, (side.centerx, side.bottom - 36), theme.TITLE, theme.LETTERING, "centre")
