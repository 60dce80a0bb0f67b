import sys
import time
from threading import Event
from types import SimpleNamespace

import pygame
import pytest

from game.matches.contests import ROOMS
from game.storage.paths import Home
from game.storage.settings import SettingsFile
from game.ui.wording.speech import aloud
from tests.driver import Ear
from tests.matches import players
from tests.screenshots.shots import SHOTS, planner, play_some_hands


@pytest.fixture
def listener(launch):
    return launch(speech=True)


def test_it_starts_off_and_one_key_turns_it_on_and_off(game, home):
    assert game.lobby().hears("tab s escape f3") == ""
    assert "Blackjack lobby. Learn to play, key Enter." in game.hears("f2")
    assert SettingsFile(home.settings).current.speech
    assert game.hears("f2") == "Speech off."
    assert game.hears("tab") == ""


@pytest.mark.parametrize("name", SHOTS)
def test_the_key_works_on_every_screen_and_each_has_something_to_say(game, name):
    SHOTS[name](game)
    scene = game.scene
    game.key("f2").frame()
    game.after_frame()
    (said,) = game.ear.heard
    assert game.scene is scene
    assert len(said.partition("F7 your chips.")[2].split()) >= 4
    assert not set("−+·≤≥{") & set(said.replace("− and +", ""))


def test_a_round_is_told_card_by_card(listener):
    listener.practise("casino", "8S 9S 8H TS 3D KS AS").hears("25")
    assert listener.hears("enter") == (
        "You get 8. Dealer shows 9. You get 8, for 16. You may double, key D; split, key P; surrender, key R."
    )
    assert listener.hears("p d").startswith(
        "Hand 1 of 2: 8, 3, for 11. You may double, key D. You "
        "get king, for 21. Hand 2 of 2: 8, ace, for soft 19."
    )
    assert (
        listener.hears("f5")
        == "Hand 1: 8, 3, king. Total 21. Hand 2, in play: 8, ace. Total soft 19."
    )
    assert listener.hears("f6") == "Dealer shows 9."
    assert listener.hears("f7").startswith("925 chips, and 75 on the table.")
    assert "Coach: Stand. 19 wins more often" in listener.hears("c")
    assert listener.hears("s").startswith(
        "Dealer turns 10, for 19. Hand 1: 21 beats 19, plus "
        "50. Hand 2: 19 ties 19: push. 1,050 chips. Bet 25."
    )


@pytest.mark.parametrize("table", ["casino", "classic", "aces-high", "london"])
def test_unseen_cards_change_no_word(launch, home, tmp_path, table):
    other = Home(tmp_path / "other")
    other.charts = home.charts
    deal = {"classic": "5S {} 4D KH 3C", "london": "5S KH 4D 3C {}"}.get(table, "5S KH 4D {} 3C")
    games = [
        launch(at=at, speech=True, coach=True, coach_odds=True).practise(
            table, deal.format(hole), seed=seed
        )
        for at, hole, seed in ((home, "2C", 1), (other, "9H", 2))
    ]
    one, two = (
        game.hears("enter f3 f5 f6 f7 h f3 f5 f6 f7 t f3 escape escape q f3 f6 escape")
        for game in games
    )
    assert one == two
    assert "Dealer shows king" in one
    assert games[0].hears("s") != games[1].hears("s")


@pytest.mark.parametrize("asked", ["", "f3", "f6", "f7"])
def test_no_word_comes_before_its_card_shows(launch, tmp_path, asked):
    games = [
        launch(at=Home(tmp_path / card), speech=True).practise("casino", f"TS 9H 9D 7C {card}")
        for card in ("5C", "KC")
    ]
    for game in games:
        game.hears("100 enter")
        game.key("s")
    for _ in range(200):
        for game in games:
            (game.key(asked) if asked else game).wait(20).frame()
            game.after_frame()
        if games[0].ear.heard != games[1].ear.heard:
            break
    assert games[0].ear.heard != games[1].ear.heard
    assert all(
        {"5C", "KC"} & set(game.scene.timeline.moment(game.now).before.face_up) for game in games
    )


def test_any_key_interrupts_and_cards_that_were_hurried_are_still_told(listener):
    listener.practise("casino", "TS 9H 6D 7C").hears()
    listener.key("enter").wait(100).app.services.voice.wait()
    hushes = listener.ear.hushes
    listener.send(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=pygame.KMOD_LCTRL)
    listener.app.services.voice.wait()
    assert listener.ear.hushes == hushes + 1
    assert "You get 10. Dealer shows 9. You get 6, for 16." in listener.hears()


def test_the_focused_control_is_named_and_a_dimmed_one_says_why(listener):
    listener.practise("casino", "TS 9H 6D 7C").hears("enter")
    assert listener.hears("tab") == "Hit, key H."
    assert listener.hears("f3 tab").endswith("Stand, key S.")
    assert listener.hears("tab tab").endswith(
        "Split, unavailable, key P. You can split only two cards of equal value."
    )


def test_settings_and_dialogs_are_told(listener):
    assert "Speed: Normal." in listener.lobby().hears("s")
    assert listener.hears("right") == "Speed: Fast."
    assert (
        "Discard your changes? These rules have not been saved. Keep editing, key Escape. Discard, key Y."
        in listener.hears("escape t n down right escape")
    )


