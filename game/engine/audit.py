"""This module checks a stored state, and winds its round back to play it again."""

from dataclasses import replace
from decimal import Decimal, localcontext

from game.engine.cards import DECK
from game.engine.legality import IllegalAction
from game.engine.money import EXACT, ZERO, tidy
from game.engine.moves import apply
from game.engine.state import Deal, Move, Phase, TableState, cleared, in_play

_TOO_MANY = 10**60
_MAX_MOVES = 100


def before_deal(state: TableState) -> TableState:
    """Return the table as it was just before this round was dealt, after any shuffle."""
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
    """Raise ValueError, with the cause, unless a state's shoe, chips and tally are possible."""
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
    hands = [(hand.cards, hand.bet) for hand in state.hands]
    return hands, state.dealer, state.chips, state.insurance, state.tally, state.phase, state.shoe


def without_its_round(state: TableState) -> TableState:
    """Return the table with its cards discarded. A finished round stands, and any other is void."""
    if state.phase is Phase.BETWEEN_ROUNDS:
        return cleared(state)
    with localcontext(EXACT):
        lost_side_bet = max(-state.insurance_net, ZERO)
        return replace(cleared(state), chips=tidy(state.chips + in_play(state) + lost_side_bet))


def _is_money(amount: Decimal) -> bool:
    """Return whether an amount is possible, given that every payout is a whole number of tenths."""
    return (
        amount.is_finite()
        and amount.as_tuple().exponent in (0, -1)
        and amount.copy_abs() < _TOO_MANY
    )
