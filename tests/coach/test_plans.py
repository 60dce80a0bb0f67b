"""KO, ramps with several hands, a player's own strategy, and the figures of a trip."""

from dataclasses import replace
from math import sqrt
from random import Random

import numpy as np
import pytest

from game.coach.chart import Cell
from game.coach.counting.forecast import Forecast, folded, forecast
from game.coach.counting.playbook import INSURANCE, Playbook
from game.coach.counting.proposal import propose, shape_of
from game.coach.counting.ramp import Ramp
from game.coach.counting.simulator import Simulator
from game.coach.counting.systems import HI_LO, SYSTEMS, count_at, count_of
from game.coach.counting.typed_ramps import read_ramp
from game.coach.decision import Decision
from game.engine import Action, apply, legal_actions, new_table
from game.engine.cards import values_of
from game.engine.moves import cleared, reseat
from game.engine.state import PERSON, DealSeats, whose_turn
from game.engine.view import view_of
from game.storage.counted import Plan
from game.training import strategy
from game.training.chart_cache import ChartCache
from game.training.sheet_cache import SheetCache
from tests.coach.test_counting import PLAIN, cases, random_playbook
from tests.helpers import CASINO, random_rules

KO = SYSTEMS["ko"]


@pytest.fixture(scope="module")
def sheets(kept_charts):
    return SheetCache(ChartCache(kept_charts))


def results_of(simulator, rounds):
    return list(simulator.run(rounds, seed=1))[-1][1]


@pytest.mark.parametrize(
    ("typed", "steps"),
    [
        ("-1:0,0:1,2:4", [(0, 0), (0, 0), (1, 1), (1, 1), (1, 4), (1, 4), (1, 4)]),
        ("0:1,2:2x3,4:2x6", [(1, 1), (1, 1), (1, 1), (1, 1), (2, 3), (2, 3), (2, 6)]),
        ("TC −2: 0, TC −1: 1, TC +3: 2 × 5", [(0, 0), *[(1, 1)] * 4, (2, 5), (2, 5)]),
        ("2x1", [(2, 1)] * 7),
        ("1/2/3x4", [(1, 1), (1, 1), (1, 1), (1, 2), *[(3, 4)] * 3]),
    ],
)
def test_a_ramp_sits_out_and_plays_several_hands_and_reads_back_as_written(typed, steps):
    ramp = read_ramp(typed)
    for each in (ramp, read_ramp(ramp.written()), ramp.trimmed(0)):
        assert [each.step_at(count) for count in range(-2, 5)] == steps


def test_ko_starts_low_and_an_unnamed_ramp_begins_one_below_the_key_count(sheets):
    sheet = sheets.get(PLAIN, KO)
    assert count_at(view_of(new_table(PLAIN, 1)), KO).true == -20
    assert count_of((0,) * 10, KO).running == 4
    assert [read_ramp("1/2/4", sheet.ramp_base).bet_at(count) for count in (-5, -4, -3)] == [
        1,
        2,
        4,
    ]
    thresholds = {(index.cell, index.move): index.threshold for index in sheet.indices}
    assert thresholds[INSURANCE, Action.INSURE] == 3
    # KO's pivot of +4 is a true count of +4, where Hi-Lo splits tens against a 6.
    assert thresholds[Cell("pair", 10, 6), Action.SPLIT] == pytest.approx(5, abs=2)


def test_ko_agrees_with_the_separate_simulator_and_its_indices_gain(sheets):
    sheet, rounds = sheets.get(PLAIN, KO), 8_000_000
    results = results_of(Simulator(sheet.playbook(0), KO), rounds)
    for row in cases("ko-counts"):
        sums = results[int(row["running_count"])]
        assert sums.rounds / rounds == pytest.approx(float(row["frequency"]), rel=0.03)
        error = sqrt(sums.variance / sums.rounds + 0.001**2)
        assert sums.mean == pytest.approx(float(row["gain"]), abs=3 * error)
    with_indices = results_of(Simulator(sheet.playbook(), KO), rounds)
    assert folded(with_indices, 1, 2)[2].mean > folded(results, 1, 2)[2].mean


@pytest.mark.parametrize("hands", [1, 2, 3])
def test_several_hands_have_the_published_variance(kept_charts, hands):
    rules = replace(CASINO, resplit_aces=True)
    book = Playbook(rules, ChartCache(kept_charts).get(CASINO))
    sums = folded(results_of(Simulator(book, HI_LO, 0, lambda _: hands), 1_000_000), 0, 0)[0]
    assert sums.variance == pytest.approx(hands * 1.303 + hands * (hands - 1) * 0.479, rel=0.01)


