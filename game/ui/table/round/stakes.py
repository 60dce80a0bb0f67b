"""This module draws the chips on the felt as they rest, are staked, and are paid or taken."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from pygame import FRect

from game.engine.money import ZERO
from game.engine.moves import Event
from game.engine.view import View
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page, Point, repeatable
from game.ui.graphics.easing import along_arc, ease, ease_out, part, round_a_corner
from game.ui.pieces.chips import chips_for, counted_out, draw_column, draw_pile, places_by_kind
from game.ui.table import layout
from game.ui.table.controls.console_layout import console_places
from game.ui.table.timeline import LINGERS, EffectKind, Moment, has_time_to_linger
from game.ui.toolkit.panels import draw_plate
from game.ui.wording import numbers
from game.ui.wording.results import WinSize, size_of_win

_PAID_OUT = 0.76  # the share of a settlement after which the chips go to the player
_FAINT = 0.4
_OVER_THE_RACK = -0.13  # the bend of the way to the bank
_BELOW_THE_CARDS = -0.02  # the bend of the way from it
# Chips from the tray turn a corner: between two cards and the shoe, or else beyond the shoe.
_CORNER_PAST_TWO_CARDS, _CORNER_PAST_MORE_CARDS = (165, 0), (380, -30)
_END_OF_THE_TRAY = 48
_SIZE_IN_THE_TRAY = 0.4
_MOST_CIRCLES = 3  # four would run on to the rail
_CIRCLE = (
    f'<g fill="none" stroke="{theme.BRASS}"><ellipse cx="52" cy="30" '
    'rx="49" ry="26" opacity="0.75" stroke-width="1.4"/>'
    '<ellipse cx="52" cy="30" rx="44.5" ry="22.6" opacity="0.4" stroke-width="0.7"/></g>'
)


class _Payout(NamedTuple):
    most_chips: int
    slide: float  # the share of the payout that one stack takes to slide out
    counted: float  # the share by which the last stack has landed


_PAYOUTS = {
    WinSize.SMALL: _Payout(3, 0.44, 0.54),
    WinSize.GOOD: _Payout(5, 0.42, 0.54),
    WinSize.LARGE: _Payout(10, 0.38, 0.54),
    WinSize.GREAT: _Payout(15, 0.14, 0.3),
}


class PaidStack(NamedTuple):
    chips: Sequence[str]  # from its foot to its top
    at: Point
    opacity: float = 1
    zoom: float = 1


def lingering_payout(moment: Moment) -> float | None:
    """Return the progress of a payout that lies on the felt for a while, and holds up no deal."""
    great = moment.effect(EffectKind.JACKPOT) if has_time_to_linger(moment.after) else None
    return moment.effect(EffectKind.PAYOUT) if great is None else great


def chips_shown(moment: Moment) -> Decimal:
    """Return the figure on the chip counter, which rolls while chips are on their way."""
    before, after = moment.before.chips, moment.after.chips
    is_paying = moment.event in (Event.SETTLE, Event.SETTLE_INSURANCE, Event.SIDE_BET)
    share = part(moment.progress, 0.88 if is_paying else 0, 1)
    if (lingering := lingering_payout(moment)) is not None:
        held_back = moment.after.hand_in_play.net
        if is_paying:
            after -= held_back
        else:
            before = after - held_back
            share = part(lingering, 0.8, 1)
    if before == after or not share:
        return before
    return Decimal(round(before + (after - before) * Decimal(share)))


def _stays(moment: Moment, next_bet: Sequence[str]) -> bool:
    """Return whether a stake comes back and is bet again, so that it need not leave its circle."""
    hand = moment.after.hands[moment.hand]
    is_bet_again = chips_for(Decimal(hand.bet)) == list(next_bet)
    return not hand.from_split and moment.amount >= 0 and is_bet_again


def _is_only_offered(view: View, next_bet: Sequence[str]) -> bool:
    """Return whether the next bet merely repeats one whose chips were lost."""
    is_lost = any(hand.net < 0 for hand in view.hands) and all(hand.net <= 0 for hand in view.hands)
    return is_lost and chips_for(Decimal(view.bet)) == list(next_bet)


def opacity_of_next_bet(moment: Moment, next_bet: Sequence[str]) -> float:
    """Return how solid the next bet is. A lost one is faint, or the loss would look undone."""
    if not _is_only_offered(moment.before, next_bet):
        return 1
    return _FAINT + (1 - _FAINT) * moment.progress_of(Event.SWEEP)


def draw_empty_seats(canvas: Canvas, moment: Moment) -> None:
    """Draw the circles of the other seats, which fade when split hands take their room."""
    if not moment.before.has_several_hands:
        opacity = 0.3 * (1 - moment.progress_of(Event.SPLIT))
        _draw_circles(canvas, opacity, *layout.other_seats(canvas.page))


@repeatable
def _draw_circles(canvas: Canvas, opacity: float, *spots: Point) -> None:
    for spot in spots:
        canvas.svg(_CIRCLE, FRect(0, 0, 104, 60).move_to(center=spot), opacity)
        canvas.blit(canvas.sprite("spade", 22), spot, 0.6 * opacity)


def _stake_spots(page: Page, moment: Moment) -> list[Point]:
    """Return where each hand's stake is. In a split, each slides along with its hand."""
    count = len(moment.before.hands)
    spots = [layout.bet_spot(page, number, count) for number in range(count)]
    if splitting := moment.progress_of(Event.SPLIT):
        for number, spot in enumerate(spots):
            end = layout.bet_spot(page, number + 1 if number > moment.hand else number, count + 1)
            spots[number] = along_arc(spot, end, ease(splitting), 0)
    return spots


