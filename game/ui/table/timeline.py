"""This module lays the steps of a move out in time. It holds only what the player may see."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from game.engine.money import ZERO
from game.engine.moves import Event, Step
from game.engine.state import Outcome, Phase, total
from game.engine.view import View, view_of
from game.ui.wording.results import WinSize, result_of, side_bet_result, size_of_win


class Timing(NamedTuple):
    """These are a step's milliseconds of stillness and then of motion, at normal speed."""

    pause: int
    motion: int


PACE = {"relaxed": 1.5, "normal": 1.0, "fast": 0.55, "instant": 0.0}
FACE_UP = 310  # milliseconds to deal a card
_USUAL = {
    Event.SWEEP: Timing(0, 260),
    Event.SHUFFLE: Timing(0, 900),
    Event.STAKE: Timing(0, 180),
    Event.INSURE: Timing(0, 180),
    Event.SPLIT: Timing(0, 260),
    Event.PLAYER_CARD: Timing(0, FACE_UP),
    Event.UPCARD: Timing(0, FACE_UP),
    Event.HOLE_CARD: Timing(0, 220),
    Event.SIDE_BET: Timing(0, 260),
    Event.PEEK: Timing(0, 280),
    Event.NEXT_SEAT: Timing(0, 140),
    Event.VOID: Timing(600, 0),
    Event.TURN: Timing(30, 270),
    Event.DEALER_CARD: Timing(140, FACE_UP),
    Event.SETTLE_INSURANCE: Timing(0, 500),
    Event.SETTLE: Timing(170, 530),
    Event.WAIT: Timing(0, 0),
}
# The hole card waits until the bust has sunk in, and the settlement gives that time back.
_AFTER_A_BUST = {Event.TURN: Timing(260, 220), Event.SETTLE: Timing(0, 440)}
# Another player's steps are brisk, so that a full table keeps moving.
_OF_ANOTHER = {
    Event.STAKE: Timing(120, 140),
    Event.INSURE: Timing(0, 140),
    Event.SPLIT: Timing(120, 200),
    Event.PLAYER_CARD: Timing(0, 210),
    Event.SETTLE_INSURANCE: Timing(0, 160),
    Event.SETTLE: Timing(0, 140),
}
_THINKING = 100  # before another player draws, or passes the turn on
_SIDE_BET_WON = {WinSize.GOOD: 900, WinSize.GREAT: 1900}
_LAST_LOOK = 500  # at the hand before a shuffle
_EFFECT = 520
_JACKPOT = 1800  # it rains on while the next bet is made
LINGERS = 1.6  # a plain win's chips are seen for so many times its settlement, which is too brief
_NEEDLESS_FOR_A_DECISION = (Event.HOLE_CARD, Event.WAIT)


class EffectKind(Enum):
    TWENTY_ONE = auto()
    BUST = auto()
    CUT = auto()  # the cut card comes out
    JACKPOT = auto()  # a great win
    PAYOUT = auto()  # a plain win's chips linger


class Effect(NamedTuple):
    """An effect plays beside the steps that follow its cause, and so costs no time."""

    kind: EffectKind
    hand: int = 0
    progress: float = 0


class Moment(NamedTuple):
    """A moment is part of the way from one view to the next. At rest the two are the same."""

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
        """This is how far the cards have slid. At a result they slide fast, to be read at rest."""
        return min(1, 5 * self.progress) if self.outcome else self.progress

    @property
    def result_progress(self) -> float | None:
        """How far the round's result has come. That of several hands follows each hand's own."""
        if not self.after.is_settled:
            return None
        if self.after.has_several_hands:
            return self.progress if self.after.ends_a_round_of_several else None
        return self.progress if self.event is Event.SETTLE else 1

    def progress_of(self, event: Event) -> float:
        """Return the progress if this moment is of the given event, and otherwise 0."""
        return self.progress if self.event is event else 0

    def effect(self, kind: EffectKind, hand: int | None = None) -> float | None:
        """Return the progress of an effect that is playing, on the given hand or on any."""
        for effect in self.effects:
            if effect.kind is kind and hand in (None, effect.hand):
                return effect.progress
        return None


