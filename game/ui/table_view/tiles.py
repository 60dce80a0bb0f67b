"""A large button with a window of felt, for a picture, over a plate for its words."""

from pygame import FRect

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.table_view.felt import draw_cloth
from game.ui.toolkit.widgets import Look, draw_enamel


def draw_tile(canvas: Canvas, box: FRect, felt: str, tall: float, look: Look) -> FRect:
    """Gives the window, which is so `tall`."""
    if look.lit:
        canvas.glow(box, theme.HALO, 9)
    enamel = theme.CHOSEN if look.lit else theme.BUTTON_HOVER if look.hover else theme.BUTTON
    draw_enamel(canvas, box, enamel, look._replace(pressed=False))
    window = FRect(box.left + 6, box.top + 6, box.w - 12, tall)
    draw_cloth(canvas, window, felt, 6, theme.HALO if look.lit else theme.DARK_BRASS)
    return window
