import csv
from dataclasses import replace
from math import exp, sqrt
from random import Random
from typing import get_args

import numpy as np
import pytest

from game.coach.chart import UPCARDS, Cell, Chart, close_calls, near_a_charlie
from game.coach.counting.forecast import Forecast, Sums, folded, forecast, proposed_ramp, rounds_in
from game.coach.counting.playbook import INSURANCE, ORDER, Index, Playbook
from game.coach.counting.ramp import USUAL_RAMP, Ramp
from game.coach.counting.removal import compute_effects
from game.coach.counting.sheet import POOR_FIT, Standard
from game.coach.counting.simulator import TENTHS, Simulator
from game.coach.counting.spread import likely_counts
from game.coach.counting.systems import HI_LO, SYSTEMS, Count, count_at, count_of, system_named
from game.coach.counting.typed_ramps import read_ramp
from game.coach.decision import Decision, full_shoe
from game.coach.odds import odds_for
from game.coach.verdict import judge
from game.engine import TABLES, Action, Deal, apply, legal_actions, new_table
from game.engine.cards import parse_values, values_of
from game.engine.state import cleared
from game.engine.view import view_of
from game.storage.counted import SystemId
from game.training.chart_cache import ChartCache
from game.training.sheet_cache import SheetCache
from tests.helpers import CASES, CASINO, random_rules

PLAIN = replace(CASINO, surrender=False)


def cases(name):
    return list(csv.DictReader((CASES / f"{name}.csv").read_text().splitlines()))


@pytest.fixture(scope="module")
def sheets(kept_charts):
    return SheetCache(ChartCache(kept_charts))


@pytest.mark.parametrize("row", cases("counting-systems"), ids=lambda row: row["system"])
def test_each_system_has_its_published_tags_and_correlations(sheets, row):
    system = system_named(row["system"])
    assert system.tags == tuple(float(row[rank]) for rank in "A23456789T")
    assert system.correlation((1,) * 9 + (-2.25,)) == pytest.approx(
        float(row["insurance_correlation"]), abs=0.01
    )
    assert sheets.get(PLAIN, system).correlation == pytest.approx(
        float(row["betting_correlation"]), abs=0.01
    )


def test_the_files_know_every_system_and_hi_lo_is_first():
    assert tuple(SYSTEMS) == get_args(SystemId)
    assert [system_named(name).id for name in ("HiLo", "high-low", "Hi Opt 2", "Wong Halves")] == [
        "hi-lo",
        "hi-lo",
        "hi-opt-ii",
        "halves",
    ]
    assert next(iter(SYSTEMS.values())) is HI_LO


def test_effects_of_removal_agree_with_the_analyzer(sheets):
    single, six = ([float(row[rank]) / 100 for rank in "A23456789T"] for row in cases("removal"))
    assert compute_effects(replace(PLAIN, decks=1)).on_the_gain == pytest.approx(single, abs=2e-5)
    assert sheets.get(PLAIN, HI_LO).slope == pytest.approx(HI_LO.slope(six, 312), rel=1e-4)


@pytest.mark.parametrize(
    "row", cases("hi-lo-indices"), ids=lambda row: f"{row['hand']} v {row['upcard']}"
)
def test_hi_lo_indices_are_within_one_of_the_published(sheets, row):
    hand, (upcard,) = row["hand"], parse_values(row["upcard"])
    cell = (
        INSURANCE
        if hand == "insurance"
        else Cell("pair", 10, upcard)
        if hand == "T T"
        else Cell("hard", int(hand), upcard)
    )
    indices = sheets.get(CASINO if row["surrender"] == "true" else PLAIN, HI_LO).indices
    (index,) = (
        each
        for each in indices
        if (each.cell, each.at_or_above, each.below) == (cell, row["at_or_above"], row["below"])
    )
    assert abs(index.threshold - int(row["s17"])) <= 1


