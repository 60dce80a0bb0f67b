"""The standings, the rivals' bets and the chances, apart from the screens."""

import shutil
from dataclasses import replace as changed
from decimal import Decimal
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from game.engine import legal_actions, new_table
from game.engine.moves import reseat
from game.engine.state import DealSeats
from game.engine.view import view_of
from game.matches.company import move_of
from game.matches.rivals import ADA
from game.matches.tournament import chances, lineups, play, standings, styles
from game.matches.tournament.live import LiveTournament
from game.matches.tournament.standings import RULES
from game.matches.tournament.styles import Turn
from game.play.turns import steps_with_others
from game.storage import tournaments
from game.storage.savefile import SaveError
from game.storage.tournaments import Party
from game.training.chart_cache import ChartCache
from tests.helpers import ROOT, lines_until_killed

CHART = chances.chart_play(RULES).chart
NO_SURRENDER = changed(RULES, surrender=False)


def by_the_chart(view):
    return move_of(ADA, CHART, view)


def played_out(game, style):
    game = play.begin(game).game
    for _ in range(1000):
        if play.is_over(game):
            return game
        if play.is_betting(game):
            game = play.bet(game, style(play.turn_of(game))).game
        elif legal_actions(game.state):
            game = play.move(game, by_the_chart(view_of(game.state))).game
        else:
            game = play.next_hand(game).game
        assert play.can_go_on(game) or game.history
    pytest.fail("it did not end")


def after(*rows, stage="friends", marker=0, hands=12):
    """A table of people with these chips after its last hands."""
    game = lineups.with_friends([""] * len(rows[0]), False, Random(1))
    history = [(1000,) * len(rows[0])] * (hands - len(rows)) + list(rows)
    rows = tuple(tuple(map(Decimal, row)) for row in history)
    return replace(game, stage=stage, history=rows, marker=standings.seat_of(game, marker))


@pytest.fixture
def without_surrender(monkeypatch, tmp_path):
    chart = ChartCache(tmp_path).get(NO_SURRENDER)
    monkeypatch.setattr(chances.ready_charts, "find", lambda key: chart)


def test_two_seats_win_and_lose_together_as_a_separate_simulation_found(without_surrender):
    endings, weights = chances.joint_results(NO_SURRENDER)
    a, b = np.sign(endings[:, 0]), np.sign(endings[:, 1])
    table = [[weights[(a == i) & (b == j)].sum() for j in (1, 0, -1)] for i in (1, 0, -1)]
    published = [[0.290, 0.025, 0.119], [0.025, 0.012, 0.051], [0.119, 0.051, 0.309]]
    assert np.allclose(table, published, atol=0.006)
    small_lead = Turn((1000, 1001), (100,), places=1, hands_left=1)
    assert chances.chance_of(small_lead, 100, [], NO_SURRENDER) == pytest.approx(0.727, abs=0.008)


def test_a_chance_agrees_with_the_engine_where_chips_are_too_few_to_double():
    turn = Turn((420, 600, 380), (400, 250), places=1, hands_left=1)
    wins, rounds = 0, 4000
    state = new_table(RULES, 5)
    for _ in range(rounds):
        state = changed(
            reseat(state, (1, 2, 0, None, None), (Decimal(420), Decimal(600))).state,
            chips=Decimal(380),
        )
        state = steps_with_others(state, DealSeats(((0, 400), (1, 250), (2, 380))), by_the_chart)[
            -1
        ].state
        wins += state.chips > max(state.others)
    assert chances.chance_of(turn, 380, []) == pytest.approx(wins / rounds, abs=0.02)


def test_the_advice_allows_for_the_bets_still_to_be_made():
    turn = Turn((1100, 1000), (), places=1, hands_left=1)
    against_the_timid = chances.advise(turn, [styles.timid])
    assert (against_the_timid.best, against_the_timid.chances[10]) == (
        10,
        pytest.approx(1, abs=0.001),
    )
    against_the_reckless = chances.advise(turn, [styles.reckless])
    assert abs(against_the_reckless.best - 350) < 100
    assert (
        against_the_reckless.chances[against_the_reckless.best]
        > against_the_reckless.chances[10] + 0.1
    )


@pytest.mark.parametrize(
    ("turn", "bet"),
    [
        (Turn((900, 1000), (200,), 1, 1), 200),
        (Turn((1000, 950), (400,), 1, 1), 10),
        (Turn((1000, 900), (10,), 1, 1), 130),
        (Turn((1000, 900), (10,), 1, 9), 10),
    ],
    ids=["it matches a threat", "low against high", "high against low", "it waits"],
)
def test_how_a_finalist_bets(turn, bet):
    assert styles.expert(turn) == bet


def test_the_finalists_way_wins_a_table_of_first_round_rivals_clearly_more_often_than_flat_bets():
    def wins(style):
        tables = (replace(lineups.new_cup(Random(seed)), stage="friends") for seed in range(150))
        return sum(standings.ranking(played_out(table, style))[0] == 0 for table in tables)

    assert wins(styles.expert) > 1.5 * wins(styles.flat)


