"""What must hold under any rules and any moves."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import Action, Deal, IllegalAction, apply, legal_actions, new_table
from game.engine.cards import DECK
from game.engine.moves import Event, steps
from game.engine.state import is_broke
from game.storage import savefile
from tests.helpers import on_the_table, random_move, random_rules

seeds = given(st.integers(0, 2**32))


def random_game(seed, moves=50, dealt=0, **fixed):
    random = Random(seed)
    state = new_table(random_rules(random, **fixed), seed)
    state = replace(state, shoe=replace(state.shoe, discarded=dealt, dealt=dealt))
    while moves and not is_broke(state):
        move = random_move(random, state)
        made = steps(state, move)
        yield state, move, made
        state, moves = made[-1].state, moves - 1


def cards_on_the_table(state):
    return [*state.dealer, *(card for hand in state.hands for card in hand.cards)]


@seeds
def test_chips_are_conserved_at_every_step(seed):
    opening = None
    for before, move, made in random_game(seed):
        opening = before.chips if isinstance(move, Deal) else opening
        for state in (step.state for step in made):
            won = sum(hand.net for hand in state.hands) + state.insurance_net
            assert state.chips + on_the_table(state) == opening + won
            assert state.chips >= 0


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
        hands += 0 if legal_actions(state) else len(state.hands)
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
            refills += not isinstance(move, Deal) and state.shoe.shuffles > before.shoe.shuffles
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
    for before, _, made in random_game(seed):
        for event, after, hand, amount in made:
            paid = after.chips - before.chips
            if event in (Event.STAKE, Event.SPLIT, Event.INSURE):
                assert paid == -amount
            elif event is Event.SETTLE:
                assert paid == after.hands[hand].bet + amount
                assert after.hands[hand].outcome and not before.hands[hand].outcome
            elif event is Event.SETTLE_INSURANCE:
                assert paid == before.insurance + amount
            else:
                assert paid == amount == 0
            if event is Event.PLAYER_CARD:
                assert len(after.hands[hand].cards) == len(before.hands[hand].cards) + 1
            assert all(held.from_split == (Action.SPLIT in after.moves) for held in after.hands)
            before = after