def test_indices_are_ranked_by_worth(sheets):
    indices = sheets.get(PLAIN, HI_LO).indices
    assert {index.cell for index in indices[:3]} == {
        INSURANCE,
        Cell("hard", 16, 10),
        Cell("hard", 15, 10),
    }
    assert [index.worth for index in indices] == sorted(
        (index.worth for index in indices), reverse=True
    )


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_the_solver_agrees_with_each_index_on_a_shoe_typical_of_the_count(sheets, system):
    """The indices come from straight lines. This prices real shoes, well to each side."""
    tags, shares = np.array(system.tags), np.array(full_shoe(PLAIN)) / 312
    for index in sheets.get(PLAIN, system).indices[:12]:
        if index.cell.kind != "hard":
            continue
        far = 8 if system.pivot else system.reach(3)
        for true in (index.threshold - far, index.threshold + far):
            exact = likely_counts(PLAIN, system)[true].true if system.pivot else true
            centred = tags - system.pivot / 52
            unseen = np.rint(shares * (208 - 4 * exact * centred / system.variance)).astype(int)
            hand = (
                (10, index.cell.number - 10)
                if index.cell.number > 11
                else (5, index.cell.number - 5)
            )
            decision = Decision.first(PLAIN, hand, index.cell.upcard)._replace(
                unseen=tuple(unseen.tolist())
            )
            values = odds_for(decision).values
            assert max((index.at_or_above, index.below), key=values.get) is index.play(true)


def test_a_system_that_fits_an_odd_table_badly_is_found_out(sheets):
    assert sheets.get(TABLES["aces-high"], HI_LO).correlation < POOR_FIT


def test_indices_are_kept_for_next_time(sheets, kept_charts, monkeypatch):
    first = sheets.get(PLAIN, HI_LO)
    monkeypatch.setattr("game.coach.counting.removal.compute_effects", None)
    assert SheetCache(ChartCache(kept_charts)).get(PLAIN, HI_LO) == first


@pytest.mark.parametrize(
    ("running", "unseen", "trues"),
    [(7, 104, (3, 3)), (-1, 104, (-1, -1)), (6, 110, (2, 3)), (3, 5, (31, 6)), (0, 52, (0, 0))],
)
def test_the_true_count_is_floored_and_may_go_by_half_decks(running, unseen, trues):
    assert Count(running, unseen).accepted_true_counts == trues


def test_the_count_leaves_out_the_hole_card():
    views = [
        view_of(apply(new_table(CASINO, 1, f"5S 6H 4D {hole}"), Deal(5))) for hole in ("2C", "KC")
    ]
    assert {count_at(view, HI_LO) for view in views} == {Count(3, 309)}
    assert count_of(Decision.at(views[0]).unseen, HI_LO) == Count(3, 309)


def test_surrender_is_looked_at_first_and_the_other_plays_keep_their_indices(sheets):
    book, legal = sheets.get(CASINO, HI_LO).playbook(), set(Action) - {Action.INSURE, Action.SPLIT}
    assert [book.move((10, 5), 10, legal, true) for true in (-2, 1, 6)] == [
        "hit",
        "surrender",
        "surrender",
    ]
    assert [book.move((10, 2, 3), 10, {Action.HIT, Action.STAND}, true) for true in (1, 6)] == [
        "hit",
        "stand",
    ]


def test_a_move_that_meets_the_standard_is_never_a_mistake(sheets):
    sheet = sheets.get(PLAIN, HI_LO)
    # The count says stand, but the very cards that are left, with so many fives, say hit.
    seen = (2, 3, 6) * 8 + (10,) * 16
    decision = Decision.first(PLAIN, (10, 6), 10, seen)
    odds = odds_for(decision)
    assert (odds.best, count_of(decision.unseen, HI_LO).true) == ("hit", 1)

    def mistakes(playbook):
        allowed = Standard(HI_LO, playbook).moves(decision, odds)
        return {
            move
            for move in odds.values
            if judge(decision, odds, sheet.chart, move, allowed).mistake
        }

    assert mistakes(sheet.playbook()) == {"double"}
    assert mistakes(sheet.playbook(0)) == mistakes(None) == {"double", "stand"}


def test_perfect_play_is_a_stricter_standard_than_the_chart(sheets):
    decision = Decision.first(PLAIN, (10, 6), 10, (4, 5) * 10)
    odds, chart = odds_for(decision), sheets.get(PLAIN, HI_LO).chart
    assert not judge(decision, odds, chart, Action.HIT).mistake
    assert judge(
        decision, odds, chart, Action.HIT, Standard(HI_LO, None).moves(decision, odds)
    ).mistake


