"""This module chooses the sounds that go with each moment at the table."""

from game.engine.moves import Event
from game.ui.table.timeline import Effect, EffectKind, Moment
from game.ui.wording.results import Result, WinSize, result_of, side_bet_result, size_of_win

_OF_WIN = {
    WinSize.SMALL: "win",
    WinSize.GOOD: "win-good",
    WinSize.LARGE: "win-big",
    WinSize.GREAT: "win-huge",
}
_OF_EFFECT = {EffectKind.TWENTY_ONE: "twenty-one", EffectKind.BUST: "bust", EffectKind.CUT: "cut"}
_OF_EVENT = {
    Event.SWEEP: "sweep",
    Event.SHUFFLE: "shuffle",
    Event.SPLIT: "chip",
    Event.INSURE: "chip",
    Event.PLAYER_CARD: "card",
    Event.UPCARD: "card",
    Event.HOLE_CARD: "card",
    Event.DEALER_CARD: "card",
    Event.TURN: "flip",
}


def sounds_of(shown: Moment | Effect) -> list[str]:
    """Return the names of the sounds to play as a step or an effect begins."""
    if isinstance(shown, Effect):
        return [_OF_EFFECT[shown.kind]] if shown.kind in _OF_EFFECT else []
    event, view = shown.event, shown.after
    sounds = [_OF_EVENT[event]] if event in _OF_EVENT else []
    if event is Event.STAKE and shown.amount:
        sounds.append("chip")
    if event is Event.SIDE_BET:
        won = side_bet_result(view.side_bets[shown.hand])
        sounds += ["pay", _OF_WIN[won.size]] if won else ["take"]
    is_settling = event in (Event.SETTLE, Event.SETTLE_INSURANCE)
    if is_settling and shown.amount and view.is_own(view.hands[shown.hand]):
        paid = "pay-big" if size_of_win(view.rules, shown.amount) >= WinSize.LARGE else "pay"
        sounds.append(paid if shown.amount > 0 else "take")
    announces = Event.WAIT if view.has_several_hands else Event.SETTLE
    if event is announces and shown.result_progress is not None:
        sounds += _of_result(result_of(view))
    return sounds


def _of_result(result: Result) -> list[str]:
    if result.natural:
        return ["natural"]
    if result.sign > 0:
        return [_OF_WIN[result.size], "double"] if result.won_double else [_OF_WIN[result.size]]
    return ["loss" if result.sign < 0 else "push"]
