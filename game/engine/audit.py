"""Winding a round back and playing it again, which also proves that a state is a real one."""

from dataclasses import replace
from decimal import Decimal, localcontext

from game.engine.cards import DECK
from game.engine.legality import IllegalAction
from game.engine.money import EXACT, tidy
from game.engine.moves import apply
from game.engine.state import Deal, Move, TableState, cleared

_TOO_MANY = 10**60
_MOST_MOVES = 100


def before_deal(state: TableState) -> TableState:
    """The table just before this round was dealt, after any shuffle."""
    with localcontext(EXACT):
        staked = sum(-hand.net if hand.outcome else hand.bet for hand in state.hands)
        chips = tidy(state.chips + staked - state.insurance_net)
    tally = state.tally
    for hand in state.hands:
        tally = tally.plus(hand.outcome, -1) if hand.outcome else tally
    shoe = replace(state.shoe, dealt=state.shoe.discarded)
    return replace(cleared(state), chips=chips, tally=tally, shoe=shoe)


def moves_so_far(state: TableState) -> tuple[Move, ...]:
    return (Deal(state.bet or None), *state.moves) if state.hands else ()


def audit(state: TableState) -> None:
    """Raise ValueError, with the cause, unless play under its rules could reach this state."""
    shoe = state.shoe
    if sorted(shoe.cards) != sorted(DECK * state.rules.decks):
        raise ValueError("its cards do not make up its shoe")
    if not (0 <= shoe.discarded <= shoe.dealt <= len(shoe.cards) and 0 < shoe.shuffles < _TOO_MANY):
        raise ValueError("its place in the shoe is impossible")
    if shoe.ran_out_at and not (shoe.discarded == 0 < shoe.ran_out_at < shoe.dealt):
        raise ValueError("its shoe cannot have run out there")
    if not (shoe.seed.isascii() and len(shoe.seed) <= 5000):
        raise ValueError("its seed is impossible")
    amounts = [state.chips, state.insurance, state.insurance_net, Decimal(state.buy_in)]
    amounts += [amount for hand in state.hands for amount in (hand.net, Decimal(hand.bet))]
    if not all(map(_is_money, amounts)) or state.chips.is_signed() or state.buy_in < 1:
        raise ValueError("its chips are impossible")
    replayed = before_deal(state)
    if not all(0 <= count < _TOO_MANY for count in vars(replayed.tally).values()):
        raise ValueError("its tally is impossible")
    try:
        for move in moves_so_far(state)[:_MOST_MOVES]:
            replayed = apply(replayed, move)
    except IllegalAction as error:
        raise ValueError("its round has a move that the rules refuse") from error
    # The shoe is wound back with its discards already in, so the replay never runs out.
    if replace(replayed, shoe=replace(replayed.shoe, ran_out_at=shoe.ran_out_at)) != state:
        raise ValueError("its round is not one that the rules allow")


def _is_money(amount: Decimal) -> bool:
    """Every payout is a whole number of tenths."""
    return (
        amount.is_finite()
        and amount.as_tuple().exponent in (0, -1)
        and amount.copy_abs() < _TOO_MANY
    )
