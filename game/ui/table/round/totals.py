"""The total under each hand, and the reason for its result."""

from pygame import FRect

from game.coach.decision import value_name
from game.engine.cards import ACE
from game.engine.moves import Event
from game.engine.state import Outcome, total
from game.engine.view import View
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point, repeatable
from game.ui.graphics.easing import ease_out, hump
from game.ui.pieces.sparkles import small_sunburst, sparkle
from game.ui.pieces.total_coins import OF_SIGN, WIDTH, CoinMetal, draw_total_coin, face_and_ink
from game.ui.table import layout
from game.ui.table.timeline import Moment
from game.ui.wording import play_text

_HEIGHT = 26
_SWELL_STEP = 4
SWOLLEN_WIDTHS = range(WIDTH + _SWELL_STEP, round(1.4 * WIDTH) + 1, _SWELL_STEP)  # of a 21's coin
_ROOM_FOR_A_MEDALLION = 320  # beside a split hand of three cards
_FACE_SHOWS = {  # shares of a step
    Event.TURN: 0.8,
    **dict.fromkeys((Event.PLAYER_CARD, Event.UPCARD, Event.DEALER_CARD), 0.85),
}
_SAID_BY_THE_BANNER = (Outcome.NATURAL, Outcome.BUST, Outcome.DEALER_BUST, Outcome.SURRENDER)


def draw_totals(canvas: Canvas, moment: Moment) -> None:
    page, rules = canvas.page, moment.before.rules
    # A total waits until its card can be read. A result shows as soon as its chips move.
    can_be_read = moment.progress > _FACE_SHOWS.get(moment.event, 1)
    view = moment.after if moment.event is Event.SETTLE or can_be_read else moment.before
    if moment.event is Event.SWEEP:
        view = moment.after
    if view.dealer and not view.players_turn:  # this leaves the middle free for the result
        points = total(rules, view.dealer_showing)
        standing: CoinMetal = "lost" if points.bust else "waiting"
        _draw_beside(canvas, moment, layout.DEALER, play_text.total_name(points), standing)
    elif view.dealer_showing:
        shown = value_name(view.dealer_showing[0].value)
        with canvas.heard_as(play_text.dealers_total(view)):
            _draw_beside(canvas, moment, layout.DEALER, f"shows {shown}", "waiting")
    playing = view.players_turn and moment.event is not Event.TURN
    room = layout.hand_room(page, len(view.hands)) - 4
    for number, hand in enumerate(view.hands if moment.event is not Event.SPLIT else ()):
        if len(hand.cards) < 2 and not hand.from_split:
            continue
        points = total(rules, hand.cards)
        figure, label = play_text.total_name(points), ""
        standing = "playing" if playing and number == moment.after.active else "waiting"
        if hand.outcome:
            figure, standing = str(points.points), OF_SIGN[hand.outcome.sign]
            label = play_text.result(view, hand)
            if len(view.hands) > 3 or canvas.width_of(label, theme.SMALL_BOLD) > room - 46:
                label = play_text.brief_result(view, hand)
        elif points.bust:
            standing = "lost"
        elif points.points == 21:
            standing = "won"  # once it has been struck in gold, it stays so until the result
        elif not hand.from_split:
            standing = "playing"  # it stays bright while the dealer plays
        at = layout.under_the_hand(page, number, len(view.hands))
        if not hand.from_split and len(hand.cards) < layout.LONG_HAND:
            x, y = _draw_beside(canvas, moment, 0, figure, standing)
            if label and hand.outcome not in _SAID_BY_THE_BANNER:
                _draw_reason(canvas, (x, y + 42), at, label)
        elif room >= _ROOM_FOR_A_MEDALLION and all(len(held.cards) < 4 for held in view.hands):
            _draw_beside(canvas, moment, number, figure, standing)
            if label:
                _draw_ribbon(canvas, at, label[:1].upper() + label[1:])
        elif struck := moment.effect("twenty-one", number):
            _strike_21(canvas, at, struck, 0.7 * WIDTH)
        else:
            _draw_under(canvas, at, figure, label, standing, room)


def _reason_in(label: str) -> str:
    """The banner has the amount."""
    return label.replace(": ", ", ").partition(", ")[0]


def room_for_a_total(canvas: Canvas, view: View) -> float:
    """Left of a lone hand, with any reason for its result."""
    hand = view.hands[0]
    reason = _reason_in(play_text.result(view, hand)) if hand.outcome else ""
    is_written = hand.outcome not in _SAID_BY_THE_BANNER
    return max(WIDTH + 40, is_written * (canvas.width_of(reason, theme.FELT_SMALL) + 50))


