"""This screen teaches the game with pictures of hands."""

from functools import partial

from pygame import FRect, Surface

from game.engine.rules import DEFAULT_TABLE, Rules
from game.engine.side_bets import KINDS, Made, pay_table
from game.engine.state import Action, Hand, total
from game.engine.view import View
from game.language import tr
from game.play.tables import Table
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.lettering import sign_type
from game.ui.pieces.cards import CARD_SHAPE, draw_row
from game.ui.pieces.chips import DENOMINATIONS, draw_column
from game.ui.pieces.cloth import draw_felt_panel
from game.ui.pieces.colours import MOVE_ENAMELS
from game.ui.pieces.icons import draw_icon
from game.ui.pieces.total_coins import OF_SIGN, draw_total_coin
from game.ui.screens.base import Navigator
from game.ui.screens.help import keys, pay_tables
from game.ui.screens.page import TableChooser, back_button, draw_heading, footer_boxes, header_box
from game.ui.services.container import Services
from game.ui.table.panels.coach_speech import draw_coach, sign_her_card
from game.ui.table.round.result import draw_result
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_board, draw_paper
from game.ui.toolkit.widgets import Button, Look, draw_enamel, draw_key, tabs
from game.ui.wording import lessons, play_text, speech
from game.ui.wording.lessons import Lesson
from game.ui.wording.results import result_of

_KEYS_TOPIC = "keys"
_ICONS = {
    "aim": "practice",
    "dealer": "tables",
    "blackjack": "tour",
    "insurance": "shield",
    "betting": "chips",
    "keys": "learn",
}
_TOPICS_WIDTH = 166
_EXAMPLE_GAP = 12
_COIN_WIDTH = 46
_DIVIDER = (f"{theme.BRASS}00", theme.BRASS, theme.BRASS, f"{theme.BRASS}00")
_ARROW = images.gradient("brass", theme.PRIMARY) + (
    f'<circle cx="15" cy="15" r="14" fill="url(#brass)" stroke="{theme.ENGRAVING}"/>'
    f'<path d="M12 8L19 15L12 22" fill="none" stroke="{theme.ENGRAVING}" stroke-width="3.5"/>'
)


def _keys_lesson() -> Lesson:
    return Lesson(
        _KEYS_TOPIC,
        tr("Coach and keys"),
        tr(
            "A hint shows the best move once, and the coach shows it on every hand. Both say why. "
            "Her odds, in the menu, add the figures."
        ),
    )


