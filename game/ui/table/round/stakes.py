"""Chips on the felt: lying in their circles, being staked, and being paid or taken."""

from collections.abc import Sequence
from decimal import Decimal

from pygame import FRect

from game.engine.money import ZERO
from game.engine.moves import Event
from game.engine.view import View
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page, Point, repeatable
from game.ui.graphics.easing import along_arc, ease, ease_out, part, round_a_corner
from game.ui.pieces.chips import chips_for, counted_out, draw_column, draw_pile, places_by_kind
from game.ui.table import layout
from game.ui.table.controls import console_layout
from game.ui.table.timeline import LINGERS, Moment, has_time_to_linger
from game.ui.toolkit.panels import draw_plate
from game.ui.wording import numbers
from game.ui.wording.results import size_of_win

_PAID_OUT = 0.76  # a share of a settlement: all go to the player
_FAINT = 0.4
_OVER_THE_RACK = -0.13  # the bend of the way to the bank
_BELOW_THE_CARDS = -0.02  # and of the way from it
# From the tray: between the dealer's two cards and the shoe, or round more cards and over it.
_CORNERS = ((165, 0), (380, -30))
_END_OF_THE_TRAY, _SIZE_IN_THE_TRAY = 48, 0.4
# By the size of the win, in shares of its payout: one stack's slide, and when the last has landed.
_SLIDES = ((0.44, 0.54), (0.42, 0.54), (0.38, 0.54), (0.14, 0.3))
_CHIPS_IN_A_PAYOUT = (3, 5, 10, 15)  # at most, by the size of the win
_CIRCLE = (
    '<g fill="none" stroke="#e2bd6b"><ellipse cx="52" cy="30" '
    'rx="49" ry="26" opacity="0.75" stroke-width="1.4"/>'
    '<ellipse cx="52" cy="30" rx="44.5" ry="22.6" opacity="0.4" stroke-width="0.7"/></g>'
)


def lingering_payout(moment: Moment) -> float | None:
    """How far it has come. It lies on the felt for a while, and holds up no deal."""
    great = moment.effect("jackpot") if has_time_to_linger(moment.after) else None
    return moment.effect("payout") if great is None else great


def chips_shown(moment: Moment) -> Decimal:
    """The counter rolls while chips are on their way to or from it."""
    before, after = moment.before.chips, moment.after.chips
    paying = moment.event in (Event.SETTLE, Event.SETTLE_INSURANCE)
    share = part(moment.progress, 0.88 if paying else 0, 1)
    if (lingering := lingering_payout(moment)) is not None:
        held_back = moment.after.hands[0].net
        if not paying:
            before, after, share = after - held_back, after, part(lingering, 0.8, 1)
        else:
            after -= held_back
    if before == after or not share:
        return before
    return Decimal(round(before + (after - before) * Decimal(share)))


def _stays(moment: Moment, next_bet: Sequence[str]) -> bool:
    """A stake that comes back, and is bet again, need not leave its circle."""
    hand = moment.after.hands[moment.hand]
    return (
        not hand.from_split
        and moment.amount >= 0
        and chips_for(Decimal(hand.bet)) == list(next_bet)
    )


def _is_only_offered(view: View, next_bet: Sequence[str]) -> bool:
    """The same bet again, after its chips were lost. It is faint, or the loss would look undone."""
    is_lost = any(hand.net < 0 for hand in view.hands) and all(hand.net <= 0 for hand in view.hands)
    return is_lost and chips_for(Decimal(view.bet)) == list(next_bet)


def _solidity(moment: Moment, next_bet: Sequence[str]) -> float:
    if not _is_only_offered(moment.before, next_bet):
        return 1
    return _FAINT + (1 - _FAINT) * moment.progress * (moment.event is Event.SWEEP)


def draw_other_seats(canvas: Canvas, moment: Moment) -> None:
    """Split hands take their room."""
    if moment.before.rules.betting and len(moment.before.hands) < 2:
        opacity = 0.3 * (1 - moment.progress * (moment.event is Event.SPLIT))
        _draw_circles(canvas, opacity, *layout.other_seats(canvas.page))


@repeatable
def _draw_circles(canvas: Canvas, opacity: float, *spots: Point) -> None:
    for spot in spots:
        canvas.svg(_CIRCLE, FRect(0, 0, 104, 60).move_to(center=spot), opacity)
        canvas.blit(canvas.sprite("spade", 22), spot, 0.6 * opacity)


def draw_lying(canvas: Canvas, moment: Moment, next_bet: Sequence[str]) -> None:
    page, view = canvas.page, moment.before
    if not view.rules.betting:
        return
    splitting = moment.progress if moment.event is Event.SPLIT else 0
    in_play = any(not hand.outcome for hand in view.hands)
    spots = [layout.bet_spot(page, number, len(view.hands)) for number in range(len(view.hands))]
    if splitting:  # each stake slides along with its hand
        places = [number + (number > moment.hand) for number in range(len(spots))]
        ends = (layout.bet_spot(page, place, len(spots) + 1) for place in places)
        spots = [
            along_arc(spot, end, ease(splitting), 0) for spot, end in zip(spots, ends, strict=True)
        ]
        if len(spots) < 3:  # the new stake's circle is there before it lands
            coming = layout.bet_spot(page, moment.hand + 1, len(spots) + 1)
            _draw_circles(canvas, part(splitting, 0, 0.4), coming)
    if len(spots) < 4 or not in_play:  # four would run on to the rail
        _draw_circles(canvas, 1, *(spots if in_play else [layout.bet_spot(page)]))
    if not in_play:
        if lingering_payout(moment) is None:
            draw_pile(canvas, next_bet, layout.bet_spot(page), _solidity(moment, next_bet))
        return
    for number, (hand, spot) in enumerate(zip(view.hands, spots, strict=True)):
        if not hand.outcome and not (moment.event is Event.SETTLE and number == moment.hand):
            _draw_stake(canvas, Decimal(hand.bet), spot)
    if view.insurance and moment.event is not Event.SETTLE_INSURANCE:
        _draw_stake(canvas, view.insurance, layout.insurance_spot(page))