def _draw_reason(canvas: Canvas, under_the_total: Point, under_the_hand: Point, label: str) -> None:
    reason = _reason_in(label)
    (x, y), half = under_the_total, canvas.width_of(reason, theme.FELT_SMALL) / 2 + 18
    x = min(x, x + WIDTH / 2 + 9 - half)  # clear of the cards
    at = (x, y) if x > half else under_the_hand
    _draw_ribbon(canvas, at, reason[:1].upper() + reason[1:])


@repeatable
def _draw_ribbon(canvas: Canvas, at: Point, words: str) -> None:
    box = FRect(0, 0, round(canvas.width_of(words, theme.FELT_SMALL)) + 36, 22).move_to(center=at)
    canvas.svg(
        f'{images.gradient("silk", theme.PAPER)}<path fill="url(#silk)" stroke="{theme.DARK_BRASS}" '
        f'd="M1 1H{box.w - 1}l-7 10l7 10H1l7 -10Z" stroke-linejoin="round"/>',
        box,
    )
    canvas.text(words, at, theme.FELT_SMALL, theme.PAPER_INK, "centre")


def _draw_beside(
    canvas: Canvas, moment: Moment, hand: int, figure: str, standing: CoinMetal
) -> Point:
    """A large total, which slides along with the hand's first card. Gives its middle."""
    after = layout.card_poses(canvas.page, moment.after)[hand, 0]
    before = layout.card_poses(canvas.page, moment.before).get((hand, 0), after)
    first = before.towards(after, ease_out(moment.card_progress))
    centre = (first.box.left - 22 - WIDTH / 2, first.y)
    if struck := moment.effect("twenty-one", hand):
        _strike_21(canvas, centre, struck, WIDTH)
    else:
        draw_total_coin(canvas, centre, figure, standing)
    return centre


def _strike_21(canvas: Canvas, centre: Point, progress: float, width: float) -> None:
    """The coin turns to gold, and swells away from the cards."""
    canvas.blit(small_sunburst(canvas), (centre[0] - 12, centre[1]), round(8 * hump(progress)) / 4)
    sparkle(canvas, centre, progress, 10, 130)
    grown = _SWELL_STEP * round(width * (1 + 0.4 * hump(progress) ** 0.5) / _SWELL_STEP)
    draw_total_coin(canvas, (centre[0] - 0.8 * (grown - width), centre[1]), "21", "won", grown)


@repeatable
def _draw_under(
    canvas: Canvas, at: Point, figure: str, label: str, standing: CoinMetal, room: float
) -> None:
    """A strip of the medallion's metal. The hand in play has two pointers."""
    face, ink = face_and_ink(standing)
    figure_width = canvas.width_of(figure, theme.LABEL) + (20 if label else 12)
    label_width = min(canvas.width_of(label, theme.BOLD) + 12, room - figure_width) if label else 0
    box = FRect(0, 0, figure_width + label_width, _HEIGHT).move_to(center=at)

    def draw() -> None:
        canvas.panel(box.inflate(3, 3), theme.BEZEL, radius=_HEIGHT / 2 + 1.5)
        canvas.panel(box, face, "#2a1a06", _HEIGHT / 2)
        canvas.text(figure, (box.left + figure_width / 2, at[1]), theme.LABEL, ink, "centre")
        canvas.text(label, (box.right - label_width, at[1]), theme.BOLD, ink, room=label_width - 6)
        if standing == "playing":
            for x, shape in ((box.left - 13, "M0 0L7 5L0 10Z"), (box.right + 6, "M7 0L0 5L7 10Z")):
                canvas.svg(f'<path d="{shape}" fill="{theme.BRASS}"/>', FRect(x, at[1] - 5, 7, 10))

    canvas.layer(("total", figure, label, standing), box.inflate(28, 6), draw)


def draw_card_values(canvas: Canvas, view: View) -> None:
    """What each card of a lone hand counts, for a newcomer."""
    if len(view.hands) != 1:
        return
    cards = view.hands[0].cards
    points, values = total(view.rules, cards).points, [card.value for card in cards]
    if ACE in values:  # only one can count 11
        values[values.index(ACE)] += points - sum(values)
    with canvas.heard_as():
        words = f"{' + '.join(map(str, values))} = {points}"
        x, y = layout.card_poses(canvas.page, view)[0, len(cards) - 1].box.midright
        _draw_ribbon(canvas, (x + 36 + canvas.width_of(words, theme.FELT_SMALL) / 2, y), words)


@repeatable
def draw_label(canvas: Canvas, at: Point, words: str, colour: str = theme.IVORY) -> None:
    """A few words on the felt."""
    width = min(canvas.width_of(words, theme.SMALL_BOLD) + 20, 400)
    box = FRect(0, 0, width, 19).move_to(center=at)
    canvas.panel(box, "#07100ee8", "#e2bd6b60", box.h / 2)
    canvas.text(words, at, theme.SMALL_BOLD, colour, "centre", width - 10)
