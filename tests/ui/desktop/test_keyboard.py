import pygame
import pytest
from pygame import Event

from game.ui.desktop.keyboard import Keyboard


def test_alt_enter_gives_full_screen(game):
    game.practise("casino").send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=pygame.KMOD_LALT)
    assert (game.scene.settings.full_screen, game.state.hands) == (True, ())


def test_the_macs_full_screen_key_is_left_to_sdls_own_menu(game):
    game.lobby().send(pygame.KEYDOWN, key=pygame.K_f, mod=pygame.KMOD_LCTRL | pygame.KMOD_LGUI)
    assert not game.scene.settings.full_screen


@pytest.mark.parametrize(
    ("key", "text", "meant"),
    [
        (pygame.K_BACKSPACE, "", 4),
        (pygame.K_LEFT, "", 4),
        (pygame.K_5, "5", 2),
        (pygame.K_h, "h", 2),
        (pygame.K_RETURN, "", 2),
    ],
)
@pytest.mark.parametrize("typing", [True, False])
def test_editing_keys_repeat_and_digits_and_moves_do_not(game, key, text, meant, typing):
    keyboard = Keyboard()
    keyboard.allow_text(typing)
    press = [
        Event(pygame.KEYDOWN, key=key, unicode=text),
        *[Event(pygame.TEXTINPUT, text=text)] * (typing and bool(text)),
    ]
    events = [
        each.type
        for event in (*press * 3, Event(pygame.KEYUP, key=key), *press)
        for each in keyboard.meant(event)
    ]
    assert (events.count(pygame.KEYDOWN), events.count(pygame.TEXTINPUT)) == (
        meant,
        meant * bool(text),
    )
