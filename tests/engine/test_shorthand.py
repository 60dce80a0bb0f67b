from dataclasses import replace
from random import Random

import pytest

from game.engine import TABLES, shorthand
from game.engine.rules import BUILT_IN, READY_MADE, playing_rules
from tests.helpers import CASINO, random_rules

STRIP = replace(CASINO, hits_soft_17=True, resplit_aces=True, penetration=80)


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
    ],
)
def test_a_listing_names_what_is_allowed(text, changes):
    unlisted = {"surrender": False, "double_after_split": False}
    assert shorthand.read(text) == replace(CASINO, **unlisted | changes)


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
        ("6D dsa", "'DSA' is not a word of shorthand; the nearest is DAS"),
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
