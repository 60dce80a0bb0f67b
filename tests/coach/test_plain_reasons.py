"""The coach's plain reasons have no figures in them, and each is true where it is said."""

import re
from functools import cache

import pytest

from game.coach.decision import BUST, Decision
from game.coach.odds import odds_for, parse_decision
from game.coach.plain_reasons import plain_reason
from game.coach.verdict import standing_chances
from game.engine.rules import BUILT_IN

HANDS = [(5, 3), (5, 4), (6, 5), (10, 2), (10, 3), (10, 6), (10, 7), (10, 9), (1, 4), (1, 7)]
HANDS += [(1, 1), (4, 4), (8, 8), (9, 9), (10, 10), (2, 3, 4, 5)]
CLAIMS = {
    "is weak": lambda decision, odds: odds.dealer[BUST] > 0.33,
    "is strong": lambda decision, odds: odds.dealer[BUST] < 0.3,
    "cannot bust you": lambda decision, odds: odds.bust < 1e-9,
    "Most cards would bust": lambda decision, odds: odds.bust > 0.5,
    "Most cards will not bust": lambda decision, odds: odds.bust < 0.5,
    "probably lose|usually loses": lambda *both: standing_chances(*both)[1] > 0.5,
    "wins more often": lambda *both: standing_chances(*both)[0] > standing_chances(*both)[1],
    "bet more": lambda decision, odds: odds.best == "double" and decision.rules.betting,
    "ace can count as 1": lambda decision, odds: decision.rules.soft_aces and 1 in decision.hand,
}


@cache
def reasons(table):
    decisions = (Decision.first(BUILT_IN[table], hand, up) for hand in HANDS for up in range(1, 11))
    priced = [(decision, odds_for(decision)) for decision in decisions if decision.legal]
    return [(decision, odds, plain_reason(decision, odds)) for decision, odds in priced]


@pytest.mark.parametrize("table", ["casino", "aces-high", "classic", "london", "five-card"])
def test_each_reason_is_short_has_no_figure_and_is_true(table):
    for decision, odds, reason in reasons(table):
        assert len(reason) <= 72
        assert not re.search(r"%|\d\.\d", reason)
        for claim, holds in CLAIMS.items():
            assert not re.search(claim, reason) or holds(decision, odds), (decision, reason)


def test_nearly_every_hand_at_the_casino_has_a_reason_of_its_own():
    said = [reason for _, _, reason in reasons("casino")]
    assert sum("In the long run" in reason for reason in said) < len(said) / 20
    assert all(any(re.search(claim, reason) for reason in said) for claim in CLAIMS)


@pytest.mark.parametrize(("table", "is_weak"), [("casino", True), ("aces-high", False)])
def test_a_six_is_weak_only_where_the_dealer_often_busts_from_it(table, is_weak):
    decision = parse_decision(BUILT_IN[table], "T 6", "6")
    assert ("The dealer's 6 is weak" in plain_reason(decision, odds_for(decision))) == is_weak
