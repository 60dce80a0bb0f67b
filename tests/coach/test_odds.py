import csv
import subprocess
import sys
import tracemalloc
import zlib
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.coach import advise, evaluate, house_edge
from game.coach.chart import Cell
from game.coach.counting.systems import HI_LO, count_at
from game.coach.decision import Decision
from game.coach.odds import odds_for, parse_decision
from game.coach.verdict import explain, judge
from game.engine import TABLES, Action, Deal, apply, legal_actions, new_table
from game.engine.cards import Card
from game.engine.state import is_broke
from game.engine.view import view_of
from game.training.chart_cache import ChartCache
from tests.coach.brute_force import RanOut, brute_force, shrunk
from tests.helpers import CASES, CASINO, ROOT, played, random_move, random_rules


def rows(name):
    return list(csv.DictReader((CASES / name).read_text().splitlines()))


def rules_in(row):
    def value(text):
        return int(text) if text.isdigit() else {"true": True, "false": False}.get(text, text)

    return replace(
        CASINO,
        **{
            name: value(text)
            for name, text in row.items()
            if hasattr(CASINO, name) and name not in ("double", "upcard")
        },
    )


@pytest.mark.parametrize(
    "row", rows("odds.csv"), ids=lambda row: f"{row['player']} v {row['upcard']}"
)
def test_odds_agree_with_the_analyzer(row):
    rules, cards = rules_in(row), (row["player"], row["upcard"], row["seen"])
    expected = {name: float(row[name]) for name in ("stand", "hit", "double", "split") if row[name]}
    found = evaluate(replace(rules, max_hands=2, surrender=False), *cards)
    assert found == pytest.approx(expected, abs=1e-6)
    if row["split4"]:
        best = max(float(row["split"]), float(row["split4"]))
        assert evaluate(rules, *cards)[Action.SPLIT] == pytest.approx(best, abs=1e-6)


@pytest.mark.parametrize("row", rows("edges.csv"))
def test_edges_agree_with_the_analyzer(row):
    rules = replace(rules_in(row), double=row["double"])
    assert house_edge(rules) == pytest.approx(-float(row["player_ev"]), abs=2e-5)


def changed(row):
    changes = dict(change.split("=") for change in row["changes"].split())
    return rules_in({"surrender": "false", **changes})


@pytest.mark.parametrize(
    "row", rows("world-odds.csv"), ids=lambda row: " ".join([*row.values()][:3])
)
def test_odds_under_rules_from_abroad_agree_with_the_analyzers(row):
    rules = changed(row)
    found = evaluate(rules, row["player"], row["upcard"])
    for name in ("stand", "hit", "double", "surrender"):
        assert found.get(name) == (pytest.approx(float(row[name]), abs=1e-6) if row[name] else None)
    if row["split"]:
        assert (
            -1e-6 < found["split"] - float(row["split"]) < (0.002 if rules.max_hands > 2 else 1e-6)
        )


@pytest.mark.parametrize("row", rows("world-edges.csv"), ids=lambda row: row["changes"])
def test_edges_under_rules_from_abroad_agree_with_the_analyzers(row):
    assert house_edge(changed(row)) == pytest.approx(-float(row["player_ev"]), abs=2e-5)


def unseen_in(state):
    return list((Counter(state.shoe.cards) - Counter(view_of(state).face_up)).elements())


def test_odds_agree_with_brute_force_under_random_rules():
    compared, insured = 0, 0
    for seed in range(260):
        random = Random(seed)
        fixed = {"naturals": "peek", "insurance": True, "upcard": "first"} if seed % 8 == 0 else {}
        rules = random_rules(random, max_hands=1, starting_chips=1000, **fixed)
        state = new_table(rules, seed, "7H AS" if fixed else "")
        state = apply(state, Deal(5 if rules.betting else None))
        if seed % 3 == 0 and Action.HIT in legal_actions(state):
            state = apply(state, Action.HIT)
        if not legal_actions(state):
            continue
        unseen = random.sample(unseen_in(state), 8)
        try:
            expected = brute_force(state, unseen)
        except RanOut:
            continue
        assert advise(shrunk(state, unseen)) == pytest.approx(expected, abs=1e-9), rules
        compared, insured = compared + 1, insured + (Action.INSURE in expected)
    assert compared > 150
    assert insured > 10


