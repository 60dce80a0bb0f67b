from random import Random

import pygame

from game.ui.graphics.repaint import OPAQUE, paint, repaint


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
