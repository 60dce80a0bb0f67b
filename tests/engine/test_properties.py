"""What must hold under any rules and any moves."""

from collections import Counter
from dataclasses import replace
from decimal import Decimal
from math import isfinite
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.coach import advise
from game.engine import Action, Deal, IllegalAction, apply, legal_actions, new_table
from game.engine.audit import played_again
from game.engine.cards import DECK
from game.engine.moves import Event, reseat, steps
from game.engine.state import DealSeats, Outcome, hands_of
from game.storage import savefile
from tests.helpers import (
    CASINO,
    random_deal,
    random_move,
    random_rules,
    random_seating,
)

seeds = given(st.integers(0, 2**32))
# Five pairs, each of which can be split to four hands.
VOID_CARDS = "2S 3S 4S 5S 6S 9S 2H 3H 4H 5H 6H 9H 2D 2C KS KH QS JS QH JH TS TH KD KC 3D 3C QD QC JD JC TD TC"


def random_game(seed, moves=50, dealt=0, has_company=None, **fixed):
    """Half of the games are played alone, and half with any mix of seats, players and side bets."""
    random = Random(seed)
    state = new_table(random_rules(random, **fixed), seed)
    state = replace(state, shoe=replace(state.shoe, discarded=dealt, dealt=dealt))
    if random.random() < 0.5 if has_company is None else has_company:
        state = random_seating(random, state)
    for _ in range(moves):
        move = random_move(random, state) if legal_actions(state) else random_deal(random, state)
        if not move:
            return
        made = steps(state, move)
        yield state, move, made
        state = made[-1].state


def everyones_chips(state):
    return [state.chips, *state.others]


def cards_on_the_table(state):
    return [*state.dealer, *(card for hand in state.hands for card in hand.cards)]


@seeds
def test_everyones_chips_are_conserved_at_every_step(seed):
    opening = None
    for before, move, made in random_game(seed):
        opening = everyones_chips(before) if isinstance(move, DealSeats) else opening
        for state in (step.state for step in made):
            for player, chips in enumerate(everyones_chips(state)):
                hands = [hand for hand in state.hands if state.seats[hand.seat] == player]
                stakes = [stake for stake in state.stakes if state.seats[stake.seat] == player]
                sides = () if player else state.side_bets
                lying = sum(hand.bet for hand in hands if not hand.outcome)
                lying += sum(stake.insurance for stake in stakes)
                lying += sum(side.bet for side in sides if side.net is None)
                won = sum(each.net or 0 for each in (*hands, *sides))
                won += sum(stake.insurance_net for stake in stakes)
                assert chips + lying == opening[player] + won
                assert chips >= 0


def test_a_round_that_needs_more_cards_than_there_are_is_void_and_returns_every_stake():
    rules = replace(CASINO, decks=1, hit_split_aces=True, resplit_aces=True)
    state = reseat(new_table(rules, 0, VOID_CARDS), (0, 0, 0, 1, 2), (Decimal(500),) * 2).state
    state = apply(state, DealSeats(tuple((seat, 10) for seat in range(5)), pairs=5))
    assert state.side_bets[0].net > 0
    while legal := legal_actions(state):
        assert all(map(isfinite, advise(state).values()))
        state = apply(state, Action.SPLIT if Action.SPLIT in legal else Action.HIT)
    assert {hand.outcome for hand in state.hands} == {Outcome.VOID}
    assert (everyones_chips(state), state.tally.hands) == ([1000, 500, 500], 0)
    assert played_again(state) == state
    assert apply(state, Deal(10)).shoe.dealt < 20


@seeds
def test_cards_are_conserved_and_each_hand_is_tallied_once(seed):
    hands = 0
    for _, _, made in random_game(seed):
        state = made[-1].state
        shoe = state.shoe
        everywhere = [
            *shoe.cards[: shoe.discarded],
            *cards_on_the_table(state),
            *shoe.cards[shoe.dealt :],
        ]
        assert Counter(everywhere) == Counter(DECK * state.rules.decks)
        hands += 0 if legal_actions(state) else len(hands_of(state, 0))
        assert state.tally.player + state.tally.dealer + state.tally.pushes == hands


def test_a_shoe_that_runs_out_deals_no_card_twice():
    refills = 0
    for seed in range(300):
        for before, move, made in random_game(
            seed, 12, dealt=46, decks=1, penetration=90, betting=False
        ):
            state = made[-1].state
            table = cards_on_the_table(state)
            assert len(set(table)) == len(table)
            assert not set(table) & set(state.shoe.cards[state.shoe.dealt :])
            refills += (
                not isinstance(move, DealSeats) and state.shoe.shuffles > before.shoe.shuffles
            )
    assert refills > 20


@seeds
def test_legal_actions_agrees_with_apply(seed):
    for state, _, _ in random_game(seed, 30):
        for action in Action:
            if action in legal_actions(state):
                assert apply(state, action) != state
            else:
                with pytest.raises(IllegalAction, match=r"\w.*\.$"):
                    apply(state, action)


@settings(max_examples=40)
@seeds
def test_every_state_survives_a_save(tmp_path_factory, seed):
    path = tmp_path_factory.getbasetemp() / "property.json"
    for _, _, made in random_game(
        seed, 40, **({"decks": 1, "penetration": 90, "dealt": 46} if seed % 2 else {})
    ):
        path.write_bytes(savefile.encode(savefile.Snapshot(state=made[-1].state)))
        assert savefile.read(path) == made[-1].state


@seeds
def test_each_step_says_whose_hand_and_how_much(seed):
    for before, _, made in random_game(
        seed, has_company=False, pairs_pays="none", poker_pays="none"
    ):
        for event, after, hand, amount in made:
            paid = after.chips - before.chips
            if event in (Event.STAKE, Event.SPLIT, Event.INSURE):
                assert paid == -amount
            elif event is Event.SETTLE:
                assert paid == after.hands[hand].bet + amount
                assert after.hands[hand].outcome and not before.hands[hand].outcome
            elif event is Event.SETTLE_INSURANCE:
                assert paid == before.stakes[0].insurance + amount
            else:
                assert paid == amount == 0
            if event is Event.PLAYER_CARD:
                assert len(after.hands[hand].cards) == len(before.hands[hand].cards) + 1
            assert all(held.from_split == (Action.SPLIT in after.moves) for held in after.hands)
            before = after
