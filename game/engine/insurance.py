"""This module defines insurance, the side bet on a dealer's natural."""

from decimal import Decimal

from game.engine.cards import ACE
from game.engine.hand_rules import Holding, is_natural
from game.engine.money import EXACT, tidy
from game.engine.rules import Rules
from game.engine.state import Hand

SHARE_OF_BET = Decimal("0.5")
PAYS = 2


def premium(bet: int) -> Decimal:
    return tidy(EXACT.multiply(bet, SHARE_OF_BET))


def is_offered(rules: Rules, upcard: int, bet: int, chips: Decimal) -> bool:
    return rules.insurance and upcard == ACE and chips >= premium(bet)


def is_even_money(rules: Rules, hand: Hand) -> bool:
    """Return whether insuring this hand wins exactly the bet, whatever the dealer has."""
    return rules.blackjack_pays == "3:2" and is_natural(rules, Holding.of(hand))


def expected_gain(chance_of_natural: float) -> float:
    """Return the expected gain of insuring, per unit of the first bet."""
    return float(SHARE_OF_BET) * (PAYS * chance_of_natural - (1 - chance_of_natural))
