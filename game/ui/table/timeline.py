"""The steps of a move, laid out in time. It holds only what the player may see."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

from game.engine.money import ZERO
from game.engine.moves import Event, Step
from game.engine.state import Outcome, Phase, total
from game.engine.view import View, view_of
from game.ui.wording.results import result_of, size_of_win

PACE = {"relaxed": 1.5, "normal": 1.0, "fast": 0.55, "instant": 0.0}
FACE_UP = 310  # milliseconds to deal a card
# Milliseconds of stillness, then of motion.
_TIMES = {
    Event.SWEEP: (0, 260),
    Event.SHUFFLE: (0, 900),
    Event.STAKE: (0, 180),
    Event.INSURE: (0, 180),
    Event.SPLIT: (0, 260),
    Event.PLAYER_CARD: (0, FACE_UP),
    Event.UPCARD: (0, FACE_UP),
    Event.HOLE_CARD: (0, 220),
    Event.PEEK: (0, 280),
    Event.TURN: (30, 270),
    Event.DEALER_CARD: (140, FACE_UP),
    Event.SETTLE_INSURANCE: (0, 500),
    Event.SETTLE: (170, 530),
    Event.WAIT: (0, 0),
}
# The hole card waits until the bust has sunk in, and the settlement gives that time back.
_AFTER_A_BUST = {Event.TURN: (260, 220), Event.SETTLE: (0, 440)}
_LAST_LOOK = 500  # at the hand before a shuffle
_ROUND_TOTAL = 480
_FLOURISH = 520
_SOON = 170
_JACKPOT = 1800  # it rains on while the next bet is made
LINGERS = 1.6  # a plain win's chips are seen for so many times its settlement, which is too brief
_NEEDLESS_FOR_A_DECISION = (Event.HOLE_CARD, Event.WAIT)
EffectKind = Literal["twenty-one", "bust", "cut", "jackpot", "payout"]


class Effect(NamedTuple):
    """It plays beside the steps that follow its cause, and so costs no time."""

    kind: EffectKind
    hand: int
    progress: float = 0


class Moment(NamedTuple):
    """Part of the way from one view to the next. At rest the two are the same."""

    event: Event
    before: View
    after: View
    progress: float
    hand: int = 0
    amount: Decimal = ZERO
    effects: tuple[Effect, ...] = ()

    @classmethod
    def still(cls, view: View) -> "Moment":
        return cls(Event.WAIT, view, view, 1)

    @property
    def outcome(self) -> Outcome | None:
        """The outcome that is being paid."""
        return self.after.hands[self.hand].outcome if self.event is Event.SETTLE else None

    @property
    def card_progress(self) -> float:
        """A result's cards take their places at once, and are then sharp to look at."""
        return min(1, 5 * self.progress) if self.outcome else self.progress

    @property
    def result_progress(self) -> float | None:
        """How far the round's result has come. A split's follows those of its hands."""
        hands = self.after.hands
        if not (hands and hands[-1].outcome):
            return None
        if hands[-1].from_split:
            return self.progress if self.after.phase is Phase.BETWEEN_ROUNDS else None
        return self.progress if self.event is Event.SETTLE else 1

    def effect(self, kind: EffectKind, hand: int | None = None) -> float | None:
        for effect in self.effects:
            if effect.kind == kind and hand in (None, effect.hand):
                return effect.progress
        return None


class _Beat(NamedTuple):
    shows: Moment | Effect
    start: float
    end: float


