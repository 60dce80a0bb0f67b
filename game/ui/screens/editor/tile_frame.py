"""This module draws a tile: a large button with a window of felt above a plate for its words."""

from pygame import FRect

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas
from game.ui.pieces.cloth import draw_cloth
from game.ui.toolkit.widgets import Look, chamfered, draw_enamel


def draw_tile(canvas: Canvas, box: FRect, felt: str, tall: float, look: Look) -> FRect:
    """Draw an empty tile, and return the rectangle of its window, whose height is `tall`."""
    if look.lit or look.hover:
        canvas.glow(box, theme.HALO, 9, look.lit)
        enamel = theme.CHOSEN if look.lit else theme.BUTTON_HOVER
        draw_enamel(canvas, box, enamel, look._replace(pressed=False))
    else:
        paint = f'fill="url(#face)" stroke="{theme.DARK_BRASS}"'
        canvas.svg(images.gradient("face", theme.BUTTON) + chamfered(box, 0.5, paint), box)
    window = FRect(box.left + 6, box.top + 6, box.w - 12, tall)
    draw_cloth(canvas, window, felt, 6, theme.BLACK)
    return window
