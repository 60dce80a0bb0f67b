"""The sound that goes with each moment at the table."""

from game.engine.moves import Event
from game.engine.state import Outcome
from game.ui.table_view.timeline import Moment

_SILENT = (Event.WAIT, Event.PEEK)


def sound_of(moment: Moment) -> str:
    if outcome := moment.outcome:
        return "natural" if outcome is Outcome.NATURAL else ("chip", "win", "loss")[outcome.sign]
    if moment.event in (Event.STAKE, Event.INSURE, Event.SETTLE_INSURANCE):
        return "chip" if moment.after.rules.betting else ""
    return "" if moment.event in _SILENT else "shuffle" if moment.event is Event.SHUFFLE else "card"