class _Span(NamedTuple):
    shows: Moment | Effect
    start: float
    end: float


class Timeline:
    """A timeline says what is on show at any time, from a view through the steps that follow it.

    A finished round is left in sight for `last_look` milliseconds before any sweep.
    """

    def __init__(
        self,
        view: View,
        steps: Sequence[Step] = (),
        now: float = 0,
        speed: str = "instant",
        last_look: float = 0,
    ) -> None:
        self._last_look = last_look
        self.final = view
        self.ready_at = self.end = now
        self._spans: list[_Span] = []
        self._begun = self._ended = 0
        self._last: tuple[float, Moment] | None = None  # a frame asks for its moment several times
        for step in steps:
            after = view_of(step.state, view.player)
            moment = Moment(step.event, self.final, after, 0, step.hand, step.amount)
            self._add(moment, PACE[speed])
        self.end = max(self.end, now, *(span.end for span in self._spans))

    def _add(self, moment: Moment, pace: float) -> None:
        timing = timing_of(moment)
        start = self.end + timing.pause * pace
        if (
            moment.event is Event.SWEEP
            and moment.after.phase is Phase.BETWEEN_ROUNDS
            and self._spans
        ):
            start += self._last_look * pace
        motion = timing.motion * pace
        self._spans.append(_Span(moment, start, start + motion))
        if _is_a_jackpot(moment):
            self._spans.append(_Span(Effect(EffectKind.JACKPOT), start, start + _JACKPOT * pace))
        elif _is_a_plain_win(moment):
            self._spans.append(_Span(Effect(EffectKind.PAYOUT), start, start + LINGERS * motion))
        self.final = moment.after
        self.end = start + motion
        for effect in _effects_after(moment):
            self._spans.append(_Span(effect, self.end, self.end + _EFFECT * pace))
        if moment.event not in _NEEDLESS_FOR_A_DECISION:
            self.ready_at = self.end

    def moment(self, now: float) -> Moment:
        if not self._last or self._last[0] != now:
            self._last = (now, self._moment(now))
        return self._last[1]

    def _moment(self, now: float) -> Moment:
        moment, effects = None, []
        for shows, start, end in self._spans:
            if isinstance(shows, Effect):
                if start <= now < end:
                    effects.append(shows._replace(progress=(now - start) / (end - start)))
            elif not moment and now < start:
                moment = Moment.still(shows.before)
            elif not moment and now < end:
                moment = shows._replace(progress=(now - start) / (end - start))
        return (moment or Moment.still(self.final))._replace(effects=tuple(effects))

    def moving(self, now: float) -> bool:
        return now < self.end

    def ready(self, now: float) -> bool:
        """Return whether the player has been shown all that the next decision needs."""
        return now >= self.ready_at

    def finish(self, now: float) -> None:
        """End all the motion at once."""
        self._last = None
        self._spans = [
            span._replace(start=min(span.start, now), end=min(span.end, now))
            for span in self._spans
        ]
        self.end = min(self.end, now)
        self.ready_at = min(self.ready_at, now)

    def ended(self, now: float) -> Iterator[Moment]:
        """Yield each step once, when all of it has been shown."""
        steps = [(shows, end) for shows, _, end in self._spans if isinstance(shows, Moment)]
        for shows, end in steps[self._ended :]:
            if end <= now:
                self._ended += 1
                yield shows

    def begun(self, now: float) -> Iterator[Moment | Effect]:
        """Yield each step and each effect once, when its time has come."""
        while self._begun < len(self._spans) and self._spans[self._begun].start <= now:
            self._begun += 1
            yield self._spans[self._begun - 1].shows


def _is_a_jackpot(moment: Moment) -> bool:
    """Return whether a moment begins the result of a win of the largest size."""
    if moment.result_progress != 0 or not moment.after.rules.betting:
        return False
    return result_of(moment.after).size == WinSize.GREAT


