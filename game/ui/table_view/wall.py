"""The wall behind the pages."""

import pygame
from pygame import Surface

from game.ui.graphics import images
from game.ui.graphics.canvas import Canvas
from game.ui.table_view import felt


def draw_wall(canvas: Canvas) -> None:
    """Papered with fans, under a lamp."""

    def make() -> Surface:
        page = canvas.page
        paper = images.rasterise(images.sprite_svg("props/wallpaper"), (canvas.px(72),) * 2)
        wall = images.tiled(paper, canvas.size)
        lamp = felt.pool(page, (page.width / 2, 200), 0.72 * page.width, 620, "#ffffff", "#383030")
        light = pygame.transform.smoothscale(felt.light_map(page, lamp), canvas.size)
        wall.blit(light, special_flags=pygame.BLEND_RGB_MULT)
        return wall

    canvas.backdrop("wall", make)
