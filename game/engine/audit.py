"""Checking a stored state, and winding its round back to play it again."""

from dataclasses import replace
from decimal import Decimal, localcontext

from game.engine.cards import DECK
from game.engine.legality import IllegalAction
from game.engine.money import EXACT, ZERO, tidy
from game.engine.moves import apply
from game.engine.state import Deal, Move, Phase, TableState, cleared, in_play

_TOO_MANY = 10**60
_MOST_MOVES = 100


def before_deal(state: TableState) -> TableState:
    """The table just before this round was dealt, after any shuffle."""
    with localcontext(EXACT):
        staked = sum(-hand.net if hand.outcome else hand.bet for hand in state.hands)
        chips = tidy(state.chips + staked + state.insurance - state.insurance_net)
    tally = state.tally
    for hand in state.hands:
        tally = tally.plus(hand.outcome, -1) if hand.outcome else tally
    shoe = replace(state.shoe, dealt=state.shoe.discarded)
    return replace(cleared(state), chips=chips, tally=tally, shoe=shoe)


def moves_so_far(state: TableState) -> tuple[Move, ...]:
    return (Deal(state.bet or None), *state.moves) if state.hands else ()


def check(state: TableState) -> None:
    """Raise ValueError, with the cause, unless its shoe, chips and tally are possible ones."""
    shoe = state.shoe
    if sorted(shoe.cards) != sorted(DECK * state.rules.decks):
        raise ValueError("its cards do not make up its shoe")
    if not (0 <= shoe.discarded <= shoe.dealt <= len(shoe.cards) and 0 < shoe.shuffles < _TOO_MANY):
        raise ValueError("its place in the shoe is impossible")
    if shoe.ran_out_at and not (shoe.discarded == 0 < shoe.ran_out_at < shoe.dealt):
        raise ValueError("its shoe cannot have run out there")
    if not (shoe.seed.isascii() and len(shoe.seed) <= 5000):
        raise ValueError("its seed is impossible")
    held = [state.chips, state.insurance, *(Decimal(hand.bet) for hand in state.hands)]
    amounts = [
        *held,
        state.insurance_net,
        Decimal(state.buy_in),
        *(hand.net for hand in state.hands),
    ]
    if not all(map(_is_money, amounts)) or any(map(Decimal.is_signed, held)) or state.buy_in < 1:
        raise ValueError("its chips are impossible")
    if not all(0 <= count < _TOO_MANY for count in vars(state.tally).values()):
        raise ValueError("its tally is impossible")


def played_again(state: TableState) -> TableState | None:
    """The state that today's engine reaches from the same deal, if the player would see no change.

    So a field that the engine has learnt to set is filled in, and needs no migration.
    """
    again = before_deal(state)
    try:
        for move in moves_so_far(state)[:_MOST_MOVES]:
            again = apply(again, move)
    except IllegalAction:
        return None
    # The shoe is wound back with its discards already in, so the replay never runs out.
    again = replace(again, shoe=replace(again.shoe, ran_out_at=state.shoe.ran_out_at))
    return again if _as_seen(again) == _as_seen(state) else None


def _as_seen(state: TableState) -> object:
    hands = [(hand.cards, hand.bet) for hand in state.hands]
    return hands, state.dealer, state.chips, state.insurance, state.tally, state.phase, state.shoe


def without_its_round(state: TableState) -> TableState:
    """A finished round stands, and any other is void. Its cards go to the discards."""
    if state.phase is Phase.BETWEEN_ROUNDS:
        return cleared(state)
    with localcontext(EXACT):
        lost_side_bet = max(-state.insurance_net, ZERO)
        return replace(cleared(state), chips=tidy(state.chips + in_play(state) + lost_side_bet))


def _is_money(amount: Decimal) -> bool:
    """Every payout is a whole number of tenths."""
    return (
        amount.is_finite()
        and amount.as_tuple().exponent in (0, -1)
        and amount.copy_abs() < _TOO_MANY
    )
