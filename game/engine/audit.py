"""This module checks a stored state, and winds its round back to play it again."""

from dataclasses import replace
from decimal import Decimal

from game.engine.cards import DECK
from game.engine.legality import IllegalAction
from game.engine.money import ZERO
from game.engine.moves import apply
from game.engine.state import (
    MOST_SEATS_EACH,
    PERSON,
    SEATS,
    DealSeats,
    Hand,
    Move,
    Phase,
    SideBet,
    Stake,
    TableState,
    cleared,
    hands_of,
    with_stakes_returned,
)
from game.language import tr

_TOO_MANY = 10**60
_MAX_MOVES = 400


def before_deal(state: TableState) -> TableState:
    """Return the table as it was just before this round was dealt, after any shuffle."""
    tally = state.tally
    for hand in hands_of(state, PERSON):
        tally = tally.plus(hand.outcome, -1) if hand.outcome else tally
    shoe = replace(state.shoe, dealt=state.shoe.discarded)
    return replace(cleared(with_stakes_returned(state)), tally=tally, shoe=shoe)


def deal_of(state: TableState) -> DealSeats:
    """Return the move that started the round on the table."""
    sides = {side.kind: side.bet for side in state.side_bets}
    bets = tuple((stake.seat, stake.bet or None) for stake in state.stakes)
    return DealSeats(bets, sides.get("pairs", 0), sides.get("poker", 0))


def moves_so_far(state: TableState) -> tuple[Move, ...]:
    return (deal_of(state), *state.moves) if state.hands else ()


def check(state: TableState) -> None:
    """Raise ValueError, with the cause, unless a state's shoe, chips and tally are possible."""
    shoe = state.shoe
    if sorted(shoe.cards) != sorted(DECK * state.rules.decks):
        raise ValueError(tr("its cards do not make up its shoe"))
    if not (0 <= shoe.discarded <= shoe.dealt <= len(shoe.cards) and 0 < shoe.shuffles < _TOO_MANY):
        raise ValueError(tr("its place in the shoe is impossible"))
    if shoe.ran_out_at and not (shoe.discarded == 0 < shoe.ran_out_at < shoe.dealt):
        raise ValueError(tr("its shoe cannot have run out there"))
    if not (shoe.seed.isascii() and len(shoe.seed) <= 5000):
        raise ValueError(tr("its seed is impossible"))
    _check_the_seats(state)
    placed: tuple[Hand | Stake | SideBet, ...] = (*state.hands, *state.stakes, *state.side_bets)
    bets = [each.bet for each in placed]
    held = [state.chips, *state.others, *map(Decimal, bets)]
    held += [stake.insurance for stake in state.stakes]
    amounts = [
        *held,
        Decimal(state.buy_in),
        *(stake.insurance_net for stake in state.stakes),
        *(hand.net for hand in state.hands),
        *(side.net or ZERO for side in state.side_bets),
    ]
    if not all(map(_is_money, amounts)) or any(map(Decimal.is_signed, held)) or state.buy_in < 1:
        raise ValueError(tr("its chips are impossible"))
    if not all(0 <= count < _TOO_MANY for count in vars(state.tally).values()):
        raise ValueError(tr("its tally is impossible"))


def _check_the_seats(state: TableState) -> None:
    seated = [player for player in state.seats if player is not None]
    others = sorted(player for player in seated if player != PERSON)
    if len(state.seats) != SEATS or others != list(range(1, len(state.others) + 1)):
        raise ValueError(tr("its players do not fit its seats"))
    if len(others) == SEATS or not seated or seated.count(PERSON) > MOST_SEATS_EACH:
        raise ValueError(tr("its seating is impossible"))
    taken = {seat for seat, player in enumerate(state.seats) if player is not None}
    if not {hand.seat for hand in state.hands} | {stake.seat for stake in state.stakes} <= taken:
        raise ValueError(tr("it has a bet on an empty seat"))


def played_again(state: TableState) -> TableState | None:
    """Replay the round with today's engine. Return None if the player would see a change.

    The replay fills in any field that the engine has since learnt to set, so such a field needs no
    migration.
    """
    replayed = before_deal(state)
    try:
        for move in moves_so_far(state)[:_MAX_MOVES]:
            replayed = apply(replayed, move)
    except IllegalAction:
        return None
    # The shoe is wound back with its discards already in, so the replay never runs out.
    replayed = replace(replayed, shoe=replace(replayed.shoe, ran_out_at=state.shoe.ran_out_at))
    return replayed if _visible_state(replayed) == _visible_state(state) else None


def _visible_state(state: TableState) -> object:
    hands = [(hand.cards, hand.bet, hand.seat) for hand in state.hands]
    money = (state.chips, state.others, [stake.insurance for stake in state.stakes])
    return hands, state.dealer, money, state.tally, state.phase, state.shoe


def without_its_round(state: TableState) -> TableState:
    """Return the table with its cards discarded. A finished round stands, and any other is void."""
    if state.phase is Phase.BETWEEN_ROUNDS:
        return cleared(state)
    return cleared(with_stakes_returned(state))


def _is_money(amount: Decimal) -> bool:
    """Return whether an amount is possible, given that every payout is a whole number of tenths."""
    return (
        amount.is_finite()
        and amount.as_tuple().exponent in (0, -1)
        and amount.copy_abs() < _TOO_MANY
    )
