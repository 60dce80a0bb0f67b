"""The rooms, the rivals and the medals, apart from the screens."""

import os
import shutil
import subprocess
import sys
import time
from collections import Counter
from datetime import date, timedelta
from functools import cache
from random import Random

import pytest

from game.coach.decision import Decision
from game.coach.odds import odds_for
from game.coach.verdict import cell_at
from game.engine import Action, Deal, apply, legal_actions
from game.engine.cards import DECK
from game.engine.view import view_of
from game.matches import scoring, standing
from game.matches.contests import BET, HANDS, ROOMS, daily
from game.matches.dealing import table_for
from game.matches.live_match import LiveMatch
from game.storage import progress
from game.storage.progress import Attempt, Progress, Result, Round
from game.storage.savefile import SaveError
from game.training import ready_charts
from game.training.chart_cache import strategy_key
from tests.helpers import ROOT

CONTESTS = [*ROOMS, daily(date(2026, 12, 25))]
PINNED = ("Mabel", "brown", ["7H 4S 7S 4D TC QS", "AD AS 4D 7D 4S 3D"])
cached_odds = cache(odds_for)


@pytest.fixture(autouse=True)
def each_decision_is_priced_once(monkeypatch):
    monkeypatch.setattr("game.training.review.odds_for", cached_odds)


def by_id(contest):
    return contest.id


@cache
def chart_of(contest):
    return ready_charts.find(strategy_key(contest.rules))


def best(state):
    return cached_odds(Decision.at(view_of(state))).best


def moves_of(table, choose):
    state = apply(table, Deal(BET))
    while legal_actions(state):
        state = apply(state, choose(state))
    return state


def scored(contest, seed, choose):
    for number in range(HANDS):
        table = table_for(contest, str(seed), number)
        moves = Round(moves_of(table, choose).moves)
        yield scoring.score(table, moves, contest.rival, chart_of(contest))


@pytest.mark.parametrize("contest", CONTESTS, ids=by_id)
def test_best_play_always_gets_gold(contest):
    for seed in range(1 if contest.day else 5):
        assert scoring.result_of_match(list(scored(contest, seed, best))).medal == "gold"


@pytest.mark.parametrize("contest", CONTESTS, ids=by_id)
def test_random_play_gets_a_medal_in_under_one_match_in_twenty(contest):
    random, medals, matches = Random(1), 0, 61
    for seed in range(matches):
        marks = ""
        for each in scored(
            contest, seed % 3, lambda state: random.choice(sorted(legal_actions(state)))
        ):
            marks += each.mark
            if not scoring.medal_for(marks.ljust(HANDS, scoring.CLEAN)):
                break
        else:
            medals += 1
    assert medals < matches / 20


@pytest.mark.parametrize("room", [room for room in ROOMS if room.rival.habit], ids=by_id)
def test_best_play_beats_each_flawed_rival_in_most_matches(room):
    def lead(table):
        theirs = scoring.played_by(room.rival, table, chart_of(room))
        return moves_of(table, best).chips - theirs.chips

    leads = [sum(lead(table_for(room, str(seed), n)) for n in range(HANDS)) for seed in range(60)]
    assert sum(lead > 0 for lead in leads) > len(leads) / 2


def test_the_last_rivals_play_by_the_chart_and_in_the_last_room_the_cards_gone_change_the_play():
    assert [room.rival.habit for room in ROOMS[-2:]] == [None, None]
    room = ROOMS[-1]
    for number in range(len(room.starts)):
        view = view_of(apply(table_for(room, "1", number), Deal(BET)))
        if view.legal:
            decision = Decision.at(view)
            assert cached_odds(decision).best is not chart_of(room).move(
                cell_at(decision), view.legal
            )


def test_each_room_has_its_own_felt_and_rival():
    assert (
        len({room.felt for room in ROOMS})
        == len({room.rival for room in ROOMS})
        == len(ROOMS)
        == 10
    )


@pytest.mark.parametrize(
    ("marks", "medal"),
    [
        ("++++++++++++", "gold"),
        ("+++++..+++++", "gold"),
        ("+++++++++++?", "silver"),
        ("++x+++?+++x+", "bronze"),
        ("++x++x+x+++x", ""),
        ("????????????", ""),
    ],
)
def test_the_medal_is_for_unaided_decisions_alone(marks, medal):
    assert scoring.medal_for(marks) == medal


def test_the_cards_to_come_are_fair():
    room, tens, after_a_picked_ten = ROOMS[0], 0, 0
    for seed in range(1500):
        cards = table_for(room, str(seed), 0).shoe.cards
        if cards[0].value == 10:
            after_a_picked_ten += 1
            tens += sum(card.value == 10 for card in cards[3:6])
    assert Counter(cards) == Counter(DECK * 6)
    expected = 3 * after_a_picked_ten * 95 / 309
    assert abs(tens - expected) < 3 * (expected * 0.7) ** 0.5


def test_a_dates_cards_and_rules_never_change():
    contest = daily(date(2026, 12, 25))
    dealt = [" ".join(table_for(contest, contest.id, number).shoe.cards[:6]) for number in (0, 11)]
    assert (contest.rival.name, contest.felt, dealt) == PINNED
    week = [daily(date(2026, 12, 25) + timedelta(days)) for days in range(9)]
    assert len({day.rules for day in week}) == 9
    assert all(map(chart_of, week))


