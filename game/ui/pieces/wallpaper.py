"""This module draws the wall behind the pages."""

from functools import partial

import pygame
from pygame import Surface

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas
from game.ui.pieces import cloth

_UNLIT = "#383030"  # multiplies the wall where the lamp does not reach


def wall_image(canvas: Canvas) -> Surface:
    """Return a picture of the wall, papered with a pattern of fans and lit by a lamp."""
    page = canvas.page
    paper = images.rasterise(images.sprite_svg("props/wallpaper"), (canvas.px(72),) * 2)
    wall = images.tiled(paper, canvas.size)
    centre = (page.width / 2, page.frame.top + 200)
    reach = page.height + 20
    lamp = cloth.pool(page, centre, 0.72 * page.width, reach, theme.WHITE, _UNLIT)
    light = pygame.transform.smoothscale(cloth.light_map(page, lamp), canvas.size)
    wall.blit(light, special_flags=pygame.BLEND_RGB_MULT)
    return wall


def draw_wall(canvas: Canvas) -> None:
    canvas.backdrop("wall", partial(wall_image, canvas))