def draw_resting_chips(canvas: Canvas, moment: Moment, next_bet: Sequence[str]) -> None:
    """Draw the betting circles, and the stakes or the next bet that lie in them."""
    page, view = canvas.page, moment.before
    if not view.rules.betting:
        return
    if view.is_settled or not view.hands:
        _draw_circles(canvas, 1, layout.bet_spot(page))
        if lingering_payout(moment) is None:
            opacity = opacity_of_next_bet(moment, next_bet)
            draw_pile(canvas, next_bet, layout.bet_spot(page), opacity)
        return
    spots = _stake_spots(page, moment)
    if (splitting := moment.progress_of(Event.SPLIT)) and len(spots) < _MOST_CIRCLES:
        coming = layout.bet_spot(page, moment.hand + 1, len(spots) + 1)
        _draw_circles(canvas, part(splitting, 0, 0.4), coming)
    if len(spots) <= _MOST_CIRCLES:
        _draw_circles(canvas, 1, *spots)
    for number, (hand, spot) in enumerate(zip(view.hands, spots, strict=True)):
        is_being_settled = moment.event is Event.SETTLE and number == moment.hand
        if not hand.outcome and not is_being_settled:
            _draw_stake(canvas, Decimal(hand.bet), spot)
    if view.insurance and moment.event is not Event.SETTLE_INSURANCE:
        _draw_stake(canvas, view.insurance, layout.insurance_spot(page))


@repeatable
def _draw_stake(canvas: Canvas, amount: Decimal, spot: Point) -> None:
    draw_pile(canvas, chips_for(amount), spot)
    text = numbers.chips(amount)
    plate = FRect(0, 0, canvas.width_of(text, theme.BOLD) + 26, 22)
    plate.center = (spot[0], spot[1] + 38)
    draw_plate(canvas, plate)
    canvas.text(text, plate.center, theme.BOLD, theme.LETTERING, "centre")


def _spot_of_the_step(page: Page, moment: Moment) -> Point:
    """Return the circle to which, or from which, a step moves chips."""
    if moment.event in (Event.INSURE, Event.SETTLE_INSURANCE):
        return layout.insurance_spot(page)
    hand = moment.hand + 1 if moment.event is Event.SPLIT else moment.hand
    return layout.bet_spot(page, hand, len(moment.after.hands))


def _bank(page: Page, moment: Moment) -> Point:
    return console_places(page).bank.center


def draw_moving_chips(canvas: Canvas, moment: Moment, next_bet: Sequence[str]) -> None:
    """Draw the chips that are on their way between the bank, a circle and the dealer's tray."""
    event, view = moment.event, moment.after
    if not view.rules.betting or not view.hands:
        return
    spot = _spot_of_the_step(canvas.page, moment)
    if (lingering := lingering_payout(moment)) is not None:
        _draw_payout(canvas, moment, view.hand_in_play.net, lingering)
        if event is not Event.SETTLE:  # the winnings go home behind the next bet
            draw_pile(canvas, next_bet, spot)
    if event in (Event.STAKE, Event.SPLIT, Event.INSURE):
        bank = _bank(canvas.page, moment)
        at = along_arc(bank, spot, ease_out(moment.progress), _BELOW_THE_CARDS)
        draw_pile(canvas, chips_for(moment.amount), at)
    elif event is Event.SETTLE_INSURANCE:
        _draw_settlement(canvas, moment, moment.before.insurance)
    elif event is Event.SETTLE and _stays(moment, next_bet):
        _draw_settlement(canvas, moment, ZERO)
        draw_pile(canvas, next_bet, spot)
    elif event is Event.SETTLE:
        _draw_settlement(canvas, moment, Decimal(view.hands[moment.hand].bet))
        if view.is_settled:
            _draw_next_bet_coming(canvas, moment, next_bet)


