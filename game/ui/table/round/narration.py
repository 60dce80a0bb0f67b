"""This module turns a timeline's steps into words for speech."""

from collections.abc import Sequence

from game.ui.table.timeline import Timeline
from game.ui.wording import seat_speech, speech


def announcements(
    timeline: Timeline, now: float, names: Sequence[str], says_totals: bool = True
) -> list[str]:
    """Return the words for the steps that have ended since the last call. `names` has each player's."""
    return [
        seat_speech.step(step.event, step.before, step.after, step.hand, names, says_totals)
        if step.after.is_full or not says_totals
        else speech.step(step.event, step.before, step.after, step.hand)
        for step in timeline.ended(now)
    ]