def test_a_date_is_dealt_alike_in_any_time_zone_and_process():
    code = (
        "from datetime import date; from game.matches.contests import daily;"
        "from game.matches.dealing import table_for;"
        "print(*table_for(daily(date(2026, 12, 25)), '2026-12-25', 0).shoe.cards[:6])"
    )
    environment = os.environ | {"TZ": "Pacific/Kiritimati", "PYTHONHASHSEED": "7"}
    printed = subprocess.check_output(
        [sys.executable, "-c", code], cwd=ROOT, env=environment, text=True
    )
    assert printed.strip() == PINNED[2][0]


def test_a_room_keeps_its_best_and_a_day_its_first():
    first, second = Result("silver", -10, "x"), Result("bronze", 20, "xxx")
    assert standing.result_to_store(ROOMS[0], first, second) == Result("silver", 20, "x")
    assert standing.result_to_store(CONTESTS[-1], second, first) == second


@pytest.mark.parametrize(
    ("medal", "lead", "opens"), [("bronze", -30, True), ("", 5, True), ("", 0, False)]
)
def test_a_medal_or_a_win_opens_the_next_room(medal, lead, opens):
    now = Progress(results={ROOMS[0].id: Result(medal, lead, "")})
    assert [standing.is_open(now, room) for room in ROOMS[:3]] == [True, opens, False]


def test_a_second_copy_cannot_play_a_match(home):
    first = LiveMatch(home, ROOMS[0])
    with pytest.raises(SaveError, match="another copy"):
        LiveMatch(home, ROOMS[1])
    first.close()
    LiveMatch(home, ROOMS[1]).close()


def test_a_damaged_file_is_kept_and_its_copy_brings_the_medals_back(home):
    progress.ProgressFile(home).store(Progress(results={"pairs": Result("gold", 5, "+")}))
    home.matches.write_text('{"version": 1, "resu')
    match = LiveMatch(home, ROOMS[0])
    match.close()
    assert "matches.json is damaged" in match.notice
    assert progress.read(home)[0].results["pairs"].medal == "gold"
    assert (home.root / "matches.json.damaged-1").read_text() == '{"version": 1, "resu'


def test_a_newer_file_is_left_alone(home):
    home.root.mkdir()
    home.matches.write_text('{"version": 99}')
    with pytest.raises(SaveError, match="newer version"):
        LiveMatch(home, ROOMS[0])
    assert home.matches.read_text() == '{"version": 99}'


def test_a_newer_fallback_beside_a_good_file_is_left_alone(home):
    progress.ProgressFile(home).store(Progress())
    (home.root / "matches.json.bak").write_text('{"version": 99}')
    LiveMatch(home, ROOMS[0]).close()
    assert (home.root / "matches.json.bak").read_text() == '{"version": 99}'


def test_a_saved_hand_that_cannot_be_played_is_dealt_again(home):
    rounds = (Round((Action.STAND,)), Round((Action.SPLIT,)), Round((Action.STAND,)))
    progress.ProgressFile(home).store(Progress(attempts={ROOMS[0].id: Attempt("1", rounds)}))
    match = LiveMatch(home, ROOMS[0])
    match.close()
    assert (match.attempt.rounds, "dealt again" in match.notice) == (rounds[:1], True)


@pytest.mark.parametrize("version", range(1, progress.VERSION + 1))
def test_matches_of_each_released_version_open_whole(home, version):
    home.root.mkdir()
    shutil.copy(ROOT / f"tests/fixtures/matches-{version}.json", home.matches)
    match = LiveMatch(home, ROOMS[1])
    match.close()
    assert (match.notice, match.finished_rounds, match.is_hinted) == ("", 1, True)
    assert [*match.state.hands[0].cards, match.state.dealer[0]] == ["8D", "3C", "4H"]
    assert standing.medals(match.progress) == ["silver"]


ENDLESS_MATCHES = """
from game.engine import legal_actions
from game.matches import scoring
from game.matches.contests import HANDS, ROOMS
from game.matches.live_match import LiveMatch
from game.storage.paths import find_home
from game.training import ready_charts
from game.training.chart_cache import strategy_key
room = ROOMS[0]
chart = ready_charts.find(strategy_key(room.rules))
while True:
    match = LiveMatch(find_home(), room)
    while match.finished_rounds < HANDS:
        match.play("stand") if legal_actions(match.state) else match.deal()
        print(match.attempt.seed, match.finished_rounds, flush=True)
    for number, moves in enumerate(match.attempt.rounds):
        match.add_score(scoring.score(match.table(number), moves, room.rival, chart))
    match.close()
"""


def test_a_kill_undoes_no_move_and_loses_no_result(home):
    timing, finished = Random(0), 0
    for _ in range(8):
        with subprocess.Popen(
            [sys.executable, "-c", ENDLESS_MATCHES], cwd=ROOT, stdout=subprocess.PIPE, text=True
        ) as player:
            lines = [player.stdout.readline() for _ in range(timing.randint(1, 24))]
            time.sleep(timing.uniform(0, 0.01))
            player.kill()
            lines += player.stdout.readlines()
        seed, rounds = lines[-1].split()
        found, notice = progress.read(home)
        attempt = found.attempts.get(ROOMS[0].id)
        assert not notice
        if attempt and attempt.seed == seed:
            assert sum(bool(each.moves) for each in attempt.rounds) >= int(rounds)
        else:
            assert int(rounds) >= HANDS - 1
            assert ROOMS[0].id in found.results
        assert len(found.results) >= finished
        finished = len(found.results)
    assert finished