def test_late_naturals_and_charlies_agree_with_brute_force_in_any_mix():
    met = Counter()
    for seed in range(240):
        random = Random(seed)
        fixed = {"naturals": "no_hole"} if seed % 3 else {"charlie": random.choice([5, 6])}
        rules = random_rules(random, max_hands=1, starting_chips=1000, upcard="first", **fixed)
        hole = "" if rules.naturals == "no_hole" else "8C"
        first, second = random.choice([("2S", "3S"), ("AS", "2S"), ("6S", "5S"), ("AS", "KS")])
        state = new_table(rules, seed, f"{first} {random.choice('AAT6')}H {second} {hole} 3D 5D")
        state = apply(state, Deal(5 if rules.betting else None))
        for _ in range(random.choice([0, 0, 1, 2])):
            state = apply(state, Action.HIT) if Action.HIT in legal_actions(state) else state
        if not legal_actions(state):
            continue
        pool = unseen_in(state)
        unseen = [*random.sample(pool, 3), *map(Card, ("AC", "TC", "JC", "QC", "KC"))]
        if Counter(unseen) - Counter(pool):
            continue
        try:
            expected = brute_force(state, unseen)
        except RanOut:
            continue
        assert advise(shrunk(state, unseen)) == pytest.approx(expected, abs=1e-9), rules
        met.update([rules.naturals, (rules.naturals, rules.original_bets_only), *expected])
        met["charlie"] += 0 < rules.charlie <= len(state.hands[0].cards) + 2
    assert min(met["charlie"], met["no_hole", True], met["no_hole", False]) > 15
    assert min(met["insure"], met["surrender"], met["double"]) > 5


@pytest.mark.parametrize("seed", range(30))
def test_split_aces_agree_with_brute_force(seed):
    """With one card each there is no play, so the convention for splits loses nothing."""
    random = Random(seed)
    rules = random_rules(
        random,
        soft_aces=True,
        hit_split_aces=False,
        resplit_aces=False,
        max_hands=4,
        starting_chips=1000,
        insurance=False,
        upcard="first",
    )
    state = apply(
        new_table(rules, seed, f"AS {random.choice('79T')}D AH 8C"),
        Deal(5 if rules.betting else None),
    )
    unseen = (
        random.sample([card for card in unseen_in(state) if card.value > 5], 8)
        + [card for card in unseen_in(state) if card == "AD"][:1]
    )
    assert advise(shrunk(state, unseen)) == pytest.approx(brute_force(state, unseen), abs=1e-9)


@pytest.mark.parametrize("cards", ["TS 9H 6D {}", "8S TH 8D {}", "TS AH 9D {}"])
def test_advice_is_the_same_whatever_the_hole_card(cards):
    holes = ["2C", "7C", "KC"]
    first, *others = (advise(played(cards.format(hole))) for hole in holes)
    assert first
    assert others == [first, first]


def test_advice_uses_the_cards_seen_since_the_shuffle():
    state = apply(played("5S 5H 5D 5C TS TH  TD 6H 6S 7C", "double"), Deal(10))
    assert advise(state) == evaluate(CASINO, "T 6", "6", seen="5 5 5 5 T T")
    assert count_at(view_of(state), HI_LO).running == 3
    assert count_at(view_of(state), HI_LO).exact == pytest.approx(3 * 52 / 303)


def test_every_decision_is_priced_even_when_the_shoe_runs_out():
    short = 0
    for seed in range(25):
        random = Random(seed)
        state = new_table(random_rules(random, decks=1, penetration=90, starting_chips=1000), seed)
        for _ in range(45):
            if is_broke(state):
                break
            if legal := legal_actions(state):
                decision = Decision.at(view_of(state))
                odds = odds_for(decision)
                assert set(odds.values) == legal
                assert all(-8.001 <= value <= 16.001 for value in odds.values.values())
                assert sum((odds.dealer or {0: 1}).values()) == pytest.approx(1)
                assert explain(decision, odds).endswith(".")
                short += state.shoe.left < 3
            state = apply(state, random_move(random, state))
    assert short > 10


def test_without_betting_a_double_counts_once():
    values = evaluate(TABLES["classic"], "T 9", "7")
    assert values[Action.DOUBLE] == pytest.approx(
        evaluate(replace(TABLES["classic"], betting=True), "T 9", "7")[Action.DOUBLE] / 2
    )


def test_a_finished_hand_has_no_action_and_impossible_cards_are_refused():
    assert evaluate(CASINO, "T 9 2", "5") == advise(new_table(CASINO)) == {}
    for cards in (("T", "5"), ("T 6", "5 5"), ("T X", "5"), ("A A A", "A", "A")):
        with pytest.raises(ValueError, match=r"card"):
            evaluate(TABLES["classic"], *cards)


def test_the_chart_is_basic_strategy_at_the_casino(kept_charts):
    chart = ChartCache(kept_charts).get(CASINO)
    known = {
        ("hard", 12, 3): "hit",
        ("hard", 12, 4): "stand",
        ("hard", 11, 1): "hit",
        ("hard", 16, 9): "surrender",
        ("soft", 18, 3): "double",
        ("soft", 18, 9): "hit",
        ("pair", 9, 7): "stand",
        ("pair", 8, 1): "split",
    }
    assert {cell: chart.moves[Cell(*cell)][0] for cell in known} == known
    assert house_edge(TABLES["aces-high"]) < 0 < chart.edge


def test_a_chart_is_kept_and_a_damaged_one_is_worked_out_again(tmp_path):
    rules, progress = replace(TABLES["classic"], decks=2), []
    chart = ChartCache(tmp_path).get(rules, progress.append)
    assert progress == sorted(progress) != []
    assert ChartCache(tmp_path).get(replace(rules, penetration=50), pytest.fail) == chart
    next(tmp_path.iterdir()).write_bytes(b"junk")
    assert ChartCache(tmp_path).get(rules) == chart


