"""This module draws each hand's total, and the reason for its result."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect

from game.coach.decision import value_name
from game.engine.cards import ACE
from game.engine.moves import Event
from game.engine.state import Hand, Outcome, total
from game.engine.view import View
from game.language import tr
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Page, Point, repeatable
from game.ui.graphics.easing import ease_out, hump
from game.ui.pieces.sparkles import small_sunburst, sparkle
from game.ui.pieces.total_coins import OF_SIGN, WIDTH, CoinMetal, draw_total_coin, face_and_ink
from game.ui.table import layout
from game.ui.table.timeline import EffectKind, Moment
from game.ui.wording import play_text
from game.ui.wording.play_text import Figure

_STRIP_HEIGHT = 26
_SWELL_STEP = 4
SWOLLEN_WIDTHS = range(WIDTH + _SWELL_STEP, round(1.4 * WIDTH) + 1, _SWELL_STEP)  # of a 21's coin
_ROOM_FOR_A_COIN = 320  # beside a split hand of three cards
_MOST_HANDS_WITH_REASONS = 3
# The share of a step after which its card can be read.
_FACE_SHOWS = {
    Event.TURN: 0.8,
    **dict.fromkeys((Event.PLAYER_CARD, Event.UPCARD, Event.DEALER_CARD), 0.85),
}
_SAID_BY_THE_BANNER = (Outcome.NATURAL, Outcome.BUST, Outcome.DEALER_BUST, Outcome.SURRENDER)
_LABEL_FILL, _LABEL_EDGE = "#07100ee8", "#e2bd6b60"


class Form(Enum):
    """These are the ways to show a total."""

    COIN_BESIDE_A_LONE_HAND = auto()  # any reason goes under the coin
    COIN_BESIDE_A_SPLIT_HAND = auto()  # its result goes under the hand
    STRIP_UNDER_THE_HAND = auto()


class ShownTotal(NamedTuple):
    hand: int
    figure: Figure
    metal: CoinMetal
    form: Form = Form.COIN_BESIDE_A_LONE_HAND


def view_with_readable_cards(moment: Moment) -> View:
    """Return the view whose totals show. A total changes only once its new card can be read."""
    can_be_read = moment.progress > _FACE_SHOWS.get(moment.event, 1)
    if can_be_read or moment.event in (Event.SETTLE, Event.SWEEP):
        return moment.after
    return moment.before


def totals_at(page: Page, moment: Moment) -> Iterator[ShownTotal]:
    """Yield the dealer's total and then each hand's, as they show at a moment."""
    view = view_with_readable_cards(moment)
    if view.dealer and not view.players_turn:
        points = total(view.rules, view.dealer_showing)
        metal: CoinMetal = "lost" if points.bust else "waiting"
        yield ShownTotal(layout.DEALER, play_text.figure_of(points), metal)
    elif view.dealer_showing:
        upcard = Figure(value_name(view.dealer_showing[0].value), tr(play_text.SHOWS))
        yield ShownTotal(layout.DEALER, upcard, "waiting")
    if moment.event is Event.SPLIT or view.is_full:  # a full table has badges of its own
        return
    is_playing = view.players_turn and moment.event is not Event.TURN
    for number, hand in enumerate(view.hands):
        if len(hand.cards) >= 2 or hand.from_split:
            points = total(view.rules, hand.cards)
            figure = Figure(str(points.points)) if hand.outcome else play_text.figure_of(points)
            is_in_play = is_playing and number == moment.after.active
            yield ShownTotal(
                number, figure, _metal(view, hand, is_in_play), _form(page, view, hand)
            )


def _metal(view: View, hand: Hand, is_in_play: bool) -> CoinMetal:
    points = total(view.rules, hand.cards)
    if hand.outcome:
        return OF_SIGN[hand.sign]
    if points.bust:
        return "lost"
    if points.points == 21:
        return "won"  # once it has been struck in gold, it stays so until the result
    return "playing" if is_in_play or not hand.from_split else "waiting"


def _form(page: Page, view: View, hand: Hand) -> Form:
    if not hand.from_split and len(hand.cards) < layout.LONG_HAND:
        return Form.COIN_BESIDE_A_LONE_HAND
    if _room(page, view) >= _ROOM_FOR_A_COIN and all(len(each.cards) < 4 for each in view.hands):
        return Form.COIN_BESIDE_A_SPLIT_HAND
    return Form.STRIP_UNDER_THE_HAND


def _room(page: Page, view: View) -> float:
    return layout.hand_room(page, len(view.hands)) - 4


def draw_totals(canvas: Canvas, moment: Moment) -> None:
    view = view_with_readable_cards(moment)
    for shown in totals_at(canvas.page, moment):
        if shown.hand != layout.DEALER:
            _draw_players_total(canvas, moment, view, shown)
        elif view.players_turn:
            with canvas.heard_as(play_text.dealers_total(view)):
                _draw_coin_beside(canvas, moment, shown)
        else:
            _draw_coin_beside(canvas, moment, shown)


def _draw_players_total(canvas: Canvas, moment: Moment, view: View, shown: ShownTotal) -> None:
    hand = view.hands[shown.hand]
    under_the_hand = layout.under_the_hand(canvas.page, shown.hand, len(view.hands))
    if shown.form is Form.COIN_BESIDE_A_LONE_HAND:
        x, y = _draw_coin_beside(canvas, moment, shown)
        if reason := _reason(view, hand):
            _draw_reason(canvas, (x, y + 42), under_the_hand, reason)
    elif shown.form is Form.COIN_BESIDE_A_SPLIT_HAND:
        _draw_coin_beside(canvas, moment, shown)
        if label := _result_that_fits(canvas, view, hand):
            _draw_ribbon(canvas, under_the_hand, _capitalised(label))
    elif struck := moment.effect(EffectKind.TWENTY_ONE, shown.hand):
        _strike_21(canvas, under_the_hand, struck, 0.7 * WIDTH)
    else:
        label = _result_that_fits(canvas, view, hand)
        room = _room(canvas.page, view)
        _draw_strip(canvas, under_the_hand, shown.figure.in_a_line, label, shown.metal, room)


def _reason(view: View, hand: Hand) -> str:
    """Return the reason for a lone hand's result, unless the banner gives it."""
    if not hand.outcome or hand.outcome in _SAID_BY_THE_BANNER:
        return ""
    return play_text.result(view, hand).reason


