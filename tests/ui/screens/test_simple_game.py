"""What a casual player meets: fixed places, three ways out, and plain words."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.engine import Action, Deal, legal_actions
from game.engine.rules import BUILT_IN
from game.matches.contests import ROOMS
from game.play.tables import Catalogue
from game.ui.wording.play_text import ACTION_KEYS
from tests.helpers import CASINO, seated
from tests.matches.players import always_stand, enter, play_to_the_end
from tests.screenshots.shots import LESSON_UP_TO_THE_BET
from tests.ui.checks import assert_tidy

FOR_THE_SERIOUS = re.compile(r"\b[SH]17\b|\bDAS\b|Hi-Lo|count [+−]|\d\.\d\d|%|[Ee]xport|edge|slip")


def buttons(game):
    return game.scene.buttons(game.app.stack.page)


def names(game):
    return [button.name for button in buttons(game)]


@pytest.mark.parametrize("size", [(800, 600), (1024, 768), (1280, 720), (2560, 1080)], ids=str)
def test_no_place_is_one_control_at_one_table_or_room_and_another_elsewhere(launch, size):
    game, places = launch(size, speed="instant"), defaultdict(set)

    def look():
        for button in buttons(game):
            places[button.name].add(tuple(button.box))

    for table in BUILT_IN:
        game.practise(table, "TS 9H 6D 8C")
        for keys in ("", "enter", "c", "s", "c"):
            game.play(keys)
            look()
    for room in ROOMS:
        enter(game, room)
        look()
    game.app.go.lesson()
    look()
    game.play(LESSON_UP_TO_THE_BET.removeprefix("enter"))
    look()
    assert {"hit", "surrender", "deal", "hint", "cash out", "break", "chip 5"} <= set(places)
    assert [name for name, boxes in places.items() if len(boxes) > 1] == []
    boxes = {name: pygame.FRect(*box) for name, (box,) in places.items()}
    assert [
        pair for pair in combinations(boxes, 2) if boxes[pair[0]].colliderect(boxes[pair[1]])
    ] == []


def test_the_lobby_has_three_tables_one_main_button_five_doors_and_three_links(home, game):
    seated(home).close()
    assert names(game.lobby()) == [
        *("main", "aces-high", "classic", "casino"),
        *("tour", "daily", "tournament", "tables", "study"),
        *("settings", "help", "quit"),
    ]


def test_a_click_on_break_asks_and_offers_the_lobby_but_its_key_saves_and_exits(game):
    game.lobby().play("3").click("break")
    assert "Save and quit?" in game.says()
    assert game.click("Lobby").wait(2000).scene_name == "Lobby"
    assert not game.play("3 b").wait(2000).app.stack.running


@pytest.mark.parametrize(("keys", "exits"), [("l", False), ("escape c", False), ("0 enter", True)])
def test_the_cashier_leads_to_the_lobby_unless_the_bet_was_0(game, keys, exits):
    game.lobby().play(f"3 {keys}").wait(600).key("enter")
    assert game.app.stack.running != exits
    assert exits or game.scene_name == "Lobby"


def test_a_chip_adds_to_what_the_circle_shows_and_typing_replaces_it(game):
    game.practise("aces-high", "TS TH KS 9D").play("800 enter s").click("chip 25").settle()
    assert game.scene.bet.amount(game.scene._view) == 825
    assert game.play("30").scene.bet.amount(game.scene._view) == 30


def test_keys_show_only_while_the_keyboard_is_in_use(game):
    bar = pygame.Rect(0, 0, 800, 36)
    icons = game.practise("casino").frame().subsurface(bar).copy()
    assert "Esc" in game.key("m").says()
    game.wait(600).click_at((400, 330))
    assert pygame.image.tobytes(game.frame().subsurface(bar), "RGB") == pygame.image.tobytes(
        icons, "RGB"
    )


@pytest.mark.parametrize(
    ("table", "cards", "keys", "note"),
    [
        ("aces-high", "7S 9H QD 9C AH", "enter h", "an ace always counts 11"),
        ("aces-high", "TS 4H QD 3C 3D", "enter s", "the dealer draws one card at most"),
        ("aces-high", "TS TH 6S 5S KS QS", "enter h", "when you both bust"),
        ("casino", "TS TH QD KC", "enter s", "A push is a tie: you keep your bet."),
        ("classic", "AS 9H 6D KC", "enter", "Soft means"),
    ],
)
def test_an_odd_result_names_its_rule_and_a_new_word_is_explained(game, table, cards, keys, note):
    assert note in game.practise(table, cards).play(keys).says()
    assert_tidy(game)


def test_going_broke_is_no_cash_out(home, game, recorder):
    live = seated(home, "TS TH 7S 9D", rules=replace(CASINO, max_bet=0))
    live.play(Deal(1000))
    live.play(Action.STAND)
    live.cash_out()
    live.close()
    recorder.catch_up()
    assert recorder.best_cash_out() is None


def test_the_house_table_is_listed_only_once_it_has_a_save_or_a_record_or_rules(home, game):
    def is_listed():
        tables = game.lobby().key("t").finish_jobs().scene.tables
        return "house" in [table.id for table in tables]

    assert not is_listed()
    game.house()
    assert is_listed()
    game.house("enter")
    while legal_actions(game.state):
        game.play(ACTION_KEYS[always_stand(game.state)])
    game.play("l").wait(600).key("enter").finish_jobs()
    assert not Catalogue(home).house_is_in_use()
    assert is_listed()


def test_help_from_the_lobby_shows_the_full_game_and_classics_double_has_no_bet(game):
    game.lobby().play("2 f1").click("double")
    assert "bet" not in game.says().lower()
    assert {"split", "insurance"} <= set(names(game.play("escape escape l f1")))


def test_counting_stays_in_the_menu_once_it_has_been_turned_off(game):
    assert "counting" not in names(game.lobby().play("3 escape"))
    game.lobby().play("d c enter enter").finish_jobs().play("escape v left")
    assert not game.scene.settings.counting
    assert "counting" in names(game.play("escape escape"))


def test_a_casual_player_meets_no_shorthand_count_decimal_or_export(game):
    said = [game.lobby().says(), game.key("t").finish_jobs().says()]
    game.practise("casino", "TS KH 3D 9C 2S")
    for key in ("c", "enter", "t", "escape", "s", "escape", "f1", "left"):
        said.append(game.play(key).finish_jobs().says())
    said.append(enter(game, ROOMS[1]).play("i").finish_jobs().says())
    said += [play_to_the_end(game, always_stand).says(), game.play("1").says()]
    assert [found for text in said for found in FOR_THE_SERIOUS.findall(text)] == []
    assert FOR_THE_SERIOUS.search(game.lobby().play("t d").finish_jobs().says())


def test_more_tables_rates_each_tables_odds(game):
    said = game.lobby().key("t").finish_jobs().says()
    assert re.search("Single Deck Poor odds Blackjack pays less", said)
    assert re.search("London Fair odds", said)
    assert re.search("Macau Good odds", said)


def test_no_choice_in_the_editor_is_clipped_in_the_smallest_window(game):
    assert "+0.02" in game.editor().finish_jobs().says()
    assert_tidy(game)
