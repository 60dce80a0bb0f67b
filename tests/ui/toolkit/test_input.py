import pygame
import pytest

SMALL = "2S 9H 2D 7C 2C 3S 3H 3D"


@pytest.fixture
def quick(launch):
    return launch(speed="instant")


@pytest.mark.parametrize("button", [2, 3, 4, 5])
def test_only_the_left_button_clicks(quick, button):
    quick.practise("casino", SMALL).key("enter").click_at(quick.centre_of("hit"), button)
    quick.send(pygame.MOUSEWHEEL, x=0, y=1)
    assert quick.state.moves == ()
    assert quick.click("hit").state.moves == ("hit",)


@pytest.mark.parametrize("speed", ["instant", "normal"])
@pytest.mark.parametrize("table", ["casino", "classic"])
def test_a_double_click_on_deal_is_one_action(launch, speed, table):
    game = launch(speed=speed).practise(table, SMALL)
    place = game.centre_of("deal")
    game.click_at(place).wait(80).click_at(place).settle()
    assert (len(game.state.hands[0].cards), game.state.moves) == (2, ())


def test_a_double_click_on_stand_is_one_action(quick):
    place = quick.practise("casino", SMALL).play("enter p").centre_of("stand")
    quick.click_at(place).wait(80).click_at(place)
    assert quick.state.moves == ("split", "stand")


def test_a_slow_double_click_never_fires_the_button_that_has_appeared(quick):
    place = quick.practise("casino", SMALL).centre_of("deal")
    assert quick.click_at(place).wait(400).click_at(place).state.moves == ()


def test_quick_clicks_on_a_chip_all_count(quick):
    place = quick.practise("casino", SMALL).centre_of("chip 25")
    quick.click_at(place).wait(80).click_at(place).click("chip 1").click("deal")
    assert quick.state.bet == 56


def test_a_press_that_is_dragged_away_does_nothing(quick):
    quick.practise("casino", SMALL).send(
        pygame.MOUSEBUTTONDOWN, pos=quick.centre_of("deal"), button=1
    )
    quick.send(pygame.MOUSEBUTTONUP, pos=(400, 300), button=1)
    assert not quick.state.hands


def test_a_bust_is_booked_once_under_a_stream_of_enter(game):
    game.practise("casino", "TS 9H 6D 7C KS  5S 9D 4S 7D").play("100 enter").key("h")
    for _ in range(200):
        game.wait(16).key("enter")
    assert (game.state.tally.dealer, game.state.chips) == (1, 800)


@pytest.mark.parametrize(
    ("key", "position", "modifiers", "text", "moves"),
    [
        (pygame.K_h, pygame.KSCAN_H, pygame.KMOD_CAPS, "H", ("hit",)),
        (0x440, pygame.KSCAN_H, 0, "\u0440", ("hit",)),
        (pygame.K_h, pygame.KSCAN_J, 0, "h", ("hit",)),
        (pygame.K_x, pygame.KSCAN_H, 0, "x", ()),
        (pygame.K_h, pygame.KSCAN_H, pygame.KMOD_LGUI, "", ()),
    ],
    ids=["caps lock", "cyrillic", "dvorak", "another latin letter", "a system shortcut"],
)
def test_letters_go_by_letter_then_by_position(quick, key, position, modifiers, text, moves):
    quick.practise("casino", "TS 9H 6D 7C KS").key("enter")
    quick.send(pygame.KEYDOWN, key=key, scancode=position, mod=modifiers, unicode=text)
    quick.send(pygame.TEXTINPUT, text=text)
    assert quick.state.moves == moves
    assert quick.scene.bet.untouched


@pytest.mark.parametrize(
    "keys", [(pygame.K_KP2, pygame.K_KP5), (ord("é"), ord("("))], ids=["keypad", "french"]
)
def test_a_bet_is_read_from_the_typed_text(quick, keys):
    quick.practise("casino", SMALL)
    for key, text in zip(keys, "25", strict=True):
        quick.send(pygame.KEYDOWN, key=key, scancode=0, mod=0, unicode=text)
        quick.send(pygame.TEXTINPUT, text=text)
    assert quick.key("enter").state.bet == 25
    assert not quick.scene.wants_text


@pytest.mark.parametrize(
    "typed",
    [
        "²",
        "-5",
        "abc",
        "2.5",
        "9" * 40,
        "0" * 70 + "5",
        "1001",
        "1,00",
        "1.000",
        "5m",
        "5 bn",
        "1s0",
        "5\0",
        "\ud800",
        "\u200b",
    ],
    ids=ascii,
)
def test_a_bad_bet_shows_the_range_and_deals_nothing(quick, typed):
    quick.practise("aces-high", SMALL).type(typed).key("enter")
    assert "from 1 to 1,000" in quick.says()
    assert (quick.state.hands, quick.scene_name, quick.app.stack.running) == ((), "Table", True)
    assert quick.play("20 enter").state.bet == 20


