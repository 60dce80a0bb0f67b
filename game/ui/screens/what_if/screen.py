"""This screen lets the player pick the cards of a hand, and shows what each move is worth."""

from collections import Counter
from functools import partial

from pygame import FRect

from game.coach.decision import Decision, full_shoe, value_name
from game.coach.odds import check_the_dealer_can_play
from game.engine.cards import ACE, RANK_VALUES, TEN, total_of
from game.engine.hand_rules import is_charlie, is_open
from game.engine.rules import Rules
from game.engine.verbs import verb
from game.language import Texts, mark, tr, trc
from game.play.tables import Table
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.pieces.cards import draw_row, faces
from game.ui.pieces.cloth import draw_felt_panel
from game.ui.screens.base import Navigator
from game.ui.screens.page import TableChooser, back_button, draw_heading, footer_boxes, header_box
from game.ui.screens.what_if.answers import draw_moves
from game.ui.services.adviser import Adviser
from game.ui.services.container import Services
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_section
from game.ui.toolkit.widgets import Button, Look
from game.ui.wording import numbers, play_text, speech
from game.ui.wording.sentences import sentence

# These ids are also the names of the places' buttons.
UPCARD, HAND, GONE = _PLACES = ("Dealer shows", "Your hand", "Cards gone")
_PLACE_LABELS = Texts(
    {UPCARD: mark("Dealer shows"), HAND: mark("Your hand"), GONE: mark("Cards gone")}
)
_VALUE_OF_KEY = {rank.lower(): value for rank, value in RANK_VALUES.items()} | {"1": TEN, "0": TEN}
_CHOSEN_PLACE_FILL = "#00000040"
_PLACE_FILL = "#00000018"
_PLACE_RIM = "#e2bd6b60"


