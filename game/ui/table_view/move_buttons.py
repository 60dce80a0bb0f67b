"""The buttons for the player's moves."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial

from game.engine.legality import INSURANCE_ACTIONS, offered_actions
from game.engine.rules import Rules
from game.engine.state import Action
from game.ui.graphics.canvas import Page
from game.ui.table_view import layout
from game.ui.toolkit.widgets import Button
from game.ui.wording import numbers, play_text

_WIDTHS = {Action.SURRENDER: 122, Action.INSURE: 180, Action.DECLINE: 180}


def move_buttons(
    page: Page,
    rules: Rules,
    premium: Decimal | None,
    play: Callable[[Action], None],
    why_not: Callable[[Action], str],
) -> list[Button]:
    """With a `premium`, the buttons are those for insurance."""
    insuring = premium is not None
    labels = {Action.INSURE: f"Insure for {numbers.chips(premium or 0)}"}
    actions = [
        action for action in offered_actions(rules) if (action in INSURANCE_ACTIONS) == insuring
    ]
    usual = 104 if len(actions) > 3 else 128
    boxes = layout.console(page, [_WIDTHS.get(action, usual) for action in actions])
    return [
        Button(
            action,
            box,
            labels.get(action, action.title()),
            partial(play, action),
            (play_text.ACTION_KEYS[action],),
            why_not=why_not(action),
        )
        for action, box in zip(actions, boxes, strict=True)
    ]
