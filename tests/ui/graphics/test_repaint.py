from random import Random
from unittest.mock import patch

import pygame
import pytest

from game.engine.cards import DECK
from game.ui.graphics.repaint import OPAQUE, paint, repaint
from game.ui.pieces import cards


def test_strokes_that_come_go_repeat_or_change_order_leave_the_whole_new_frame():
    random = Random(1)

    def stroke():
        image = pygame.Surface((random.randint(5, 40), random.randint(5, 40)), pygame.SRCALPHA)
        image.fill([random.randrange(256) for _ in "rgba"])
        return (
            image,
            (random.randint(-10, 70), random.randint(-10, 70)),
            random.choice((90, OPAQUE)),
        )

    shown, whole, ground = (pygame.Surface((80, 80), 0, 32) for _ in range(3))
    strokes, old = [stroke() for _ in range(9)], []
    for _ in range(300):
        new = [(ground, (0, 0), OPAQUE), *random.choices(strokes, k=random.randint(0, 12))]
        repaint(shown, old, new)
        for each in new:
            paint(whole, each)
        assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(whole, "RGB")
        old = new


@pytest.mark.parametrize("size", [(800, 600), (1280, 800), (1440, 1080), (1920, 1080)], ids=str)
def test_no_card_is_rasterised_twice_at_a_table(launch, size):
    game = launch(size, coach=True).practise("casino", "AS 7S KH 4C  KH 7S 6D TC QS")
    for card in (None, *DECK):
        cards.card_image(game.canvas, card)
    for key in ("enter", "enter", "h"):
        game.key(key)
        while game.scene.moving:
            game.wait(50).finish_jobs().scene.prepare(game.canvas)
            game.frame()
    with patch.object(cards, "card_svg", wraps=cards.card_svg) as rasterised:
        for card in (None, *DECK):
            cards.card_image(game.canvas, card)
    assert rasterised.call_count == 0


def test_a_picture_without_alpha_is_copied_again_after_it_was_faded():
    image = pygame.Surface((4, 4), 0, 32)
    paint(pygame.Surface((4, 4), 0, 32), (image, (0, 0), 128))
    assert not image.get_flags() & pygame.SRCALPHA
