"""The rooms, the rivals and the medals, apart from the screens."""

import os
import shutil
import subprocess
import sys
from collections import Counter
from datetime import date, timedelta
from functools import cache
from itertools import product
from random import Random

import pytest

from game.coach.decision import Decision
from game.coach.odds import odds_for
from game.coach.verdict import cell_at
from game.engine import Action, Deal, apply, legal_actions
from game.engine.cards import DECK, values_of
from game.engine.legality import offered_actions
from game.engine.view import view_of
from game.matches import banter, scoring, standing
from game.matches.contests import BET, HANDS, ROOMS, daily
from game.matches.dealing import starts_for, table_for
from game.matches.live_match import LiveMatch
from game.storage import first_starts, progress
from game.storage.progress import Attempt, Progress, Result, Round
from game.storage.savefile import SaveError
from game.training import ready_charts
from game.training.chart_cache import strategy_key
from game.training.review import review
from tests.helpers import ROOT, lines_until_killed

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


def dealt(contest, seed, number):
    return table_for(contest, str(seed), number, starts_for(contest, str(seed))[number])


def scored(contest, seed, choose):
    for number in range(HANDS):
        table = dealt(contest, seed, number)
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


def has_a_medal(contest, seed, choose):
    marks = ""
    for number in range(HANDS):
        table = dealt(contest, seed, number)
        played = review(moves_of(table, choose), chart_of(contest))
        marks += "x" if any(move.mistake for move in played.moves) else "+" if played.moves else "."
        if not scoring.medal_for(marks.ljust(HANDS, scoring.CLEAN)):
            return False
    return True


@pytest.mark.parametrize("room", ROOMS, ids=by_id)
def test_no_single_move_repeated_gets_a_medal_in_more_than_one_match_in_twenty(room):
    """Where the move is barred, the player declines insurance, and always hits or always stands."""
    raising = [move for move in offered_actions(room.rules) if move not in ("hit", "stand")]
    habits = [("hit",), ("stand",), *product(raising, ("hit", "stand"))]
    for habit in habits:

        def choose(state, habit=habit):
            return next(
                Action(move) for move in (*habit, "decline") if move in legal_actions(state)
            )

        assert sum(has_a_medal(room, seed, choose) for seed in range(20)) <= 1, habit


@pytest.mark.parametrize("room", ROOMS, ids=by_id)
def test_half_of_a_rooms_hands_are_look_alikes(room):
    starts = starts_for(room, "1")
    assert len(set(starts)) == HANDS
    assert len(set(starts) & set(room.look_alikes)) == len(set(starts) & set(room.starts)) == 6


def first_move(room, start):
    view = view_of(apply(table_for(room, "1", 0, start), Deal(BET)))
    first = Decision.first(room.rules, values_of(view.hands[0].cards), view.dealer_showing[0].value)
    return chart_of(room).move(cell_at(first), first.legal)


@pytest.mark.parametrize(
    ("number", "move"),
    [
        (0, "hit"),
        (1, "double"),
        (2, "double"),
        (3, "split"),
        (4, "surrender"),
        (5, "stand"),
        (6, "hit"),
        (7, "hit"),
    ],
)
def test_a_rooms_idea_holds_for_its_hands_and_not_for_their_look_alikes(number, move):
    room = ROOMS[number]
    assert [start for start in room.starts if first_move(room, start) != move] == []
    assert [start for start in room.look_alikes if first_move(room, start) == move] == []


@pytest.mark.parametrize("contest", CONTESTS, ids=by_id)
def test_best_play_beats_every_rival_even_one_who_plays_by_the_chart(contest):
    result = scoring.result_of_match(list(scored(contest, 1, best)))
    assert result.is_won
    assert (result.rivals_right == result.right) == (contest.rival.habit is None)


@pytest.mark.parametrize("room", ROOMS, ids=by_id)
def test_a_rival_has_several_lines_for_each_occasion_and_repeats_none(room):
    lines = [line for some in room.rival.lines for line in some]
    assert min(map(len, room.rival.lines)) >= 3
    assert len(set(lines)) == len(lines)
    for choose in (best, lambda state: max(legal_actions(state) - {best(state)})):
        rounds = list(scored(room, 1, choose))
        said = [banter.line_after(room.rival, "1", rounds[:count]) for count in range(HANDS + 1)]
        spoken = [line for line in said if line]
        assert len(spoken) == len(set(spoken)) > 1


