"""Whole journeys through the real scenes."""

from dataclasses import replace
from decimal import Decimal

import pygame
import pytest

from game.coach import evaluate
from game.engine import TABLES, new_table
from game.engine.fields import FIELDS, GROUPS, YES_NO
from game.engine.money import BANK
from game.engine.rules import DEFAULT_RULES
from game.storage import rulesfile
from game.storage.settings import SettingsFile
from tests.helpers import CASINO, seated
from tests.screenshots.shots import play_some_hands
from tests.ui.checks import assert_tidy


def test_load_with_nothing_saved_says_so_in_the_lobby(game):
    game.app.go.load()
    assert game.scene_name == "Lobby"
    assert "no saved game" in game.says()


def test_the_lobby_continues_a_game_and_asks_before_replacing_it(home, game):
    seated(home, "AS 9H KS 9D", "aces-high").close()
    game.lobby().click("aces-high").play("100 enter escape l")
    assert "1,150 chips" in game.says()
    assert game.key("t").click("aces-high").play("a enter enter").state.chips == 1150
    assert game.play("escape l t").click("aces-high").play("a y").state.chips == 1000


def test_the_lobbys_main_button_plays_and_then_continues(game):
    game.lobby().play("3 l").wait(600).key("enter")
    assert game.click("main").state.rules == CASINO
    game.play("escape l 1 escape l")
    assert "Continue at Aces High  ·  1,000 chips" in game.says()
    assert game.key("enter").state.rules == TABLES["aces-high"]


def test_the_summary_is_deaf_to_enter_at_first_and_cashing_out_removes_the_save(home, game):
    game.practise("aces-high", "AS 9H KS 9D").play("100 enter 0").key("enter")
    assert "+150" in game.says()
    assert game.wait(499).key("enter").app.stack.running
    assert not game.wait(1).key("enter").app.stack.running
    assert list(home.save("practice").parent.iterdir()) == []


def test_running_out_of_chips_shows_the_result_and_then_offers_a_new_game(game):
    game.practise("aces-high", "TS TH 7S 9D").play("1000 enter s")
    assert "17 Loses to 19" in game.says()
    assert "Out of chips" in game.wait(1700).says()
    assert "Last hand: Dealer wins 19 Dealer 17 You" in game.says()
    assert game.wait(600).key("enter").state.chips == 1000


def test_settings_last(home, game):
    game.lobby().play("s right down down down left down down down down down right escape")
    kept = SettingsFile(home.settings).current
    assert (kept.speed, kept.volume, kept.four_colour) == ("fast", 80, True)


def test_the_editor_sets_up_a_table_whose_felt_help_and_buttons_follow(home, game):
    game.house("escape e").click("hits_soft_17 control")
    game.click("Chips").play("down down 15 down down left left")
    game.click("Moves").click("surrender control")
    assert "worse for you" in game.finish_jobs().says()
    wanted = replace(
        DEFAULT_RULES, min_bet=15, blackjack_pays="6:5", hits_soft_17=True, surrender=False
    )
    assert game.key("enter").state.rules == rulesfile.read(home.house_rules) == wanted
    said = game.key("f1").click("dealer").says()
    assert "draws below 17 and on soft 17" in said
    assert "Surrender" not in said


def test_the_editor_refuses_a_bad_number_and_asks_before_discarding(game):
    game.editor().click("Chips").play("down 2.5 enter")
    assert "from 1 to 1,000,000" in game.says()
    assert game.play("up right escape").scene_name == "Dialog"
    assert game.key("y").scene_name == "Tables"


def test_rules_edited_in_mid_round_come_after_it(home, game):
    seated(home, "TS 9H TD 9C", "house").close()
    game.house("enter escape e g 2 s")
    assert game.state.rules == CASINO
    assert game.play("s enter").state.rules == TABLES["classic"]


