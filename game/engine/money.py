"""This module keeps amounts of chips as exact decimals."""

from decimal import Context, Decimal

ZERO = Decimal(0)
# A player with this many has broken the bank. Even trebled by a last win, an amount then
# stays within the 28 digits that Decimal keeps by default.
BANK = 10**24
# A caller may have lowered those digits, and a save of the first release may need more.
EXACT = Context(prec=200)
_ODDS = {"3:2": "1.5", "7:5": "1.4", "6:5": "1.2", "1:1": "1", "2:1": "2", "1:2": "0.5"}


def odds(pays: str) -> Decimal:
    """Return the profit on one chip at odds such as "3:2"."""
    return Decimal(_ODDS[pays])


def tidy(amount: Decimal) -> Decimal:
    """Drop an amount's trailing zeros, so that 1150.0 prints as 1150."""
    return Decimal(int(amount)) if amount == int(amount) else amount.normalize(EXACT)
