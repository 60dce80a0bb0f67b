from unittest.mock import patch

import pytest

from game.coach.counting.forecast import rounds_in
from game.coach.counting.systems import HI_LO, SYSTEMS, count_at
from game.engine import Action, legal_actions, new_table
from game.engine.cards import values_of
from game.engine.view import view_of
from game.play.live_game import LiveGame
from game.play.tables import Catalogue
from game.storage.paths import Home
from game.storage.settings import SettingsFile
from game.ui.screens.play.coaching import Coaching
from game.ui.screens.record.results import parts_of
from game.ui.strategy import card
from game.ui.wording.play_text import ACTION_KEYS
from tests.helpers import CASINO, table_of
from tests.screenshots.shots import counted_hands, drill, planner, play_some_hands, proposed, school
from tests.ui.checks import assert_tidy
from tests.ui.table.test_scene import frames

LOW_CARDS = "2S 3S 4S 5S 6S 2H 3H 4H 5H  "  # a round of "h h s" that leaves a count of +9


def seated(launch, home, cards, **settings):
    live = LiveGame(home, "casino")
    live.start("casino", new_table(CASINO, 1, cards))
    live.close()
    return launch(counting=True, speed="instant", **settings).lobby().key("3").finish_jobs()


def test_someone_who_never_counts_sees_none_of_it(game):
    play_some_hands(game.app.services.home, 25)
    screens = [game.lobby().play(keys).finish_jobs().says() for keys in ("3", "3 escape", "r", "s")]
    assert [text for text in screens if "count" in text.lower() or "betting" in text.lower()] == []


def test_the_mode_hides_the_count_and_the_cards_left_until_a_key(launch, home):
    game = seated(launch, home, LOW_CARDS, coach=True, coach_odds=True).play("enter h h s")
    assert [word for word in ("cards left", "+9", "303") if word in game.says()] == []
    assert "Hi-Lo count +9 Cards unseen 303 True +1.5, so +1" in game.key("v").says()
    assert "unseen" not in game.play("10 enter").says()


@pytest.mark.parametrize(
    ("standard", "lit"), [("chart", "hit"), ("indices", "double"), ("perfect", "double")]
)
def test_the_coach_lights_the_standards_move(launch, home, standard, lit):
    game = seated(launch, home, LOW_CARDS + "6D AH 5D 7C", coach=True, standard=standard)
    game.play("enter h h s 10 enter n").finish_jobs()
    assert [button.name for button in game.scene.buttons(game.app.stack.page) if button.lit] == [
        lit
    ]


@pytest.mark.parametrize(("standard", "mistakes"), [("chart", 0), ("indices", 1), ("perfect", 1)])
def test_the_record_judges_by_the_standard(launch, home, recorder, standard, mistakes):
    game = seated(launch, home, LOW_CARDS + "6D AH 5D 7C KD", standard=standard)
    game.play("enter h h s 10 enter n h").finish_jobs()
    assert ("double at +1 or more" in game.says()) == (standard == "indices")
    latest = recorder.record("casino").recent[0].played
    assert sum(move.mistake for move in latest.moves) == mistakes


@pytest.mark.parametrize(("bet", "right"), [(10, True), (5, False), (20, False)])
def test_bets_are_judged_against_the_ramp(launch, home, recorder, bet, right):
    game = seated(launch, home, LOW_CARDS + "TD 9H TC 8C").play(f"enter h h s {bet} enter")
    assert ("your ramp bets 10" not in game.says()) == right
    totals = game.play("s").finish_jobs() and recorder.record("casino").totals
    assert (totals.bets, totals.good_bets) == (2, 1 + right)
    assert totals.betting == pytest.approx(min(bet, 10) * 0.0057 * 9 * 52 / 303, rel=0.02)


def test_a_bet_is_right_by_the_decks_as_judged_too(launch):
    game = launch(counting=True).practise("casino")
    assert game.scene.counting.right_stakes(
        view_of(game.state), count_at(view_of(game.state), HI_LO)._replace(running=6, unseen=110)
    ) == [(1, 20), (1, 30)]


def until_asked(game):
    while game.scene_name != "CountQuestion":
        legal = legal_actions(game.state)
        game.play("n" if Action.DECLINE in legal else "s" if legal else "enter")
    return count_at(view_of(game.state), HI_LO).running


