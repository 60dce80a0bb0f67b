"""This module defines what the history holds, as plain values."""

from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field

from game.engine.cards import RANKS, SUITS
from game.engine.money import EXACT, ZERO, tidy
from game.engine.rules import Rules
from game.engine.side_bets import Kind
from game.engine.state import MIDDLE, PERSON, SEATS, Action, Outcome
from game.storage.counted import Counted, SystemId

Cards = Annotated[str, Meta(pattern=f"^[{RANKS}][{SUITS}]( [{RANKS}][{SUITS}])*$")]
Values = tuple[Annotated[int, Meta(ge=1, le=10)], ...]
_Count = Annotated[int, Meta(ge=0)]
_Seat = Annotated[int, Meta(ge=0, lt=SEATS)]
_Player = _Seat
CellKey = tuple[str, int, int]  # a place on the strategy chart


class PlayedMove(Struct, frozen=True):
    hand: int
    cards: Values
    cell: CellKey
    action: Action
    values: dict[Action, float]  # per unit of the first bet
    best: Action
    chart: Action
    mistake: bool
    reason: str
    proves_nothing: bool = False  # the answer was showing, or the cell's own move was barred
    standard: Action | None = None  # a counter's, where it is not the chart's move
    stake: _Count | None = None  # its seat's first bet, where that is not the round's

    def __post_init__(self) -> None:
        if not {self.action, self.best} <= set(self.values):
            raise ValueError("a move has no value")

    @property
    def cost(self) -> float:
        return self.values[self.best] - self.values[self.action] if self.mistake else 0.0


class PlayedHand(Struct, frozen=True):
    cards: Cards
    total: int
    bet: int
    outcome: Outcome
    net: Decimal
    seat: _Seat = MIDDLE
    insurance_net: Decimal | None = None  # on a seat's first hand, in a round with several seats


class PlayedSideBet(Struct, frozen=True):
    kind: Kind
    bet: _Count
    net: int
    expected: Annotated[float, Meta(ge=-1, le=1000)]  # for each chip, with the cards then left


class FullTable(Struct, frozen=True):
    """This is what a replay needs of a round in which the person was not alone at one seat."""

    seats: Annotated[tuple[_Player | None, ...], Meta(min_length=SEATS, max_length=SEATS)]
    company: tuple[str, ...]
    others: tuple[Annotated[str, Meta(pattern=r"^[0-9]{1,60}(\.[0-9])?\Z")], ...]  # their chips
    bets: Annotated[tuple[tuple[_Seat, _Count], ...], Meta(min_length=1, max_length=SEATS)]
    moves: tuple[Action, ...]  # everyone's


class RoundCount(Struct, frozen=True):
    """This is the count as it stood when a round's bet was made."""

    system: SystemId
    running: Annotated[float, Meta(ge=-1000, le=1000)]
    true: int  # floored
    cards_left: _Count


class PlayedRound(Struct, frozen=True):
    """This is a round as the person played it. Other players' hands and moves are not among its own."""

    bet: int
    dealt: Cards  # every card, in the order in which it left the shoe
    dealer: Cards
    dealer_total: int
    hands: tuple[PlayedHand, ...]
    moves: tuple[PlayedMove, ...]
    insurance_net: Decimal
    gain: Decimal  # in chips; without betting, wins less losses
    chips: Decimal  # after the round
    edge: float
    # Older rounds lack these: the number of cards gone before it, and how many of each value.
    discarded: _Count | None = None
    discards: Annotated[tuple[_Count, ...], Meta(min_length=10, max_length=10)] | None = None
    count: RoundCount | None = None
    counted: Counted | None = None
    # What a counter's count added to each chip bet.
    advantage: Annotated[float, Meta(ge=-100, le=100)] = 0
    side_bets: tuple[PlayedSideBet, ...] = ()
    full_table: FullTable | None = None

    def __post_init__(self) -> None:
        amounts = (self.gain, self.chips, self.insurance_net, *(hand.net for hand in self.hands))
        if not (
            self.hands and all(amount.is_finite() and amount.adjusted() < 70 for amount in amounts)
        ):
            raise ValueError("the round is impossible")

    @property
    def chips_before(self) -> Decimal:
        return tidy(EXACT.subtract(self.chips, self.gain))

    @property
    def stake(self) -> int:
        return self.bet or 1

    def stake_of(self, move: PlayedMove) -> int:
        return move.stake or self.stake

    @property
    def bets(self) -> tuple[int, ...]:
        """The first bet at each of the person's seats."""
        if not (table := self.full_table):
            return (self.bet,)
        return tuple(bet for seat, bet in table.bets if table.seats[seat] == PERSON)

    @property
    def credited_stake(self) -> int:
        """The chips that earn a good count's advantage, which are no more than the ramp stakes."""
        staked = sum(self.bets)
        if not (self.counted and self.counted.right_bets) or self.counted.accepts(self.bets):
            return staked
        return (
            min(staked, self.counted.right_stake(len(self.bets))) if self.advantage > 0 else staked
        )

    @property
    def first_cards(self) -> list[tuple[str, ...]]:
        """The first two cards at each of the person's seats."""
        table, cards = self.full_table, self.dealt.split()
        players = [table.seats[seat] for seat, _ in table.bets] if table else [PERSON]
        pairs = zip(players, cards, cards[len(players) + 1 :], strict=False)
        return [(first, second) for player, first, second in pairs if player == PERSON]

    @property
    def side_net(self) -> int:
        return sum(side.net for side in self.side_bets)

    @property
    def cost(self) -> float:
        """What the round's mistakes cost on average, in chips."""
        return sum(move.cost * self.stake_of(move) for move in self.moves)


