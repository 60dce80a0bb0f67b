"""This module defines a ramp, which gives the bet and the number of hands at each count."""

from typing import NamedTuple

from game.engine.rules import Rules

MOST_UNITS = 10_000
MOST_HANDS = 3


class Ramp(NamedTuple):
    """A ramp has a bet for each count from `first` up. Its ends hold beyond, and 0 sits out."""

    bets: tuple[float, ...]  # on each hand
    first: int = 0
    hands: tuple[int, ...] = ()  # beside each bet; none, if it is always one hand

    @classmethod
    def of(cls, steps: list[tuple[int, float]], first: int) -> "Ramp":
        """Return the ramp with these pairs of hands and bets, one for each count from `first`."""
        hands = tuple(hands if bet else 1 for hands, bet in steps)
        return cls(tuple(bet for _, bet in steps), first, hands if max(hands) > 1 else ())

    @property
    def last(self) -> int:
        return self.first + len(self.bets) - 1

    def _place(self, count: int) -> int:
        return max(self.first, min(count, self.last)) - self.first

    def bet_at(self, count: int) -> float:
        return self.bets[self._place(count)]

    def hands_at(self, count: int) -> int:
        if not self.bet_at(count):
            return 0
        return self.hands[self._place(count)] if self.hands else 1

    def stake_at(self, count: int) -> float:
        """Return what all the hands bet together at a count."""
        return self.hands_at(count) * self.bet_at(count)

    def step_at(self, count: int) -> tuple[int, float]:
        return self.hands_at(count), self.bet_at(count)

    @property
    def changes(self) -> list[int]:
        """The counts that begin each step. That of the lowest step is its highest count."""
        counts = range(self.first + 1, self.last + 1)
        found = [count for count in counts if self.step_at(count) != self.step_at(count - 1)]
        return [found[0] - 1, *found] if found else [self.first]

    def with_step(self, count: int, hands: int, bet: float, counts: range) -> "Ramp":
        """Return the ramp with one count changed. It is first written out over `counts`."""
        first = min(self.first, counts[0])
        steps = [self.step_at(each) for each in range(first, max(self.last, counts[-1]) + 1)]
        steps[count - first] = (hands, bet)
        return Ramp.of(steps, first)

    def trimmed(self, base: int) -> "Ramp":
        """Return the same ramp without the repeats at its ends, though it keeps the count `base`."""
        changes = self.changes
        first, last = min(base, changes[0]), max(base, changes[-1])
        if len(changes) == 1:
            first = last = base
        return Ramp.of([self.step_at(count) for count in range(first, last + 1)], first)

    def shifted(self, counts: int) -> "Ramp":
        return self._replace(first=self.first + counts)

    def in_chips(self, unit: int, rules: Rules) -> "Ramp":
        """Return the ramp in chips, within a table's limits. A unit is at least the smallest bet."""
        unit = max(unit, rules.min_bet)
        bets = (max(round(units * unit), rules.min_bet) if units else 0 for units in self.bets)
        return self._replace(bets=tuple(min(bet, rules.max_bet or bet) for bet in bets))

    def written(self, base: int = 0) -> str:
        """Return the ramp as it is typed. One that begins at `base` needs no counts.

        It is the same text in every language, and every language reads it back alike.
        """
        if self.first == base and not self.hands:
            return "/".join(f"{bet:g}" for bet in self.bets)
        steps = ((count, *self.step_at(count)) for count in self.changes)
        return ",".join(
            f"{count}:{f'{hands}x' if hands > 1 else ''}{bet:g}" for count, hands, bet in steps
        )


USUAL_RAMP = Ramp((1, 2, 4, 6, 8))