def test_it_asks_for_the_count_now_and_then_and_the_record_keeps_the_answers(
    launch, home, recorder
):
    game = seated(launch, home, "")
    running, hands = until_asked(game), game.state.tally.hands
    assert 4 <= hands <= 9
    assert game.play("enter enter enter").scene_name == "CountQuestion"
    before = game.state
    assert "The running count is" in game.play(f"{running + 1:g} enter").says()
    assert game.state == before
    assert "Right" in game.play(f"{until_asked(game):+g} enter").says()
    until_asked(game.finish_jobs())
    totals = game.finish_jobs() and recorder.record("casino").totals
    assert (totals.counts, totals.good_counts) == (2, 1)


def test_a_counted_round_outlasts_a_break(launch, home, recorder):
    seated(launch, home, LOW_CARDS, system="zen").play("50 enter h").app.close()
    launch(counting=False).lobby().play("3 h s").finish_jobs()
    played = recorder.record("casino").recent[0].played
    assert (played.counted.plan.system, played.counted.right_bets) == ("zen", (5,))


def test_unseen_cards_change_no_pixel_for_a_counter(launch, home, tmp_path):
    other = Home(tmp_path / "other")
    other.charts = home.charts
    games = [
        launch(at=at, coach=True, counting=True)
        .practise("casino", f"5S KH 4D {hole} 3C", seed=seed)
        .finish_jobs()
        for at, hole, seed in ((home, "2C", 1), (other, "9H", 2))
    ]
    for key in ("enter", "v", "h"):
        assert list(frames(games[0], key)) == list(frames(games[1], key))


def test_each_round_keeps_its_count_and_the_parts_add_up(game, recorder):
    counted_hands(game, 30)
    rows, running, left = table_of(recorder), 0, 312
    for row in rows:
        assert (row["count_system"], int(row["running_count"]), int(row["cards_left"])) == (
            "hi-lo",
            running,
            left,
        )
        assert int(row["true_count"]) == running * 52 // left
        cards = f"{row['cards']} {row['dealer_cards']}".split()
        running, left = (
            running + sum((card[0] in "23456") - (card[0] in "TJQKA") for card in cards),
            left - len(cards),
        )
    record = recorder.record("casino")
    assert sum(parts_of(record).values()) == pytest.approx(float(record.totals.gain))
    assert parts_of(record)["Your betting"] < 0
    assert "1 player in 4 runs this badly" in game.record().says()
    assert "Bet at Hi-Lo" in game.play("h tab enter").says()


def test_the_record_can_list_only_the_hands_with_mistakes(game):
    play_some_hands(game.app.services.home)
    game.record().play("h")
    slips = [
        entry
        for entry in game.scene.record.recent
        if any(move.mistake for move in entry.played.moves)
    ]
    names = [
        button.name for button in game.key("o").finish_jobs().scene.buttons(game.app.stack.page)
    ]
    assert [name for name in names if name.startswith("round")] == [
        f"round {entry.number}" for entry in slips[:12]
    ]
    assert 12 < len(slips) < 60


def answer_well(game):
    scene = game.scene
    if game.scene_name == "IndexDrill":
        game.key(ACTION_KEYS[scene.move])
    else:
        game.play(
            f"{scene.count.decks if game.scene_name == 'Decks' else scene.count.true:g} enter"
        )


@pytest.mark.parametrize("system", ["hi-lo", "halves"])
@pytest.mark.parametrize("key", "jtx")
def test_a_faultless_run_moves_on_by_itself_and_keeps_its_time(game, home, key, system):
    school(game, key, system=system, indices=999).finish_jobs()
    for _ in range(10):
        answer_well(game.wait(1500))
        assert_tidy(game)
        game.wait(600)
    assert "BEST TIME  15.0 s" in game.says()
    assert [
        (score.right, score.asked, score.best_time)
        for score in SettingsFile(home.settings).current.drill_scores.values()
    ] == [(10, 10, 15000)]
    assert "100% right, best time 15.0 s" in game.key("escape").says()


def test_a_miss_is_put_right_and_waits(game):
    count = school(game, "t").scene.count
    assert f"÷ {count.decks:g}" in game.play(f"{count.true + 1} enter").wait(60_000).says()
    assert game.scene.count == count


