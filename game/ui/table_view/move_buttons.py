"""Below the rail: the player's chips, and the buttons for moves."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial

from game.engine.legality import INSURANCE_ACTIONS, offered_actions
from game.engine.rules import Rules
from game.engine.state import Action, Tally
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page, Point
from game.ui.table_view import layout
from game.ui.table_view.cards import draw_bank, draw_column
from game.ui.toolkit.widgets import Button
from game.ui.wording import rules_text

_WIDTHS = {Action.SURRENDER: 122, Action.INSURE: 180, Action.DECLINE: 180}
_TALLY_CHIPS = ("25", "5", "1")


def move_buttons(
    page: Page,
    rules: Rules,
    premium: Decimal | None,
    play: Callable[[Action], None],
    why_not: Callable[[Action], str],
) -> list[Button]:
    """With a `premium`, the buttons are those for insurance."""
    insuring = premium is not None
    labels = {Action.INSURE: f"Insure for {rules_text.chips(premium or 0)}"}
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
            (rules_text.ACTION_KEYS[action],),
            why_not=why_not(action),
        )
        for action, box in zip(actions, boxes, strict=True)
    ]


def draw_chips(canvas: Canvas, stacked: Decimal, counter: Decimal) -> None:
    x, y = layout.bank(canvas.page)
    draw_bank(canvas, stacked, (x, y))
    canvas.text("Chips", (x + 60, y - 14), theme.TINY, theme.MUTED)
    canvas.text(rules_text.chips(counter), (x + 60, y + 5), theme.FIGURE, room=80)


def draw_tally_counters(
    canvas: Canvas, tally: Tally, middle: Point, pitch: float, width: float, suffix: str = ""
) -> None:
    """A stack for each count, a chip to a hand up to six, with its number."""
    for place, ((name, count), chip) in enumerate(
        zip(rules_text.tally_counts(tally).items(), _TALLY_CHIPS, strict=True)
    ):
        x, y = middle[0] + pitch * (place - 1), middle[1]
        draw_column(
            canvas,
            [chip] * min(max(count, 1), 6),
            (x - width * 0.55, y),
            width,
            1 if count else 0.25,
        )
        canvas.text(f"{count:,}", (x + 3, y - 2), theme.FIGURE, room=pitch - width * 1.1 - 2)
        canvas.text(
            name + suffix * (place == 1),
            (x - width * 0.25, y + width * 0.4 + 10),
            theme.SMALL,
            theme.MUTED,
            "centre",
        )