def test_the_last_rivals_play_by_the_chart_and_in_the_last_room_the_cards_gone_change_the_play():
    assert [room.rival.habit for room in ROOMS[-2:]] == [None, None]
    room = ROOMS[-1]
    for start in room.starts:
        view = view_of(apply(table_for(room, "1", 0, start), Deal(BET)))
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
        cards = dealt(room, seed, 0).shoe.cards
        if cards[0].value == 10:
            after_a_picked_ten += 1
            tens += sum(card.value == 10 for card in cards[3:6])
    assert Counter(cards) == Counter(DECK * 6)
    expected = 3 * after_a_picked_ten * 95 / 309
    assert abs(tens - expected) < 3 * (expected * 0.7) ** 0.5


def test_a_dates_cards_and_rules_never_change():
    contest = daily(date(2026, 12, 25))
    cards = [" ".join(dealt(contest, contest.id, number).shoe.cards[:6]) for number in (0, 11)]
    assert (contest.rival.name, contest.felt, cards) == PINNED
    week = [daily(date(2026, 12, 25) + timedelta(days)) for days in range(9)]
    assert len({day.rules for day in week}) == 9
    assert all(map(chart_of, week))


def test_a_date_is_dealt_alike_in_any_time_zone_and_process():
    code = (
        "from datetime import date; from game.matches.contests import daily;"
        "from game.matches.dealing import starts_for, table_for;"
        "day = daily(date(2026, 12, 25));"
        "print(*table_for(day, day.id, 0, starts_for(day, day.id)[0]).shoe.cards[:6])"
    )
    environment = os.environ | {"TZ": "Pacific/Kiritimati", "PYTHONHASHSEED": "7"}
    printed = subprocess.check_output(
        [sys.executable, "-c", code], cwd=ROOT, env=environment, text=True
    )
    assert printed.strip() == PINNED[2][0]


def test_a_room_keeps_its_best_and_a_day_its_first():
    first, second = Result("silver", -10, "+x", 2), Result("bronze", 20, "+xxx", 0)
    assert standing.result_to_store(ROOMS[0], first, second) == first
    assert standing.result_to_store(CONTESTS[-1], second, first) == second


@pytest.mark.parametrize(
    ("result", "opens"),
    [
        (Result("bronze", -30, "+", 2), True),
        (Result("", -30, "++x", 2), True),
        (Result("", 30, "++x", 3), False),
        (Result("", 5, "x"), True),
        (Result("", 0, "+"), False),
    ],
    ids=["medal", "level", "ahead on chips", "once won on chips", "once level on chips"],
)
def test_a_medal_or_a_win_opens_the_next_room(result, opens):
    now = Progress(results={ROOMS[0].id: result})
    assert [standing.is_open(now, room) for room in ROOMS[:3]] == [True, opens, False]


def test_a_room_once_won_on_chips_stays_open_after_a_lost_try():
    won, lost = Result("", 5, "+xxx"), Result("", 40, "+++x", 4)
    assert standing.passes(standing.result_to_store(ROOMS[0], won, lost))


def test_an_attempt_that_names_cards_beyond_its_shoe_starts_anew(home):
    attempt = Attempt("1", ("AA/A/" + "A" * 30,) * HANDS)
    progress.ProgressFile(home).store(Progress(attempts={ROOMS[0].id: attempt}))
    match = LiveMatch(home, ROOMS[0])
    match.close()
    assert "starts anew" in match.notice


def test_the_migration_gives_a_day_the_cards_that_it_still_has():
    day = CONTESTS[-1]
    assert tuple(first_starts.drawn_for(day.id, day.id)) == starts_for(day, day.id)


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
    attempt = Attempt("1", starts_for(ROOMS[0], "1"), rounds)
    progress.ProgressFile(home).store(Progress(attempts={ROOMS[0].id: attempt}))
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
        lines = lines_until_killed(ENDLESS_MATCHES, timing.randint(1, 24), timing.uniform(0, 0.01))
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
