"""This module writes a share as a percentage."""

from game.language import number, tr


def percent(share: float, digits: int = 0) -> str:
    """Write a share as a percentage, without ever rounding it to 0% or to 100%."""
    for places in range(digits, 3):
        text = f"{100 * share:.{places}f}"
        if 0 < float(text) < 100 or not 1e-9 < share < 1 - 1e-9:
            return f"{number(100 * share, f'.{places}f')}%"
    return tr("under 0.01%") if share < 0.5 else tr("over 99.99%")
