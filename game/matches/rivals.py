"""This module defines the rivals: who they are, what they say, and how they play."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.engine.cards import Total, total_of
from game.engine.state import Action

if TYPE_CHECKING:  # the lobby names a rival, and needs no coach
    from game.coach.decision import Decision

# A habit takes the decision, the hand's total and the chart's move. If it returns None or an
# illegal move, the rival makes the chart's move.
Habit = Callable[["Decision", Total, Action], Action | None]


class Lines(NamedTuple):
    greeting: str
    gained: str  # said after gaining on the player in one hand
    fell_behind: str
    victory: str
    defeat: str


class Rival(NamedTuple):
    portrait: str
    name: str
    known_for: str
    habit: Habit | None
    lines: Lines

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


MABEL = Rival(
    "mabel",
    "Mabel",
    "Never risks a bust",
    _never_risks_a_bust,
    Lines(
        "I have not gone bust since 1911, dear.",
        "Slow and steady, you see.",
        "Oh my. How brave of you.",
        "Caution wins the day. Tea?",
        "Perhaps I shall try one more card. Next year.",
    ),
)
GUS = Rival(
    "gus",
    "Gus",
    "Copies the dealer",
    _copies_the_dealer,
    Lines(
        "Thirty years I dealt. What suits the house suits me.",
        "The old way is the best way.",
        "Dealers never got to do that.",
        "The house always wins, and so does Gus.",
        "So that is why they let the players double.",
    ),
)
VIVIAN = Rival(
    "vivian",
    "Vivian",
    "Forgets that an ace can be 1",
    _takes_soft_for_hard,
    Lines(
        "An ace is eleven, darling. I never settle for less.",
        "And the crowd goes wild.",
        "You stole my number.",
        "Do stay for the encore.",
        "One or eleven? How very two-faced.",
    ),
)
REX = Rival(
    "rex",
    "Rex",
    "Splits every pair, even tens",
    _splits_everything,
    Lines(
        "Why have one hand when you can have four?",
        "Twice the hands, twice the fun!",
        "It was a lovely twenty, too.",
        "Drinks all round, on you!",
        "Next time I shall split the bill.",
    ),
)
PRUDENCE = Rival(
    "prudence",
    "Prudence",
    "Always insures, and gives up any poor hand",
    _always_insures,
    Lines(
        "One can never have too much cover.",
        "The policy has paid out.",
        "That was not in the small print.",
        "A sound investment, as forecast.",
        "I appear to have been over-insured.",
    ),
)
CAPTAIN = Rival(
    "captain",
    "Captain Hale",
    "Draws until he has 18",
    _draws_to_eighteen,
    Lines(
        "Seventeen is no harbour. Full ahead!",
        "A fair wind!",
        "We are taking on water.",
        "Strike your colours, shipmate.",
        "I go down with my ship, then.",
    ),
)
DUKE = Rival(
    "duke",
    "The Duke",
    "Doubles 8 to 11, whatever shows",
    _doubles_at_any_chance,
    Lines(
        "A gentleman does not look at the dealer's card.",
        "Fortune favours the bold.",
        "There goes the east wing.",
        "Capital. Simply capital.",
        "I may have to sell the other castle.",
    ),
)
LUCKY = Rival(
    "lucky",
    "Lucky",
    "Fears a fourth card",
    _stops_at_three_cards,
    Lines(
        "Three cards is plenty. A fourth is bad luck.",
        "The clover never fails!",
        "Did somebody break a mirror?",
        "They don't call me Lucky for nothing.",
        "Maybe luck isn't all there is to it.",
    ),
)
ADA = Rival(
    "ada",
    "Coach Ada",
    "Plays by the chart",
    None,
    Lines(
        "I make no mistakes. Can you keep up?",
        "As the figures foretold.",
        "An outlier. It happens.",
        "Review your notes, and come again.",
        "You may consider yourself graduated.",
    ),
)
BARON = Rival(
    "baron",
    "The Baron",
    "Plays by the chart, and never looks at the discards",
    None,
    Lines(
        "This is my house. The chart has never failed me.",
        "Naturally.",
        "You saw something. What was it?",
        "Few get this far. None get further.",
        "The house is yours.",
    ),
)
