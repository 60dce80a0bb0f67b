"""Draws one moment of a round: its cards, stakes, totals and result."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import ceil, pi, sin

from game.engine.cards import Card
from game.engine.moves import Event
from game.engine.view import View
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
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
from game.ui.table.round import result, stakes, totals
from game.ui.table.round.shuffle import draw_shuffle
from game.ui.table.scenery.dealer import draw_arms_at_work
from game.ui.table.scenery.dealer_poses import RELEASED, TOUCHED, dealer_pose_at, how_far_drawn
from game.ui.table.scenery.felt_print import draw_lettering
from game.ui.table.timeline import Moment, has_bust_alone

_PLAYERS_DELAY = 0.2  # of a sweep
_LIFT, _HOP = 4, 16  # of a winning hand among others, and of a 21
_PEELED_BY, _PEEL = 0.45, 0.16  # a share of the hole card's turn, and how far it has then come
_CARDS_READY = 0.8  # by this share of the wait for a result
_RESLANTED = 0.5  # by this share of a slide
_STARTS_TO_TURN, _LANDS = 0.48, 0.84  # shares of a card's deal; it then skids to its place


def draw_printing(
    canvas: Canvas, moment: Moment, lettering: bool = True, seats: bool = True
) -> None:
    """With the light and shade of a result, which lie under everything else."""
    if lettering and _lettering_shown(moment):
        draw_lettering(canvas, moment.before.rules)
    if seats:
        stakes.draw_other_seats(canvas, moment)
    is_bare = len(moment.before.dealer) < 2 or moment.event is Event.SWEEP  # or it would peep out
    if is_bare:
        canvas.blit(canvas.sprite("emblem", 88), layout.dealers_cards(canvas.page), opacity=0.45)
    result.draw_behind(canvas, moment)


def draw_round(
    canvas: Canvas, moment: Moment, next_bet: Sequence[str] = (), dealer: str = ""
) -> None:
    """`next_bet` waits in the circle for the next deal. A round at rest needs no `dealer`."""
    result.draw_gold_leaf(canvas, moment)
    stakes.draw_lying(canvas, moment, next_bet)
    dealt = _draw_cards(canvas, moment)
    if moment.event is Event.SHUFFLE:
        draw_shuffle(canvas, moment.progress, brief=not moment.after.rules.penetration)
    totals.draw_totals(canvas, moment)
    if dealt:  # it flies over the totals
        _deal(canvas, *dealt, moment)
    if dealer:
        draw_arms_at_work(canvas, dealer, dealer_pose_at(moment))
    stakes.draw_moving(canvas, moment, next_bet)
    result.draw_in_front(canvas, moment)


def rehearse_result(canvas: Canvas, moment: Moment, share: float) -> None:
    """A card at a time, and then all else, so that no one frame has to make all its pictures."""
    poses = list(layout.card_poses(canvas.page, moment.after).items())
    for place, pose in poses[: ceil(len(poses) * part(share, 0, _CARDS_READY))]:
        resting_image(canvas, _card_at(moment.after, place), pose)
    if share > _CARDS_READY:
        canvas.fill_caches(partial(draw_round, canvas, moment))


def _lettering_shown(moment: Moment) -> bool:
    """It gives way to a result, and to cards that would lie on it."""
    return len(moment.before.hands) <= 2 and not result.covers_the_lettering(moment)


def _card_at(view: View, place: Place) -> Card | None:
    hand, number = place
    return (view.dealer if hand == DEALER else view.hands[hand].cards)[number]


def _place_before(moment: Moment, place: Place) -> Place:
    """A split moves the second card to a new hand, and every later hand along by one."""
    hand, number = place
    if moment.event is not Event.SPLIT or hand <= moment.hand:
        return place
    return (moment.hand, 1) if hand == moment.hand + 1 else (hand - 1, number)


def _fortune(moment: Moment, hand: int) -> float:
    """From -1 for a hand that has lost to 1 for one that has won. It follows the result's words."""
    hands = moment.after.hands
    signs = [held.outcome.sign if held.outcome else 0 for held in hands]
    if hand == DEALER:
        agreed = len(set(signs)) == 1
        return -_fortune(moment, len(hands) - 1) if agreed else 0
    coming = moment.event is Event.SETTLE and moment.hand == hand
    return signs[hand] * (round(2 * part(moment.progress, 0.25, 0.5)) / 2 if coming else 1)


