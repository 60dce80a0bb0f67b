"""This module chooses the dealer's face and the pose of each arm for a moment of play."""

from typing import Literal, NamedTuple, get_args

from game.engine.moves import Event
from game.engine.state import Outcome
from game.engine.view import View
from game.ui.graphics.easing import hump, part
from game.ui.pieces.portraits import Mood
from game.ui.table.timeline import EffectKind, Moment

# A reach goes from rest to the shoe, and an offer from rest to the cards. A draw joins their ends.
Gesture = Literal["reach", "draw", "offer", "clap"]
Face = Literal[Mood, "watching"]  # the cards, where the others look at the player
STEPS = 6  # pictures of an arm, from the start of a gesture to its end
LEANS = 3  # pictures of the body, from upright to its furthest
TOUCHED, RELEASED = 0.2, 0.5  # shares of a card's deal
_GATHERED, _PUSHED = 0.36, 0.6  # and of a sweep
_CARDS = (Event.PLAYER_CARD, Event.UPCARD, Event.HOLE_CARD, Event.DEALER_CARD)
_HANDLING = (*_CARDS, Event.SWEEP, Event.SHUFFLE, Event.TURN, Event.PEEK)
_BESIDE_THE_CARDS = 0.7  # a share of a reach
_CLAPS = 5


class Arm(NamedTuple):
    gesture: Gesture = "reach"
    step: int = 0

    @property
    def picture(self) -> str:
        return f"{self.gesture}-{self.step}" if self.step else "rest"

    @property
    def lean(self) -> int:
        """How far the body leans to carry this arm."""
        out = {"reach": self.step, "draw": STEPS - self.step}.get(self.gesture, 0)
        return out * LEANS // STEPS


class DealerPose(NamedTuple):
    face: Face = "calm"
    left: Arm = Arm()
    right: Arm = Arm()

    @property
    def lean(self) -> int:
        """How far the body leans to the right."""
        return self.right.lean - self.left.lean


def arm_at(gesture: Gesture, share: float) -> Arm:
    step = round(STEPS * share)
    if gesture == "draw" and step in (0, STEPS):
        return Arm("offer" if step else "reach", STEPS)
    return Arm(gesture, step) if step else Arm()


def every_arm() -> list[Arm]:
    shares = [step / STEPS for step in range(STEPS + 1)]
    return sorted({arm_at(gesture, share) for gesture in get_args(Gesture) for share in shares})


def _mood_at(view: View) -> Mood:
    """Return the dealer's mood, which is glad of a player's win and winces at a player's bust."""
    if view.lone_hand_is_bust:
        return "worried"
    own = view.own_hands
    return "pleased" if own and all(hand.sign > 0 for hand in own) else "calm"


def _face_at(moment: Moment) -> Face:
    has_landed = moment.event is Event.SETTLE and moment.progress > 0.1
    view = moment.after if has_landed else moment.before
    is_drawing = view.hands and not view.players_turn and not view.is_settled
    is_busy = is_drawing or moment.event in _HANDLING
    return "watching" if is_busy and not view.lone_hand_is_bust else _mood_at(view)


def _out_and_back(progress: float, ramp: float = 0.2) -> float:
    """Return a share that rises from 0 to 1 at the start of a step, and falls back at its end."""
    return min(part(progress, 0, ramp), 1 - part(progress, 1 - ramp, 1))


def _applause(progress: float) -> Arm:
    apart = 0.55 * hump(_CLAPS * part(progress, 0.15, 0.85) % 1)
    return arm_at("clap", _out_and_back(progress, 0.15) - apart)


def _is_half_dealt(view: View) -> bool:
    """Return whether the first deal is under way, so that the hand goes back to the shoe."""
    return bool(view.face_up) and not view.is_dealt


def _has_cards_in_the_way(moment: Moment) -> bool:
    return len(moment.before.dealer) > 1


def how_far_drawn(moment: Moment) -> float:
    """Return a card's share of the way from the shoe to the furthest place where it is let go."""
    furthest = 1 / 3 if _has_cards_in_the_way(moment) else 1
    return furthest * part(moment.progress, TOUCHED, RELEASED)


def _dealing(moment: Moment) -> Arm:
    progress = moment.progress
    if progress < TOUCHED:
        return arm_at("reach", 1 if _is_half_dealt(moment.before) else progress / TOUCHED)
    if progress < RELEASED:
        return arm_at("draw", how_far_drawn(moment))
    if _has_cards_in_the_way(moment):
        return arm_at("reach", _BESIDE_THE_CARDS * (1 - part(progress, RELEASED, 1)))
    return arm_at("draw" if _is_half_dealt(moment.after) else "offer", 1 - part(progress, 0.6, 1))


def _sweeping(progress: float) -> Arm:
    if progress < _GATHERED:
        return arm_at("offer", part(progress, 0, 0.7 * _GATHERED))
    if progress < _PUSHED:
        return arm_at("draw", 1 - part(progress, _GATHERED, _PUSHED))
    return arm_at("reach", 1 - part(progress, _PUSHED, 1))


def _with_the_chips(progress: float, paying: bool) -> Arm:
    """Return the arm as it reaches out beside the cards, to pay chips or to take them."""
    start, end = (0, 0.5) if paying else (0.3, 0.9)
    return arm_at("reach", _BESIDE_THE_CARDS * hump(part(progress, start, end)))


def dealer_pose_at(moment: Moment) -> DealerPose:
    """Return the dealer's pose, which tells nothing before the cards do."""
    event, progress = moment.event, moment.progress
    pose = DealerPose(_face_at(moment))
    is_own = moment.outcome and moment.after.is_own(moment.after.hands[moment.hand])
    is_a_blackjack = is_own and moment.outcome is Outcome.NATURAL
    if cheer := moment.effect(EffectKind.JACKPOT) or (progress if is_a_blackjack else 0):
        return pose._replace(left=_applause(cheer), right=_applause(cheer))
    if event in _CARDS:
        return pose._replace(right=_dealing(moment))
    if event is Event.SWEEP:
        return pose._replace(left=_sweeping(progress))
    if event is Event.SHUFFLE:
        both = arm_at("offer", _out_and_back(progress))
        return pose._replace(left=both, right=both)
    if event in (Event.TURN, Event.PEEK):
        return pose._replace(right=arm_at("offer", _out_and_back(progress, 0.35)))
    if moment.outcome and moment.amount:
        return pose._replace(right=_with_the_chips(progress, paying=moment.amount > 0))
    return pose