def engines_rounds(state, book, system, others, ramp):
    """Each round's count and the person's gain in tenths, with the others on the chart."""
    by_the_chart, rounds = Playbook(book.rules, book.chart), []
    seats = (*range(1, others + 1), *[PERSON] * 3, *[None] * (2 - others))
    state = reseat(state, seats, (state.chips,) * others).state
    while not state.shoe.due(book.rules.penetration):
        before, true = state, count_at(view_of(cleared(state)), system).true
        taken = others + max(ramp.hands_at(true), 0 if others else 1)
        state = apply(state, DealSeats(tuple((seat, 10) for seat in range(taken))))
        while legal := legal_actions(state):
            view, player = view_of(state), book if whose_turn(state) == PERSON else by_the_chart
            decision = Decision.at(view)
            move = player.move(decision.hand, decision.upcard, legal, count_at(view, system).true)
            state = apply(state, move)
        rounds.append((true, int(state.chips - before.chips)))
    return rounds


@pytest.mark.parametrize("seed", range(18))
def test_the_simulator_and_the_engine_agree_on_every_round_with_several_seats(seed):
    random, others = Random(seed), seed % 3
    fixed = {"betting": True, "decks": random.choice((4, 6)), "penetration": 60}
    rules = random_rules(random, starting_chips=1_000_000, min_bet=1, max_bet=0, **fixed)
    book, system = random_playbook(random, rules), random.choice([HI_LO, KO])
    ramp = read_ramp("-2:0,-1:1,1:2x1,2:3x1").shifted(system.start(rules.decks))
    tables = [new_table(rules, 1000 * seed + number) for number in range(8)]
    simulator, found = Simulator(book, system, others, ramp.hands_at), [[] for _ in tables]
    cards = np.array([values_of(table.shoe.cards) for table in tables])
    for places, trues, gains in simulator.play(cards, None):
        for place, true, gain in zip(places, trues, gains, strict=True):
            found[place // simulator.shoes.width].append((system.counts[true], gain))
    assert found == [engines_rounds(table, book, system, others, ramp) for table in tables]


def test_a_trip_has_its_chances_and_what_to_bring():
    hourly = Forecast(10**8, 40.1, 865)
    assert hourly.bankroll_for_a_trip(hourly.ruin_within(3000, 20), 20) == pytest.approx(3000)
    paths = 3000 + np.random.default_rng(1).normal(0.401, 86.5, (4000, 2000)).cumsum(axis=1)
    ahead = (paths.min(axis=1) > 0) & (paths[:, -1] > 3000)
    assert hourly.chance_ahead(3000, 20) == pytest.approx(ahead.mean(), abs=0.025)


def test_a_proposal_keeps_to_the_risk_the_sitting_out_and_the_hands(sheets):
    sheet = sheets.get(CASINO, HI_LO)
    shape = shape_of(sheet, sits_out=True, two_hands=True)
    results = results_of(Simulator(sheet.playbook(), HI_LO, 0, shape.hands_at), 3_000_000)
    bold, careful = (propose(results, shape, CASINO, 8, 20_000, risk) for risk in (0.2, 0.01))
    assert [careful.ramp.hands_at(count) for count in (-1, 0, 3)] == [0, 1, 2]
    assert careful.unit < bold.unit
    assert (
        forecast(results, careful.ramp.in_chips(careful.unit, CASINO)).risk_of_ruin(20_000) <= 0.01
    )


def test_the_famous_indices_are_found_and_earn_most_of_the_gain(sheets):
    sheet, plan = sheets.get(CASINO, HI_LO), Plan("hi-lo", "indices", 0, strategy.famous_ticks())
    assert len(strategy.indices_of(plan, sheet)) == 22
    assert 0.6 < strategy.share_of_the_gain(plan, sheet) < 1
    assert strategy.share_of_the_gain(Plan("hi-lo", "indices", 999), sheet) == 1


@pytest.mark.parametrize("step", [-3, 3])
def test_a_changed_index_is_played_and_earns_less(sheets, step):
    sheet = sheets.get(CASINO, HI_LO)
    for best in sheet.indices[:12]:
        plan = Plan("hi-lo", "indices", 0, {best.name: True}, {best.name: best.threshold + step})
        (own,) = strategy.playbook_of(plan, sheet).indices
        assert (own.threshold, own.worth < best.worth) == (best.threshold + step, True)


def test_a_ramp_is_stored_for_every_table():
    ramp = Ramp((0, 1, 3), -6, (1, 1, 2))
    assert strategy.settings_for_ramp(ramp, -5) == {
        "ramp": (0, 1, 3),
        "ramp_start": -1,
        "ramp_hands": (1, 1, 2),
    }
