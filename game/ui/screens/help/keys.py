"""This module draws the help's page of keys: the table's moves, and then the rest in groups."""

from pygame import FRect

from game.engine.rules import Rules
from game.engine.state import Action
from game.language import tr
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Point
from game.ui.table.controls.console_layout import moves_of
from game.ui.table.controls.move_buttons import draw_move_badge
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_rule
from game.ui.toolkit.widgets import key_name
from game.ui.wording.play_text import ACTION_KEYS, MOVE_NAMES

_CAP = 28
_WIDE_CAP = 46
_CAP_SIDE = "#a39572"


def _groups() -> dict[str, dict[str, str]]:
    """Return what each key does, by its cap, under the groups' headings."""
    return {
        tr("The game"): {
            key_name("enter"): tr("Deal"),
            "L": tr("Cash out"),
            "B": tr("Break: save, quit"),
            key_name("escape"): tr("Menu"),
        },
        tr("The coach"): {
            "I": tr("Hint"),
            "C": tr("Coach"),
            "O": tr("Her odds"),
            "T": tr("Strategy chart"),
        },
        tr("Anywhere"): {
            "M": tr("Mute"),
            "F11": tr("Full screen"),
            "F2": tr("Speech"),
            "F3": tr("Read aloud"),
        },
    }


def _key_of(move: Action) -> str:
    return ACTION_KEYS[move].upper()


def in_words(rules: Rules) -> list[str]:
    moves = {_key_of(move): MOVE_NAMES[move] for move in moves_of(rules)}
    groups = (moves, *_groups().values())
    return [
        tr("{action}, key {key}", action=text, key=key)
        for keys in groups
        for key, text in keys.items()
    ]


def draw(canvas: Canvas, felt: FRect, rules: Rules) -> None:
    moves = moves_of(rules)
    top = felt.top + 20
    places = rows.centred_row([(felt.w - 60) / 5] * len(moves), felt.centerx, top, 80)
    for move, place in zip(moves, places, strict=True):
        draw_move_badge(canvas, move, (place.centerx - 16, top + 27), 52)
        _draw_cap(canvas, _key_of(move), (place.centerx + 31, top + 27), _CAP)
        canvas.text(
            MOVE_NAMES[move], (place.centerx, top + 70), theme.HEADING, theme.IVORY, "centre"
        )
    draw_rule(canvas, (felt.centerx, top + 98), felt.w / 2 - 30)
    groups = _groups()
    columns = rows.side_by_side(felt.inflate(-44, 0), len(groups))
    for (heading, keys), column in zip(groups.items(), columns, strict=True):
        left = column.centerx - 86
        canvas.text(heading, (left, top + 126), theme.MARQUEE._replace(size=22), theme.LETTERING)
        for line, (key, text) in enumerate(keys.items()):
            y = top + 164 + 39 * line
            _draw_cap(canvas, key, (left + _WIDE_CAP / 2, y), _WIDE_CAP)
            canvas.text(text, (left + _WIDE_CAP + 10, y), theme.BOLD)


def _draw_cap(canvas: Canvas, key: str, centre: Point, width: float) -> None:
    """Draw a key's cap in ivory, as on a keyboard."""
    cap = FRect(0, 0, width, _CAP).move_to(center=centre)
    canvas.shadow(cap, 4)
    canvas.panel(cap.inflate(2, 4).move(0, 2), _CAP_SIDE, theme.ENGRAVING, 6)
    canvas.panel(cap.inflate(-2, -2), theme.PAPER, radius=4)
    canvas.text(key, cap.center, theme.BOLD, theme.PAPER_INK, "centre")
