"""This module forecasts what a ramp would win and risk. One simulation serves all with its hands."""

from collections.abc import Iterable
from math import erfc, exp, floor, inf, log, pi, sqrt
from typing import NamedTuple

from game.coach.counting.ramp import Ramp

PROPOSED_RISK = 0.05
SURE = 2  # standard errors; about 19 times in 20
_BISECTION_STEPS = 36


class Sums(NamedTuple):
    """These sums cover the rounds that began at one count, with a bet of 1 on each hand."""

    rounds: int = 0
    gain: float = 0
    squares: float = 0

    def plus(self, other: "Sums") -> "Sums":
        return Sums(
            self.rounds + other.rounds, self.gain + other.gain, self.squares + other.squares
        )

    @property
    def mean(self) -> float:
        return self.gain / self.rounds

    @property
    def variance(self) -> float:
        return self.squares / self.rounds - self.mean**2


Results = dict[int, Sums]  # by true count


def added(parts: Iterable[tuple[int, Sums]]) -> Results:
    total: Results = {}
    for count, sums in parts:
        total[count] = total.get(count, Sums()).plus(sums)
    return dict(sorted(total.items()))


def folded(results: Results, lowest: int, highest: int) -> Results:
    """Return the results with every count beyond `lowest` or `highest` added to that end."""
    return added((max(lowest, min(count, highest)), sums) for count, sums in results.items())


def rounds_in(results: Results) -> int:
    return sum(sums.rounds for sums in results.values())


class Forecast(NamedTuple):
    """A forecast gives a round's gain in the ramp's units. A round that is sat out counts too."""

    rounds: int
    mean: float
    deviation: float

    @property
    def error(self) -> float:
        """The standard error of the mean."""
        return self.deviation / sqrt(self.rounds)

    @property
    def n0(self) -> float | None:
        """The number of rounds after which the expected win is one standard deviation."""
        return (self.deviation / self.mean) ** 2 if self.mean > 0 and self.deviation else None

    @property
    def score(self) -> float | None:
        return 1_000_000 / self.n0 if self.n0 else None

    def risk_of_ruin(self, bankroll: float) -> float:
        return exp(-2 * bankroll / self.mean / self.n0) if self.n0 else 1.0

    def bankroll_for(self, risk: float) -> float:
        return -log(risk) * self.n0 * self.mean / 2 if self.n0 else inf

    def chance_of_at_most(self, amount: float, bankroll: float, rounds: float) -> float:
        """Return the chance of having this much or less after some rounds, where ruin ends play."""
        drift = rounds * self.mean
        spread = self.deviation * sqrt(rounds)
        if not spread:
            return float(bankroll + drift <= amount)
        # The second term is for those who went broke on the way, and would have come back.
        weight = -2 * self.mean * bankroll / self.deviation**2
        came_back = exp(weight + _log_of_normal_share((drift - bankroll - amount) / spread))
        return min(1, exp(_log_of_normal_share((amount - bankroll - drift) / spread)) + came_back)

    def ruin_within(self, bankroll: float, rounds: float) -> float:
        """Return the chance of losing a whole bankroll within some rounds."""
        return self.chance_of_at_most(0, bankroll, rounds)

    def chance_ahead(self, bankroll: float, rounds: float) -> float:
        """Return the chance of having more than a bankroll after some rounds, without going broke."""
        return 1 - self.chance_of_at_most(bankroll, bankroll, rounds)

    def bankroll_for_a_trip(self, risk: float, rounds: float) -> float:
        """Return the bankroll that has this chance of being lost within some rounds."""
        low, high = 0.0, rounds * abs(self.mean) + 6 * self.deviation * sqrt(rounds)
        for _ in range(_BISECTION_STEPS):
            middle = (low + high) / 2
            low, high = (middle, high) if self.ruin_within(middle, rounds) > risk else (low, middle)
        return high

    def bankroll_after(self, bankroll: float, rounds: float, share_below: float) -> float:
        """Return the amount that this share of players have at most, after some rounds."""
        if self.ruin_within(bankroll, rounds) >= share_below:
            return 0
        low, high = 0.0, bankroll + rounds * abs(self.mean) + 6 * self.deviation * sqrt(rounds)
        for _ in range(_BISECTION_STEPS):
            middle = (low + high) / 2
            if self.chance_of_at_most(middle, bankroll, rounds) < share_below:
                low = middle
            else:
                high = middle
        return high


def _log_of_normal_share(deviations: float) -> float:
    """Return the log of the share of a bell curve below a point, even where that share underflows."""
    if deviations > -30:
        return log(erfc(-deviations / sqrt(2)) / 2)
    return -(deviations**2) / 2 - log(-deviations * sqrt(2 * pi))


def forecast(results: Results, ramp: Ramp) -> Forecast:
    rounds = rounds_in(results)
    bets = [(ramp.bet_at(count), sums) for count, sums in results.items()]
    mean = sum(bet * sums.gain for bet, sums in bets) / rounds
    squares = sum(bet**2 * sums.squares for bet, sums in bets) / rounds
    return Forecast(rounds, mean, sqrt(max(0, squares - mean**2)))


def proposed_ramp(results: Results, spread: int, shape: Ramp, safest: bool = False) -> Ramp:
    """Return a ramp of whole bets from 1 to `spread` that rise in step with the advantage.

    It has the counts, the hands and the sitting out of `shape`, for which the results must be. It
    is the one with the least N0 or, if `safest` is set, with the least risk.
    """
    counts = range(shape.first, shape.last + 1)
    by_count = folded(results, shape.first, shape.last)
    edges = {count: sums.gain / (sums.squares or 1) for count, sums in by_count.items()}

    def ramp_of(steepness: float) -> Ramp:
        bets: list[float] = []
        for count in counts:
            wanted = min(spread, floor(edges.get(count, 0) * steepness + 0.5))
            # The first bet that is played is the unit.
            bets.append(max(bets[-1], wanted) if any(bets) else min(1, shape.bet_at(count)))
        return shape._replace(bets=tuple(bets))

    def merit(ramp: Ramp) -> float:
        outlook = forecast(results, ramp)
        return outlook.mean / (outlook.deviation or 1) ** (2 if safest else 1)

    return max((ramp_of(10 * 1.1**step) for step in range(90)), key=merit)
