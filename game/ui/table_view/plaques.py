"""The total under each hand, and the reason for its result."""

from pygame import FRect

from game.engine.moves import Event
from game.engine.state import Outcome, total
from game.engine.view import View
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page, Point, repeatable
from game.ui.graphics.easing import ease_out
from game.ui.table_view import layout
from game.ui.table_view.colours import SIGN_COLOURS
from game.ui.table_view.timeline import Moment
from game.ui.wording import play_text

_HEIGHT = 22
_SAID_BY_THE_BANNER = (Outcome.NATURAL, Outcome.BUST, Outcome.DEALER_BUST, Outcome.SURRENDER)


def draw_totals(canvas: Canvas, moment: Moment, page: Page) -> None:
    if moment.event is Event.SWEEP:
        return
    rules = moment.before.rules
    # Totals wait for their cards to land. A result shows as soon as its chips move.
    view = moment.after if moment.event is Event.SETTLE else moment.before
    if view.dealer and not view.players_turn:  # this leaves the middle free for the result
        points = total(rules, view.dealer_showing)
        colour = theme.BAD if points.bust else theme.IVORY
        _draw_beside(
            canvas, page, moment, layout.DEALER, play_text.total_name(points), colour, False
        )
    elif view.dealer_showing and moment.event is not Event.TURN and moment.flourish("bust") is None:
        plaque(canvas, layout.dealer_plaque(page), "", play_text.dealers_total(view), theme.IVORY)
    playing = view.players_turn and moment.event is not Event.TURN
    room = layout.hand_room(page, len(view.hands)) - 4
    for number, hand in enumerate(view.hands if moment.event is not Event.SPLIT else ()):
        if len(hand.cards) < 2 and not hand.from_split:
            continue
        points = total(rules, hand.cards)
        figure, label, colour = play_text.total_name(points), "", theme.IVORY
        if hand.outcome:
            figure, colour = str(points.points), SIGN_COLOURS[hand.outcome.sign]
            label = play_text.result(view, hand)
            if canvas.width_of(label, theme.SMALL_BOLD) > room - 46:
                label = play_text.brief_result(view, hand)
        elif points.bust:
            colour = theme.BAD
        at = layout.hand_plaque(page, number, len(view.hands))
        if not hand.from_split and len(hand.cards) < 6:
            _draw_beside(canvas, page, moment, 0, figure, colour, playing)
            if label and hand.outcome not in _SAID_BY_THE_BANNER:
                _draw_reason(canvas, page, view, label, colour)
            continue
        plaque(
            canvas,
            at,
            figure,
            label,
            colour,
            room,
            active=playing and number == moment.after.active,
        )


def _draw_reason(canvas: Canvas, page: Page, view: View, label: str, colour: str) -> None:
    """To the right of a lone hand, or under it where there is no room."""
    cards = [pose.box for (hand, _), pose in layout.card_poses(page, view).items() if not hand]
    reason, _, outcome = label.replace(": ", ", ").partition(", ")
    lines = (reason[:1].upper() + reason[1:], outcome.capitalize())
    width = max(
        canvas.width_of(lines[0], theme.FELT_SMALL), canvas.width_of(lines[1], theme.HEADING)
    )
    box = FRect(0, 0, width + 28, 50).move_to(midleft=cards[0].unionall(cards).move(14, 0).midright)
    if box.right + 10 < page.width:
        _draw_tag(canvas, box.center, box.w, *lines, colour)
    else:
        plaque(
            canvas, layout.hand_plaque(page, 0, 1), "", label, colour, layout.hand_room(page, 1) - 4
        )


@repeatable
def _draw_tag(
    canvas: Canvas, at: Point, width: float, reason: str, outcome: str, colour: str
) -> None:
    box = FRect(0, 0, width, 50).move_to(center=at)
    canvas.shadow(box.inflate(-6, -6), 8)
    canvas.panel(box, theme.SHEET, theme.BRASS, 10)
    canvas.outline(box.inflate(-6, -6), "#e2bd6b40", 0.8, 7)
    canvas.text(reason, (at[0], at[1] - 10), theme.FELT_SMALL, theme.IVORY, "centre")
    canvas.text(outcome, (at[0], at[1] + 9), theme.HEADING, colour, "centre")


def _draw_beside(
    canvas: Canvas, page: Page, moment: Moment, hand: int, figure: str, colour: str, active: bool
) -> None:
    """A lone hand has room for a large total, which slides along with its first card."""
    before, after = (
        layout.card_poses(page, view)[hand, 0] for view in (moment.before, moment.after)
    )
    first = before.towards(after, ease_out(moment.progress))
    _draw_disc(canvas, (first.box.left - 14, first.y), figure, colour, active)


@repeatable
def _draw_disc(canvas: Canvas, right: Point, figure: str, colour: str, active: bool) -> None:
    soft, _, points = figure.rpartition(" ")
    box = FRect(0, 0, 50, 50).move_to(midright=right)

    canvas.shadow(box.inflate(-10, -10), 8)
    canvas.panel(
        box, theme.PRIMARY if active else theme.SHEET, "#fff3c8" if active else theme.BRASS, 25
    )
    canvas.outline(box.inflate(-6, -6), "#00000040" if active else "#e2bd6b40", 0.8, 22)
    ink = theme.INK if active else colour
    canvas.text(points, (box.centerx, box.centery + 5 * bool(soft)), theme.FIGURE, ink, "centre")
    canvas.text(soft.lower(), (box.centerx, box.centery - 12), theme.SMALL_BOLD, ink, "centre")


@repeatable
def plaque(
    canvas: Canvas,
    at: Point,
    figure: str,
    label: str,
    colour: str,
    room: float = 400,
    active: bool = False,
) -> None:
    """A total, some words, or both. The active hand's is brass, between two pointers."""
    figure_width = canvas.width_of(figure, theme.LABEL) + 16 if figure else 0
    kind = theme.BOLD if figure else theme.SMALL_BOLD
    label_width = min(canvas.width_of(label, kind) + 20, room - figure_width) if label else 0
    box = FRect(0, 0, figure_width + label_width, _HEIGHT if figure else 19).move_to(center=at)

    def draw() -> None:
        canvas.panel(box, "#07100ee8", f"{colour}90" if figure else "#e2bd6b60", box.h / 2)
        if figure:
            badge = FRect(box.topleft, (figure_width, box.h))
            if active or label:
                canvas.panel(badge, theme.PRIMARY if active else colour, radius=box.h / 2)
            canvas.text(
                figure,
                badge.center,
                theme.LABEL,
                theme.INK if active or label else colour,
                "centre",
            )
        if label:
            middle = box.right - label_width / 2 - bool(figure)
            canvas.text(label, (middle, at[1]), kind, colour, "centre", label_width - 10)
        if active:
            for x, shape in ((box.left - 12, "M0 0L7 5L0 10Z"), (box.right + 5, "M7 0L0 5L7 10Z")):
                canvas.svg(f'<path d="{shape}" fill="{theme.BRASS}"/>', FRect(x, at[1] - 5, 7, 10))

    canvas.layer(("plaque", figure, label, colour, active), box.inflate(28, 2), draw)