def _hop(moment: Moment, place: Place) -> float:
    """The cards of a drawn 21 jump, one after another."""
    hand, number = place
    if not (struck := moment.effect("twenty-one", hand)):
        return 0
    late = 0.45 * number / max(len(moment.after.hands[hand].cards) - 1, 1)
    return _HOP * hump(part(struck, late, late + 0.55))


def _knock(moment: Moment) -> float:
    """From 0 to 1, as a lone hand that has bust is knocked out of line."""
    if not has_bust_alone(moment.before):
        return 0
    bust = moment.effect("bust")
    return 1 if bust is None else part(bust, 0, 0.35)


def _both_bust(view: View) -> bool:
    """Only that saves a bust hand from losing."""
    return bool(view.hands[0].outcome and view.hands[0].outcome.sign == 0)


def _knocked(poses: Mapping[Place, Pose], share: float) -> Mapping[Place, Pose]:
    if not share:
        return poses
    last, moved = max((number for hand, number in poses if hand != DEALER), default=0), dict(poses)
    for (hand, number), pose in poses.items():
        if hand != DEALER:
            aside = share * (2 * number / max(last, 1) - 1)
            down = share * (6 if number % 2 else 1)
            moved[hand, number] = pose._replace(
                x=pose.x + 5 * aside, y=pose.y + down, angle=pose.angle - 8 * aside
            )
    return moved


def _is_set_aside(view: View, hand: int) -> bool:
    """Among split hands, each but the one in play."""
    return view.players_turn and len(view.hands) > 1 and hand not in (DEALER, view.active)


def _changes_shape(before: Pose, after: Pose) -> bool:
    return before.height != after.height or abs(before.angle - after.angle) > 5


def _draw_cards(canvas: Canvas, moment: Moment) -> tuple[Card | None, Pose] | None:
    """All but a card that is being dealt. Gives that one, and where it will land."""
    page, event, progress = canvas.page, moment.event, moment.card_progress
    after = layout.card_poses(page, moment.after)
    before = after if moment.before is moment.after else layout.card_poses(page, moment.before)
    knock = _knock(moment)
    before, after = (_knocked(poses, knock) for poses in (before, after))
    if event is Event.SWEEP:
        _sweep(canvas, moment, before)
    fortunes = {hand: _fortune(moment, hand) for hand in {place[0] for place in after}}
    raised = 0 if layout.has_won_alone(moment.after) else _LIFT
    for (hand, _), pose in after.items():
        if fortunes[hand] > 0 and hand != DEALER:
            draw_halo(canvas, pose._replace(y=pose.y - raised), theme.HALO, 13, fortunes[hand])
        elif struck := moment.effect("twenty-one", hand):
            draw_halo(canvas, pose, theme.HALO, 13, round(4 * hump(struck)) / 4)
        elif len(moment.after.hands) > 1 and hand == moment.after.active and moment.after.legal:
            draw_halo(canvas, pose, theme.IVORY, 10, 0.7)
    dealt, slide = None, ease if event is Event.SPLIT else ease_out
    for turn, (place, pose) in enumerate(after.items()):
        card, was = _card_at(moment.after, place), _place_before(moment, place)
        if was not in before:
            dealt = card, pose
            continue
        slid, fortune = before[was].towards(pose, slide(progress)), fortunes[place[0]]
        if card != _card_at(moment.before, was) and knock:  # nothing hangs on it
            draw_moving(canvas, card, slid, turn=ease(progress))
        elif card != _card_at(moment.before, was):
            _reveal(canvas, card, slid, progress)
        elif event is Event.PEEK and not card:
            draw_moving(canvas, card, slid, turn=0.22 * hump(progress))
        elif 0 < knock < 1 and place[0] != DEALER:
            draw_moving(canvas, card, pose, lift=hump(knock))
        elif progress < 1 and _changes_shape(before[was], pose) and not moment.outcome:
            draw_moving(canvas, card, slid)  # a result's frames have no time for this
        else:
            bust = moment.effect("bust", place[0]) or 0
            shake = 14 * (1 - bust) ** 1.5 * sin(7 * pi * bust)
            lift = raised * max(fortune, 0) if place[0] != DEALER else 0
            is_bust = knock == 1 and (place[0] != DEALER or _both_bust(moment.after))
            lift += _hop(moment, place)
            if not moment.outcome and progress < _RESLANTED * turn / len(after):
                pose = before[was]  # a frame has time to slant only one card anew
            draw_resting(
                canvas,
                card,
                pose._replace(x=slid.x + shake, y=slid.y - lift),
                dimmed=max(-fortune, _is_set_aside(moment.before, place[0]), is_bust),
            )
    return dealt


