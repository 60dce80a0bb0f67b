"""The steps of a move, laid out in time. It holds only what the player may see."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from game.engine.money import ZERO
from game.engine.moves import Event, Step
from game.engine.state import Outcome, Phase, TableState
from game.engine.view import View, view_of

PACE = {"relaxed": 1.5, "normal": 1.0, "fast": 0.55, "instant": 0.0}
SLIDE, FLIP = 220, 180
FACE_UP = SLIDE + FLIP // 2  # a card starts to turn before it lands
# Milliseconds of stillness, then of motion.
_TIMES = {
    Event.SWEEP: (0, 260),
    Event.SHUFFLE: (0, 900),
    Event.STAKE: (0, 180),
    Event.INSURE: (0, 180),
    Event.SPLIT: (0, 260),
    Event.PLAYER_CARD: (0, FACE_UP),
    Event.UPCARD: (0, FACE_UP),
    Event.HOLE_CARD: (0, SLIDE),
    Event.PEEK: (0, 280),
    Event.TURN: (120, FLIP),
    Event.DEALER_CARD: (450 - FACE_UP, FACE_UP),
    Event.SETTLE_INSURANCE: (0, 500),
    Event.SETTLE: (140, 620),
    Event.WAIT: (0, 0),
}
_NEEDLESS_FOR_A_DECISION = (Event.HOLE_CARD, Event.WAIT)


class Moment(NamedTuple):
    """Part of the way from one view to the next. At rest the two are the same."""

    event: Event
    before: View
    after: View
    progress: float
    hand: int = 0
    amount: Decimal = ZERO

    @classmethod
    def still(cls, view: View) -> "Moment":
        return cls(Event.WAIT, view, view, 1)

    @property
    def outcome(self) -> Outcome | None:
        """The outcome that is being paid."""
        return self.after.hands[self.hand].outcome if self.event is Event.SETTLE else None


class _Beat(NamedTuple):
    moment: Moment
    start: float
    end: float


class Timeline:
    def __init__(
        self, state: TableState, steps: Sequence[Step] = (), now: float = 0, speed: str = "instant"
    ) -> None:
        self.final = view_of(state)
        self.ready_at = self._end = now
        self._beats: list[_Beat] = []
        self._heard = 0
        for step in steps:
            moment = Moment(step.event, self.final, view_of(step.state), 0, step.hand, step.amount)
            pause, motion = (time * PACE[speed] for time in _times(moment))
            self._beats.append(_Beat(moment, self._end + pause, self._end + pause + motion))
            self.final, self._end = moment.after, self._end + pause + motion
            if step.event not in _NEEDLESS_FOR_A_DECISION:
                self.ready_at = self._end

    def moment(self, now: float) -> Moment:
        for moment, start, end in self._beats:
            if now < start:
                return Moment.still(moment.before)
            if now < end:
                return moment._replace(progress=(now - start) / (end - start))
        return Moment.still(self.final)

    def moving(self, now: float) -> bool:
        return now < self._end

    def ready(self, now: float) -> bool:
        """Whether the player has been shown all that the next decision needs."""
        return now >= self.ready_at

    def finish(self, now: float) -> None:
        self._beats = [
            beat._replace(start=min(beat.start, now), end=min(beat.end, now))
            for beat in self._beats
        ]
        self._end, self.ready_at = min(self._end, now), min(self.ready_at, now)

    def begun(self, now: float) -> Iterator[Moment]:
        """Each step once, when its time has come."""
        while self._heard < len(self._beats) and self._beats[self._heard].start <= now:
            self._heard += 1
            yield self._beats[self._heard - 1].moment


def _times(moment: Moment) -> tuple[int, int]:
    rules = moment.after.rules
    if moment.outcome is Outcome.NATURAL:
        return 60, 1000
    if (
        moment.event is Event.SHUFFLE
        and not rules.penetration
        and moment.after.phase is Phase.DEALING
    ):
        return 0, 450  # it comes every round
    if not rules.betting and moment.event in (Event.STAKE, Event.SETTLE):
        return (0, 0) if moment.event is Event.STAKE else (140, 200)
    return _TIMES[moment.event]


def part(progress: float, start: float, end: float) -> float:
    """Progress through one part of a step."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease(share: float) -> float:
    return share * share * (3 - 2 * share)
