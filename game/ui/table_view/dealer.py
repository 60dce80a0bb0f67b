"""The dealer, who stands behind the table and follows the play with hands and face."""

from typing import Literal, NamedTuple

from pygame import FRect

from game.engine.moves import Event
from game.engine.state import Outcome
from game.engine.view import View
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, repeatable
from game.ui.graphics.easing import hump, part
from game.ui.table_view import layout
from game.ui.table_view.honours import Mood
from game.ui.table_view.timeline import Moment, has_bust_alone
from game.ui.toolkit.panels import draw_balloon

DEALERS = ("red", "blue", "green")  # by the felt of their own table in the lobby
Gesture = Literal["reach", "offer", "clap"]
Face = Literal[Mood, "watching"]  # the cards, where the others look at the player
STEPS = 6  # pictures of an arm, from its rest to the end of a gesture
# Of each picture, in points from the middle of the page's top. The left arm is the right's mirror.
HEAD, BODY, ARM = FRect(-40, 1, 80, 90), FRect(-52, 56, 104, 90), FRect(-10, 86, 180, 108)
_CARDS = (Event.PLAYER_CARD, Event.UPCARD, Event.HOLE_CARD, Event.DEALER_CARD)
_HANDLING = (*_CARDS, Event.SWEEP, Event.SHUFFLE, Event.TURN, Event.PEEK)
_CLAPS = 5


class Stance(NamedTuple):
    """Each is the name of a picture."""

    face: Face = "calm"
    left: str = "rest"
    right: str = "rest"


def dealer_at(felt: str) -> str:
    return felt if felt in DEALERS else DEALERS[sum(felt.encode()) % len(DEALERS)]


def arm_at(gesture: Gesture, share: float) -> str:
    step = round(STEPS * share)
    return f"{gesture}-{step}" if step else "rest"


def _mood_at(view: View) -> Mood:
    """A dealer is glad of a player's win, and winces at a player's bust."""
    outcomes = {hand.outcome for hand in view.hands}
    if has_bust_alone(view):
        return "worried"
    return "pleased" if outcomes and all(each and each.sign > 0 for each in outcomes) else "calm"


def _face_at(moment: Moment) -> Face:
    has_landed = moment.event is Event.SETTLE and moment.progress > 0.1
    view = moment.after if has_landed else moment.before
    is_drawing = view.hands and not view.players_turn and not view.hands[-1].outcome
    is_busy = is_drawing or moment.event in _HANDLING
    return "watching" if is_busy and not has_bust_alone(view) else _mood_at(view)


def _held(progress: float, ramp: float = 0.2) -> float:
    return min(part(progress, 0, ramp), 1 - part(progress, 1 - ramp, 1))


def _applause(progress: float) -> str:
    apart = 0.55 * hump(_CLAPS * part(progress, 0.15, 0.85) % 1)
    return arm_at("clap", _held(progress, 0.15) - apart)


def stance_at(moment: Moment) -> Stance:
    """It tells nothing before the cards do."""
    event, progress = moment.event, moment.progress
    stance = Stance(_face_at(moment))
    if cheer := moment.flourish("jackpot") or progress * (moment.outcome is Outcome.NATURAL):
        return stance._replace(left=_applause(cheer), right=_applause(cheer))
    if event in _CARDS:
        return stance._replace(right=arm_at("reach", hump(progress**0.6)))
    if event is Event.SWEEP:
        return stance._replace(left=arm_at("reach", hump(progress)))
    if event is Event.SHUFFLE:
        both = arm_at("offer", _held(progress))
        return stance._replace(left=both, right=both)
    if event in (Event.TURN, Event.PEEK) or (moment.outcome and moment.amount):
        return stance._replace(right=arm_at("offer", _held(progress, 0.35)))
    return stance


def draw_dealers_question(canvas: Canvas, question: str, terms: str) -> None:
    bubble = layout.dealers_words(canvas.page)
    bubble.w = min(bubble.w, canvas.width_of(terms, theme.BODY) + 28)
    tail = FRect(bubble.left - 14, bubble.top + 6, 16, 20)
    draw_balloon(canvas, bubble, tail, "M16 4L1 3L16 19", shadow=8)
    x, y = bubble.left + 14, bubble.top + 15
    with canvas.heard_as(f"{question} {terms}", (x, y)):
        canvas.text(question, (x, y), theme.HEADING, theme.WINE[0])
        canvas.text(terms, (x, y + 20), theme.BODY, theme.PAPER_INK, room=bubble.w - 24)


def _draw_part(canvas: Canvas, name: str, box: FRect, mirrored: bool = False) -> None:
    place = canvas.pixels(box.move(layout.at(canvas.page, 0, 0)))
    canvas.put(canvas.photograph(f"dealers/{name}", box.w, mirrored), place.topleft)


def draw_arms(canvas: Canvas, dealer: str, left: str, right: str) -> None:
    _draw_part(canvas, f"{dealer}-arm-{left}", ARM.move_to(right=-ARM.left), mirrored=True)
    _draw_part(canvas, f"{dealer}-arm-{right}", ARM)


@repeatable
def draw_dealer(canvas: Canvas, dealer: str, stance: Stance) -> None:
    _draw_part(canvas, dealer, BODY)
    _draw_part(canvas, f"{dealer}-{stance.face}", HEAD)
    draw_arms(canvas, dealer, stance.left, stance.right)