def _reveal(canvas: Canvas, card: Card | None, pose: Pose, progress: float) -> None:
    """The hole card is peeled up slowly, held out, and snapped over."""
    peeled, snapped = part(progress, 0, _PEELED_BY), part(progress, _PEELED_BY, 0.9)
    near = hump(progress**1.3)
    held = pose.towards(Pose(pose.x + 8, pose.y + 14, 1.2 * pose.height, pose.angle), near)
    turn = _PEEL * ease_out(peeled) + (1 - _PEEL) * ease(snapped)
    draw_moving(canvas, card, held, turn, lift=near)


def _deal(canvas: Canvas, card: Card | None, pose: Pose, moment: Moment) -> None:
    """It is drawn under the dealer's fingers, and then flies."""
    page, progress = canvas.page, moment.progress
    if progress < TOUCHED:
        return
    held = layout.shoe_mouth(page).towards(layout.release(page), how_far_drawn(moment))
    flying = held.flown_towards(pose, 1 - (1 - part(progress, RELEASED, 1)) ** 2)
    turn = ease(part(progress, _STARTS_TO_TURN, _LANDS)) if card else 0
    if progress > _RESLANTED:  # the frame in which it lands has enough to do
        (resting_image if progress > _LANDS else turned_image)(canvas, card, pose)
    lift = hump(part(progress, RELEASED, _LANDS))
    draw_moving(canvas, card, flying._replace(lying=1 - lift), turn, lift)


def _sweep(canvas: Canvas, moment: Moment, poses: Mapping[Place, Pose]) -> None:
    """The dealer's hand and then the player's each close, turn over, and go as one packet."""
    x, y = layout.discards(canvas.page)
    grown, gone = (
        layout.prop_scale(canvas.page),
        len(moment.before.discards) / (52 * moment.before.rules.decks),
    )
    holder = Pose(x, y + (5 - 39 * gone) * grown, 64 * grown, discard_tray.TURN, 1)
    tops = {hand: (hand, number) for hand, number in poses}
    for place, pose in poses.items():
        late = 0 if place[0] == DEALER else _PLAYERS_DELAY
        progress, top = part(moment.progress, late, 1 - _PLAYERS_DELAY + late), tops[place[0]]
        closing, turning, sliding = (
            part(progress, 0, 0.3),
            part(progress, 0.22, 0.62),
            part(progress, 0.45, 1),
        )
        packet, card = poses[place[0], 0].towards(poses[top], 0.5), _card_at(moment.before, place)
        if closing < 1 and not (place == top and turning):
            closed = pose.towards(packet, ease(closing))
            draw_resting(canvas, card, pose._replace(x=closed.x, y=closed.y), shadow=place[1] == 0)
        elif place == top:
            squared = packet._replace(height=min(packet.height, CARD_HEIGHT), angle=0)
            flying = squared.flown_towards(holder, ease(sliding))
            draw_moving(canvas, card, flying, 1 - ease(turning), hump(sliding), min(3, top[1] + 1))
