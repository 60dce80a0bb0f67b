"""This module holds the rules while they are being edited, and makes their rows of controls."""

from functools import partial

from game.engine.fields import FIELDS, GROUPS, YES_NO, Value, in_group
from game.engine.parsing import read_typed_value
from game.engine.rules import Rules
from game.language import tr
from game.play import rule_edits
from game.ui.screens.editor.pictures import draw_shoe_track
from game.ui.toolkit.form import Row

_LISTED_LAST = ("upcard",)  # it changes nothing that matters
NAMES = {group: sorted(in_group(group), key=_LISTED_LAST.__contains__) for group in GROUPS}
ORDER = [name for names in NAMES.values() for name in names]


class Draft:
    def __init__(self, rules: Rules) -> None:
        self.start_from(rules)

    def start_from(self, rules: Rules) -> None:
        self.rules = self._before_typing = rules
        self.lapsed: set[str] = set()
        self.typed = ""
        self._typed_into = ""

    def trying(self, name: str, value: Value) -> Rules:
        return rule_edits.with_value(self.rules, name, value, self.lapsed)

    def change(self, name: str, value: Value) -> None:
        changed = self.trying(name, value)
        self.lapsed = rule_edits.lapsed_by(name, self.rules, changed, self.lapsed)
        self.rules = changed

    def takes_a_number(self, name: str) -> bool:
        return isinstance(FIELDS[name].values, range) and not rule_edits.why_no_effect(
            self.rules, name
        )

    def retype(self, name: str, text: str) -> None:
        # Each try starts again from the rules before typing, so "1" on the way to "100" moves nothing.
        if not self.typed:
            self._before_typing = self.rules
        self.typed = text[:14]
        self._typed_into = name
        self.rules = self._before_typing
        if (value := read_typed_value(rule_edits.editable_field(name), self.typed)) is not None:
            self.change(name, value)

    def stop_typing(self) -> None:
        self.typed = ""

    @property
    def problem(self) -> str:
        """What is wrong with the number that is being typed, or "" if nothing is."""
        if not self.typed:
            return ""
        field = rule_edits.editable_field(self._typed_into)
        return (
            tr("{rule}: type {allowed}.", rule=field.label, allowed=field.allowed)
            if read_typed_value(field, self.typed) is None
            else ""
        )

    def rows(self) -> list[Row]:
        return [self._row(name) for name in ORDER]

    def _row(self, name: str) -> Row:
        field = FIELDS[name]
        row = Row(
            name,
            field.label,
            getattr(self.rules, name),
            partial(self.change, name),
            why_not=rule_edits.why_no_effect(self.rules, name),
        )
        if isinstance(field.values, range):
            typed = self.typed if name == self._typed_into else ""
            return row._replace(
                values=rule_edits.stops(name),
                track=draw_shoe_track if name == "penetration" else None,
                shown=typed or rule_edits.shown_value(self.rules, name),
            )
        return row if field.values is YES_NO else row._replace(values=field.values)