@repeatable
def _draw_stake(canvas: Canvas, amount: Decimal, spot: Point) -> None:
    draw_pile(canvas, chips_for(amount), spot)
    text = numbers.chips(amount)
    plate = FRect(0, 0, canvas.width_of(text, theme.BOLD) + 26, 22).move_to(
        center=(spot[0], spot[1] + 38)
    )
    draw_plate(canvas, plate)
    canvas.text(text, plate.center, theme.BOLD, theme.LETTERING, "centre")


def draw_moving(canvas: Canvas, moment: Moment, next_bet: Sequence[str]) -> None:
    page, event, hands = canvas.page, moment.event, moment.after.hands
    if not moment.after.rules.betting or not hands:
        return
    bank = console_layout.console_places(page, moment.after.rules).bank.center
    spot = layout.bet_spot(page, moment.hand + (event is Event.SPLIT), len(hands))
    if event in (Event.INSURE, Event.SETTLE_INSURANCE):
        spot = layout.insurance_spot(page)
    if (lingering := lingering_payout(moment)) is not None:
        _pay(canvas, moment, hands[0].net, lingering, spot, bank)
        if event is not Event.SETTLE:  # the winnings go home behind the next bet
            draw_pile(canvas, next_bet, spot)
    if event in (Event.STAKE, Event.SPLIT, Event.INSURE):
        at = along_arc(bank, spot, ease_out(moment.progress), _BELOW_THE_CARDS)
        draw_pile(canvas, chips_for(moment.amount), at)
    elif event is Event.SETTLE_INSURANCE:
        _settle(canvas, moment, moment.before.insurance, spot, bank)
    elif event is Event.SETTLE and _stays(moment, next_bet):
        _settle(canvas, moment, ZERO, spot, bank)
        draw_pile(canvas, next_bet, spot)
    elif event is Event.SETTLE:
        _settle(canvas, moment, Decimal(hands[moment.hand].bet), spot, bank)
        if moment.hand == len(hands) - 1 and (coming := part(moment.progress, _PAID_OUT, 1)):
            circle = layout.bet_spot(page)
            if _is_only_offered(moment.after, next_bet):
                draw_pile(canvas, next_bet, circle, _FAINT * coming)
            else:
                draw_pile(canvas, next_bet, along_arc(bank, circle, ease_out(coming)), 3 * coming)


def _from_the_tray(page: Page, moment: Moment, spot: Point, share: float) -> tuple[Point, float]:
    """Where chips are on the way to `spot`, and their size, which grows as they come nearer.

    They go down the right of the cards, since the totals are on the left.
    """
    (x, y), (right, down) = layout.tray(page), _CORNERS[len(moment.after.dealer) > 2]
    at = round_a_corner((x + _END_OF_THE_TRAY, y), (x + right, y + down), spot, share)
    return at, _SIZE_IN_THE_TRAY + (1 - _SIZE_IN_THE_TRAY) * part(share, 0, 0.8)


def _settle(canvas: Canvas, moment: Moment, stake: Decimal, spot: Point, bank: Point) -> None:
    net, progress = moment.amount, moment.progress
    home = ease(part(progress, _PAID_OUT, 1))
    fading = 1 - part(home, 0.8, 1)
    if net < 0:
        gone = part(progress, 0.15, _PAID_OUT)
        at, zoom = _from_the_tray(canvas.page, moment, spot, 1 - ease(gone))
        draw_pile(canvas, chips_for(-net), at, 1 - part(gone, 0.85, 1), zoom)
    draw_pile(
        canvas,
        chips_for(stake + min(net, ZERO)),
        along_arc(spot, bank, home, _OVER_THE_RACK),
        fading,
    )
    if net > 0 and lingering_payout(moment) is None:
        _pay(canvas, moment, net, progress, spot, bank)


def _pay(
    canvas: Canvas, moment: Moment, net: Decimal, progress: float, spot: Point, bank: Point
) -> None:
    """Stack by stack, as a dealer cuts them. A mixed one shows its largest chip."""
    size = size_of_win(moment.after.rules, net)
    chips, (slide, counted) = counted_out(net, _CHIPS_IN_A_PAYOUT[size]), _SLIDES[size]
    if moment.effect("payout") is not None:  # it comes as quickly, and then lies still
        slide, counted = slide / LINGERS, counted / LINGERS
    staked = chips_for(Decimal(moment.after.hands[moment.hand].bet))
    beside = (spot[0] + 74 + 10 * min(2, len(set(staked)) - 1 + (len(staked) > 4)), spot[1])
    pile = places_by_kind(chips, beside)
    for number, (some, place) in enumerate(pile):
        late = (counted - slide) * number / len(pile)
        home = ease(part(progress - late / 2, _PAID_OUT - 0.1, 0.9))
        if home:
            at = along_arc(place, (bank[0], bank[1] - 16), home, _OVER_THE_RACK)
            draw_column(canvas, chips[some][::-1], at, opacity=1 - part(home, 0.85, 1))
        elif slid := ease(part(progress - late, 0, slide)):
            at, zoom = _from_the_tray(canvas.page, moment, place, slid)
            draw_column(canvas, chips[some][::-1], at, zoom=zoom)
