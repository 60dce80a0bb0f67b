"""This module changes one rule at a time, so that the set of rules is always valid."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from game.engine.fields import FIELDS, MOST_CHIPS, Field, Value
from game.engine.rules import Rules, field_values
from game.language import number, tr, trn

_AMOUNTS = (
    0,
    1,
    2,
    3,
    5,
    10,
    15,
    20,
    25,
    *(n * 10**zeros for zeros in range(1, 6) for n in (5, 10, 20, 30)),
)


def with_value(rules: Rules, name: str, value: Value, lapsed: Collection[str] = ()) -> Rules:
    """Set a field, and move any other that would contradict it.

    `lapsed` are the switches that went off for want of another rule. They come back with it.
    """
    fields: dict[str, Any] = {**field_values(rules), **dict.fromkeys(lapsed, True), name: value}
    if name == "max_bet" and value:
        fields["min_bet"] = min(fields["min_bet"], value)
    if name == "min_bet":
        fields["starting_chips"] = min(max(fields["starting_chips"], value), MOST_CHIPS)
    fields["min_bet"] = min(fields["min_bet"], fields["starting_chips"])
    fields["max_bet"] = fields["max_bet"] and max(fields["max_bet"], fields["min_bet"])
    for other, field in FIELDS.items():
        if field.off_unless_met and field.unmet(fields):
            fields[other] = False
    # Left on, it would turn into early surrender, which few tables without a hole card have.
    unasked = name == "naturals" or (name != "surrender" and "surrender" in lapsed)
    if unasked and fields["naturals"] == "no_hole":
        fields["surrender"] = False
    return replace(rules, **fields)


def lapsed_by(changed: str, before: Rules, after: Rules, lapsed: Collection[str]) -> set[str]:
    """Return the switches that are off after a change, though the player never turned them off."""
    return {
        name
        for name, field in FIELDS.items()
        if field.off_unless_met and name != changed and not getattr(after, name)
        if name in lapsed or getattr(before, name)
    }


def choices(rules: Rules, name: str) -> list[Value]:
    """Return a field's other values, the nearest first, or none if it cannot change the play."""
    field = FIELDS[name]
    value = getattr(rules, name)
    if not field.affects_play or why_no_effect(rules, name):
        return []
    values: list[Value] = list(field.values)
    return sorted(values, key=lambda other: abs(values.index(other) - values.index(value)))[1:]


def with_changes(stored: Rules, before: Rules, after: Rules) -> Rules:
    """Apply to `stored` only what differs from `before` to `after`. On a clash, return `after`."""
    changes: dict[str, Any] = dict(field_values(after).items() - field_values(before).items())
    try:
        return replace(stored, **changes)
    except ValueError:
        return after


def editable_field(name: str) -> Field:
    """Return the field as the editor offers it, where a new game must afford the smallest bet."""
    return (
        FIELDS[name]._replace(values=FIELDS["starting_chips"].values)
        if name == "min_bet"
        else FIELDS[name]
    )


def stops(name: str) -> list[int]:
    """Return the round values at which a numeric field's slider stops."""
    values = editable_field(name).values
    assert isinstance(values, range)
    usual = values if len(values) < 10 else values[::5] if len(values) < 100 else _AMOUNTS
    return [stop for stop in usual if stop in values]


def shown_value(rules: Rules, name: str) -> str:
    values = FIELDS[name].values
    value = getattr(rules, name)
    if not isinstance(values, range):
        return values[value]
    if not value:
        return FIELDS[name].zero_means
    if name == "penetration":
        return tr("{share}% dealt", share=value)
    if name == "max_hands":
        return trn("{n} hand", "{n} hands", value) if value > 1 else tr("No splitting")
    return number(value)


def why_no_effect(rules: Rules, name: str) -> str:
    """Return why a field makes no difference under the other rules, or "" if it makes one."""
    need = FIELDS[name].unmet(field_values(rules))
    return need.why if need else ""