class HelpScreen(TableChooser):
    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        self.place = 0

    @property
    def lessons(self) -> list[Lesson]:
        betting = [lessons.stakes(self.rules)] if self.rules.betting else []
        return [
            *lessons.lessons(self.rules),
            *betting,
            *lessons.side_bet_lessons(self.rules),
            _keys_lesson(),
        ]

    def first_table(self) -> Table:
        return self.services.tables.get(DEFAULT_TABLE)

    def pick_table(self, name: str) -> None:
        self.choose_table(name)

    def choose_table(self, name: str) -> None:
        topic = self.lessons[self.place].id
        super().choose_table(name)
        self._turn_to(topic)

    def _turn_to(self, topic: str) -> None:
        topics = [lesson.id for lesson in self.lessons]
        self.place = topics.index(topic) if topic in topics else 0

    def _turn(self, step: int) -> None:
        self.place = (self.place + step) % len(self.lessons)

    def key(self, name: str) -> bool:
        if name in ("up", "down"):
            self._turn(1 if name == "down" else -1)
        return name in ("up", "down") or super().key(name)

    def buttons(self, page: Page) -> list[Button]:
        titles = {lesson.id: lesson.title for lesson in self.lessons}
        topics = rows.column(
            [min(41, 440 / len(titles) - 2)] * len(titles),
            page.frame.left + 9,
            page.frame.top + 78,
            _TOPICS_WIDTH - 18,
            2,
        )
        topic_tabs = tabs(titles, topics, "", self.lessons[self.place].id, self._turn_to)
        earlier, later = footer_boxes(page, [140, 140])
        onwards = Button(
            "next", later, tr("Next"), partial(self._turn, 1), ("right", "space"), "primary"
        )
        is_last = self.place == len(titles) - 1
        return [
            *(
                tab._replace(
                    picture=partial(_draw_topic, tab.name, tab.label, tab.style == "chosen")
                )
                for tab in topic_tabs
            ),
            back_button(page, self.close, "f1", "enter"),
            Button("previous", earlier, tr("Previous"), partial(self._turn, -1), ("left",)),
            onwards._replace(label=tr("First page"), style="plain") if is_last else onwards,
            self.table_button(header_box(page)),
        ]

    def spoken(self, written: list[str]) -> list[str]:
        lesson = self.lessons[self.place]
        pictured = ((example.caption, example.played(self.rules)) for example in lesson.examples)
        examples = [
            f"{caption}. {speech.hand(view)}. {speech.dealer(view)}" for caption, view in pictured
        ]
        key_names = keys.in_words(self.rules) if lesson.id == _KEYS_TOPIC else []
        return [
            tr("How to play. Up and Down turn the pages"),
            lesson.title,
            lesson.text,
            *examples,
            *key_names,
            *pay_tables.in_words(self._pays(lesson)),
        ]

    def _pays(self, lesson: Lesson) -> dict[Made, int]:
        kind = next((kind for kind in KINDS if kind == lesson.id), None)
        return pay_table(self.rules, kind) if kind else {}

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, tr("How to play"))
        frame = canvas.page.frame
        lesson = self.lessons[self.place]
        left = frame.left + _TOPICS_WIDTH + 8
        words, picture = rows.column([106, 356], left, frame.top + 62, frame.right - left, 10)
        topics = FRect(frame.left, words.top, _TOPICS_WIDTH, picture.bottom - words.top)
        draw_board(canvas, topics)
        felt = draw_felt_panel(canvas, picture, self.table.felt)
        if lesson.examples:
            self._draw_examples(canvas, felt.inflate(-20, -20), lesson)
        elif lesson.id == _KEYS_TOPIC:
            keys.draw(canvas, felt, self.rules)
        elif pays := self._pays(lesson):
            pay_tables.draw(canvas, felt, pays)
        else:
            _draw_chips(canvas, felt)
        words = words.inflate(-3, -2)
        draw_paper(canvas, words)
        foot = (words.left + 58, words.bottom - 1.5)
        draw_coach(canvas, foot, 90, is_pleased=bool(self.place % 2))
        _draw_words(canvas, FRect(words.left + 120, words.top, words.w - 136, words.h), lesson)

    def _draw_examples(self, canvas: Canvas, area: FRect, lesson: Lesson) -> None:
        """Draw a lesson's examples side by side. One with more hands gets more of the width."""
        hands = [len(example.played(self.rules).hands) for example in lesson.examples]
        shares = [1 + count for count in hands]
        room = area.w - _EXAMPLE_GAP * (len(shares) - 1)
        widths = [room * share / sum(shares) for share in shares]
        boxes = rows.row(widths, *area.topleft, area.h, _EXAMPLE_GAP)
        narrowest = min(box.w / count for box, count in zip(boxes, hands, strict=True))
        tall = min(98, 2 * round(0.205 * narrowest))  # every card on a page is of one size
        for number, box in enumerate(boxes):
            if number:
                divider = FRect(box.left - _EXAMPLE_GAP / 2, box.top, 1.2, box.h)
                canvas.panel(divider, _DIVIDER, radius=0)
            self._draw_example(canvas, lesson, number, box, tall)
        if lesson.in_order:
            for box in boxes[1:]:
                centre = (box.left - _EXAMPLE_GAP / 2, box.top + 132)
                canvas.svg(_ARROW, FRect(0, 0, 30, 30).move_to(center=centre))

    def _draw_example(
        self, canvas: Canvas, lesson: Lesson, number: int, box: FRect, tall: int
    ) -> None:
        """Draw one example hand, above its result or the button that leads to the next one."""
        example = lesson.examples[number]
        step = number + 1 if lesson.in_order else 0
        view = example.played(self.rules)
        inside = box.inflate(-16, -16)
        caption, dealer, hands, foot = rows.column([32, 104, 110, 40], *inside.topleft, inside.w, 6)
        _draw_caption(canvas, example.caption, caption)
        _draw_dealer(canvas, _cards_box(dealer, len(view.dealer), tall), view)
        is_new = step > 1 and lesson.move_to(example) in (Action.HIT, Action.DOUBLE)
        shows_bet = lesson.in_order and len(lesson.examples) == 2
        for hand, place in zip(view.hands, rows.side_by_side(hands, len(view.hands)), strict=True):
            _draw_hand(
                canvas,
                _cards_box(place, len(hand.cards), tall),
                view.rules,
                hand,
                is_new,
                shows_bet,
            )
        if view.is_settled:
            _draw_result(canvas, foot.inflate(10, -4), view)
        elif lesson.examples[step:] and (move := lesson.move_to(lesson.examples[step])):
            _draw_move(canvas, foot, move)


def _draw_result(canvas: Canvas, line: FRect, view: View) -> None:
    """Draw a result. A narrow column leaves out the amount, which would shrink the words."""
    result = result_of(view)
    if line.w <= 230:
        result, line = result._replace(amount=""), line.inflate(24, 0)
    draw_result(canvas, result, line)


def _cards_box(line: FRect, count: int, tall: int) -> FRect:
    """Return the rectangle for a row of cards, leaving room for a total on its left."""
    width = min(line.w - _COIN_WIDTH - 36, tall * (CARD_SHAPE + 0.5 * (count - 1)))
    return FRect(0, 0, width, tall).move_to(center=line.move(_COIN_WIDTH / 2 + 10, 0).center)


