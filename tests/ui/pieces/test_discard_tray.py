import pygame
import pytest
from pygame import Surface

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.pieces.discard_tray import draw_discard_tray


@pytest.mark.parametrize(("decks", "gone"), [(6, 1), (6, 3), (8, 5), (2, 1)])
def test_each_line_on_the_discards_is_where_a_pile_of_whole_decks_ends(
    game, monkeypatch, decks, gone
):
    def picture(cards, ink):
        monkeypatch.setattr(theme, "WINE", (ink, ink))
        canvas = Canvas(Surface((1600, 1200), 0, 32))
        draw_discard_tray(canvas, (400, 300), cards / decks, decks, 2)
        return canvas.surface

    def lines(cards):
        mask = pygame.mask.from_threshold(picture(cards, "#0000ff"), "#0000ff", (90, 90, 90, 255))
        return sorted((box.centery for box in mask.get_bounding_rects()), reverse=True)

    def top_of_the_pile(cards):
        mask = pygame.mask.from_threshold(picture(cards, "#0000ff"), "#000000", (9, 9, 9, 255))
        mask.invert()
        return min(box.top for box in mask.get_bounding_rects())

    full = lines(decks)
    assert len(full) == decks
    assert lines(gone + 0.5) == full[:gone]
    # A line on the full pile lies as far under its top line as that pile's top lies under the top.
    lower_by = top_of_the_pile(decks) - top_of_the_pile(decks - 1)
    assert full[-1] - full[-2] == pytest.approx(lower_by, abs=3)
