"""This module formats amounts as the game prints them."""

from decimal import Decimal

from game.engine.money import tidy
from game.language import mark, number, tr, trn

_LARGE_NAMES = (
    # Translators: This is a thousand million, and each name after it is a thousand times the last.
    mark("{amount} billion"),
    mark("{amount} trillion"),
    mark("{amount} quadrillion"),
    mark("{amount} quintillion"),
    mark("{amount} sextillion"),
    mark("{amount} septillion"),
)


def chips(amount: Decimal | int) -> str:
    """Format an amount of chips: exactly below a billion, and above that in three figures, to fit."""
    digits = str(abs(int(amount)))
    thousands = (len(digits) - 1) // 3
    if not 3 <= thousands < 3 + len(_LARGE_NAMES):
        return number(tidy(Decimal(amount)))
    figures = Decimal(digits[:3]).scaleb(len(digits) - 3 * thousands - 3)
    return tr(_LARGE_NAMES[thousands - 3], amount=figures)


def sign_of(amount: Decimal | float) -> int:
    if amount > 0:
        return 1
    return -1 if amount < 0 else 0


def signed(amount: Decimal | float, digits: int | None = None) -> str:
    exact = digits is None or not -(10**9) < amount < 10**9
    text = (chips(Decimal(amount)) if exact else number(amount, f",.{digits}f")).lstrip("-")
    return text if not text.strip("0.,") else f"{'+' if amount > 0 else '−'}{text}"


def count(number: float) -> str:
    """Format a running or true count, with its sign."""
    return signed(number, 1 if number % 1 else 0)


def percent_edge(house_edge: float) -> str:
    return number(house_edge, ".2%").replace("-", "−")


def edge(house_edge: float) -> str:
    if house_edge >= 0:
        return tr("House edge {edge:.2%}", edge=house_edge)
    return tr("Edge {edge:.2%} in your favour", edge=-house_edge)


def chips_with_noun(amount: Decimal | int) -> str:
    """Return an amount with its noun, as in "1 chip". A fraction takes the plural form of 2."""
    return trn(
        "{chips} chip", "{chips} chips", 2 if amount % 1 else int(amount), chips=chips(amount)
    )
