"""This module holds the next bet of each of the player's circles, and which one is being changed."""

from decimal import Decimal
from functools import partial

from game.engine import side_bets
from game.engine.bets import bet_range
from game.engine.side_bets import KINDS, Kind
from game.engine.view import View
from game.ui.table.controls.bet_entry import BetEntry

Circle = int | Kind  # a seat, or a side bet


def _limits_of_a_hand(view: View) -> tuple[int, int]:
    return bet_range(view.rules, view.chips / Decimal(max(len(view.own_seats), 1)))


class Circles:
    """Every hand takes the same bet, unless its own circle has been chosen and changed."""

    def __init__(self, last_bet: int) -> None:
        self._every_hand = BetEntry(last_bet, _limits_of_a_hand)
        self._apart: dict[Circle, BetEntry] = {kind: self._side_entry(0) for kind in KINDS}
        self.chosen: Circle | None = None

    def _side_entry(self, last_bet: int) -> BetEntry:
        return BetEntry(last_bet, self._limits_of_a_side_bet, is_optional=True)

    def _limits_of_a_side_bet(self, view: View) -> tuple[int, int]:
        bets = [bet or 0 for bet in self.bets(view).values()] or [0]
        return 0, max(0, min(bets[0], int(view.chips) - sum(bets)))

    @property
    def entry(self) -> BetEntry:
        """The bet that chips and typing change."""
        return self._every_hand if self.chosen is None else self._apart[self.chosen]

    def choose(self, view: View, circle: Circle | None) -> None:
        self.entry.refuse()
        if isinstance(circle, int) and circle not in self._apart:
            self._apart[circle] = BetEntry(self._every_hand.amount(view) or 0)
        self.chosen = circle

    def will_change(self) -> None:
        """Let the bet for every hand, if that is the one to change, replace those set apart."""
        if self.chosen is None:
            self._apart = {kind: self._apart[kind] for kind in KINDS}

    def on_offer(self, view: View) -> list[Circle]:
        """Return the circles that can be chosen by themselves."""
        seats = view.own_seats if len(view.own_seats) > 1 else ()
        return [*seats, *(side_bets.offered(view.rules) if view.own_seats else ())]

    def bets(self, view: View) -> dict[int, int | None]:
        """Return the bet at each of the player's seats, which is None if it is not a number."""
        if not view.rules.betting:
            return dict.fromkeys(view.own_seats)
        entry_at = partial(self._entry_at, view)
        return {seat: entry_at(seat).amount(view) for seat in view.own_seats}

    def _entry_at(self, view: View, seat: int) -> BetEntry:
        is_apart = seat in self._apart and len(view.own_seats) > 1
        return self._apart[seat] if is_apart else self._every_hand

    def side_bet(self, view: View, kind: Kind) -> int:
        return (self._apart[kind].amount(view) or 0) if kind in self.on_offer(view) else 0

    def repeat(self, view: View) -> None:
        """Offer the bets of the round on the table again. If the player had none, the old ones stay."""
        self.choose(view, None)
        stakes = [stake for stake in view.stakes if view.is_own(stake)]
        if not stakes:
            return
        placed = {side.kind: side.bet for side in view.side_bets}
        self._every_hand = BetEntry(view.bet, _limits_of_a_hand)
        self._apart = {kind: self._side_entry(placed.get(kind, 0)) for kind in KINDS}
        self._apart |= {
            stake.seat: BetEntry(stake.bet) for stake in stakes if stake.bet != view.bet
        }

    def forget_a_bet_of_0(self, view: View) -> None:
        if self._every_hand.amount(view) == 0:
            self._every_hand = BetEntry(view.bet, _limits_of_a_hand)
