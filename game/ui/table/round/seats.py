"""This module draws a table with several seats in use: who sits where, their chips and their totals."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from pygame import FRect

from game.engine.moves import Event
from game.engine.state import total
from game.engine.view import View
from game.language import tr, trc
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page, Point, repeatable
from game.ui.graphics.easing import along_arc, ease, ease_out, part
from game.ui.pieces.chips import chips_for, draw_pile
from game.ui.pieces.colours import SIGN_COLOURS
from game.ui.pieces.portraits import MOOD_OF_SIGN, Mood, draw_portrait
from game.ui.pieces.total_coins import OF_SIGN, CoinMetal, face_and_ink
from game.ui.table import layout, seat_layout
from game.ui.table.controls.console_layout import console_places
from game.ui.table.round.totals import view_with_readable_cards
from game.ui.table.timeline import Moment
from game.ui.toolkit.panels import draw_plate
from game.ui.wording import numbers, play_text

_CIRCLE = f'<ellipse cx="34" cy="20" rx="32" ry="18" fill="none" stroke="{theme.BRASS}" stroke-width="1.3"/>'
_EMPTY = 0.35  # the opacity of an empty seat's circle
_CHIPS = 0.72  # their size, against those of a lone player
_PORTRAIT = 44
_STAKING = (Event.STAKE, Event.SPLIT, Event.INSURE)


class Sitter(NamedTuple):
    name: str
    portrait: str = ""  # a person has none
    shows_chips: bool = True


class Seats(NamedTuple):
    """This says who the players are, and what waits in their circles for the next deal."""

    sitters: Sequence[Sitter] = ()  # by player
    next_bets: tuple[tuple[int, int], ...] = ()  # each with its seat
    ringed: int | None = None  # the seat whose bet is being made
    marker: int | None = None  # the seat that plays first, where that moves round
    shows_figures: bool = False  # beside the next bets


def draw_seats(canvas: Canvas, moment: Moment, seats: Seats) -> None:
    """Draw each seat's circle, its player, and the chips that lie in it."""
    view = moment.after if moment.event is Event.SWEEP else moment.before
    next_bets = dict(seats.next_bets)
    is_in_turn = bool(view.legal or view.is_taking_turns) and view.players_turn
    for seat, player in enumerate(view.seats):
        if player is None:
            _draw_circle(canvas, seat, _EMPTY, False)
            continue
        is_lit = seat == seats.ringed or (is_in_turn and view.hand_in_play.seat == seat)
        _draw_circle(canvas, seat, 1, seat == seats.ringed)
        staked = _staked(moment, view, seat)
        is_offer = not staked and (view.is_settled or not view.hands)
        _draw_bet(
            canvas,
            seat,
            Decimal(next_bets.get(seat, 0)) if is_offer else staked,
            seats.shows_figures or not is_offer,
        )
        sitter = seats.sitters[player]
        chips = view.everyones_chips[player] if sitter.shows_chips and view.rules.betting else None
        _draw_sitter(canvas, seat, sitter, chips, _result(view, seat), is_lit)
    if seats.marker is not None:
        _draw_marker(canvas, seats.marker)


def _staked(moment: Moment, view: View, seat: int) -> Decimal:
    """Return the chips that lie still in a seat's circle."""
    going = moment.hand if moment.event is Event.SETTLE else None
    bets = [
        hand.bet
        for number, hand in enumerate(view.hands)
        if hand.seat == seat and not hand.outcome and number != going
    ]
    return view.stake_at(seat).insurance + sum(bets)


def _result(view: View, seat: int) -> tuple[str, int] | None:
    """Return a seat's result in a word or a figure, with its sign, once all its hands have one."""
    hands = view.hands_at(seat)
    if not (hands and all(hand.outcome for hand in hands)):
        return None
    net = sum((hand.net for hand in hands), view.stake_at(seat).insurance_net)
    sign = numbers.sign_of(net if view.rules.betting else sum(hand.sign for hand in hands))
    return (numbers.signed(net) if net else play_text.RESULT_WORDS[sign]), sign


@repeatable
def _draw_circle(canvas: Canvas, seat: int, opacity: float, is_ringed: bool) -> None:
    box = FRect(0, 0, 68, 40).move_to(center=seat_layout.circle(canvas.page, seat))
    if is_ringed:
        canvas.glow(box.inflate(-16, -12), theme.HALO, 12)
    canvas.svg(_CIRCLE, box, opacity)
    canvas.blit(canvas.sprite("spade", 16), box.center, 0.6 * opacity)


@repeatable
def _draw_bet(canvas: Canvas, seat: int, amount: Decimal, shows_figure: bool) -> None:
    if not amount:
        return
    x, y = seat_layout.circle(canvas.page, seat)
    draw_pile(canvas, chips_for(amount), (x, y - 3), zoom=_CHIPS)
    if shows_figure:  # between rounds, a side bet's circle may have that place
        figure = numbers.chips(amount)
        canvas.text(figure, (x + 38, y), theme.SMALL_BOLD, theme.LETTERING, room=44)


