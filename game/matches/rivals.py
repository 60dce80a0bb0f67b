"""This module defines the rivals: who they are, and how they play."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.engine.cards import Total, total_of
from game.engine.state import Action
from game.language import mark, tr
from game.matches import rival_lines

if TYPE_CHECKING:  # the lobby names a rival, and needs no coach
    from game.coach.decision import Decision

# A habit takes the decision, the hand's total and the chart's move. If it returns None or an
# illegal move, the rival makes the chart's move.
Habit = Callable[["Decision", Total, Action], Action | None]


class Rival(NamedTuple):
    portrait: str
    marked_name: str  # a plain first name is not marked, and so stays as it is
    marked_known_for: str
    habit: Habit | None
    lines: rival_lines.Lines

    @property
    def name(self) -> str:
        return tr(self.marked_name)

    @property
    def known_for(self) -> str:
        return tr(self.marked_known_for)

    def move(self, decision: Decision, by_chart: Action) -> Action:
        total = total_of(decision.hand, decision.rules.soft_aces)
        own = self.habit(decision, total, by_chart) if self.habit else None
        return own if own and own in decision.legal else by_chart


def _never_risks_a_bust(decision: Decision, total: Total, by_chart: Action) -> Action | None:
    return Action.STAND if total.points >= 12 and not total.soft else None


def _copies_the_dealer(decision: Decision, total: Total, by_chart: Action) -> Action:
    return Action.HIT if total.points < 17 else Action.STAND


def _takes_soft_for_hard(decision: Decision, total: Total, by_chart: Action) -> Action | None:
    if not total.soft:
        return None
    return Action.STAND if total.points >= 17 or 2 <= decision.upcard <= 6 else Action.HIT


def _splits_everything(decision: Decision, total: Total, by_chart: Action) -> Action:
    return Action.SPLIT


def _always_insures(decision: Decision, total: Total, by_chart: Action) -> Action | None:
    if Action.INSURE in decision.legal:
        return Action.INSURE
    return Action.SURRENDER if not total.soft and 12 <= total.points <= 17 else None


def _draws_to_eighteen(decision: Decision, total: Total, by_chart: Action) -> Action:
    return Action.HIT if total.points < 18 else Action.STAND


def _doubles_at_any_chance(decision: Decision, total: Total, by_chart: Action) -> Action | None:
    return Action.DOUBLE if not total.soft and 8 <= total.points <= 11 else None


def _stops_at_three_cards(decision: Decision, total: Total, by_chart: Action) -> Action | None:
    return Action.STAND if len(decision.hand) >= 3 and total.points >= 12 else None


# Translators: What a rival is known for must not open with a noun, since it may lose its capital.
MABEL = Rival("mabel", "Mabel", mark("Never risks a bust"), _never_risks_a_bust, rival_lines.MABEL)
GUS = Rival("gus", "Gus", mark("Copies the dealer"), _copies_the_dealer, rival_lines.GUS)
VIVIAN = Rival(
    "vivian",
    "Vivian",
    mark("Forgets that an ace can be 1"),
    _takes_soft_for_hard,
    rival_lines.VIVIAN,
)
REX = Rival("rex", "Rex", mark("Splits every pair, even tens"), _splits_everything, rival_lines.REX)
PRUDENCE = Rival(
    "prudence",
    "Prudence",
    mark("Always insures, and gives up any poor hand"),
    _always_insures,
    rival_lines.PRUDENCE,
)
CAPTAIN = Rival(
    "captain",
    mark("Captain Hale"),
    mark("Draws until he has 18"),
    _draws_to_eighteen,
    rival_lines.CAPTAIN,
)
DUKE = Rival(
    "duke",
    mark("The Duke"),
    mark("Doubles 8 to 11, whatever shows"),
    _doubles_at_any_chance,
    rival_lines.DUKE,
)
LUCKY = Rival(
    "lucky", "Lucky", mark("Fears a fourth card"), _stops_at_three_cards, rival_lines.LUCKY
)
ADA = Rival("ada", mark("Coach Ada"), mark("Plays by the chart"), None, rival_lines.ADA)
BARON = Rival(
    "baron",
    mark("The Baron"),
    mark("Plays by the chart, and never looks at the discards"),
    None,
    rival_lines.BARON,
)
EVERYONE = {
    rival.portrait: rival
    for rival in (MABEL, GUS, VIVIAN, REX, PRUDENCE, CAPTAIN, DUKE, LUCKY, ADA, BARON)
}