def test_the_coach_starts_off_and_comes_on_in_mid_hand(home, game):
    game.practise("casino", "TS KH 6D 9C").play("100 enter").finish_jobs()
    assert "Worth" not in game.says()
    said = game.key("c").finish_jobs().says()
    assert "better to save half your bet" in said
    assert [button.name for button in game.scene.buttons(game.app.stack.page) if button.lit] == [
        "surrender"
    ]
    assert "Worth" not in said
    said = game.key("o").says()
    assert all(
        part in said
        for part in (
            "Playing on loses 53.5 chips",
            "−53.5",
            "−54.1",
            "−50.0",
            "Hi-Lo count −1",
            "Bust",
        )
    )
    assert SettingsFile(home.settings).current.coach
    assert "Worth" not in game.key("c").says()


def test_a_stale_answer_is_dropped(launch):
    game = launch(coach=True, speed="instant").practise("casino", "2S KH 3D 9C 4H").key("enter")
    game.app.services.jobs.start()
    game.key("h").finish_jobs()
    assert set(game.scene.coaching.adviser.odds.values) == {"hit", "stand"}


@pytest.mark.parametrize("move", "sh")
def test_the_quiet_coach_speaks_only_after_a_mistake(launch, move):
    values = evaluate(CASINO, "T 3", "T")
    cost = 100 * (values["hit"] - values["stand"])
    remark = f"Standing cost {cost:.1f} chips on average; hit was best." if move == "s" else ""
    game = (
        launch(coach=True, quiet_coach=True, coach_odds=True)
        .practise("casino", "TS KH 3D 9C 2S")
        .play("100 enter")
    )
    assert "Worth" not in game.finish_jobs().says()
    assert game.play(move).finish_jobs().scene.coaching.remark == remark
    assert remark in game.says()


def test_the_record_replays_exports_and_clears(home, game):
    play_some_hands(home, 5)
    game.record().key("h").click("round 5")
    entry = game.app.stack.scenes[-2].record.recent[0]
    assert "Your move:" in game.says()
    assert game.play("right " * 9).scene.states[-1].chips == entry.played.chips
    game.play("escape t").finish_jobs()
    assert (
        len((home.root / "blackjack-history-1.csv").read_text().splitlines())
        == 1 + game.scene.record.totals.hands
    )
    assert game.play("x enter").finish_jobs().scene.record.recent
    assert "No hands at Casino yet" in game.play("x y").finish_jobs().says()


def test_a_miss_in_the_drill_is_remembered_next_time(game):
    game.lobby().play("d d").finish_jobs().key("7")
    missed = game.key("r").finish_jobs().scene.verdict
    assert "WRONG" in game.says()
    game.play("escape d 9").finish_jobs()
    assert game.key("h").finish_jobs().scene.verdict.cell == missed.cell


def test_the_price_of_insurance_shows_with_the_coach_on(launch):
    game = launch(coach=True).practise("casino", "TS AH 9D 7C").play("25 enter").finish_jobs()
    assert "Insure for 12.5" in game.says()


def test_going_back_from_the_summary_keeps_the_bet(game):
    assert game.practise("casino").play("35 l escape enter").state.bet == 35


def test_a_notice_stays_with_its_screen(game):
    assert "Sound off" in game.lobby().key("m").says()
    assert "Sound off" not in game.wait(100).key("3").says()


def test_rules_beyond_the_players_chips_wait_and_do_not_end_the_game(game):
    game.house("escape e").click("Chips").play("down down 2000 enter").wait(5000)
    assert (game.scene_name, game.state.rules) == ("Table", DEFAULT_RULES)
    assert "wait until you can bet 2,000" in game.says()


@pytest.mark.parametrize("keys", ["down 25000000", "down down 2000000"])
def test_a_click_cannot_play_a_number_that_the_editor_refuses(game, keys):
    assert "from 1 to 1,000,000." in game.editor().click("Chips").play(keys).click("play").says()
    assert game.scene_name == "Editor"


def test_the_lobby_reports_a_mistake_in_the_house_rules(home, game):
    home.root.mkdir()
    home.house_rules.write_text('doubel = "9-11"')
    assert "the nearest is double" in game.lobby().says()


def test_the_editor_reads_numbers_as_players_write_them(game):
    assert game.editor().click("Chips").play(
        "down 1m down down 1,000 enter enter"
    ).state.rules == replace(CASINO, starting_chips=1_000_000, max_bet=1000)


