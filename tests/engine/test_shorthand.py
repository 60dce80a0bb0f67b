import re
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from game.engine import TABLES, shorthand
from game.engine.rules import BUILT_IN, DEFAULT_RULES, READY_MADE, playing_rules
from tests.helpers import random_rules

STRIP = replace(DEFAULT_RULES, hits_soft_17=True, resplit_aces=True, penetration=80)


@pytest.mark.parametrize(
    "text",
    [
        "6D H17 DAS LS RSA 80%",
        "rsa, ls,das  80 %,h17,6d.",
        "6 decks / H17 / DA2 / DAS / LS / RSA / SP4 / 3 to 2 / 80%",
        "\tH17\u00a0DAS\r\nLS; RSA; 3/2; 80%; h17",
    ],
)
def test_it_is_read_as_players_write_it(text):
    assert shorthand.read(text) == STRIP


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("SD 6:5 NDAS", {"decks": 1, "blackjack_pays": "6:5"}),
        (
            "double-deck D10 SP2 HSA",
            {"decks": 2, "double": "10-11", "max_hands": 2, "hit_split_aces": True},
        ),
        ("ENHC D9 NS", {"naturals": "no_hole", "double": "9-11"}),
        ("2 D, no hole card, no surrender", {"decks": 2, "naturals": "no_hole"}),
        ("OBO ES", {"naturals": "no_hole", "original_bets_only": True, "surrender": True}),
        ("es10 enhc", {"naturals": "no_hole", "surrender": True, "surrender_against_ace": False}),
        ("8D 6CC 7:5", {"decks": 8, "charlie": 6, "blackjack_pays": "7:5"}),
        ("DD S17 1/2", {"decks": 2, "penetration": 50}),
        ("DD S17 1:2", {"decks": 2, "blackjack_pays": "1:2"}),
        ("BJ pays 1/2", {"blackjack_pays": "1:2"}),
        ("6D,H17,DAS,4.5/6", {"hits_soft_17": True, "double_after_split": True}),
        ("6D S17 4/6", {"penetration": 67}),
        ("6D H17 70% pen", {"hits_soft_17": True, "penetration": 70}),
        ("Two-deck game with S17 and DAS", {"decks": 2, "double_after_split": True}),
        (
            "8 decks, dealer hits soft 17, no hole card.",
            {"decks": 8, "hits_soft_17": True, "naturals": "no_hole"},
        ),
        (
            "Dealer stands on all 17s, double after split allowed, re-split aces, blackjack pays 6 to 5",
            {"double_after_split": True, "resplit_aces": True, "blackjack_pays": "6:5"},
        ),
        ("6D-S17-DAS", {"double_after_split": True}),
        ("D10 (NDAS)", {"double": "10-11"}),
        ("6D S17 5 card charlie", {"charlie": 5}),
        ("BJ 6:5", {"blackjack_pays": "6:5"}),
        ("no DAS NLS NRSA peek D2", {}),
        ("surrender not allowed, without DAS", {}),
        ("surrender DS", {"surrender": True, "double_after_split": True}),
        ("D9-11 CSM", {"double": "9-11", "penetration": 0}),
        ("$25-$1,000 6D H17", {"min_bet": 25, "max_bet": 1000, "hits_soft_17": True}),
        ("€10 – 2k,8D", {"min_bet": 10, "max_bet": 2000, "decks": 8}),
        ("$15 min", {"min_bet": 15}),
        ("$15 min $300 max", {"min_bet": 15, "max_bet": 300}),
        ("min $15 max $300", {"min_bet": 15, "max_bet": 300}),
        ("$10 - 3:2", {"min_bet": 10}),
        ("$2,000 min", {"min_bet": 2000, "max_bet": 0, "starting_chips": 40_000}),
    ],
)
def test_a_listing_names_what_is_allowed(text, changes):
    unlisted = {"surrender": False, "double_after_split": False}
    assert shorthand.read(text) == replace(DEFAULT_RULES, **unlisted | changes)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("6D ES", "ES is dealt only with no hole card"),
        ("ENHC LS", "LS needs a hole card"),
        ("H17 S17", "H17 and S17 contradict"),
        ("OBO ES ES10", "ES and ES10 contradict"),
        ("9D", "decks must be"),
        ("95%", "penetration must be"),
        ("5:4", "blackjack_pays must be"),
        ("6D daz", "'DAZ' is not a word of shorthand, such as"),
        *(
            (f"6D {rule}", re.escape(f"'{rule}': this game does not offer that rule"))
            for rule in ("OBBO", "BB+1", "DSA", "D8", "D11", "SP6", "8CC")
        ),
        ("6D no peek", "'NO PEEK' is not a word"),
        ("6D no DAS or RSA", "'OR' is not a word"),
        ("6D DAS: no", "'NO' is not a word"),
        ("6D H17 25/500", "'25/500' is not a word"),
        ("6/8 decks", "'DECKS' is not a word"),
        ("6D H17 0.64%", "penetration must be"),
        ("6D H17 1.5%", "penetration must be"),
        ("6D 1/0", "blackjack_pays must be"),
        ("$100-$25", "max_bet must be at least min_bet"),
        ("6D 六", "'六' is not a word"),
        ("6D 65", "needs its mark"),
        ("6D ALIENS", "is not a word of shorthand"),
        (" , ", "no rules"),
        ("6D " * 100, "at most 200"),
    ],
)
def test_what_the_game_does_not_deal_is_refused_by_name(text, named):
    with pytest.raises(ValueError, match=named):
        shorthand.read(text)


def test_what_is_written_reads_back_or_says_that_it_will_not():
    assert shorthand.write(READY_MADE["macau"]) == "6D S17 DAS OBO ES10"
    assert shorthand.write(READY_MADE["downtown"]) == "2D H17 DAS 65%"
    assert shorthand.write(TABLES["aces-high"]).endswith("and odd rules")
    usual = {"betting": True, "soft_aces": True, "dealer_stands_on": 17, "win_pays": "1:1"}
    usual |= {"dealer_draws_once": False, "both_bust_push": False}
    exact = 0
    for rules in [*BUILT_IN.values(), *(random_rules(Random(n), **usual) for n in range(300))]:
        text = shorthand.write(rules)
        if not text.endswith("and odd rules"):
            again, exact = shorthand.read(text), exact + 1
            assert (playing_rules(again), again.penetration) == (
                playing_rules(rules),
                rules.penetration,
            )
    assert exact > 60


def test_a_tables_own_shorthand_changes_none_of_its_rules():
    for rules in [*BUILT_IN.values(), *(random_rules(Random(n)) for n in range(300))]:
        assert shorthand.read(shorthand.write(rules).removesuffix(shorthand.UNSAID), rules) == rules


def test_a_new_listing_replaces_only_what_shorthand_can_say():
    before = replace(DEFAULT_RULES, insurance=False, min_bet=25, resplit_aces=True, win_pays="2:1")
    changes = {"decks": 2, "surrender": False, "resplit_aces": False}
    assert shorthand.read("2D DAS", before) == replace(before, **changes)


def test_any_text_is_read_or_refused_and_no_strange_word_is_dropped():
    pieces = re.split("_", "6D_H17_no_DAS_$_25_1,000_-_/_:_._%_to_pen_min_(_)_+_3_2_é_0_ _")
    for seed in range(2000):
        random = Random(seed)
        text = random.choice([" ", ""]).join(random.choices(pieces, k=random.randint(1, 6)))
        with suppress(ValueError):
            shorthand.read(text)
        with pytest.raises(ValueError, match=r"\w"):
            shorthand.read(f"{text} zork")
