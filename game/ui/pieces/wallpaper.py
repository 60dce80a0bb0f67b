"""The wall behind the pages."""

from functools import partial

import pygame
from pygame import Surface

from game.ui.graphics import images
from game.ui.graphics.canvas import Canvas
from game.ui.pieces import cloth


def papered(canvas: Canvas) -> Surface:
    """With fans, under a lamp."""
    page = canvas.page
    paper = images.rasterise(images.sprite_svg("props/wallpaper"), (canvas.px(72),) * 2)
    wall = images.tiled(paper, canvas.size)
    centre, reach = (page.width / 2, page.frame.top + 200), page.height + 20
    lamp = cloth.pool(page, centre, 0.72 * page.width, reach, "#ffffff", "#383030")
    light = pygame.transform.smoothscale(cloth.light_map(page, lamp), canvas.size)
    wall.blit(light, special_flags=pygame.BLEND_RGB_MULT)
    return wall


def draw_wall(canvas: Canvas) -> None:
    canvas.backdrop("wall", partial(papered, canvas))
