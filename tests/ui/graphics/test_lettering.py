"""The game's own alphabet."""

import pygame
import pytest
from assets.svg.alphabet import LETTERS

from game.matches.contests import ROOMS
from game.ui.graphics import fonts, theme
from game.ui.graphics.lettering import sign_type


@pytest.fixture(autouse=True)
def started():
    pygame.font.init()


def test_the_font_has_every_letter_that_is_drawn_for_it():
    drawn = "".join(LETTERS)
    assert fonts.covers(theme.MARQUEE.face, f"{drawn} {drawn.lower()}")


@pytest.mark.parametrize(
    "text",
    ["¿Qué señal? ¡Ánimo!", "Größe Übung", "+1,037.5", "−0.33%", *(room.title for room in ROOMS)],
)
def test_the_games_own_words_are_in_it(text):
    assert sign_type(text, 30) == theme.MARQUEE._replace(size=30)


@pytest.mark.parametrize("name", ["Łódź", "Tom & Jo", "(mine)", "测试"])
def test_a_name_with_any_other_letter_is_set_whole_in_the_serif(name):
    assert sign_type(name, 30) == theme.DISPLAY._replace(size=30)