@repeatable
def _draw_sitter(
    canvas: Canvas,
    seat: int,
    sitter: Sitter,
    chips: Decimal | None,
    result: tuple[str, int] | None,
    is_lit: bool,
) -> None:
    x, y = seat_layout.circle(canvas.page, seat)
    outcome, sign = result or ("", 0)
    if sitter.portrait:
        mood: Mood = MOOD_OF_SIGN[sign]
        draw_portrait(canvas, sitter.portrait, (x - 56, y - 5), _PORTRAIT, mood)
    widest = seat_layout.plate(canvas.page, seat)
    after = canvas.width_of(outcome, theme.SMALL_BOLD) + 6 if outcome else 0
    room = widest.w - 14 - after
    words = sitter.name if chips is None else f"{sitter.name}  {numbers.chips(chips)}"
    if canvas.width_of(words, theme.SMALL_BOLD) > room:
        words = sitter.name
    wide = min(canvas.width_of(words, theme.SMALL_BOLD), room)
    plate = FRect(0, 0, wide + after + 14, widest.h).move_to(center=widest.center)
    if is_lit:
        canvas.glow(plate, theme.HALO, 9)
    draw_plate(canvas, plate)
    ink = theme.HALO if is_lit else theme.LETTERING
    canvas.text(words, (plate.left + 7, plate.centery), theme.SMALL_BOLD, ink, room=room)
    at = (plate.right - 7, plate.centery)
    canvas.text(outcome, at, theme.SMALL_BOLD, SIGN_COLOURS[sign], "right")


@repeatable
def _draw_marker(canvas: Canvas, seat: int) -> None:
    x, y = seat_layout.circle(canvas.page, seat)
    disc = FRect(0, 0, 30, 18).move_to(center=(x + 56, y - 17))
    canvas.panel(disc, theme.PAPER, theme.DARK_BRASS, 9)
    with canvas.heard_as():
        canvas.text(
            trc("marker of who bets first", "1st"),
            disc.center,
            theme.SMALL_BOLD,
            theme.PAPER_INK,
            "centre",
        )


def draw_totals(canvas: Canvas, moment: Moment) -> None:
    """Draw each hand's total on a small badge, which slides with the hand's first card."""
    if moment.event is Event.SPLIT:
        return
    view = view_with_readable_cards(moment)
    after = layout.card_poses(canvas.page, moment.after)
    before = layout.card_poses(canvas.page, moment.before)
    for number, (hand, row) in enumerate(zip(view.hands, seat_layout.rows_of(view), strict=True)):
        if len(hand.cards) < 2:
            continue
        end = after[number, 0]
        first = before.get((number, 0), end).towards(end, ease_out(moment.card_progress)).box
        points = total(view.rules, hand.cards)
        metal: CoinMetal = "playing" if row.is_in_play else "waiting"
        if hand.outcome or points.bust or points.points == 21:
            metal = OF_SIGN[hand.sign] if hand.outcome else "lost" if points.bust else "won"
        word = play_text.figure_of(points).word if row.is_in_play else ""
        _draw_badge(canvas, (first.left - 2, first.top + 1), points.points, word, metal)
        if hand.surrendered:  # or else its loss looks wrong when the dealer busts
            _draw_surrendered(canvas, first.union(after[number, 1].box).move(0, 8).center)


@repeatable
def _draw_surrendered(canvas: Canvas, centre: Point) -> None:
    word = tr("Surrendered")
    width = canvas.width_of(word, theme.SMALL_BOLD) + 14
    draw_plate(canvas, FRect(0, 0, width, 20).move_to(center=centre))
    with canvas.heard_as():
        canvas.text(word, centre, theme.SMALL_BOLD, theme.LETTERING, "centre")


@repeatable
def _draw_badge(canvas: Canvas, corner: Point, points: int, word: str, metal: CoinMetal) -> None:
    face, ink = face_and_ink(metal)
    box = FRect(0, 0, seat_layout.BADGE - 1, 35 if word else 20).move_to(topright=corner)

    def draw() -> None:
        canvas.panel(box, face, theme.BRASS, 6)
        canvas.text(str(points), (box.centerx, box.top + 10), theme.LABEL, ink, "centre")
        canvas.text(word, (box.centerx, box.top + 26), theme.SMALL, ink, "centre")

    with canvas.heard_as():
        canvas.layer(("badge", points, word, metal), box.inflate(4, 4), draw)


def _home_of(page: Page, view: View, seat: int) -> Point:
    """Return where a seat's player keeps their chips."""
    is_own = view.seats[seat] == view.player
    return console_places(page).bank.center if is_own else seat_layout.plate(page, seat).center


def draw_moving_chips(canvas: Canvas, moment: Moment) -> None:
    """Draw the chips that a step moves between a player, a circle and the dealer's tray."""
    view, page, progress = moment.after, canvas.page, moment.progress
    is_settling = moment.event in (Event.SETTLE, Event.SETTLE_INSURANCE)
    if not view.rules.betting or not (is_settling or moment.event in _STAKING):
        return
    hand = view.hands[moment.hand]
    spot, home = seat_layout.circle(page, hand.seat), _home_of(page, view, hand.seat)
    if not is_settling:
        at = along_arc(home, spot, ease_out(progress), 0)
        draw_pile(canvas, chips_for(moment.amount), at, zoom=_CHIPS)
        return
    tray, net = layout.chip_tray(page), moment.amount
    kept = hand.bet + min(net, Decimal(0)) if moment.event is Event.SETTLE else Decimal(0)
    going = ease(part(progress, 0.65, 1))
    fading = 1 - part(going, 0.7, 1)
    draw_pile(canvas, chips_for(kept), along_arc(spot, home, going, 0), fading, _CHIPS)
    if net < 0:
        taken = ease(progress)
        at = along_arc(spot, tray, taken, 0.1)
        draw_pile(canvas, chips_for(-net), at, 1 - part(taken, 0.7, 1), _CHIPS)
    elif net:
        beside = along_arc(tray, (spot[0] + 34, spot[1]), ease(part(progress, 0, 0.5)), 0.1)
        draw_pile(canvas, chips_for(net), along_arc(beside, home, going, 0), fading, _CHIPS)
