"""This module decides where each card is at one moment of a round, and draws it there."""

from collections.abc import Iterator, Mapping, Sequence
from math import pi, sin
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.moves import Event
from game.engine.view import View
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.easing import ease, ease_out, hump, part
from game.ui.pieces import discard_tray
from game.ui.pieces.cards import (
    CARD_HEIGHT,
    Pose,
    draw_halo,
    draw_moving,
    draw_resting,
    resting_image,
    turned_image,
)
from game.ui.table import layout
from game.ui.table.layout import DEALER, Place
from game.ui.table.scenery.dealer_poses import RELEASED, TOUCHED, how_far_drawn
from game.ui.table.timeline import EffectKind, Moment

_PLAYERS_DELAY = 0.2  # a share of a sweep
_LIFT = 4  # of a winning hand among others
_HOP = 16  # of a drawn 21
_PEELED_BY = 0.45  # a share of the hole card's turn
_PEEL = 0.16  # how far it has turned by then
_RESLANTED = 0.5  # a share of a slide
_STARTS_TO_TURN, _LANDS = 0.48, 0.84  # shares of a card's deal; it then skids to its place


class Halo(NamedTuple):
    pose: Pose
    colour: str
    blur: float
    opacity: float


class RestingCard(NamedTuple):
    card: Card | None
    pose: Pose
    dimmed: float = 0
    shadow: bool = True


class MovingCard(NamedTuple):
    card: Card | None
    pose: Pose
    turn: float = 1  # from 0, face down, to 1
    lift: float = 0
    thickness: int = 1  # in cards


class DealtCard(NamedTuple):
    flying: MovingCard
    lands_at: Pose


CardSprite = Halo | RestingCard | MovingCard


class Cards(NamedTuple):
    on_the_felt: list[CardSprite]  # the lowest first
    dealt: DealtCard | None


def draw_cards(canvas: Canvas, sprites: Sequence[CardSprite]) -> None:
    for sprite in sprites:
        if isinstance(sprite, Halo):
            draw_halo(canvas, *sprite)
        elif isinstance(sprite, RestingCard):
            draw_resting(canvas, *sprite)
        else:
            draw_moving(canvas, *sprite)


def draw_dealt_card(canvas: Canvas, dealt: DealtCard, progress: float) -> None:
    """Draw a card in flight, and cache its resting picture, for which its last frame has no time."""
    if progress > _RESLANTED:
        cache = resting_image if progress > _LANDS else turned_image
        cache(canvas, dealt.flying.card, dealt.lands_at)
    draw_moving(canvas, *dealt.flying)


def cards_at(page: Page, moment: Moment) -> Cards:
    """Return every card of a moment, with its place and its look."""
    knock = _knock(moment)
    after = _knocked(layout.card_poses(page, moment.after), knock)
    before = after
    if moment.before is not moment.after:
        before = _knocked(layout.card_poses(page, moment.before), knock)
    fortunes = {hand: _fortune(moment, hand) for hand in {hand for hand, _ in after}}
    sprites: list[CardSprite] = []
    if moment.event is Event.SWEEP:
        sprites += _swept(page, moment, before)
    sprites += _halos(moment, after, fortunes)
    dealt = None
    for order, (place, pose) in enumerate(after.items()):
        if start := before.get(_place_before(moment, place)):
            sprites.append(
                _moving(moment, place, start, pose, knock)
                or _resting(moment, place, start, pose, fortunes[place[0]], order / len(after))
            )
        elif moment.progress >= TOUCHED:
            dealt = _dealt(page, moment, _card_at(moment.after, place), pose)
    return Cards(sprites, dealt)


def _card_at(view: View, place: Place) -> Card | None:
    hand, number = place
    return (view.dealer if hand == DEALER else view.hands[hand].cards)[number]


def _place_before(moment: Moment, place: Place) -> Place:
    """Return where a card was before the step. A split moves one card, and every later hand."""
    hand, number = place
    if moment.event is not Event.SPLIT or hand <= moment.hand:
        return place
    return (moment.hand, 1) if hand == moment.hand + 1 else (hand - 1, number)


