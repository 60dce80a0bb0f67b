"""Cards lie in the table's plane."""

import pygame
import pytest

from game.ui.graphics import images
from game.ui.pieces import perspective
from game.ui.pieces.cards import Pose, resting_image
from game.ui.table import layout


def span(image, y):
    row = image.subsurface(0, y, image.width, 1).get_bounding_rect(128)
    return row.left, row.right


@pytest.mark.parametrize("slant", [-0.18, 0, 0.05, 0.18])
@pytest.mark.parametrize("size", [(2, 2), (83, 116), (299, 418)], ids=str)
def test_a_laid_picture_is_foreshortened_and_keeps_its_area(size, slant):
    flat = images.blank(size)
    flat.fill("white")
    laid = perspective.laid_smoothly(flat, slant, 1)
    assert laid.height == round(size[1] * perspective.FORESHORTENED)
    covered = pygame.mask.from_surface(laid, 100).count()
    assert covered == pytest.approx(size[0] * laid.height, rel=0.02, abs=2)


def test_cards_widen_towards_the_player_and_lean_away_from_the_middle(launch):
    game, leans = launch((1920, 1080)), []
    page = game.canvas.page
    for right in range(-130, 131, 65):
        pose = Pose(*layout.at(page, right, 223), layout.DEALERS_CARD_HEIGHT)
        image = resting_image(game.canvas, None, layout.laid_flat(page, pose))
        far, near = span(image, 12), span(image, image.height - 12)
        assert near[1] - near[0] > far[1] - far[0]
        leans.append(sum(near) - sum(far))
    assert leans == sorted(leans)
    assert leans[0] < -20 < 20 < leans[-1]
