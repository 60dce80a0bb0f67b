"""Amounts as the game prints them."""

from decimal import Decimal


def chips(amount: Decimal | int) -> str:
    return f"{amount:,}"


def signed(amount: Decimal | float, digits: int | None = None) -> str:
    text = (f"{amount:,}" if digits is None else f"{amount:,.{digits}f}").lstrip("-")
    return text if not text.strip("0.") else f"{'+' if amount > 0 else '−'}{text}"


def counted(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"


def edge(house_edge: float) -> str:
    if house_edge >= 0:
        return f"House edge {house_edge:.2%}"
    return f"Edge {-house_edge:.2%} in your favour"
