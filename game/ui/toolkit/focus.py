"""This module finds the button that the focus moves to, in a direction."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.toolkit.widgets import Button

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_SIDEWAYS_COST = 3  # a button off to the side counts as this much further


def is_skipped(button: Button) -> bool:
    """Return whether the focus skips a button: it is dimmed, and Tab does not stop at it."""
    return bool(button.why_not) and not button.tab_stop


def controls(buttons: Sequence[Button]) -> list[Button]:
    """Return the buttons that a pad can reach. A form's row gives way to the controls on it."""
    shown = [button for button in buttons if not is_skipped(button)]
    names = {button.name.partition(" ")[0] for button in shown if " " in button.name}
    return [button for button in shown if button.tab_stop or button.name not in names]


def nearest(buttons: Sequence[Button], focus: str, direction: str) -> str:
    """Return the name of the nearest button in a direction, or `focus` if there is none.

    With no focus yet, it starts from the button that Enter presses, or else from the first.
    """
    start = next((button for button in buttons if button.name == focus), None)
    if not start:
        main = next((button for button in buttons if "enter" in button.keys), None)
        first = (main or buttons[0]).name if buttons else ""
        return nearest(buttons, first, direction) if main else first
    distances = {
        button.name: distance
        for button in buttons
        if (distance := _distance(start.box, button.box, direction)) is not None
    }
    return min(distances, key=distances.__getitem__, default=focus)


def _distance(start: FRect, end: FRect, direction: str) -> float | None:
    across, down = DIRECTIONS[direction]
    x, y = end.centerx - start.centerx, end.centery - start.centery
    gap_x = max(0, abs(x) - (start.w + end.w) / 2)
    gap_y = max(0, abs(y) - (start.h + end.h) / 2)
    ahead, gap_ahead, aside, gap_aside = (
        (x * across, gap_x, y, gap_y) if across else (y * down, gap_y, x, gap_x)
    )
    if ahead < 1 or (gap_aside and not gap_ahead):  # the second lies wholly to one side
        return None
    return gap_ahead + _SIDEWAYS_COST * gap_aside + (ahead + abs(aside)) / 10