def _draw_next_bet_coming(canvas: Canvas, moment: Moment, next_bet: Sequence[str]) -> None:
    if not (coming := part(moment.progress, _PAID_OUT, 1)):
        return
    circle = layout.bet_spot(canvas.page)
    if _is_only_offered(moment.after, next_bet):
        draw_pile(canvas, next_bet, circle, _FAINT * coming)
    else:
        at = along_arc(_bank(canvas.page, moment), circle, ease_out(coming))
        draw_pile(canvas, next_bet, at, 3 * coming)


def _from_the_tray(page: Page, moment: Moment, spot: Point, share: float) -> tuple[Point, float]:
    """Return where chips are on the way from the tray to a spot, and their size there.

    They go down the right of the cards, since the totals are on the left.
    """
    x, y = layout.chip_tray(page)
    has_drawn = len(moment.after.dealer) > 2
    right, down = _CORNER_PAST_MORE_CARDS if has_drawn else _CORNER_PAST_TWO_CARDS
    at = round_a_corner((x + _END_OF_THE_TRAY, y), (x + right, y + down), spot, share)
    return at, _SIZE_IN_THE_TRAY + (1 - _SIZE_IN_THE_TRAY) * part(share, 0, 0.8)


def _draw_settlement(canvas: Canvas, moment: Moment, stake: Decimal) -> None:
    """Draw what is lost going to the tray, what is left going home, and any winnings."""
    page, net = canvas.page, moment.amount
    spot = _spot_of_the_step(page, moment)
    if net < 0:
        gone = part(moment.progress, 0.15, _PAID_OUT)
        at, zoom = _from_the_tray(page, moment, spot, 1 - ease(gone))
        draw_pile(canvas, chips_for(-net), at, 1 - part(gone, 0.85, 1), zoom)
    home = ease(part(moment.progress, _PAID_OUT, 1))
    at = along_arc(spot, _bank(page, moment), home, _OVER_THE_RACK)
    draw_pile(canvas, chips_for(stake + min(net, ZERO)), at, 1 - part(home, 0.8, 1))
    if net > 0 and lingering_payout(moment) is None:
        _draw_payout(canvas, moment, net, moment.progress)


def _draw_payout(canvas: Canvas, moment: Moment, net: Decimal, progress: float) -> None:
    for stack in paid_stacks(canvas.page, moment, net, progress):
        draw_column(canvas, stack.chips, stack.at, opacity=stack.opacity, zoom=stack.zoom)


def paid_stacks(page: Page, moment: Moment, net: Decimal, progress: float) -> Iterator[PaidStack]:
    """Yield the stacks of a payout that are in sight. A mixed one has its largest chip on top."""
    most_chips, slide, counted = _PAYOUTS[size_of_win(moment.after.rules, net)]
    if moment.effect(EffectKind.PAYOUT) is not None:  # it comes as quickly, and then lies still
        slide, counted = slide / LINGERS, counted / LINGERS
    chips = counted_out(net, most_chips)
    staked = chips_for(Decimal(moment.after.hands[moment.hand].bet))
    further_stacks = len(set(staked)) if len(staked) > 4 else len(set(staked)) - 1
    x, y = _spot_of_the_step(page, moment)
    bank_x, bank_y = _bank(page, moment)
    stacks = places_by_kind(chips, (x + 74 + 10 * min(2, further_stacks), y))
    for number, (some, place) in enumerate(stacks):
        late = (counted - slide) * number / len(stacks)
        if home := ease(part(progress - late / 2, _PAID_OUT - 0.1, 0.9)):
            at = along_arc(place, (bank_x, bank_y - 16), home, _OVER_THE_RACK)
            yield PaidStack(chips[some][::-1], at, opacity=1 - part(home, 0.85, 1))
        elif slid := ease(part(progress - late, 0, slide)):
            at, zoom = _from_the_tray(page, moment, place, slid)
            yield PaidStack(chips[some][::-1], at, zoom=zoom)
