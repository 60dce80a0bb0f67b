"""This module turns a timeline's steps into words for speech."""

from game.ui.table.timeline import Timeline
from game.ui.wording import speech


def announcements(timeline: Timeline, now: float) -> list[str]:
    return [
        speech.step(step.event, step.before, step.after, step.hand) for step in timeline.ended(now)
    ]