@pytest.mark.parametrize(("key", "at_once"), [("d", 1), ("p", 2)])
def test_a_deck_is_counted_down_at_the_set_speed(game, key, at_once):
    cards = school(game, f"{key} 4 enter", system="halves").scene.cards
    for _ in range(len(cards) // at_once):
        assert not game.wait(599).scene.wants_text
        game.wait(1)
    running = SYSTEMS["halves"].running(values_of(cards))
    assert (
        f"BEST TIME  {0.6 * len(cards) / at_once:.1f} s"
        in game.play(f"{running:g} enter".replace(".", ",")).says()
    )


def test_a_wrong_count_is_corrected_card_by_card(game):
    cards = school(game, "d 1" + " enter" * 52 + " 99 enter").scene.cards
    said = game.says().replace("−", "-").split()
    start = said.index(f"{HI_LO.running(values_of(cards[:1])):+g}".replace("+0", "0"))
    counts = [float(word) for word in said[start:][1 : 2 * len(cards) : 2]]
    assert counts == [HI_LO.running(values_of(cards[: place + 1])) for place in range(len(cards))]


def test_a_drill_can_be_answered_by_mouse_alone(game):
    true = school(game, "t").scene.count.true
    for _ in range(abs(true)):
        game.click("more" if true > 0 else "less")
    assert game.click("number").click("answer").scene.right


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_page_of_the_school_fits_for_each_system(game, system):
    assert_tidy(school(game, "", system=system, indices=999))
    for key in ("l", *["right"] * 7, "i", "right", "t"):
        assert_tidy(game.key(key).finish_jobs())
    sheet, canvas = game.scene._sheet, game.canvas
    for draw in (
        lambda: card.draw_back(canvas, "Casino", sheet),
        lambda: card.draw_card(canvas, "Casino", CASINO, sheet.chart, sheet.indices),
    ):
        canvas.written.clear()
        draw()
        assert [text.text for text in canvas.written if text.cut or "{" in text.text] == []


def test_where_counting_cannot_help_the_school_says_why(game):
    assert "shuffles after every round" in school(game, "2").says()
    assert game.play("n i x enter").scene_name == "School"
    assert "fits these rules badly" in game.key("1").finish_jobs().says()


def test_the_planner_sharpens_stops_and_is_kept(game, monkeypatch):
    first = rounds_in(planner(game).scene.results)
    assert rounds_in(game.finish_jobs().scene.results) == first
    monkeypatch.setattr("game.training.simulation.ENOUGH_ROUNDS", first + 1)
    more = game.wait(0).scene.results
    game.scene.stopped = False
    assert rounds_in(sharper := game.finish_jobs().scene.results) > first
    assert sharper[0].gain != 2 * more[0].gain
    assert game.play("escape n").wait(0).scene.results == sharper
    assert not game.app.services.jobs.busy


def test_the_planner_takes_typed_figures_and_refuses_wrong_ones(game):
    assert "cannot be negative" in planner(game, "r 1/-2 enter").says()
    game.play("escape r 0/2/10 enter 25 enter down 2.5k enter t down down 0 enter")
    assert "from 1 to 1,000" in game.says()
    now = game.play("escape").scene.settings
    assert (now.ramp, now.unit, now.bankroll, now.rounds_an_hour) == ((0, 2, 10), 25, 2500, 80)
    assert "≥+6 1.4 250" in game.key("d").says()


def test_a_long_ramp_has_buttons_for_its_last_bet_and_they_stay_put(game):
    game.app.services.preferences.change(ramp=(1, 1, 3, 4, 6, 7, 8))
    assert planner(game).click("bet 6 down").scene.settings.ramp == (1, 1, 3, 4, 6, 7)
    assert game.click("bet 6 up").scene.settings.ramp == (1, 1, 3, 4, 6, 7, 8)


def test_a_proposal_fits_the_bankroll_and_the_table(game):
    game.app.services.preferences.change(bankroll=50_000, spread=12)
    now = proposed(game).scene.settings
    assert max(now.ramp) == 12
    assert 5 < now.unit <= 500 / 12
    assert "aims at a risk of 5%" in game.says()


@pytest.mark.parametrize(
    "changes",
    [
        {"bankroll": 1},
        {"bankroll": 10**9, "ramp": (10_000,) * 24 + (0.25,)},
        {"ramp": (0, 0, 0, 0, 0, 0, 0, 0, 1), "system": "zen"},
    ],
    ids=str,
)
def test_the_planner_fits_any_figures(game, changes):
    game.app.services.preferences.change(**changes)
    assert_tidy(planner(game))
    for key in "tyd":
        assert_tidy(game.key(key))


def test_in_the_strategy_drill_a_right_answer_moves_on_and_a_wrong_one_waits(game):
    drill(game)
    hand = game.scene.adviser.decision
    game.key(ACTION_KEYS[game.scene.adviser.odds.best]).finish_jobs()
    assert game.wait(1000).scene.adviser.decision == hand
    assert game.wait(200).finish_jobs().scene.adviser.decision != hand
    values = game.scene.adviser.odds.values
    assert (
        game.key(ACTION_KEYS[min(values, key=values.get)])
        .finish_jobs()
        .wait(60_000)
        .scene.verdict.mistake
    )


def test_the_close_calls_are_all_close(game):
    drill(game, "x")
    for _ in range(15):
        best, second, *_ = sorted(
            game.finish_jobs().scene.adviser.odds.values.values(), reverse=True
        )
        assert best - second < 0.03
        game.key("s").finish_jobs().key("enter")


def test_an_index_says_when_an_earlier_move_comes_first(game):
    assert "Stand at 0 or more, if you cannot surrender" in school(game, "i").says()


def test_the_planner_warns_of_a_bankroll_that_is_too_small(game):
    game.app.services.preferences.change(bankroll=500, ramp=(0, 4, 12))
    assert "your bankroll may not last" in planner(game).says()
    assert "The smallest bet at this table is 5" in game.play("2 enter").says()


def test_moves_keys_that_run_on_into_the_question_are_dropped(launch, home):
    running = until_asked(game := seated(launch, home, ""))
    assert "Type a number" in game.play("s n s enter").says()
    assert "Right" in game.play(f"{running:g} enter").says()


def test_the_best_average_is_gold_when_the_standard_lights_another_move(launch, home):
    game = seated(launch, home, "TS KH 6D 9C", coach=True, coach_odds=True)
    with patch.object(Coaching, "best", Action.HIT):
        frame = game.play("25 enter").finish_jobs().frame()
        assert game.button("hit").lit

    def is_gold(move):
        box = game.button(move).box
        return frame.get_at((round(box.centerx), round(box.bottom - 9))).r > 180

    assert [move for move in ("hit", "stand", "surrender") if is_gold(move)] == ["surrender"]


def test_the_table_chosen_in_the_school_stays_chosen(home, launch):
    mine = Catalogue(home).add("Mine", CASINO)
    game = launch().lobby().play("d c g").click(mine.id)
    assert game.play("escape c").scene.table == mine
    assert launch().lobby().play("d c").scene.table == mine
    Catalogue(home).delete(mine)
    assert game.play("escape c").scene.table.id == "casino"


def test_a_proposal_claims_only_what_it_has_searched(game):
    game.app.services.preferences.change(bankroll=500)
    assert "safest that was found" in proposed(game).says()


@pytest.mark.parametrize(
    ("typed", "unit", "bets"),
    [("TC 0-1: $25, TC 2: $100, TC 3+: $300", 25, (25, 25, 100, 300)), ("1/4", 10, (10, 40))],
)
def test_a_ramp_typed_in_money_is_not_taken_for_units(launch, typed, unit, bets):
    game = planner(launch(unit=10))
    game.key("r").key("delete").type(typed).key("enter")
    assert game.scene.settings.unit == unit
    assert game.scene.ramp.in_chips(unit, CASINO).bets == bets


@pytest.mark.parametrize(
    ("keys", "typed", "shown"),
    [("y down", "10%", "10%"), ("p down", "1 to 12", "1 to 12"), ("t down", "78 %", "78%")],
)
def test_a_planners_figure_can_be_typed_as_it_is_shown(launch, keys, typed, shown):
    game = planner(launch())
    game.play(keys).type(typed).key("enter")
    assert game.scene_name != "Prompt"
    assert shown in game.says()


@pytest.mark.parametrize(("ramp", "is_faulted"), [((1, 2), True), ((0, 2), False)])
def test_sitting_out_is_judged_against_the_ramp(launch, ramp, is_faulted):
    game = launch(counting=True, ramp=ramp, speed="instant").practise("casino").finish_jobs()
    assert ("your ramp bets 5, not 0" in game.play("f w").says()) == is_faulted


def test_a_second_hand_is_not_asked_for_where_no_seat_is_free(launch):
    game = launch(counting=True, ramp=(1,), ramp_hands=(2,)).practise("casino").finish_jobs()

    def right_stakes():
        view = view_of(game.state)
        return game.scene.counting.right_stakes(view, count_at(view, HI_LO))

    assert right_stakes() == [(2, 5)]
    game.play("f")
    assert right_stakes() == [(1, 5)]


def test_the_detail_gives_the_stake_on_all_hands_and_marks_a_ramp_that_rises_further(launch):
    game = launch(unit=25, ramp=(1, 2, 2, 2, 2, 2, 3, 4), ramp_hands=(1, *[2] * 7))
    assert {"25", "100", "150+"} <= set(planner(game, "d").says().split())
    assert "and a bet of 100." in " ".join(text.heard for text in game.canvas.written)
