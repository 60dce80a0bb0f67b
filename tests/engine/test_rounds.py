import tomllib
from dataclasses import FrozenInstanceError, replace
from decimal import Decimal, localcontext

import pytest

from game.engine import TABLES, Action, Deal, IllegalAction, apply, legal_actions, new_table
from game.engine.cards import parse_cards
from game.engine.money import BANK
from game.engine.state import Tally, has_broken_the_bank
from game.storage import savefile
from tests.helpers import CASES, CASINO, played

ROUNDS = [
    case
    for name in ("rounds.toml", "world-rounds.toml")
    for case in tomllib.loads((CASES / name).read_text())["round"]
]


@pytest.mark.parametrize("case", ROUNDS, ids=lambda case: case["name"])
def test_round(case):
    state = played(
        case["cards"], case["moves"], case.get("bet"), case["table"], **case.get("rules", {})
    )
    assert not legal_actions(state)
    assert state.shoe.dealt == len(case["cards"].split())
    assert state.chips - state.rules.starting_chips == Decimal(case.get("net", 0))
    assert state.tally == Tally(*case["tally"])


@pytest.mark.parametrize(
    ("cards", "moves", "changes", "legal"),
    [
        ("KS 9H TD 7C", "", {}, "hit stand double split surrender"),
        ("5S 9H 3D 7C 2C", "hit", {}, "hit stand"),
        ("AS 9H 8D 7C", "", {"double": "9-11"}, "hit stand surrender"),
        ("5S 9H 4D 7C", "", {"double": "9-11"}, "hit stand double surrender"),
        ("5S 9H 4D 7C", "", {"double": "10-11"}, "hit stand surrender"),
        ("8S 9H 8D 7C 8C", "split", {"max_hands": 2, "double_after_split": False}, "hit stand"),
        ("8S 9H 8D 7C", "", {"starting_chips": 19}, "hit stand surrender"),
        ("AS 9H AD 7C AC", "split", {"resplit_aces": True}, "stand split"),
        ("AS 9H AD 7C AC", "split", {"hit_split_aces": True}, "hit stand double"),
        ("AS 9H AD 7C AC", "split", {"resplit_aces": True, "starting_chips": 20}, ""),
        ("AS AH KD 7C", "", {}, "insure decline"),
        ("9S AH KD 7C", "", {"starting_chips": 14}, "hit stand surrender"),
        ("9S AH KD 7C", "insure", {}, "hit stand double surrender"),
        ("9S 7C KD AH", "", {"upcard": "second"}, "insure decline"),
        ("9S AH KD", "", {"upcard": "second", "naturals": "no_hole"}, "insure decline"),
        ("9S AH KD 7C", "decline", {"surrender_against_ace": False}, "hit stand double"),
        ("9S TH KD 7C", "", {"surrender_against_ace": False}, "hit stand double surrender"),
        ("AS 9H 2D 7C 3C 5C", "hit hit", {"charlie": 5}, "hit stand"),
        ("AS 9H 2D 7C 3C 5C", "hit hit", {"charlie": 6}, ""),
        ("TS 9H 2D 7C 4C 5C", "hit hit", {"charlie": 5}, ""),
        ("2S 9H 2D 7C 3C 4C 5C 2H 9C", "split hit hit hit", {"charlie": 5}, "hit stand double"),
    ],
)
def test_legal_actions(cards, moves, changes, legal):
    assert legal_actions(played(cards, moves, **changes)) == set(legal.split())


@pytest.mark.parametrize(
    "bet", [None, 0, -5, 4, 501, 10.0, True, "10", Decimal("7.5"), Decimal("NaN")]
)
def test_a_bad_bet_is_refused_with_the_range(bet):
    with pytest.raises(IllegalAction, match="from 5 to 500"):
        apply(new_table(CASINO), Deal(bet))


def test_refusals_give_their_reason():
    with pytest.raises(IllegalAction, match="no double"):
        apply(played("5S 9H 6D 7C", table="aces-high"), Action.DOUBLE)
    with pytest.raises(IllegalAction, match="Finish this round"):
        apply(played("5S 9H 6D 7C"), Deal(10))
    with pytest.raises(IllegalAction, match="no betting"):
        apply(new_table(TABLES["classic"]), Deal(10))
    with pytest.raises(IllegalAction, match="not a move"):
        apply(new_table(CASINO), "fold")


@pytest.mark.parametrize(
    "changes",
    [
        {"decks": 9},
        {"decks": True},
        {"decks": 2.0},
        {"soft_aces": 1},
        {"double": "all"},
        {"max_bet": 4},
        {"naturals": "none"},
        {"betting": False, "insurance": False},
        {"penetration": 91},
        {"min_bet": 0},
    ],
)
def test_bad_rules_are_a_value_error(changes):
    with pytest.raises(ValueError, match=next(iter(changes))):
        replace(CASINO, **changes)


def test_a_state_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        new_table(CASINO).chips = Decimal(10**6)


def test_money_is_exact_whatever_the_callers_precision():
    with localcontext(prec=2):
        assert str(played("AS 6S KS 5S", bet=333, blackjack_pays="6:5").chips) == "1399.6"
    assert str(played("AS 6S KS 5S", bet=100).chips) == "1150"


def test_a_seed_repeats_and_no_seed_does_not():
    assert new_table(CASINO, seed=0) == new_table(CASINO, seed=0) != new_table(CASINO, seed=1)
    assert new_table(CASINO).shoe.cards != new_table(CASINO).shoe.cards


@pytest.mark.parametrize(("dealt", "shuffles"), [(233, 1), (234, 2)])
def test_the_shuffle_comes_at_the_penetration(dealt, shuffles):
    state = new_table(CASINO, seed=1)
    state = replace(state, shoe=replace(state.shoe, dealt=dealt, discarded=dealt))
    assert apply(state, Deal(5)).shoe.shuffles == shuffles


def test_cards_are_read_as_people_type_them():
    assert parse_cards(" as,10h;  K♦️ tC") == ("AS", "TH", "KD", "TC")
    for bad in ("1S", "AX", "A", "ASS", "²S"):
        with pytest.raises(ValueError, match="is not a card"):
            parse_cards(bad)
    with pytest.raises(ValueError, match="AS is named 2 times, but the shoe holds 1"):
        new_table(TABLES["classic"], cards="AS AS")


def test_a_fortune_stays_exact_until_it_breaks_the_bank(tmp_path):
    rules = replace(TABLES["aces-high"], blackjack_pays="2:1")
    state = new_table(rules, seed=1, cards="AS 9H KS 9D")
    state = apply(replace(state, chips=BANK - Decimal("0.5")), Deal(BANK - 1))
    assert str(state.chips) == f"{3 * BANK - 3}.5"
    assert has_broken_the_bank(state)
    with pytest.raises(IllegalAction, match="broken the bank"):
        apply(state, Deal(1))
    savefile.write(tmp_path / "rich.json", state)
    assert savefile.read(tmp_path / "rich.json") == state