def _is_a_plain_win(moment: Moment) -> bool:
    is_paid = moment.outcome not in (None, Outcome.NATURAL) and moment.amount > 0
    return is_paid and has_time_to_linger(moment.after)


def has_time_to_linger(view: View) -> bool:
    """Return whether a payout can lie on the felt, with no other payout or shuffle to follow."""
    return view.rules.betting and bool(view.lone_hand) and view.before_cut != 0


def _effects_after(moment: Moment) -> Iterator[Effect]:
    before, after = moment.before, moment.after
    if before.before_cut and after.before_cut == 0:
        yield Effect(EffectKind.CUT)
    if moment.event is Event.PLAYER_CARD and after.is_own(after.hands[moment.hand]):
        points = total(after.rules, after.hands[moment.hand].cards).points
        if points > 21:
            yield Effect(EffectKind.BUST, moment.hand)
        elif points == 21:
            yield Effect(EffectKind.TWENTY_ONE, moment.hand)


def timing_of(moment: Moment) -> Timing:
    """Return how long a step takes."""
    event, view = moment.event, moment.after
    if event in _AFTER_A_BUST and view.rules.betting and view.lone_hand_is_bust:
        return _AFTER_A_BUST[event]
    if event is Event.STAKE and not (view.rules.betting and view.hands[moment.hand].cards):
        return Timing(0, 0)  # a first bet is in the circle already
    if timing := _timing_among_others(moment):
        return timing
    if event is Event.SIDE_BET and (won := side_bet_result(view.side_bets[moment.hand])):
        return Timing(0, _SIDE_BET_WON[won.size])
    if event is Event.WAIT and view.ends_a_round_of_several:
        return Timing(0, 480 if view.rules.betting else 240)  # for the round's total
    if event is Event.SWEEP:
        return _sweep_timing(view) if view.seats == moment.before.seats else Timing(0, 0)
    if event is Event.SHUFFLE:
        return _shuffle_timing(view)
    return _settlement_timing(moment) if event is Event.SETTLE else _USUAL[event]


def _timing_among_others(moment: Moment) -> Timing | None:
    """Return the timing of another player's step, or None if it is not one."""
    event, before, view = moment.event, moment.before, moment.after
    was_anothers_turn = before.is_taking_turns and not before.is_own(before.hand_in_play)
    if event is Event.NEXT_SEAT and was_anothers_turn:
        return _USUAL[event]._replace(pause=_THINKING)
    if event not in _OF_ANOTHER or view.is_own(view.hands[moment.hand]):
        return None
    is_drawn = event is Event.PLAYER_CARD and view.is_taking_turns
    return _OF_ANOTHER[event]._replace(pause=_THINKING) if is_drawn else _OF_ANOTHER[event]


def _sweep_timing(view: View) -> Timing:
    if view.phase is Phase.BETWEEN_ROUNDS:
        return Timing(_LAST_LOOK, 350)
    # With betting, it has half of the time that the stake does not need.
    return Timing(0, 350) if view.rules.betting else _USUAL[Event.SWEEP]


def _shuffle_timing(view: View) -> Timing:
    if not view.rules.penetration and view.phase is not Phase.BETWEEN_ROUNDS:
        return Timing(0, 450)  # it comes every round
    # So many cards last long enough for a slow shuffle to be rare.
    return Timing(0, 1500) if view.rules.decks >= 4 else _USUAL[Event.SHUFFLE]


def _settlement_timing(moment: Moment) -> Timing:
    rules, is_one_of_several = moment.after.rules, moment.after.has_several_hands
    if moment.outcome is Outcome.NATURAL:
        return Timing(40, 1110 if rules.betting else 1020)
    if not rules.betting:
        return Timing(40, 180 if is_one_of_several else 300)
    if is_one_of_several:
        return Timing(40, 480)
    is_large = size_of_win(rules, moment.amount) >= WinSize.LARGE
    return Timing(170, 680) if is_large else _USUAL[Event.SETTLE]