def test_close_calls_are_the_hands_with_a_thin_margin():
    cells = close_calls(CASINO)
    assert {Cell("hard", 12, 4), Cell("soft", 18, 2)} <= set(cells)
    assert not {Cell("hard", 11, 6), Cell("hard", 19, 7), Cell("pair", 1, 6)} & set(cells)


def random_playbook(random, rules):
    """Any chart and indices will do, and odd ones reach more of the rules than good ones."""
    kinds = [
        "hard",
        "soft",
        *(f"{kind}-{cards}" for kind in ("hard", "soft") for cards in near_a_charlie(rules)),
    ]
    cells = [
        Cell(kind, number, upcard)
        for kind in kinds
        for number in range(4, 22)
        for upcard in UPCARDS
    ]
    cells += [Cell("pair", number, upcard) for number in range(1, 11) for upcard in UPCARDS]

    def ranked():
        liking = {
            Action.HIT: 4,
            Action.SPLIT: 9,
            Action.STAND: 2,
            Action.DOUBLE: 2,
            Action.SURRENDER: 1,
        }
        return tuple(sorted(liking, key=lambda move: -liking[move] * random.random()))

    indices = [Index(INSURANCE, random.randint(-3, 3), Action.INSURE, Action.DECLINE)]
    for cell in random.sample(cells, len(cells) // 2):
        indices.append(
            Index(
                cell, random.randint(-6, 6), *random.sample([random.choice(ORDER), Action.HIT], 2)
            )
        )
    return Playbook(rules, Chart(0, {cell: ranked() for cell in cells}), indices)


def engines_rounds(state, book, system):
    """Each round's true count and gain, to the cut card, and the order of each refill."""
    rules, rounds, refills = state.rules, [], {}
    while not state.shoe.due(rules.penetration):
        before, true = state, count_at(view_of(cleared(state)), system).true
        state = apply(state, Deal(10 if rules.betting else None))
        while legal := legal_actions(state):
            decision, count = Decision.at(view_of(state)), count_at(view_of(state), system)
            state = apply(state, book.move(decision.hand, decision.upcard, legal, count.true))
        signs = sum(hand.outcome.sign for hand in state.hands)
        gain = int(state.chips - before.chips) if rules.betting else TENTHS * signs
        rounds.append((max(system.counts[0], min(true, system.counts[-1])), gain))
        if state.shoe.ran_out_at:
            discards = values_of(before.shoe.cards[: before.shoe.dealt])
            refills[discards] = values_of(state.shoe.cards[state.shoe.ran_out_at :])
    return rounds, refills


@pytest.mark.parametrize("seed", range(60))
def test_the_simulator_and_the_engine_agree_on_every_round(seed):
    random = Random(seed)
    fixed = {"decks": 1, "penetration": 90} if seed % 4 == 0 else {}
    rules = random_rules(random, starting_chips=1_000_000, min_bet=1, max_bet=0, **fixed)
    book, system = random_playbook(random, rules), random.choice(list(SYSTEMS.values()))
    shoes = 150 if fixed else max(3, min(150, 1500 // (1 + rules.decks * rules.penetration // 2)))
    tables = [new_table(rules, 1000 * seed + number) for number in range(shoes)]
    expected = [engines_rounds(table, book, system) for table in tables]
    refills = {gone: order for _, orders in expected for gone, order in orders.items()}
    simulator, found = Simulator(book, system), [[] for _ in tables]
    cards = np.array([values_of(table.shoe.cards) for table in tables])
    for places, trues, gains in simulator.play(
        cards, lambda gone: np.array(refills[tuple(gone.tolist())])
    ):
        for place, true, gain in zip(places, trues, gains, strict=True):
            found[place // simulator.shoes.width].append((system.counts[true], gain))
    assert found == [rounds for rounds, _ in expected]
    assert refills or not fixed


def illustrious_18():
    """Don Schlesinger's, for four to eight decks with the dealer standing on soft 17."""
    stands = {
        (16, 10): 0,
        (15, 10): 4,
        (12, 3): 2,
        (12, 2): 3,
        (16, 9): 5,
        (13, 2): -1,
        (12, 4): 0,
        (12, 5): -2,
        (12, 6): -1,
        (13, 3): -2,
    }
    doubles = {(10, 10): 4, (11, 1): 1, (9, 2): 1, (10, 1): 4, (9, 7): 3}
    return [
        Index(INSURANCE, 3, Action.INSURE, Action.DECLINE),
        *(
            Index(Cell("pair", 10, upcard), true, Action.SPLIT, Action.STAND)
            for upcard, true in ((5, 5), (6, 4))
        ),
        *(
            Index(Cell("hard", *cell), true, Action.STAND, Action.HIT)
            for cell, true in stands.items()
        ),
        *(
            Index(Cell("hard", *cell), true, Action.DOUBLE, Action.HIT)
            for cell, true in doubles.items()
        ),
    ]


@pytest.mark.parametrize(("play", "win"), [("chart", 0.72), ("indices", 1.07)])
def test_seeded_runs_agree_with_the_separate_simulator(kept_charts, play, win):
    book = Playbook(
        PLAIN, ChartCache(kept_charts).get(PLAIN), illustrious_18() if play == "indices" else ()
    )
    *_, (rounds, results) = Simulator(book, HI_LO).run(12_000_000, seed=1)
    assert rounds == rounds_in(results) == 12_000_000
    for row in cases("true-counts"):
        if row["play"] == play:
            sums = (
                folded(results, 0, 0)[0]
                if row["true_count"] == "all"
                else folded(results, -8, 8)[int(row["true_count"])]
            )
            error = sqrt(sums.variance / sums.rounds + float(row["standard_error"]) ** 2)
            assert sums.mean == pytest.approx(float(row["gain"]), abs=3.5 * error), row
            assert sums.rounds / rounds == pytest.approx(float(row["frequency"]), rel=0.04), row
            assert sums.variance == pytest.approx(float(row["variance"]), rel=0.02), row
    outlook = forecast(results, USUAL_RAMP)
    assert 100 * outlook.mean == pytest.approx(win, abs=300 * outlook.error)


@pytest.mark.parametrize("rounds", [1, 43, 5000])
def test_a_run_is_as_long_as_asked_and_a_seed_repeats_it(kept_charts, rounds):
    simulator = Simulator(Playbook(CASINO, ChartCache(kept_charts).get(CASINO)), HI_LO)
    first, again, other = (list(simulator.run(rounds, seed))[-1][1] for seed in (-7, -7, 7))
    assert (rounds_in(first), first) == (rounds, again)
    assert first != other or rounds == 1


RESULTS = {-1: Sums(600, -6, 800), 1: Sums(300, 1.5, 400), 3: Sums(100, 2, 130)}


def test_the_forecast_follows_the_formulas():
    outlook, mean = forecast(RESULTS, Ramp((0, 2, 10))), (2 * 1.5 + 10 * 2) / 1000
    variance = (4 * 400 + 100 * 130) / 1000 - mean**2
    assert (outlook.rounds, outlook.mean, outlook.deviation**2) == pytest.approx(
        (1000, mean, variance)
    )
    assert (outlook.n0, outlook.score) == pytest.approx(
        (variance / mean**2, 1e6 * mean**2 / variance)
    )
    assert outlook.risk_of_ruin(500) == pytest.approx(exp(-2 * mean * 500 / variance))
    assert outlook.risk_of_ruin(outlook.bankroll_for(0.05)) == pytest.approx(0.05)
    losing = forecast(RESULTS, Ramp((1,)))
    assert (losing.n0, losing.score, losing.risk_of_ruin(10**9)) == (None, None, 1)


def test_a_proposed_ramp_rises_to_its_spread_and_beats_a_careless_one():
    rows = [
        row
        for row in cases("true-counts")
        if row["play"] == "indices" and row["true_count"] != "all"
    ]
    results = {}
    for row in rows:
        rounds = round(1e8 * float(row["frequency"]))
        results[int(row["true_count"])] = Sums(
            rounds, rounds * float(row["gain"]), rounds * float(row["variance"])
        )
    ramp = proposed_ramp(results, 12, Ramp((1,) * 7))
    assert (ramp.bets[0], ramp.bets[-1], list(ramp.bets)) == (1, 12, sorted(ramp.bets))
    assert forecast(results, ramp).score > max(
        forecast(results, Ramp(other)).score for other in ((1, 12), (1, 2, 3, 4, 5, 12))
    )


@pytest.mark.parametrize(
    "typed",
    [
        "1/2/4/6/8",
        " 1 / 2 / 4 / 6 / 8/",
        "1,2,4,6,8",
        "1, 2, 4, 6, 8",
        "1 2 4 6 8",
        "1-2-4-6-8",
        "1;2;4;6;8",
        "[1, 2, 4, 6, 8]",
        "1x/2x/4x/6x/8.0",
    ],
)
def test_a_ramp_is_read_as_players_write_it(typed):
    assert read_ramp(typed) == USUAL_RAMP


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("", "needs the bets"),
        ("1/-2/4", "negative"),
        ("-1/2", "negative"),
        *((spread, "reads as a spread") for spread in ("1-8", "1:12", "$25-$400", "$25-$1,000")),
        ("250,500,1,500", "'1,500' could be one bet or two"),
        ("250 500 1 500", "'1 500' could be one bet or two"),
        ("1, 1,5, 2", "'1,5' could be one bet or two"),
        ("0-2:1,2:4", "two bets for a count of 2"),
        ("0:1,2:-4", "negative"),
        ("0:1,4", "needs a count and a bet"),
        ("0:1,90:4", "from -50 to 25"),
        ("0:1,2:4x2", "1 to 3 hands"),
        ("0/0", "sits out every"),
        ("1//4", "an empty place"),
        ("1/nan", "'nan'"),
        ("1/1e9", "'1e9'"),
        ("1/20000", "10,000 units at most"),
        ("1/" * 26, "25 bets at most"),
    ],
)
def test_a_wrong_ramp_says_why(typed, said):
    with pytest.raises(ValueError, match=said):
        read_ramp(typed)


@pytest.mark.parametrize(
    ("typed", "ramp"),
    [
        *(
            (typed, (250, 500, 1000))
            for typed in ("250, 500, 1,000", "250,500,1,000", "250 500 1 000", "250 500 1,000")
        ),
        ("250-500-1,000", (250, 500, 1000)),
        ("250/500/1 000", (250, 500, 1000)),
        ("25,50,100", (25, 50, 100)),
        ("$25,$50,$100", (25, 50, 100)),
        ("$500,$1,500", (500, 1500)),
        ("1/1,5/2", (1, 1.5, 2)),
        ("0:1,1:2,2:4", (1, 2, 4)),
        ("1:1 3:4", (1, 1, 1, 4)),
        ("TC 0-1: $10, TC 2+: $40", (10, 10, 40)),
        ("TC <=0: 0; TC +1: $500; TC +2: $1,000", (0, 500, 1000)),
    ],
)
def test_a_ramp_in_money_or_by_named_counts_is_read(typed, ramp):
    assert read_ramp(typed) == Ramp(ramp)


def test_the_fan_of_bankrolls_stops_at_ruin():
    hourly = Forecast(10**8, 40.1, 865)
    assert hourly.ruin_within(3000, 20) == pytest.approx(0.37, abs=0.005)
    assert hourly.ruin_within(3000, 10**7) == pytest.approx(hourly.risk_of_ruin(3000))
    assert Forecast(10**8, -5, 1).ruin_within(10**9, 10) == 0
    steps = np.random.default_rng(1).normal(40.1 / 100, 865 / 10, (4000, 2000))
    paths = 3000 + steps.cumsum(axis=1)
    ends = np.where(paths.min(axis=1) > 0, paths[:, -1], 0)
    for share in (0.05, 0.25, 0.5, 0.75, 0.95):
        expected = pytest.approx(np.quantile(ends, share), abs=250)
        assert hourly.bankroll_after(3000, 20, share) == expected


def test_bets_keep_within_the_tables_limits():
    assert Ramp((0, 0.5, 1.5, 200)).in_chips(1, CASINO).bets == (0, 5, 8, 500)
