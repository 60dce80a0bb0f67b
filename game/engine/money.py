"""Chips are exact decimals."""

from decimal import Context, Decimal

ZERO = Decimal(0)
# The default 28 digits could round a long winning streak, and a caller may have lowered them.
EXACT = Context(prec=200)
_ODDS = {"3:2": "1.5", "6:5": "1.2", "1:1": "1", "2:1": "2", "1:2": "0.5"}


def odds(pays: str) -> Decimal:
    """The profit on one chip at odds such as "3:2"."""
    return Decimal(_ODDS[pays])


def tidy(amount: Decimal) -> Decimal:
    """1150 for 1150.0, so that an amount prints as people write it."""
    return Decimal(int(amount)) if amount == int(amount) else amount.normalize(EXACT)