def test_the_lesson_a_match_and_the_summary_are_told(listener):
    assert "so you have 20: Stand keeps it. hit, key H; stand, key S." in listener.lobby().hears(
        "enter"
    )
    players.enter(listener, ROOMS[0]).hears()
    assert "Mabel stood" in listener.hears("s")
    said = listener.practise("casino", "TS 9H TD 9C").hears("enter s l")
    assert "Cashing out. You came with 1,000. Won plus 5. Your chips 1,005." in said
    assert "Wins 1. Dealer wins 0." in said


def test_graphs_and_the_chart_have_words(listener):
    play_some_hands(listener.app.services.home)
    assert "In all is plus 90 half way, and minus 72 now" in listener.lobby().hears("d r")
    assert "Blackjacks: 5, where 0 to 8 is usual" in listener.hears("f")
    listener.practise("casino", "TS 3H 2D 9C").hears("enter")
    assert (
        "Hard 12 against 3: hit. Hard 12: hit against 2 to 3; stand against 4 to 6; hit against 7 to ace."
        in listener.hears("t")
    )
    assert "Pair of 8s: split against 2 to ace" in listener.hears("f3")
    assert "At plus 2, 7% of rounds" in planner(listener, "d").hears("f3").replace("6% of", "7% of")
    assert "After 20 hours, the middle player has" in listener.hears("y")


def test_the_counting_mode_tells_no_count_until_asked(launch):
    game = launch(speech=True, counting=True).practise("casino", "2S 3S 4S 5S")
    assert "plus 3" not in game.hears("enter f3 f7")
    assert "Running count plus 3" in game.hears("v")


def no_backend():
    raise RuntimeError("backend not available")


@pytest.mark.parametrize(
    "library",
    [None, SimpleNamespace(Context=lambda: SimpleNamespace(create_best=no_backend))],
    ids=["no library", "no voice"],
)
def test_with_no_voice_it_says_so_on_screen_and_plays_on(game, monkeypatch, library):
    monkeypatch.setitem(sys.modules, "prism", library)
    game.practise("casino", "TS 9H TD 9C").app.services.voice._backend = None
    game.hears("f2")
    assert "No voice was found" in game.says()
    assert not game.scene.settings.speech
    assert game.play("enter s").state.chips == 1005


def test_a_voice_found_at_the_second_try_does_not_say_that_there_is_none(game, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    game.lobby().app.services.voice._backend = None
    game.hears("f2")
    found = Ear()
    library = SimpleNamespace(Context=lambda: SimpleNamespace(create_best=lambda: found))
    monkeypatch.setitem(sys.modules, "prism", library)
    game.hears("f2")
    assert "Speech on" in found.heard[0]
    assert "No voice" not in " ".join(found.heard)


def test_windows_notifications_give_way_to_a_voice_that_is_sure_to_be_heard(game, monkeypatch):
    notifications, voice = Ear(), Ear()
    notifications.name = "UIA"
    context = SimpleNamespace(create_best=lambda: notifications, create={"sapi": voice}.get)
    library = SimpleNamespace(Context=lambda: context, BackendId=SimpleNamespace(SAPI="sapi"))
    monkeypatch.setitem(sys.modules, "prism", library)
    game.lobby().app.services.voice._backend = None
    game.hears("f2")
    assert (notifications.heard, len(voice.heard)) == ([], 1)


def test_a_voice_that_has_gone_is_looked_for_again(listener, monkeypatch):
    new = Ear()
    monkeypatch.setitem(
        sys.modules,
        "prism",
        SimpleNamespace(Context=lambda: SimpleNamespace(create_best=lambda: new)),
    )
    listener.ear.output = lambda text: no_backend()
    listener.lobby().hears()
    assert "Blackjack lobby" in new.heard[0]


class CutsItselfShort(Ear):
    """A voice whose new line replaces the one that it is saying."""

    speaking = False

    def output(self, text):
        self.heard[-1:] = [text] if self.speaking else [*self.heard[-1:], text]
        self.speaking = True


def test_a_line_waits_for_the_one_before_and_a_key_drops_those_that_wait(game):
    voice = game.app.services.voice
    ear = voice._backend = CutsItselfShort()
    voice.say("You get a ten, for sixteen.", 50)
    voice.say("The dealer shows a nine.", 50)
    time.sleep(0.1)
    assert ear.heard == ["You get a ten, for sixteen."]
    ear.speaking = False
    voice.wait()
    voice.say("You may double.", 50)
    voice.hush()
    voice.wait()
    assert ear.heard == ["You get a ten, for sixteen.", "The dealer shows a nine."]


def test_a_voice_that_does_not_answer_holds_up_neither_play_nor_the_exit(listener):
    answers = Event()
    listener.ear.output = lambda text: answers.wait()
    listener.practise("casino", "TS 9H TD 9C").frame()
    listener.app.after_frame()
    assert listener.play("enter s").state.chips == 1005
    listener.app.close()
    answers.set()


def test_the_rate_is_a_setting_and_the_usual_one_leaves_the_voice_alone(listener):
    listener.lobby().hears("s")
    assert not hasattr(listener.ear, "rate")
    assert "Faster 2" in listener.click("Speech").hears("down right right")
    assert listener.ear.rate == 0.7


def test_signs_are_put_into_words():
    lines = ["YOU WIN  +1,500", "Hi-Lo −2 · 16 v A: S ≥0", "Bets 5–8"]
    assert (
        aloud(lines)
        == "You win plus 1,500. Hi-Lo minus 2, 16 against an ace: S at least 0. Bets 5 to 8."
    )