@pytest.mark.parametrize("keys", ["1,000", "1k", "1 space 000", "$1000 space"])
def test_a_bet_is_read_as_players_write_it(quick, keys):
    assert not quick.practise("aces-high", SMALL).play(keys).state.hands
    assert quick.key("enter").state.bet == 1000


def test_m_mutes_unless_a_number_is_being_typed(quick):
    preferences = quick.practise("casino", SMALL).type("5m").app.services.preferences
    assert not preferences.current.muted
    quick.play("delete m")
    assert preferences.current.muted


def test_a_command_straight_after_a_digit_leaves_the_bet_as_typed(quick):
    assert quick.practise("casino", SMALL).type("10c").key("enter").state.bet == 10
    assert quick.scene.settings.coach


def test_a_digit_after_a_chip_starts_a_new_bet_and_space_deals_chips(quick):
    assert quick.practise("aces-high", SMALL).click("chip 500").play("3 enter").state.bet == 3
    assert quick.practise("aces-high", SMALL).click("chip 25").key("space").state.bet == 26


def test_the_last_bet_is_offered_again_unless_it_is_too_much(quick):
    quick.practise("aces-high", "TS TH 7S 9D  TD TC 7H 9C  2S 9H 3D 7C").play("400 enter s enter")
    assert quick.state.bet == 400
    assert quick.play("s enter").state.bet == 1


def test_backspace_and_clear_edit_the_bet(quick):
    quick.practise("casino", SMALL).play("77 delete 256 backspace enter")
    assert quick.state.bet == 25


def test_a_key_during_the_deal_finishes_it_and_plays_nothing(game):
    game.practise("casino", SMALL).key("enter").wait(300).key("h")
    assert (game.scene.moving, game.state.moves) == (False, ())
    assert game.key("h").state.moves == ("hit",)


def test_a_click_during_the_deal_finishes_it_and_plays_nothing(game):
    game.practise("casino", SMALL).key("enter").click("hit")
    assert (game.scene.moving, game.state.moves) == (False, ())


def test_buttons_come_alive_before_the_hole_card_lands(game):
    game.practise("casino", SMALL).key("enter").wait(970)
    assert game.scene.moving
    assert game.key("h").state.moves == ("hit",)


@pytest.mark.parametrize("wait", [0, 700])
def test_digits_during_a_payout_count(game, wait):
    game.practise("casino", "TS 9H TD 9C " + SMALL).play("enter").key("s").wait(wait)
    assert game.scene.moving
    assert game.type("100").key("enter").state.bet == 100


def test_a_chip_clicked_during_a_payout_counts(game):
    game.practise("casino", "TS 9H TD 9C " + SMALL).play("enter").key("s").wait(100).click(
        "chip 100"
    )
    assert game.key("enter").state.bet == 105


def test_menu_and_mute_act_at_once_in_mid_deal(game):
    assert (
        game.practise("casino", SMALL).key("enter").key("m").app.services.preferences.current.muted
    )
    assert game.scene.moving
    assert game.key("escape").scene_name == "Menu"


def test_the_key_that_opens_a_table_types_no_bet(quick):
    assert quick.lobby().key("3").key("enter").state.bet == 5


def test_a_dimmed_button_says_why_and_one_never_allowed_is_absent(quick):
    quick.practise("casino", "TS 9H 6D 7C").key("enter").send(
        pygame.MOUSEMOTION, pos=quick.centre_of("split")
    )
    assert "two cards of equal value" in quick.says()
    quick.practise("aces-high", SMALL).key("enter")
    assert "Double" not in quick.says()


def test_tab_reaches_a_button_and_enter_presses_it(quick):
    assert quick.practise("casino", SMALL).play("enter tab tab enter").state.moves == ("stand",)


def test_a_player_with_a_mouse_sees_a_key_only_on_what_is_pointed_at(game):
    game.practise("casino")
    assert "Menu Hint Coach Cash out Break THIS" in game.says()
    assert "PgUp" not in game.says()
    game.send(pygame.MOUSEMOTION, pos=game.centre_of("halve bet"))
    assert "Half PgDn" in game.says()
    assert "Menu Esc Hint I Coach C Cash out L Break B" in game.key("m").says()
    assert "PgUp" in game.says()