def _fortune(moment: Moment, hand: int) -> float:
    """Return from -1 for a hand that has lost to 1 for one that has won, as its result is shown."""
    signs = [held.sign for held in moment.after.hands]
    if hand == DEALER:
        are_all_alike = len(set(signs)) == 1
        return -_fortune(moment, len(signs) - 1) if are_all_alike else 0
    if moment.event is Event.SETTLE and moment.hand == hand:
        return signs[hand] * round(2 * part(moment.progress, 0.25, 0.5)) / 2
    return signs[hand]


def _winners_lift(view: View) -> float:
    """Return how far a winning hand rises. A lone one grows instead."""
    return 0 if view.lone_hand_has_won else _LIFT


def _halos(
    moment: Moment, poses: Mapping[Place, Pose], fortunes: Mapping[int, float]
) -> Iterator[Halo]:
    """Yield the light behind a winning hand, a drawn 21, and the hand in play among several."""
    view = moment.after
    for (hand, _), pose in poses.items():
        if fortunes[hand] > 0 and hand != DEALER:
            raised = pose._replace(y=pose.y - _winners_lift(view))
            yield Halo(raised, theme.HALO, 13, fortunes[hand])
        elif struck := moment.effect(EffectKind.TWENTY_ONE, hand):
            yield Halo(pose, theme.HALO, 13, round(4 * hump(struck)) / 4)
        elif view.has_several_hands and hand == view.active and view.legal:
            yield Halo(pose, theme.IVORY, 10, 0.7)


def _slid(moment: Moment, start: Pose, end: Pose) -> Pose:
    slide = ease if moment.event is Event.SPLIT else ease_out
    return start.towards(end, slide(moment.card_progress))


def _moving(
    moment: Moment, place: Place, start: Pose, end: Pose, knock: float
) -> MovingCard | None:
    """Return a card that is turning, tipping or changing shape, or None if it lies flat."""
    card, progress = _card_at(moment.after, place), moment.card_progress
    if card != _card_at(moment.before, _place_before(moment, place)):
        if knock:  # after a bust nothing hangs on the hole card, so it is simply turned
            return MovingCard(card, _slid(moment, start, end), ease(progress))
        return _revealed(card, _slid(moment, start, end), progress)
    if moment.event is Event.PEEK and not card:
        return MovingCard(card, _slid(moment, start, end), 0.22 * hump(progress))
    if 0 < knock < 1 and place[0] != DEALER:
        return MovingCard(card, end, lift=hump(knock))
    changes_shape = start.height != end.height or abs(start.angle - end.angle) > 5
    if progress < 1 and changes_shape and not moment.outcome:  # a result's frames have no time
        return MovingCard(card, _slid(moment, start, end))
    return None


def _resting(
    moment: Moment, place: Place, start: Pose, end: Pose, fortune: float, turn_to_slant: float
) -> RestingCard:
    """Return a card that lies flat, though it may slide, shake or hop."""
    hand = place[0]
    slid = _slid(moment, start, end)
    bust = moment.effect(EffectKind.BUST, hand) or 0
    shake = 14 * (1 - bust) ** 1.5 * sin(7 * pi * bust)
    lift = _hop(moment, place)
    if hand != DEALER:
        lift += _winners_lift(moment.after) * max(fortune, 0)
    # A frame has time to slant only one card anew, so each waits for its turn.
    is_waiting = not moment.outcome and moment.card_progress < _RESLANTED * turn_to_slant
    shape = start if is_waiting else end
    is_dim = _is_set_aside(moment.before, hand) or _is_shown_bust(moment, hand)
    return RestingCard(
        _card_at(moment.after, place),
        shape._replace(x=slid.x + shake, y=slid.y - lift),
        1 if is_dim else max(-fortune, 0),
    )


def _is_set_aside(view: View, hand: int) -> bool:
    """Return whether a hand waits while another is played."""
    is_split = view.has_several_hands and not view.is_full  # at a full table, it is small instead
    return view.players_turn and is_split and hand not in (DEALER, view.active)


def _is_shown_bust(moment: Moment, hand: int) -> bool:
    """Return whether to dim a hand: a lone hand that has bust, or the dealer's if it bust too."""
    if _knock(moment) < 1:
        return False
    lone = moment.after.lone_hand
    return hand != DEALER or bool(lone and lone.outcome and lone.sign == 0)


