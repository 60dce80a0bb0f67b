"""Amounts as the game prints them."""

from decimal import Decimal

from game.engine.money import tidy

_FORTUNES = ("billion", "trillion", "quadrillion", "quintillion", "sextillion", "septillion")


def chips(amount: Decimal | int) -> str:
    """Exact below a billion. A fortune is cut to three figures, so that it fits."""
    digits = str(abs(int(amount)))
    thousands = (len(digits) - 1) // 3
    if not 3 <= thousands < 3 + len(_FORTUNES):
        return f"{tidy(Decimal(amount)):,}"
    return (
        f"{Decimal(digits[:3]).scaleb(len(digits) - 3 * thousands - 3)} {_FORTUNES[thousands - 3]}"
    )


def sign_of(amount: Decimal | float) -> int:
    return (amount > 0) - (amount < 0)


def signed(amount: Decimal | float, digits: int | None = None) -> str:
    exact = digits is None or not -(10**9) < amount < 10**9
    text = (chips(Decimal(amount)) if exact else f"{amount:,.{digits}f}").lstrip("-")
    return text if not text.strip("0.") else f"{'+' if amount > 0 else '−'}{text}"


def count(number: float) -> str:
    """A running or true count."""
    return signed(number, 1 if number % 1 else 0)


def counted(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"


def percent_edge(house_edge: float) -> str:
    return f"{house_edge:.2%}".replace("-", "−")


def edge(house_edge: float) -> str:
    if house_edge >= 0:
        return f"House edge {house_edge:.2%}"
    return f"Edge {-house_edge:.2%} in your favour"
