"""Several hands and side bets, through the public names."""

import csv
import tomllib
from dataclasses import replace
from decimal import Decimal
from itertools import combinations

import pytest

from game.coach import advise, evaluate, side_bet_gain
from game.engine import Action, Deal, IllegalAction, apply, legal_actions, new_table, shorthand
from game.engine.cards import DECK
from game.engine.rules import BUILT_IN
from game.engine.side_bets import made_by, offered, pay_table
from game.engine.state import Tally
from game.play.tables import Catalogue
from game.storage import rulesfile
from tests.helpers import CASES, CASINO

ROUNDS = tomllib.loads((CASES / "seat-rounds.toml").read_text())["round"]
SIDE_BETS = list(csv.DictReader((CASES / "side-bets.csv").read_text().splitlines()))


@pytest.mark.parametrize("case", ROUNDS, ids=lambda case: case["name"])
def test_round(case):
    state = new_table(replace(CASINO, **case.get("rules", {})), 1, case["cards"])
    bet, *more = case["bets"]
    state = apply(state, Deal(bet, tuple(more), case.get("pairs", 0), case.get("poker", 0)))
    for move in case["moves"].split():
        state = apply(state, Action(move))
    assert not legal_actions(state)
    assert state.shoe.dealt == len(case["cards"].split())
    assert state.chips - state.rules.starting_chips == Decimal(case["net"])
    assert (state.tally, state.bet) == (Tally(*case["tally"]), bet)


@pytest.mark.parametrize("case", SIDE_BETS, ids=lambda case: " ".join(list(case.values())[:4]))
def test_a_side_bets_gain(case):
    rules = replace(CASINO, decks=int(case["decks"]), **{f"{case['bet']}_pays": case["pays"]})
    gain = side_bet_gain(rules, case["bet"], seen=case["seen"])
    assert gain == pytest.approx(float(case["gain"]), abs=1e-8)


def test_the_poker_bets_gain_is_what_the_engine_pays_over_every_deal_from_a_small_shoe():
    rules, left = replace(CASINO, decks=3), [card for card in DECK if card.rank in "QKA23"] * 3
    pays = pay_table(rules, "poker")
    paid = [pays.get(made_by("poker", deal[:2], deal[2]), -1) for deal in combinations(left, 3)]
    seen = " ".join(card for card in DECK * 3 if card not in left)
    assert side_bet_gain(rules, "poker", seen) == pytest.approx(sum(paid) / len(paid))


@pytest.mark.parametrize(
    ("table", "bet", "seen"),
    [
        ("macau", "pairs", ""),
        ("casino", "lucky", ""),
        ("casino", "pairs", "AS " * 7),
        ("casino", "poker", "A"),
    ],
)
def test_a_side_bet_that_cannot_be_priced_raises_value_error(table, bet, seen):
    with pytest.raises(ValueError, match=r"\w"):
        side_bet_gain(BUILT_IN[table], bet, seen)


@pytest.mark.parametrize(
    ("deal", "reason"),
    [
        (Deal(10, (10, 10, 10)), "3 hands at most"),
        (Deal(10, (4,)), "from 5 to 500"),
        (Deal(10, (None,)), "from 5 to 500"),
        (Deal(10, 10), "as a tuple"),
        (Deal(500, (500, 5)), "come to 1,005"),
        (Deal(500, (500,), pairs=1), "come to 1,001"),
        (Deal(10, (50,), pairs=11), "your first bet of 10"),
        (Deal(10, poker=-1), "whole number"),
        (Deal(10, poker=2.5), "whole number"),
    ],
)
def test_a_deal_is_refused_with_its_reason(deal, reason):
    with pytest.raises(IllegalAction, match=reason):
        apply(new_table(CASINO), deal)


def test_advise_prices_the_hand_in_play_and_counts_every_card_that_is_face_up():
    state = apply(new_table(CASINO, 1, "5S TS TH 5H 6D 9C"), Deal(10, more=(200,)))
    assert advise(apply(state, Action.STAND)) == evaluate(CASINO, "T 6", "T", seen="5 5")


def test_only_three_tables_offer_side_bets_and_nothing_inherits_them(home):
    tables = [table.id for table in Catalogue(home).all() if offered(table.rules)]
    assert tables == ["casino", "strip", "london"]
    assert not offered(shorthand.read("6D S17 DAS LS"))
    assert not offered(rulesfile.parse('base = "strip"'))
    assert offered(rulesfile.parse("pairs_pays = 5-10-30")) == ("pairs",)
    assert rulesfile.parse(rulesfile.render(CASINO)) == CASINO
    assert not offered(replace(CASINO, betting=False, insurance=False, surrender=False))