def _result_that_fits(canvas: Canvas, view: View, hand: Hand) -> str:
    if not hand.outcome:
        return ""
    result = play_text.result(view, hand)
    fits = canvas.width_of(result.in_full, theme.SMALL_BOLD) <= _room(canvas.page, view) - 46
    return result.in_full if fits and len(view.hands) <= _MOST_HANDS_WITH_REASONS else result.brief


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def room_for_a_total(canvas: Canvas, view: View, hand: Hand) -> float:
    """Return the width that a lone hand's total needs to its left, with any reason for its result."""
    reason = _reason(view, hand)
    return max(WIDTH + 40, canvas.width_of(reason, theme.FELT_SMALL) + 50)


def _draw_reason(
    canvas: Canvas, under_the_total: Point, under_the_hand: Point, reason: str
) -> None:
    x, y = under_the_total
    half = canvas.width_of(reason, theme.FELT_SMALL) / 2 + 18
    x = min(x, x + WIDTH / 2 + 9 - half)  # clear of the cards
    _draw_ribbon(canvas, (x, y) if x > half else under_the_hand, _capitalised(reason))


@repeatable
def _draw_ribbon(canvas: Canvas, at: Point, words: str) -> None:
    box = FRect(0, 0, round(canvas.width_of(words, theme.FELT_SMALL)) + 36, 22).move_to(center=at)
    canvas.svg(
        f'{images.gradient("silk", theme.PAPER)}<path fill="url(#silk)" stroke="{theme.DARK_BRASS}" '
        f'd="M1 1H{box.w - 1}l-7 10l7 10H1l7 -10Z" stroke-linejoin="round"/>',
        box,
    )
    canvas.text(words, at, theme.FELT_SMALL, theme.PAPER_INK, "centre")