class WhatIfScreen(TableChooser):
    def __init__(
        self, services: Services, go: Navigator, table: Table, decision: Decision | None
    ) -> None:
        super().__init__(services, go)
        self.table = self.tables[table.id] = table
        self.adviser = Adviser(services.jobs, services.charts)
        self._fresh_shoe_adviser = Adviser(services.jobs, services.charts)
        self.place = GONE if decision else HAND
        self._typed_one = False
        decision = decision or Decision.first(table.rules, (TEN, 6), TEN)
        out = Counter(
            {
                value: held - left
                for value, (held, left) in enumerate(
                    zip(full_shoe(table.rules), decision.unseen, strict=True), ACE
                )
            }
        )
        gone = out - Counter((*decision.hand, decision.upcard))
        self.cards = {
            UPCARD: [decision.upcard],
            HAND: list(decision.hand),
            GONE: list(gone.elements()),
        }
        self._problem = ""
        self._ask()
        if decision.legal:  # until a card is changed, a split hand's limits hold
            self.adviser.ask(decision)

    def charts_wanted(self) -> list[Rules]:
        return [self.rules]

    def choose_table(self, name: str) -> None:
        super().choose_table(name)
        self._ask()

    def _ask(self) -> None:
        decision = None
        self._problem = ""
        try:
            decision = self._decision()
        except ValueError as error:
            self._problem = sentence(error)
        self.adviser.ask(decision)
        fresh = None
        if decision and self.cards[GONE]:
            fresh = Decision.first(self.rules, decision.hand, decision.upcard)
        self._fresh_shoe_adviser.ask(fresh)

    def _decision(self) -> Decision:
        rules = self.rules
        hand = tuple(self.cards[HAND])
        if len(hand) < 2 or not self.cards[UPCARD]:
            raise ValueError(tr("pick two cards for your hand, and one for the dealer"))
        decision = Decision.first(rules, hand, self.cards[UPCARD][0], tuple(self.cards[GONE]))
        check_the_dealer_can_play(decision)
        total = total_of(hand, rules.soft_aces)
        if is_charlie(rules, total, len(hand)):
            raise ValueError(tr("that hand is a Charlie, so there is no move to make"))
        if not decision.legal:
            raise ValueError(
                tr("that hand makes {total}, so there is no move to make", total=total.points)
            )
        return decision

    def _why_not(self, value: int) -> str:
        hand = self.cards[HAND]
        rules = self.rules
        if (
            self.place == HAND
            and len(hand) > 1
            and not is_open(rules, total_of(hand, rules.soft_aces), len(hand))
        ):
            return tr("That hand is over. Take a card back first.")
        out = sum(
            cards.count(value)
            for place, cards in self.cards.items()
            if not place == self.place == UPCARD
        )
        return (
            tr("The shoe has no {card} left.", card=value_name(value))
            if out >= full_shoe(rules)[value - 1]
            else ""
        )

    def _add(self, value: int) -> None:
        if problem := self._why_not(value):
            self.stack.say(problem)
            return
        if self.place == UPCARD:
            self.cards[UPCARD].clear()
        self.cards[self.place].append(value)
        self.services.audio.play("card")
        self._ask()

    def _take_back(self, every: bool = False) -> None:
        del self.cards[self.place][0 if every else -1 :]
        self._ask()

    def _choose_place(self, place: str) -> None:
        self.place = place

    def key(self, name: str) -> bool:
        after_a_one = self._typed_one
        self._typed_one = name == "1"
        if name in _VALUE_OF_KEY:
            if not (name == "0" and after_a_one):  # the 1 of "10" has already given a ten
                self._add(_VALUE_OF_KEY[name])
        elif name in ("up", "down"):
            step = 1 if name == "down" else -1
            self.place = _PLACES[(_PLACES.index(self.place) + step) % len(_PLACES)]
        else:
            return False
        return True

    def _columns(self, page: Page) -> list[FRect]:
        frame = page.frame
        return rows.side_by_side(FRect(frame.left, frame.top + 60, frame.w, 474), 2, 10)

    def _felt(self, page: Page) -> FRect:
        column = self._columns(page)[0]
        return FRect(column.topleft, (column.w, 404))

    def buttons(self, page: Page) -> list[Button]:
        felt = self._felt(page)
        places = rows.column([130, 140, 90], felt.left + 16, felt.top + 16, felt.w - 32, 6)
        keys = rows.side_by_side(FRect(felt.left, felt.bottom + 10, felt.w, 60), TEN, 3)
        undo, clear = rows.row(
            [150, 100], page.frame.left + 118, footer_boxes(page, [0])[0].top, 40
        )
        return [
            *(
                Button(
                    place,
                    box,
                    _PLACE_LABELS[place],
                    partial(self._choose_place, place),
                    tab_stop=False,
                    picture=partial(self._draw_place, place),
                )
                for place, box in zip(_PLACES, places, strict=True)
            ),
            *(
                Button(
                    f"card {value_name(value)}",
                    box,
                    "",
                    partial(self._add, value),
                    why_not=self._why_not(value),
                    repeats=True,
                    picture=partial(_draw_rank, value),
                )
                for value, box in enumerate(keys, ACE)
            ),
            Button("undo", undo, tr("Take back"), self._take_back, ("backspace",), repeats=True),
            Button(
                "clear",
                clear,
                trc("cards", "Clear"),
                partial(self._take_back, every=True),
                ("delete",),
            ),
            self.table_button(header_box(page)),
            back_button(page, self.close),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, tr("What if"))
        draw_felt_panel(canvas, self._felt(canvas.page), self.table.felt)
        heading = (
            tr("Chips on a bet of 100, on average")
            if self.rules.betting
            else tr("Wins less losses in 100 hands")
        )
        decision, odds = self.adviser.decision, self.adviser.odds
        inside = draw_section(canvas, self._columns(canvas.page)[1], heading if decision else "")
        if decision and odds:
            draw_moves(
                canvas,
                inside,
                decision,
                odds,
                self._fresh_shoe_adviser.odds,
                self.services.charts.ready(self.rules),
            )
        else:
            words = inside.inflate(-40, 0).move_to(top=inside.centery - 30)
            canvas.paragraph(
                self._problem or tr("Working it out…"), words, theme.LARGE, theme.MUTED, "centre"
            )

    def spoken(self, written: list[str]) -> list[str]:
        none = trc("no cards", "none")
        places = [
            f"{_PLACE_LABELS[place]}: {speech.cards(faces(values, False)) or none}"
            for place, values in self.cards.items()
        ]
        adding = tr("Cards go to: {place}", place=_PLACE_LABELS[self.place])
        lines = [
            tr("What if. Up and Down choose a place, and a card's key adds it"),
            *places,
            adding,
        ]
        if not (odds := self.adviser.odds):
            return [*lines, self._problem]
        ranked = sorted(odds.values.items(), key=lambda pair: (pair[0] is not odds.best, -pair[1]))
        worths = ", ".join(
            f"{verb(move)} {numbers.signed(100 * value, 1)}" for move, value in ranked
        )
        return [*lines, tr("For a bet of 100, best first: {worths}", worths=worths)]

    def _draw_place(self, place: str, canvas: Canvas, box: FRect, look: Look) -> None:
        chosen = place == self.place
        values = self.cards[place]
        canvas.panel(
            box, _CHOSEN_PLACE_FILL if chosen else _PLACE_FILL, "" if chosen else _PLACE_RIM
        )
        if chosen or look.hover:
            canvas.outline(box, theme.HALO if chosen else theme.BRASS, 2 if chosen else 1)
        label = canvas.text(
            _PLACE_LABELS[place], (box.left + 12, box.top + 16), theme.HEADING, theme.LETTERING
        )
        if chosen:
            canvas.text(
                tr("Pick cards below"),
                (box.right - 10, box.top + 16),
                theme.SMALL,
                theme.IVORY,
                "right",
            )
        if place == GONE:
            _draw_gone(canvas, box, values)
            return
        if place == HAND and values:
            total = play_text.total_name(total_of(values, self.rules.soft_aces))
            canvas.text(total, (label.right + 12, box.top + 16), theme.LABEL)
        centre = (box.centerx, box.centery + 13)
        draw_row(canvas, faces(values, place == HAND), centre, box.h - 42, box.w - 24)


def _draw_gone(canvas: Canvas, box: FRect, values: list[int]) -> None:
    if not values:
        canvas.text(
            tr("None: a fresh shoe"),
            (box.centerx, box.centery + 12),
            theme.BODY,
            theme.IVORY,
            "centre",
        )
        return
    tiles = rows.side_by_side(FRect(box.left + 10, box.top + 30, box.w - 20, 38), TEN, 5)
    for value, tile in enumerate(tiles, ACE):
        if count := values.count(value):
            _draw_rank(value, canvas, tile, Look(True, False, False))
            canvas.text(
                f"×{count}",
                (tile.centerx, tile.bottom + 10),
                theme.SMALL_BOLD,
                theme.IVORY,
                "centre",
            )


def _draw_rank(value: int, canvas: Canvas, box: FRect, look: Look) -> None:
    if look.pressed:
        box = box.move(0, 1)
    elif look.hover:
        box = box.move(0, -3)
    canvas.panel(box, theme.PAPER if look.live else theme.BUTTON_DIMMED, theme.OUTLINE, 5)
    kind = theme.TITLE if box.h > 40 else theme.BOLD
    canvas.text(
        value_name(value),
        box.center,
        kind,
        theme.PAPER_INK if look.live else theme.FAINT,
        "centre",
        box.w - 4,
    )
