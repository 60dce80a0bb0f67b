"""Draws one moment at the table: cards, stakes, totals and results."""

from decimal import Decimal
from math import cos, pi, sin

from pygame import FRect

from game.engine.cards import Card
from game.engine.money import ZERO
from game.engine.moves import Event
from game.engine.state import Outcome, total
from game.engine.view import View
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Point
from game.ui.table_view import layout
from game.ui.table_view.cards import draw_card
from game.ui.table_view.chips import draw_stake
from game.ui.table_view.colours import SIGN_COLOURS
from game.ui.table_view.layout import DEALER, Place
from game.ui.table_view.timeline import FACE_UP, FLIP, SLIDE, Moment, ease, ease_out, part
from game.ui.wording import numbers, play_text

_PAID_OUT = 0.55  # the share of a settlement before the chips start towards the player
_SPOT = (
    '<g fill="none" stroke="#e2bd6b"><ellipse cx="40" cy="22" rx="35" ry="18" opacity="0.6"/>'
    '<ellipse cx="40" cy="22" rx="31" ry="15.4" opacity="0.3" stroke-width="0.7"/></g>'
)
_STAR = '<path transform="scale({})" d="M10 0Q11 9 20 10Q11 11 10 20Q9 11 0 10Q9 9 10 0Z" fill="#ffe9a8"/>'


def draw_play(canvas: Canvas, moment: Moment, next_bet: int = 0) -> None:
    _spots(canvas, moment, next_bet)
    _plaques(canvas, moment)
    if moment.outcome is Outcome.NATURAL:
        _flourish(canvas, moment.progress)
    _cards(canvas, moment)
    _moving_chips(canvas, moment)


def chips_shown(moment: Moment) -> Decimal:
    """The counter rolls while chips are on their way to or from it."""
    before, after = moment.before.chips, moment.after.chips
    paying = moment.event in (Event.SETTLE, Event.SETTLE_INSURANCE)
    share = part(moment.progress, _PAID_OUT if paying else 0, 1)
    if before == after or not share:
        return before
    return Decimal(round(before + (after - before) * Decimal(share)))


def _card_at(view: View, place: Place) -> Card | None:
    hand, number = place
    return (view.dealer if hand == DEALER else view.hands[hand].cards)[number]


def _place_before(moment: Moment, place: Place) -> Place:
    """A split moves the second card to a new hand, and every later hand along by one."""
    hand, number = place
    split = moment.hand
    if moment.event is not Event.SPLIT or hand <= split:
        return place
    return (split, 1) if hand == split + 1 else (hand - 1, number)


def _cards(canvas: Canvas, moment: Moment) -> None:
    page, event, progress = canvas.page, moment.event, moment.progress
    before, after = layout.card_poses(page, moment.before), layout.card_poses(page, moment.after)
    if event is Event.SWEEP:
        for place, pose in before.items():
            swept = pose.towards(layout.discards(page), ease(progress))
            draw_card(
                canvas,
                _card_at(moment.before, place),
                swept,
                1 - part(progress, 0, 0.6),
                pose.height,
            )
    dealt = None
    for place, pose in after.items():
        card, was = _card_at(moment.after, place), _place_before(moment, place)
        if was not in before:
            dealt = card, pose
            continue
        moved, turn = before[was].towards(pose, ease_out(progress)), 1.0
        if card != _card_at(moment.before, was):
            turn = ease(progress)
        elif event is Event.PEEK and not card:
            moved = moved._replace(y=moved.y - 4 * sin(progress * pi))
            turn = 0.2 * sin(progress * pi)
        draw_card(canvas, card, moved, turn, pose.height)
    if dealt:
        card, pose = dealt
        slide = part(progress, 0, SLIDE / FACE_UP) if card else progress
        turn = ease(part(progress, 1 - FLIP / FACE_UP, 1)) if card else 0
        draw_card(canvas, card, layout.shoe(page).towards(pose, ease_out(slide)), turn, pose.height)


def _spots(canvas: Canvas, moment: Moment, next_bet: int) -> None:
    page, view = canvas.page, moment.before
    if not view.rules.betting:
        return
    in_play = any(not hand.outcome for hand in view.hands)
    bets = [0 if hand.outcome else hand.bet for hand in view.hands] if in_play else [next_bet]
    if moment.event is Event.SETTLE:
        bets[moment.hand] = 0
    stakes = {
        layout.bet_spot(page, number, len(bets)): Decimal(bet) for number, bet in enumerate(bets)
    }
    for spot in stakes:
        canvas.svg(_SPOT, FRect(0, 0, 80, 44).move_to(center=spot))
    if view.insurance and moment.event is not Event.SETTLE_INSURANCE:
        stakes[layout.insurance_spot(page)] = view.insurance
    for (x, y), amount in stakes.items():
        if amount:
            draw_stake(canvas, amount, (x, y))
            room = layout.hand_room(page, len(bets)) / 2 - 44
            canvas.text(numbers.chips(amount), (x + 46, y), theme.BOLD, theme.LETTERING, room=room)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _moving_chips(canvas: Canvas, moment: Moment) -> None:
    page, event, hands = canvas.page, moment.event, moment.after.hands
    if not moment.after.rules.betting or not hands:
        return
    spot = layout.bet_spot(page, moment.hand + (event is Event.SPLIT), len(hands))
    if event in (Event.INSURE, Event.SETTLE_INSURANCE):
        spot = layout.insurance_spot(page)
    if event in (Event.STAKE, Event.SPLIT, Event.INSURE):
        draw_stake(
            canvas, moment.amount, _between(layout.bank(page), spot, ease_out(moment.progress))
        )
    elif event is Event.SETTLE:
        _pay(canvas, spot, Decimal(hands[moment.hand].bet), moment.amount, moment.progress)
    elif event is Event.SETTLE_INSURANCE:
        _pay(canvas, spot, moment.before.insurance, moment.amount, moment.progress)