@pytest.mark.parametrize("people", [2, 3, 5])
def test_every_tournament_ends_with_ties_and_broke_players(people):
    bets = [styles.timid, lambda turn: turn.most_of(turn.bettor), lambda turn: 10]
    ends = [
        played_out(lineups.with_friends([""] * people, seed % 2 == 0, Random(seed)), bets[seed % 3])
        for seed in range(45)
    ]
    assert all(sorted(standings.ranking(end)) == list(range(len(end.entrants))) for end in ends)
    lengths = {len(end.history) for end in ends}
    assert min(lengths) < 12 < max(lengths) <= 15


def test_those_who_are_out_rank_by_the_hand_and_then_by_their_chips_before_it():
    game = after((0, 300, 400, 50), (0, 5, 0, 40), hands=5)
    assert (standings.ranking(game), standings.playing(game)) == ([3, 2, 1, 0], [])


def test_only_a_tie_for_a_place_that_matters_is_played_off_for_three_hands_at_most():
    level = (900, 1200, 900, 500)
    assert standings.playing(after(level)) == []
    assert standings.ranking(after(level, marker=2)) == [1, 2, 0, 3]
    heat = after(level, stage="heat")
    assert (standings.playing(heat), standings.places_at_stake(heat)) == ([0, 2], 1)
    won = after(level, (400, 1200, 1400, 500), stage="heat", hands=13)
    assert (standings.ranking(won), standings.playing(won)) == ([1, 2, 0, 3], [])
    assert standings.playing(after(*[level] * 3, stage="heat", hands=14)) == [0, 2]
    assert standings.playing(after(*[level] * 4, stage="heat", hands=15)) == []


def test_the_marker_moves_on_one_seat_and_passes_those_who_are_out():
    game = after((500, 0, 500), hands=3)
    assert standings.playing(replace(game, marker=standings.next_marker(game))) == [2, 0]


def test_a_cup_has_every_style_in_its_heat_and_meets_all_ten_rivals():
    game = lineups.new_cup(Random(2))
    assert len({styles.style_of(each.rival, False) for each in game.entrants[1:]}) == 4
    met = {each.rival for each in game.entrants}
    for stage in ("semi-final", "final"):
        game = lineups.next_table(
            replace(game, history=((Decimal(2000), *[Decimal(5)] * 4),)), Random(2)
        )
        assert (game.stage, len(game.entrants), game.state.chips) == (stage, 5, 1000)
        met |= {each.rival for each in game.entrants}
    assert len(met - {""}) == 10


def test_a_second_copy_cannot_play_and_a_damaged_file_loses_no_cup(home):
    first = LiveTournament(home, "cup")
    with pytest.raises(SaveError, match="another copy"):
        LiveTournament(home, "friends", Party())
    first.stored = replace(first.stored, cups=2)
    first.save()
    first.close()
    home.tournaments.write_text("{")
    again = LiveTournament(home, "cup")
    again.close()
    assert (again.game, again.stored.cups, "damaged" in again.notice) == (first.game, 2, True)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"bets":[', '"bets":[9,'),
        ('"history":[]', '"history":[["1","2","3","4","5"]]'),
        ('"rival":""', '"rival":"x"'),
    ],
)
def test_a_saved_tournament_that_makes_no_sense_starts_anew(home, old, new):
    LiveTournament(home, "cup").close()
    home.tournaments.write_text(home.tournaments.read_text().replace(old, new).replace("9,]", "9]"))
    live = LiveTournament(home, "cup")
    live.close()
    assert "starts anew" in live.notice


@pytest.mark.parametrize("version", range(1, tournaments.VERSION + 1))
def test_tournaments_of_each_released_version_open_whole(home, version):
    home.root.mkdir()
    shutil.copy(ROOT / f"tests/fixtures/tournaments-{version}.json", home.tournaments)
    live = LiveTournament(home, "friends")
    live.close()
    assert (live.notice, live.stored.cups, live.stored.wins_of("ANNA")) == ("", 1, 2)
    assert (len(live.game.history), live.game.entrants[2].name) == (2, "千尋")
    assert legal_actions(live.state)


ENDLESS = """
from game.engine import legal_actions
from game.matches.tournament import play
from game.matches.tournament.live import LiveTournament
from game.storage.paths import find_home
from game.storage.tournaments import Party
while True:
    live = LiveTournament(find_home(), "friends")
    while not play.is_over(live.game):
        if play.is_betting(live.game):
            live.advance(lambda game: play.bet(game, 10))
        elif legal := legal_actions(live.state):
            live.advance(lambda game: play.move(game, "stand" if "stand" in legal else "decline"))
        else:
            live.advance(play.next_hand)
        print(live.state.shoe.seed, len(live.game.history), len(live.state.moves), flush=True)
    live.close_the_table()
    live.close()
"""


def test_a_kill_undoes_no_move(home):
    timing = Random(0)
    for _ in range(6):
        lines = lines_until_killed(ENDLESS, timing.randint(1, 20), timing.uniform(0, 0.01))
        seed, hands, moves = lines[-1].split()
        live = LiveTournament(home, "friends")
        live.close()
        assert not live.notice
        if live.state.shoe.seed == seed:
            is_swept = len(live.game.history) == int(hands) and len(live.state.moves) < int(moves)
            assert len(live.game.history) >= int(hands)
            assert not is_swept or live.state.shoe.discarded
        else:
            assert int(hands) >= 11