def _draw_dealer(canvas: Canvas, cards: FRect, view: View) -> None:
    points = total(view.rules, view.dealer_showing)
    draw_row(canvas, view.dealer, cards.center, cards.h, cards.w)
    x = cards.left - _COIN_WIDTH / 2 - 16
    draw_total_coin(
        canvas,
        (x, cards.centery - 8),
        str(points.points),
        "lost" if points.bust else "waiting",
        _COIN_WIDTH,
    )
    canvas.text(tr("Dealer"), (x, cards.centery + 28), theme.FELT_SMALL, align="centre")


def _draw_hand(
    canvas: Canvas, cards: FRect, rules: Rules, hand: Hand, has_a_new_card: bool, shows_bet: bool
) -> None:
    """Draw the player's hand with its total beside it, and light a card that has just come."""
    if has_a_new_card:
        last = FRect(0, 0, cards.h * CARD_SHAPE, cards.h).move_to(midright=cards.midright)
        canvas.glow(last.inflate(6, 6), theme.HALO, 10)
    draw_row(canvas, hand.cards, cards.center, cards.h, cards.w)
    standing = OF_SIGN[hand.outcome.sign] if hand.outcome else "playing"
    chips = ["5"] * (hand.bet // 5) if shows_bet else []
    x, y = cards.left - _COIN_WIDTH / 2 - 16, cards.centery - (22 if chips else 8)
    figure = play_text.figure_of(total(rules, hand.cards))
    draw_total_coin(canvas, (x, y), figure.points, standing, _COIN_WIDTH, figure.word)
    if chips:
        half = len(chips) // 2  # side by side, so that they can be counted
        for side, some in ((-1, chips[:half]), (1, chips[half:])):
            draw_column(canvas, some, (x + 14 * side, y + 54 + 2 * side), 30)
    else:
        canvas.text(tr("You"), (x, y + 36), theme.FELT_SMALL, align="centre")


def _draw_topic(
    topic: str, title: str, chosen: bool, canvas: Canvas, box: FRect, look: Look
) -> None:
    """Draw a topic's tab. A move's tab shows its hand signal, and any other shows an icon."""
    if chosen or look.hover:
        draw_enamel(
            canvas, box, theme.CHOSEN if chosen else theme.BUTTON, look._replace(hover=False)
        )
    icon_at = (box.left + 19, box.centery)
    if topic in MOVE_ENAMELS:
        canvas.blit(_in_brass(canvas, canvas.sprite(f"signals/{topic}", 26)), icon_at)
    else:
        draw_icon(canvas, _ICONS.get(topic, "cards"), icon_at, 20)
    ink = theme.HALO if chosen else theme.IVORY
    canvas.text(title, (box.left + 38, box.centery), theme.BOLD, ink, room=box.w - 42)


def _in_brass(canvas: Canvas, signal: Surface) -> Surface:
    return canvas.cached((signal, "brass"), lambda: images.shaded(signal, theme.GOLD[1]))


def _draw_caption(canvas: Canvas, words: str, line: FRect) -> None:
    kind = sign_type(words, 23)
    canvas.text(words, line.move(0, -3).center, kind, theme.LETTERING, "centre", line.w)


def _draw_words(canvas: Canvas, box: FRect, lesson: Lesson) -> None:
    canvas.text(lesson.title, (box.left, box.top + 22), sign_type(lesson.title, 22), theme.WINE[0])
    sign_her_card(canvas, (box.right, box.top + 22))
    room = FRect(box.left, box.top + 35, box.w, box.h - 41)
    fits = canvas.height_of(lesson.text, theme.LARGE, room.w) <= room.h
    kind = theme.LARGE if fits else theme.BODY
    room.w = (
        max(canvas.width_of(line, kind) for line in canvas.balanced(lesson.text, kind, room.w)) + 1
    )
    canvas.paragraph_in_the_middle(lesson.text, room, kind, theme.PAPER_INK)


def _draw_move(canvas: Canvas, line: FRect, move: Action) -> None:
    button = FRect(
        0, 0, canvas.width_of(play_text.MOVE_NAMES[move], theme.LABEL) + 86, line.h
    ).move_to(center=line.center)
    face = draw_enamel(
        canvas, button, MOVE_ENAMELS.get(move, theme.BUTTON), Look(True, False, False)
    )
    if move in MOVE_ENAMELS:
        canvas.blit(canvas.sprite(f"signals/{move}", 34), (face.left + 24, face.centery))
    words = canvas.text(
        play_text.MOVE_NAMES[move], (face.left + 46, face.centery), theme.LABEL, theme.WHITE
    )
    draw_key(canvas, play_text.ACTION_KEYS[move], (words.right + 8, face.centery), theme.IVORY)


def _draw_chips(canvas: Canvas, box: FRect) -> None:
    values = DENOMINATIONS[:5]
    for height, (value, place) in enumerate(
        zip(values, rows.side_by_side(box.inflate(-40, 0), len(values)), strict=True)
    ):
        draw_column(canvas, [str(value)] * (3 + 2 * height), (place.centerx, box.centery + 60), 88)
