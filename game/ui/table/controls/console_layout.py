"""This module decides the place of each button on the console and in the top bar.

Each has the same place at every table, so a click from habit never does something else.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.engine.legality import INSURANCE_ACTIONS, offered_actions
from game.engine.rules import Rules
from game.engine.state import Action
from game.ui.graphics import theme
from game.ui.graphics.canvas import Page
from game.ui.table import layout
from game.ui.toolkit import rows

MAIN_MOVES = (Action.HIT, Action.STAND)
_WIDEST = 1070
_TOP, _HEIGHT = 526, 65
_BANK, _RACK, _DEAL = 92, 196, 84  # their widths
_MOVE_WIDTHS = {
    Action.HIT: 82,
    Action.STAND: 82,
    Action.DOUBLE: 64,
    Action.SPLIT: 64,
    Action.SURRENDER: 70,
}
_GAP = 6
_MOST_STRETCH = 1.36


class ConsolePlaces(NamedTuple):
    bank: FRect
    rack: FRect
    deal: FRect
    moves: dict[Action, FRect]

    @property
    def counters(self) -> FRect:
        return self.bank.union(self.rack)

    @property
    def all_bets(self) -> FRect:
        return self.rack.union(self.deal)

    @property
    def all_moves(self) -> FRect:
        first, *others = self.moves.values()
        return first.unionall(others)


def whole(page: Page) -> FRect:
    """Return the room for all of the console's controls."""
    width = min(page.width, _WIDEST) - theme.MARGIN - 4
    return FRect(0, 0, width, _HEIGHT).move_to(midtop=layout.at(page, 0, _TOP))


def moves_of(rules: Rules) -> list[Action]:
    """Return the moves that have a button on the console. Insurance is asked on the felt."""
    return [action for action in offered_actions(rules) if action not in INSURANCE_ACTIONS]


@lru_cache(maxsize=8)
def console_places(page: Page) -> ConsolePlaces:
    moves = list(_MOVE_WIDTHS.values())
    widths: list[float] = [_BANK, _RACK, _DEAL, 5, *moves]
    room, needed = whole(page).w, rows.span(widths, _GAP)
    stretch = min(_MOST_STRETCH, room / needed)
    spare = room / stretch - needed
    widths[-len(moves) :] = [width + min(spare / len(moves), 44) for width in moves]
    x, top = layout.at(page, 0, _TOP)
    bank, rack, deal, _, *boxes = rows.centred_row(
        [width * stretch for width in widths], x, top, _HEIGHT, _GAP * stretch
    )
    return ConsolePlaces(bank, rack, deal, dict(zip(_MOVE_WIDTHS, boxes, strict=True)))


def unused_by(page: Page, rules: Rules) -> FRect:
    """Return the end of the console that a table with fewer moves leaves empty."""
    places = console_places(page)
    left = places.moves[moves_of(rules)[-1]].right + _GAP
    return FRect(left, places.deal.top, max(0, places.all_moves.right - left), _HEIGHT)


def answer_boxes(page: Page, widths: Sequence[float]) -> list[FRect]:
    """Return the places of a question's answers, between the dealer's cards and the player's."""
    x, y = layout.banner(page)
    return rows.centred_row(widths, x, y - 18, 36)


def top_bar_boxes(page: Page, widths: Sequence[float], right: bool = False) -> list[FRect]:
    """Return the places of small buttons at one end of the top bar."""
    if right:
        return rows.right_row(widths, page.width - theme.GAP, 5, 28, theme.GAP / 2)
    return rows.row(widths, theme.GAP, 5, 28, theme.GAP / 2)