class Timeline:
    def __init__(
        self, view: View, steps: Sequence[Step] = (), now: float = 0, speed: str = "instant"
    ) -> None:
        self.final = view
        self.ready_at = self.end = now
        self._beats: list[_Beat] = []
        self._heard = self._told = 0
        self._last: tuple[float, Moment] | None = None  # a frame asks for its moment several times
        for step in steps:
            moment = Moment(step.event, self.final, view_of(step.state), 0, step.hand, step.amount)
            pause, motion = (time * PACE[speed] for time in _times(moment))
            start = self.end + pause
            self._beats.append(_Beat(moment, start, start + motion))
            if _is_a_jackpot(moment):
                self._beats.append(
                    _Beat(Effect("jackpot", 0), start, start + _JACKPOT * PACE[speed])
                )
            elif _is_a_plain_win(moment):
                self._beats.append(_Beat(Effect("payout", 0), start, start + LINGERS * motion))
            self.final, self.end = moment.after, start + motion
            self._beats += [
                _Beat(shows, self.end, self.end + _FLOURISH * PACE[speed])
                for shows in _effects_after(moment)
            ]
            if step.event not in _NEEDLESS_FOR_A_DECISION:
                self.ready_at = self.end
        self.end = max(self.end, now, *(beat.end for beat in self._beats))

    def moment(self, now: float) -> Moment:
        if not self._last or self._last[0] != now:
            self._last = (now, self._moment(now))
        return self._last[1]

    def _moment(self, now: float) -> Moment:
        moment, effects = None, []
        for shows, start, end in self._beats:
            if isinstance(shows, Effect):
                if start <= now < end:
                    effects.append(shows._replace(progress=(now - start) / (end - start)))
            elif not moment and now < start:
                moment = Moment.still(shows.before)
            elif not moment and now < end:
                moment = shows._replace(progress=(now - start) / (end - start))
        return (moment or Moment.still(self.final))._replace(effects=tuple(effects))

    def coming_result(self, now: float) -> tuple[Moment, float] | None:
        """Its start, in the last of the stillness before it, and the share of that which has passed."""
        for shows, start, _ in self._beats:
            if start - _SOON <= now < start and isinstance(shows, Moment) and shows.outcome:
                return shows, 1 - (start - now) / _SOON
        return None

    def moving(self, now: float) -> bool:
        return now < self.end

    def ready(self, now: float) -> bool:
        """Whether the player has been shown all that the next decision needs."""
        return now >= self.ready_at

    def finish(self, now: float) -> None:
        self._last = None
        self._beats = [
            beat._replace(start=min(beat.start, now), end=min(beat.end, now))
            for beat in self._beats
        ]
        self.end, self.ready_at = min(self.end, now), min(self.ready_at, now)

    def ended(self, now: float) -> Iterator[Moment]:
        """Each step once, when all of it has been shown."""
        steps = [(shows, end) for shows, _, end in self._beats if isinstance(shows, Moment)]
        for shows, end in steps[self._told :]:
            if end <= now:
                self._told += 1
                yield shows

    def begun(self, now: float) -> Iterator[Moment | Effect]:
        """Each step and flourish once, when its time has come."""
        while self._heard < len(self._beats) and self._beats[self._heard].start <= now:
            self._heard += 1
            yield self._beats[self._heard - 1].shows


def _is_a_jackpot(moment: Moment) -> bool:
    """The start of the result of a win of the largest size."""
    if moment.result_progress != 0 or not moment.after.rules.betting:
        return False
    return result_of(moment.after).size == 3


def _is_a_plain_win(moment: Moment) -> bool:
    is_paid = moment.outcome not in (None, Outcome.NATURAL) and moment.amount > 0
    return is_paid and has_time_to_linger(moment.after)


def has_time_to_linger(view: View) -> bool:
    """A payout has, unless other hands' or a shuffle will follow."""
    return view.rules.betting and len(view.hands) == 1 and view.before_cut != 0


def _effects_after(moment: Moment) -> Iterator[Effect]:
    before, after = moment.before, moment.after
    if before.before_cut and after.before_cut == 0:
        yield Effect("cut", 0)
    if moment.event is Event.PLAYER_CARD:
        hand = after.hands[moment.hand]
        points = total(after.rules, hand.cards).points
        if points > 21:
            yield Effect("bust", moment.hand)
        elif points == 21:
            yield Effect("twenty-one", moment.hand)


def has_bust_alone(view: View) -> bool:
    return len(view.hands) == 1 and total(view.rules, view.hands[0].cards).bust


def _times(moment: Moment) -> tuple[int, int]:
    event, after, rules = moment.event, moment.after, moment.after.rules
    split = any(hand.from_split for hand in after.hands)
    between_rounds = after.phase is Phase.BETWEEN_ROUNDS
    if event is Event.STAKE and not (rules.betting and after.hands[0].cards):
        return 0, 0  # a first bet is in the circle already
    if event is Event.SWEEP and between_rounds:
        return _LAST_LOOK, 350
    if (
        event is Event.SWEEP and rules.betting
    ):  # it has half of the time that the stake does not need
        return 0, 350
    if event is Event.SHUFFLE and not rules.penetration and not between_rounds:
        return 0, 450  # it comes every round
    if event is Event.SHUFFLE and rules.decks >= 4:
        return 0, 1500  # so many cards last long enough for this to be rare
    if event is Event.WAIT and split and between_rounds:
        return 0, _ROUND_TOTAL if rules.betting else 240
    if event in _AFTER_A_BUST and rules.betting and has_bust_alone(after):
        return _AFTER_A_BUST[event]
    if event is not Event.SETTLE:
        return _TIMES[event]
    if moment.outcome is Outcome.NATURAL:
        return 40, 1110 if rules.betting else 1020
    if not rules.betting:
        return (40, 180) if split else (40, 300)
    if split:
        return 40, 480
    return (170, 680) if size_of_win(rules, moment.amount) > 1 else _TIMES[event]