@pytest.mark.parametrize("way", ["lobby", "start anew", "load", "after going broke"])
def test_rules_that_no_new_game_can_pay_get_one_message(home, game, way):
    rules = replace(CASINO, min_bet=2000, max_bet=0)
    rulesfile.store(home.house_rules, rules)
    if way != "lobby":
        live = seated(home, table="house")
        chips = Decimal(1000 if way == "load" else 2000)
        live.start("house", replace(new_table(rules, 1, "TS TH 7S 9D"), chips=chips))
        live.close()
    if way == "load":
        game.app.go.load()
    elif way == "after going broke":
        game.house("enter s").wait(5000).wait(600).key("enter")
    else:
        game.app.go.table("house", anew=way == "start anew")
    assert "starting_chips must be at least min_bet (2,000)" in game.says()
    assert game.key("enter").scene_name == "Lobby"


def test_breaking_the_bank_ends_the_game_and_its_last_round_replays(home, game):
    live = seated(home, table="aces-high")
    rich = replace(new_table(TABLES["aces-high"], 1, "AS 9H KS 9D"), chips=BANK - Decimal("0.5"))
    live.start("aces-high", rich)
    live.close()
    game.lobby().play(f"1 {BANK - 1} enter")
    final = game.state.chips
    assert "You broke the bank" in game.wait(5000).says()
    game.wait(600).record().play("1").finish_jobs().key("h").click("round 1")
    assert game.scene.states[-1].chips == final


def test_the_editors_rows_stay_clear_of_its_shorthand(game):
    game.editor()
    for group in GROUPS:
        buttons = game.click(group).scene.buttons(game.canvas.page)
        shorthand = game.button("shorthand")
        assert [each.name for each in buttons if each.box.colliderect(shorthand.box)] == [
            "shorthand"
        ]


def test_space_flips_a_switch_and_leaves_other_rows_alone(game):
    game.lobby().play("s space down space")
    settings = game.app.services.preferences.current
    assert (settings.speed, settings.coach, game.scene_name) == ("normal", True, "Settings")


def test_a_slider_answers_at_its_very_ends(game):
    box = game.lobby().play("s").click("Sound").button("volume control").box
    for x, volume in ((box.right - 1, 100), (box.left + 1, 0)):
        game.wait(600).click_at((round(x), round(box.centery)))
        assert game.app.services.preferences.current.volume == volume


def test_every_rule_has_a_tile_and_every_choice_of_it_a_button(game):
    game.editor()
    for name, field in FIELDS.items():
        game.click(field.group).click(name)
        if len(field.values) > 8:
            assert game.button(f"{name} control").slide
        elif field.values is YES_NO:
            assert game.button(f"{name} control").box.colliderect(game.button(name).box)
        elif not game.button(f"{name} {getattr(CASINO, name)}").why_not:
            for value in (*field.values, getattr(CASINO, name)):
                assert getattr(game.click(f"{name} {value}").scene.draft.rules, name) == value
            game.scene.draft.start_from(CASINO)


def test_on_its_way_to_a_choice_the_pointer_may_cross_other_tiles(game):
    game.editor()
    for name in ("decks", "naturals"):
        game.send(pygame.MOUSEMOTION, pos=game.centre_of(name))
        if name == "decks":
            game.click(name)
    assert "peeks for one" in game.says()
    game.send(pygame.MOUSEMOTION, pos=game.centre_of("naturals peek"))
    assert game.click("decks 2").scene.draft.rules == replace(CASINO, decks=2)


def test_the_keys_go_through_every_tab_of_the_settings(game):
    game.lobby().play("s")
    opened = []
    for _ in range(12):
        buttons = game.scene.buttons(game.canvas.page)
        opened += [button.name for button in buttons if button.style == "chosen"]
        assert_tidy(game)
        game.key("down")
    assert list(dict.fromkeys(opened)) == ["Play", "Sound", "Speech", "Display", "Prizes"]


def test_the_cashier_gives_a_loss_one_minus(game):
    said = game.practise("casino", "KH TS 7D TC").play("25 enter s l").says()
    assert "This game −25" in said