def _pay(canvas: Canvas, spot: Point, stake: Decimal, net: Decimal, progress: float) -> None:
    rack, bank = layout.dealer_rack(canvas.page), layout.bank(canvas.page)
    home = part(progress, _PAID_OUT, 1)
    fading = 1 - part(home, 0.75, 1)
    if net < 0:
        gone = part(progress, 0.1, 0.9)
        draw_stake(canvas, -net, _between(spot, rack, ease(gone)), 1 - part(gone, 0.6, 1))
    draw_stake(canvas, stake + min(net, ZERO), _between(spot, bank, ease(home)), fading)
    if net > 0:
        arriving = part(progress, 0, _PAID_OUT - 0.1)
        beside = _between(rack, (spot[0] - 42, spot[1]), ease_out(arriving))
        draw_stake(canvas, net, _between(beside, bank, ease(home)), min(fading, 4 * arriving))


def _plaques(canvas: Canvas, moment: Moment) -> None:
    if moment.event is Event.SWEEP:
        return
    page, rules = canvas.page, moment.before.rules
    # Totals wait for their cards to land. A result shows as soon as its chips move.
    view = moment.after if moment.event in (Event.SETTLE, Event.SPLIT) else moment.before
    if showing := view.dealer_showing:
        points = total(rules, showing)
        if len(showing) == 1:
            label = f"Dealer shows {'an ace' if showing[0].rank == 'A' else points.points}"
        else:
            label = f"Dealer {'busts with' if points.bust else 'has'} {play_text.total_name(points).lower()}"
        plaque(canvas, layout.dealer_plaque(page), "", label, theme.IVORY)
    playing = view.players_turn and moment.event is not Event.TURN
    for number, hand in enumerate(view.hands):
        if len(hand.cards) < 2 and not hand.from_split:
            continue
        points = total(rules, hand.cards)
        label, colour = ("Bust", theme.BAD) if points.bust else ("", theme.IVORY)
        if hand.outcome:
            label, colour = play_text.result(view, hand), SIGN_COLOURS[hand.outcome.sign]
        at = layout.hand_plaque(page, number, len(view.hands))
        room = layout.hand_room(page, len(view.hands)) - 4
        figure = str(points.points) if hand.outcome else play_text.total_name(points)
        plaque(
            canvas,
            at,
            figure,
            label,
            colour,
            room,
            active=playing and number == moment.after.active,
        )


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
    figure_width = canvas.width_of(figure, theme.BOLD) + 18 if figure else 0
    kind = theme.BOLD if figure else theme.SMALL_BOLD
    label_width = min(canvas.width_of(label, kind) + 20, room - figure_width) if label else 0
    box = FRect(0, 0, figure_width + label_width, 24 if figure else 20).move_to(center=at)
    canvas.panel(box, theme.GLASS, f"{colour}70" if figure and label else "", box.h / 2)
    if figure:
        badge = FRect(box.topleft, (figure_width, box.h))
        if active or label:
            canvas.panel(badge, theme.PRIMARY if active else colour, radius=box.h / 2)
        canvas.text(
            figure, badge.center, theme.BOLD, theme.INK if active or label else colour, "centre"
        )
    if label:
        middle = box.right - label_width / 2 - bool(figure)
        canvas.text(label, (middle, at[1]), kind, colour, "centre", label_width - 12)
    for x, shape in (
        ((box.left - 12, "M0 0L7 5L0 10Z"), (box.right + 5, "M7 0L0 5L7 10Z")) if active else ()
    ):
        canvas.svg(f'<path d="{shape}" fill="{theme.BRASS}"/>', FRect(x, at[1] - 5, 7, 10))


def _flourish(canvas: Canvas, progress: float) -> None:
    x, y = layout.hand_plaque(canvas.page, 0, 1)
    for number in range(22):
        angle = 2 * pi * number / 22
        reach = (90 + 45 * (number * 7 % 3)) * (0.5 + 0.75 * ease_out(progress))
        side = round((12 + 6 * (number % 3)) * sin(pi * part(progress, 0.04 * (number % 4), 1)))
        if side > 2:
            centre = (x + 1.25 * reach * cos(angle), y - 86 + 0.62 * reach * sin(angle))
            canvas.svg(_STAR.format(side / 20), FRect(0, 0, side, side).move_to(center=centre))
