"""The total under each hand, and the reason for its result."""

from pygame import FRect

from game.coach.decision import value_name
from game.engine.moves import Event
from game.engine.state import Outcome, total
from game.engine.view import View
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page, Point, repeatable
from game.ui.graphics.easing import ease_out
from game.ui.graphics.lettering import draw_metal
from game.ui.table_view import layout
from game.ui.table_view.medallions import OF_SIGN, WIDTH, Standing, draw_medallion, face_and_ink
from game.ui.table_view.timeline import Moment
from game.ui.wording import play_text

_HEIGHT = 22
_REASON = theme.DISPLAY._replace(size=21)
_SAID_BY_THE_BANNER = (Outcome.NATURAL, Outcome.BUST, Outcome.DEALER_BUST, Outcome.SURRENDER)


def draw_totals(canvas: Canvas, moment: Moment, page: Page, panels: bool = False) -> None:
    if moment.event is Event.SWEEP:
        return
    rules = moment.before.rules
    # Totals wait for their cards to land. A result shows as soon as its chips move.
    view = moment.after if moment.event is Event.SETTLE else moment.before
    if view.dealer and not view.players_turn:  # this leaves the middle free for the result
        points = total(rules, view.dealer_showing)
        standing: Standing = "lost" if points.bust else "waiting"
        _draw_beside(canvas, page, moment, layout.DEALER, play_text.total_name(points), standing)
    elif view.dealer_showing and not panels:
        shown = value_name(view.dealer_showing[0].value)
        with canvas.heard_as(play_text.dealers_total(view)):
            _draw_beside(canvas, page, moment, layout.DEALER, f"shows {shown}", "waiting")
    elif view.dealer_showing:
        canvas.describe(play_text.dealers_total(view), layout.dealers_cards(page))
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
            if canvas.width_of(label, theme.SMALL_BOLD) > room - 46:
                label = play_text.brief_result(view, hand)
        elif points.bust:
            standing = "lost"
        at = layout.hand_plaque(page, number, len(view.hands))
        if not hand.from_split and len(hand.cards) < 6:
            _draw_beside(canvas, page, moment, 0, figure, standing)
            if label and hand.outcome not in _SAID_BY_THE_BANNER:
                _draw_reason(canvas, page, view, label)
            continue
        _draw_under(canvas, at, figure, label, standing, room)


def _draw_reason(canvas: Canvas, page: Page, view: View, label: str) -> None:
    """To the right of a lone hand, or under it where there is no room. The banner has the amount."""
    cards = [pose.box for (hand, _), pose in layout.card_poses(page, view).items() if not hand]
    reason = label.replace(": ", ", ").partition(", ")[0]
    reason = reason[:1].upper() + reason[1:]
    box = FRect(0, 0, canvas.width_of(reason, _REASON), 28)
    box.midleft = cards[0].unionall(cards).move(20, 0).midright
    if box.right + 10 < page.width:
        draw_metal(canvas, reason, box.center, _REASON.size, theme.SILVER)
    else:
        plaque(canvas, layout.hand_plaque(page, 0, 1), label)


def _draw_beside(
    canvas: Canvas, page: Page, moment: Moment, hand: int, figure: str, standing: Standing
) -> None:
    """A lone hand has room for a large total, which slides along with its first card."""
    before, after = (
        layout.card_poses(page, view)[hand, 0] for view in (moment.before, moment.after)
    )
    first = before.towards(after, ease_out(moment.progress))
    draw_medallion(canvas, (first.box.left - 16 - WIDTH / 2, first.y), figure, standing)


@repeatable
def _draw_under(
    canvas: Canvas, at: Point, figure: str, label: str, standing: Standing, room: float
) -> None:
    """A strip of the medallion's metal. The hand in play has two pointers."""
    face, ink = face_and_ink(standing)
    figure_width = canvas.width_of(figure, theme.LABEL) + 20
    label_width = min(canvas.width_of(label, theme.BOLD) + 12, room - figure_width) if label else 0
    box = FRect(0, 0, figure_width + label_width, _HEIGHT).move_to(center=at)

    def draw() -> None:
        canvas.panel(box.inflate(3, 3), theme.BEZEL, radius=7)
        canvas.panel(box, face, "#2a1a06", 6)
        canvas.text(figure, (box.left + figure_width / 2, at[1]), theme.LABEL, ink, "centre")
        canvas.text(label, (box.right - label_width, at[1]), theme.BOLD, ink, room=label_width - 6)
        if standing == "playing":
            for x, shape in ((box.left - 13, "M0 0L7 5L0 10Z"), (box.right + 6, "M7 0L0 5L7 10Z")):
                canvas.svg(f'<path d="{shape}" fill="{theme.BRASS}"/>', FRect(x, at[1] - 5, 7, 10))

    canvas.layer(("total", figure, label, standing), box.inflate(28, 6), draw)


@repeatable
def plaque(canvas: Canvas, at: Point, words: str, colour: str = theme.IVORY) -> None:
    """A few words on the felt."""
    width = min(canvas.width_of(words, theme.SMALL_BOLD) + 20, 400)
    box = FRect(0, 0, width, 19).move_to(center=at)
    canvas.panel(box, "#07100ee8", "#e2bd6b60", box.h / 2)
    canvas.text(words, at, theme.SMALL_BOLD, colour, "centre", width - 10)
