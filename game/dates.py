"""This module writes dates in the player's language."""

from datetime import date, datetime

from game.language import tr


def month(day: date, is_short: bool = False) -> str:
    if is_short:
        return tr("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]
    # Translators: These are the twelve months, with a space between each two.
    names = tr(
        "January February March April May June July August September October November December"
    )
    return names.split()[day.month - 1]


def weekday(number: int, is_short: bool = False) -> str:
    """Return the name of a day of the week, where Monday is 0."""
    if is_short:
        return tr("Mon Tue Wed Thu Fri Sat Sun").split()[number]
    return tr("Monday Tuesday Wednesday Thursday Friday Saturday Sunday").split()[number]


def day_and_month(day: date) -> str:
    return tr("{day} {month}", day=day.day, month=month(day))


def moment(time: datetime) -> str:
    """Return a time with its day, as in "3 Jan, 14:05"."""
    clock = f"{time:%H:%M}"
    return tr("{day} {month}, {time}", day=time.day, month=month(time, True), time=clock)
