"""Names and numbers, as players write them."""

import re


def plain_name(typed: str) -> str:
    """ "aces-high" for "Aces High" or "aces_high"."""
    return re.sub(r"[\s_]+", "-", typed.strip().lower())
