"""The sounds that go with each moment at the table."""

from game.engine.moves import Event
from game.ui.table.timeline import Effect, Moment
from game.ui.wording.results import result_of, size_of_win

_WINS = ("win", "win-good", "win-big", "win-huge")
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
    if isinstance(shown, Effect):
        return [] if shown.kind in ("jackpot", "payout") else [shown.kind]  # a result has its own
    event, view = shown.event, shown.after
    sounds = [_OF_EVENT[event]] if event in _OF_EVENT else []
    if event is Event.STAKE and shown.amount:
        sounds.append("chip")
    if event in (Event.SETTLE, Event.SETTLE_INSURANCE) and shown.amount:
        paid = "pay-big" if size_of_win(view.rules, shown.amount) > 1 else "pay"
        sounds.append(paid if shown.amount > 0 else "take")
    split = any(hand.from_split for hand in view.hands)
    if event is (Event.WAIT if split else Event.SETTLE) and shown.result_progress is not None:
        result = result_of(view)
        sounds.append(
            "natural" if result.natural else ("push", _WINS[result.size], "loss")[result.sign]
        )
        if result.won_double:
            sounds.append("double")
    return sounds