def _hop(moment: Moment, place: Place) -> float:
    """Return how high a card of a drawn 21 has jumped. They jump one after another."""
    hand, number = place
    if not (struck := moment.effect(EffectKind.TWENTY_ONE, hand)):
        return 0
    late = 0.45 * number / max(len(moment.after.hands[hand].cards) - 1, 1)
    return _HOP * hump(part(struck, late, late + 0.55))


def _knock(moment: Moment) -> float:
    """Return how far a lone hand that has bust is knocked out of line, from 0 to 1."""
    if not moment.before.lone_hand_is_bust:
        return 0
    bust = moment.effect(EffectKind.BUST)
    return 1 if bust is None else part(bust, 0, 0.35)


def _knocked(poses: Mapping[Place, Pose], share: float) -> Mapping[Place, Pose]:
    if not share:
        return poses
    last = max((number for hand, number in poses if hand != DEALER), default=0)
    moved = dict(poses)
    for (hand, number), pose in poses.items():
        if hand != DEALER:
            aside = share * (2 * number / max(last, 1) - 1)
            down = share * (6 if number % 2 else 1)
            moved[hand, number] = pose._replace(
                x=pose.x + 5 * aside, y=pose.y + down, angle=pose.angle - 8 * aside
            )
    return moved


def _revealed(card: Card | None, pose: Pose, progress: float) -> MovingCard:
    """Return the hole card as it is peeled up slowly, held out, and snapped over."""
    peeled = part(progress, 0, _PEELED_BY)
    snapped = part(progress, _PEELED_BY, 0.9)
    near = hump(progress**1.3)
    held = pose.towards(Pose(pose.x + 8, pose.y + 14, 1.2 * pose.height, pose.angle), near)
    turn = _PEEL * ease_out(peeled) + (1 - _PEEL) * ease(snapped)
    return MovingCard(card, held, turn, near)


def _dealt(page: Page, moment: Moment, card: Card | None, pose: Pose) -> DealtCard:
    """Return a card as it is drawn from the shoe under the dealer's fingers, and then flies."""
    progress = moment.progress
    held = layout.shoe_mouth(page).towards(layout.release(page), how_far_drawn(moment))
    flying = held.flown_towards(pose, 1 - (1 - part(progress, RELEASED, 1)) ** 2)
    turn = ease(part(progress, _STARTS_TO_TURN, _LANDS)) if card else 0
    lift = hump(part(progress, RELEASED, _LANDS))
    return DealtCard(MovingCard(card, flying._replace(lying=1 - lift), turn, lift), pose)


def _swept(page: Page, moment: Moment, poses: Mapping[Place, Pose]) -> Iterator[CardSprite]:
    """Yield the cards of a sweep, in which each hand closes, turns over, and goes as one packet."""
    x, y = layout.discards(page)
    scale = layout.prop_scale(page)
    gone = len(moment.before.discards) / (52 * moment.before.rules.decks)
    top_of_the_pile = Pose(x, y + (5 - 39 * gone) * scale, 64 * scale, discard_tray.TURN, 1)
    tops = {hand: (hand, number) for hand, number in poses}
    for place, pose in poses.items():
        hand, number = place
        late = 0 if hand == DEALER else _PLAYERS_DELAY
        progress = part(moment.progress, late, 1 - _PLAYERS_DELAY + late)
        closing = part(progress, 0, 0.3)
        turning = part(progress, 0.22, 0.62)
        sliding = part(progress, 0.45, 1)
        packet = poses[hand, 0].towards(poses[tops[hand]], 0.5)
        card, is_on_top = _card_at(moment.before, place), place == tops[hand]
        if closing < 1 and not (is_on_top and turning):
            closed = pose.towards(packet, ease(closing))
            yield RestingCard(card, pose._replace(x=closed.x, y=closed.y), shadow=number == 0)
        elif is_on_top:
            squared = packet._replace(height=min(packet.height, CARD_HEIGHT), angle=0)
            flying = squared.flown_towards(top_of_the_pile, ease(sliding))
            yield MovingCard(card, flying, 1 - ease(turning), hump(sliding), min(3, number + 1))