def test_only_a_move_that_is_neither_the_charts_nor_the_best_is_a_mistake(kept_charts):
    decision = parse_decision(CASINO, "T 2", "3", seen="2 3 4 5 6 " * 8)
    odds, chart = odds_for(decision), ChartCache(kept_charts).get(CASINO)
    verdicts = {action: judge(decision, odds, chart, action) for action in odds.values}
    assert [action for action, verdict in verdicts.items() if verdict.mistake] == [
        "double",
        "surrender",
    ]
    assert [action for action, verdict in verdicts.items() if verdict.tip] == ["hit"]


def test_the_sentence_comes_from_the_numbers():
    decision = parse_decision(replace(CASINO, surrender=False), "T 6", "T")
    assert (
        explain(decision, odds_for(decision))
        == "Hitting busts 61% of the time, but the dealer makes 17 or more 77% of the time."
    )


@pytest.mark.parametrize(
    ("seen", "spare_bets", "best", "said"),
    [
        ("2 2 2 3", 9, "insure", "35.6% of the time, over"),
        ("2", 9, "decline", "33.3% of the time, not over"),
        ("2 2 2 3", 1, "decline", "too few chips"),
    ],
)
def test_the_insurance_sentence_is_true(seen, spare_bets, best, said):
    decision = parse_decision(replace(CASINO, decks=1), "6 5", "A", seen)
    decision = decision._replace(
        legal=frozenset({Action.INSURE, Action.DECLINE}), spare_bets=spare_bets
    )
    odds = odds_for(decision)
    assert odds.best == best
    assert said in explain(decision, odds)


def test_the_coach_prices_just_the_moves_that_the_table_allows():
    seen = set()
    for seed in range(150):
        random = Random(seed)
        pair = random.choice("A258T")
        rules = random_rules(random, decks=1, starting_chips=1000, insurance=False)
        state = new_table(rules, seed, f"{pair}S 7H {pair}D 7C" if seed % 2 else "")
        state = apply(state, Deal(5 if rules.betting else None))
        while (legal := legal_actions(state)) and Action.SPLIT not in state.moves:
            hand = " ".join(state.hands[0].cards)
            assert parse_decision(rules, hand, view_of(state).dealer_showing[0]).legal == legal
            seen.add(legal)
            state = apply(state, Action.HIT)
    assert len(seen) == 8


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(
    ("field", "pair", "second", "action"),
    [
        ("double_after_split", "5", "6", Action.DOUBLE),
        ("hit_split_aces", "A", "2", Action.HIT),
        ("resplit_aces", "A", "A", Action.SPLIT),
    ],
)
def test_a_rule_adds_to_a_splits_worth_only_if_the_table_then_allows_more(
    seed, field, pair, second, action
):
    usual = {
        "betting": True,
        "starting_chips": 1000,
        "soft_aces": True,
        "upcard": "first",
        "decks": 2,
    }
    rules = random_rules(Random(seed), **usual, dealer_draws_once=False, max_hands=2 + seed % 3)
    allowed, worth = [], []
    for on in (False, True):
        hole = "" if rules.naturals == "no_hole" else "7C"
        state = new_table(
            replace(rules, **{field: on}), 1, f"{pair}S 6H {pair}D {hole} {second}H 9S"
        )
        state = apply(state, Deal(5))
        worth.append(advise(state)[Action.SPLIT])
        allowed.append(action in legal_actions(apply(state, Action.SPLIT)))
    assert (worth[1] > worth[0] + 1e-9) == (allowed == [False, True])


def test_a_chart_file_is_not_unpacked_past_the_size_limit(tmp_path):
    rules = replace(TABLES["classic"], decks=2)
    chart = ChartCache(tmp_path).get(rules)
    (path,) = tmp_path.iterdir()
    path.write_bytes(zlib.compress(zlib.decompress(path.read_bytes()) + b" " * 30_000_000))
    tracemalloc.start()
    with pytest.raises(ZeroDivisionError):  # it has begun to work the chart out again
        ChartCache(tmp_path).get(rules, lambda share: 1 / 0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 15_000_000
    assert ChartCache(tmp_path).get(rules) == chart


NARROW_INTEGERS = """
import numpy as np
def narrowed(make):
    def call(*arguments, **options):
        made = make(*arguments, **options)
        fits = made.dtype == np.int64 and "dtype" not in options and abs(made).max(initial=0) < 2**31
        return made.astype(np.int32) if fits else made
    return call
np.arange, np.array, np.full = map(narrowed, (np.arange, np.array, np.full))
from game.coach import evaluate
from game.engine import TABLES
print(*evaluate(TABLES["casino"], "2 2", "6").values())
"""


def test_the_odds_are_the_same_where_numpys_default_integer_has_32_bits():
    command = [sys.executable, "-c", NARROW_INTEGERS]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    expected = list(evaluate(CASINO, "2 2", "6").values())
    assert list(map(float, printed.split())) == pytest.approx(expected, abs=1e-12)