class Totals(Struct):
    """These are one table's running sums, which let the record open as fast after a million hands."""

    rounds: int = 0
    wins: int = 0
    losses: int = 0
    pushes: int = 0
    naturals: int = 0
    naturals_expected: float = 0.0
    highest_chips: Decimal = ZERO
    gain: Decimal = ZERO
    edge: float = 0.0  # the share of the gain that is due to the table
    mistakes: float = 0.0  # the share that is due to mistakes
    moves: int = 0
    good_moves: int = 0
    ranks: dict[str, int] = field(default_factory=lambda: dict.fromkeys(RANKS, 0))
    squares: Annotated[float, Meta(ge=0)] = 0  # of each round's gain, for how far luck may stray
    betting: float = 0  # the share of the gain that is due to betting by the count
    counted_rounds: _Count = 0
    bets: _Count = 0  # the bets that were judged
    good_bets: _Count = 0
    counts: _Count = 0  # the counts that were asked for
    good_counts: _Count = 0
    further_seats: _Count = 0  # played beyond one in each round
    side_staked: _Count = 0
    side_gain: int = 0
    side_expected: float = 0  # what the side bets were due to gain

    def __post_init__(self) -> None:
        if (
            set(self.ranks) != set(RANKS)
            or not self.hands >= self.rounds + self.further_seats >= self.naturals_expected >= 0
        ):
            raise ValueError("the sums are impossible")

    @property
    def hands(self) -> int:
        return self.wins + self.losses + self.pushes


class Point(NamedTuple):
    """A point holds the running sums after some round."""

    hands: int
    gain: float
    edge: float
    mistakes: float
    moves: int
    good_moves: int
    betting: float = 0
    side_bets: float = 0


class Mistake(NamedTuple):
    kind: str
    number: int
    upcard: int
    action: str
    best: str
    times: int
    cost: float


class Learning(NamedTuple):
    """This says how well the player knows one cell of the chart."""

    misses: int = 0
    streak: int = 0
    missed_hand: Values = ()

    def after(self, hand: tuple[int, ...], mistake: bool) -> "Learning":
        return (
            Learning(self.misses + 1, 0, hand) if mistake else self._replace(streak=self.streak + 1)
        )

    @property
    def learnt(self) -> bool:
        return self.streak >= (3 if self.misses else 1)


class Entry(NamedTuple):
    time: int  # microseconds since 1970
    table: str
    number: int
    rules: Rules
    played: PlayedRound

    @property
    def is_from_a_match(self) -> bool:
        """Whether this is a match's round, which is never stored and so has no time."""
        return not self.time

    @property
    def finished(self) -> datetime:
        """The time when the round ended, in UTC. Windows's `fromtimestamp` refuses the far future."""
        return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=self.time // 1_000_000)


class Record(NamedTuple):
    totals: Totals
    points: list[Point]
    mistakes: list[Mistake]  # costliest first
    cash_outs: list[Decimal]  # best first
    recent: list[Entry]  # latest first