def _draw_coin_beside(canvas: Canvas, moment: Moment, shown: ShownTotal) -> Point:
    """Draw a total on a coin that slides with the hand's first card, and return the coin's centre."""
    after = layout.card_poses(canvas.page, moment.after)[shown.hand, 0]
    before = layout.card_poses(canvas.page, moment.before).get((shown.hand, 0), after)
    first = before.towards(after, ease_out(moment.card_progress))
    centre = (first.box.left - 22 - WIDTH / 2, first.y)
    if struck := moment.effect(EffectKind.TWENTY_ONE, shown.hand):
        _strike_21(canvas, centre, struck, WIDTH)
    else:
        draw_total_coin(canvas, centre, shown.figure.points, shown.metal, word=shown.figure.word)
    return centre


def _strike_21(canvas: Canvas, centre: Point, progress: float, width: float) -> None:
    """Draw a coin as it turns to gold, and swells away from the cards."""
    canvas.blit(small_sunburst(canvas), (centre[0] - 12, centre[1]), round(8 * hump(progress)) / 4)
    sparkle(canvas, centre, progress, 10, 130)
    grown = _SWELL_STEP * round(width * (1 + 0.4 * hump(progress) ** 0.5) / _SWELL_STEP)
    draw_total_coin(canvas, (centre[0] - 0.8 * (grown - width), centre[1]), "21", "won", grown)


@repeatable
def _draw_strip(
    canvas: Canvas, at: Point, figure: str, label: str, metal: CoinMetal, room: float
) -> None:
    """Draw a total on a strip of its coin's metal, with two pointers if the hand is in play."""
    face, ink = face_and_ink(metal)
    figure_width = canvas.width_of(figure, theme.LABEL) + (20 if label else 12)
    label_width = min(canvas.width_of(label, theme.BOLD) + 12, room - figure_width) if label else 0
    box = FRect(0, 0, figure_width + label_width, _STRIP_HEIGHT).move_to(center=at)

    def draw() -> None:
        canvas.panel(box.inflate(3, 3), theme.BEZEL, radius=_STRIP_HEIGHT / 2 + 1.5)
        canvas.panel(box, face, theme.ENGRAVING, _STRIP_HEIGHT / 2)
        canvas.text(figure, (box.left + figure_width / 2, at[1]), theme.LABEL, ink, "centre")
        canvas.text(label, (box.right - label_width, at[1]), theme.BOLD, ink, room=label_width - 6)
        if metal == "playing":
            for x, shape in ((box.left - 13, "M0 0L7 5L0 10Z"), (box.right + 6, "M7 0L0 5L7 10Z")):
                canvas.svg(f'<path d="{shape}" fill="{theme.BRASS}"/>', FRect(x, at[1] - 5, 7, 10))

    canvas.layer(("total", figure, label, metal), box.inflate(28, 6), draw)


def draw_card_values(canvas: Canvas, view: View) -> None:
    """Draw how the cards of a lone hand add up, for a newcomer."""
    if not view.lone_hand:
        return
    cards = view.lone_hand.cards
    points = total(view.rules, cards).points
    values = [card.value for card in cards]
    if ACE in values:  # only one can count 11
        values[values.index(ACE)] += points - sum(values)
    with canvas.heard_as():
        words = f"{' + '.join(map(str, values))} = {points}"
        x, y = layout.card_poses(canvas.page, view)[0, len(cards) - 1].box.midright
        _draw_ribbon(canvas, (x + 36 + canvas.width_of(words, theme.FELT_SMALL) / 2, y), words)


@repeatable
def draw_label(canvas: Canvas, at: Point, words: str, colour: str = theme.IVORY) -> None:
    """Draw a few words on a dark strip on the felt."""
    width = min(canvas.width_of(words, theme.SMALL_BOLD) + 20, 400)
    box = FRect(0, 0, width, 19).move_to(center=at)
    canvas.panel(box, _LABEL_FILL, _LABEL_EDGE, box.h / 2)
    canvas.text(words, at, theme.SMALL_BOLD, colour, "centre", width - 10)
