"""This module checks the bets that start a round, and puts a person's bets on seats."""

from collections import Counter
from decimal import Decimal

from game.engine.money import BANK
from game.engine.rules import Rules
from game.engine.side_bets import Kind, pay_table
from game.engine.state import (
    MIDDLE,
    MOST_SEATS_EACH,
    PERSON,
    SEATS,
    Deal,
    DealSeats,
    Phase,
    TableState,
    chips_of,
    has_broken_the_bank,
)
from game.language import Texts, mark, tr, trn

_NO_SUCH_BET: Texts[Kind] = Texts(
    {"pairs": mark("This table has no pairs bet."), "poker": mark("This table has no poker bet.")}
)


def bet_range(rules: Rules, chips: Decimal) -> tuple[int, int]:
    return rules.min_bet, min(int(chips), rules.max_bet or int(chips))


def bet_advice(rules: Rules, chips: Decimal) -> str:
    low, high = bet_range(rules, chips)
    if high < low:
        return tr("You have fewer chips than the smallest bet, {low:,}.", low=low)
    return (
        tr("Bet a whole number from {low:,} to {high:,}.", low=low, high=high)
        if low < high
        else tr("The only bet open to you is {low:,}.", low=low)
    )


def _seats_open_to_the_person(state: TableState) -> list[int]:
    """Return the person's seats, and then the empty ones from the middle outwards."""
    own = [seat for seat, player in enumerate(state.seats) if player == PERSON]
    empty = [seat for seat, player in enumerate(state.seats) if player is None]
    return [*own, *sorted(empty, key=lambda seat: abs(seat - MIDDLE))][:MOST_SEATS_EACH]


def on_seats(state: TableState, deal: Deal) -> DealSeats:
    """Return a person's deal with a seat for each bet. Any other players sit the round out."""
    bets = (deal.bet, *deal.more)
    seats = sorted(_seats_open_to_the_person(state)[: len(bets)])
    return DealSeats(tuple(zip(seats, bets, strict=True)), deal.pairs, deal.poker)


def owner_of(state: TableState, seat: int) -> int:
    """Return whose bet a seat takes. A bet on an empty seat is the person's."""
    return state.seats[seat] or PERSON


def side_bets_in(deal: DealSeats) -> dict[Kind, int]:
    return {"pairs": deal.pairs, "poker": deal.poker}


def deal_refusal(state: TableState, deal: Deal | DealSeats) -> str | None:
    if state.phase is not Phase.BETWEEN_ROUNDS:
        return tr("Finish this round first.")
    if isinstance(deal, Deal):
        if not isinstance(deal.more, tuple | list):
            return "Give the further bets as a tuple, as in more=(50, 50)."
        if len(deal.more) >= len(room := _seats_open_to_the_person(state)):
            return _too_many_hands(len(room))
        deal = on_seats(state, deal)
    return _seat_refusal(state, deal) or _bet_refusal(state, deal) or _side_refusal(state, deal)


def _too_many_hands(most: int) -> str:
    return trn("You can play {n} hand at most here.", "You can play {n} hands at most here.", most)


def _seat_refusal(state: TableState, deal: DealSeats) -> str | None:
    seats = [seat for seat, _ in deal.bets]
    if not seats:
        return tr("Nobody is playing.")
    if len(set(seats)) < len(seats) or not set(seats) <= set(range(SEATS)):
        return tr("Each bet needs a seat of its own.")
    taken = [seat for seat in range(SEATS) if seat in seats or state.seats[seat] is not None]
    if max(Counter(owner_of(state, seat) for seat in taken).values()) > MOST_SEATS_EACH:
        return _too_many_hands(MOST_SEATS_EACH)
    return None


def _is_whole(amount: object, low: int, high: int) -> bool:
    is_a_number = type(amount) is int or (isinstance(amount, Decimal) and amount.is_finite())
    if not (is_a_number and isinstance(amount, int | Decimal)):
        return False
    return low <= amount <= high and amount == int(amount)


def _bet_refusal(state: TableState, deal: DealSeats) -> str | None:
    rules = state.rules
    if not rules.betting:
        is_free = all(bet is None for _, bet in deal.bets)
        return None if is_free else tr("There is no betting at this table.")
    if has_broken_the_bank(state):
        return tr(
            "You have broken the bank: it cannot play on against {chips:,} chips.", chips=BANK
        )
    for seat, bet in deal.bets:
        chips = chips_of(state, owner_of(state, seat))
        if not _is_whole(bet, *bet_range(rules, chips)):
            return bet_advice(rules, chips)
    return None


def _side_refusal(state: TableState, deal: DealSeats) -> str | None:
    """Return what is wrong with the side bets, or with the sum of anyone's bets."""
    bets = [(owner_of(state, seat), int(bet or 0)) for seat, bet in deal.bets]
    first = next((bet for player, bet in bets if player == PERSON), 0)
    for kind, bet in side_bets_in(deal).items():
        if bet != 0 and not pay_table(state.rules, kind):
            return _NO_SUCH_BET[kind]
        if not _is_whole(bet, 0, first):
            return tr(
                "A side bet is a whole number, and no more than your first bet of {first:,}.",
                first=first,
            )
        bets.append((PERSON, int(bet)))
    for player in {player for player, _ in bets}:
        needed = sum(bet for owner, bet in bets if owner == player)
        if needed > chips_of(state, player):
            return tr(
                "These bets come to {needed:,}, which is more than your chips.", needed=needed
            )
    return None
