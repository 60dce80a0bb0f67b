"""A table seen from across the room, with a good hand on it."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from game.engine.cards import parse_cards
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Point
from game.ui.table_view.cards import Pose, draw_small
from game.ui.table_view.chips import draw_column

SHAPE = (260, 200)
_TOP = "M22 52H238C270 112 214 156 130 156C46 156-10 112 22 52Z"
_FELT = "M32 57H228C251 106 204 143 130 143C56 143 9 106 32 57Z"
_SHEEN = "M26 55C0 108 50 149 130 149C210 149 260 108 234 55"
_ARCS = "M48 84Q130 140 212 84M40 92Q130 156 220 92"


_FELT_BOX = (16, 55, 228, 90)
_WOODWORK = (
    '<ellipse cx="130" cy="181" rx="112" ry="17" opacity="0.5"/>'
    '<path d="M46 130H70L64 176H52ZM190 130H214L208 176H196Z" fill="#3d220f" stroke="#7c6230"/>'
    '<path d="M118 150H142L137 189H123Z" fill="#55301a" stroke="#7c6230"/>'
    '<path d="M51 174H65V179H51ZM195 174H209V179H195ZM122 187H138V193H122Z" fill="#d9b562"/>'
    '<path d="M130 54V14" stroke="#b08c44" stroke-width="3.5"/>'
    f'<path d="{_TOP}" transform="translate(0 10)" fill="#3d210f" stroke="#a8843c" stroke-width="0.7"/>'
    f'<path d="{_TOP}" transform="translate(0 3)" fill="#1a0e09"/>'
    '<linearGradient id="hide" x1="0%" y1="0%" x2="100%" y2="0%"><stop offset="0%" stop-color="#24130b"/>'
    '<stop offset="50%" stop-color="#7a4c30"/><stop offset="100%" stop-color="#24130b"/></linearGradient>'
    f'<path d="{_TOP}" fill="url(#hide)"/>'
    f'<path d="{_SHEEN}" fill="none" stroke="#a2724f" stroke-width="2" opacity="0.55"/>'
)


def _felt(felt: theme.Felt) -> str:
    bright = pygame.Color(felt.lit).lerp("#fff2c0", 0.22)
    return (
        '<radialGradient id="lamp" gradientUnits="userSpaceOnUse" cx="130" cy="98" r="118">'
        f'<stop offset="10%" stop-color="rgb{bright[:3]}"/><stop offset="55%" stop-color="{felt.lit}"/>'
        f'<stop offset="100%" stop-color="{felt.dark}"/></radialGradient>'
        f'<path d="{_FELT}" fill="url(#lamp)" stroke="{theme.BRASS}" stroke-width="1.1"/>'
        f'<path d="{_ARCS}" fill="none" stroke="{theme.BRASS}" opacity="0.55"/>'
    )


def _lamp() -> str:
    beams = "".join(
        f'<path d="M108 22H152L{130 + reach} 76H{130 - reach}Z" fill="url(#beam)"/>'
        for reach in range(34, 76, 8)
    )
    return (
        '<linearGradient id="beam" x1="0%" y1="0%" x2="0%" y2="100%">'
        '<stop offset="0%" stop-color="#ffe6a8" stop-opacity="0.1"/>'
        '<stop offset="100%" stop-color="#ffe6a8" stop-opacity="0"/></linearGradient>'
        f"{beams}"
        '<ellipse cx="130" cy="22" rx="25" ry="4.5" fill="#fff3cf"/>'
        '<path d="M102 22Q104 5 126 3V0H134V3Q156 5 158 22Q130 15 102 22Z" fill="#c79b45" stroke="#5a3d10"/>'
        '<path d="M109 17Q112 8 124 6" fill="none" stroke="#fff0bd" stroke-width="1.6"/>'
    )


def draw_small_table(
    canvas: Canvas, box: FRect, colour: str, hand: str, chips: Sequence[str]
) -> None:
    scale = box.w / SHAPE[0]

    def at(x: float, y: float) -> Point:
        return box.left + x * scale, box.top + y * scale

    def draw(body: str, left: float, top: float, width: float, height: float) -> None:
        moved = f'<g transform="scale({scale:.4f}) translate({-left} {-top})">{body}</g>'
        canvas.svg(moved, FRect(at(left, top), (width * scale, height * scale)))

    draw(_WOODWORK, 0, 0, *SHAPE)
    draw(_felt(theme.FELTS[colour]), *_FELT_BOX)
    draw(_lamp(), 54, 0, 152, 78)
    canvas.blit(canvas.sprite("props/tray", round(84 * scale)), at(130, 58))
    for lean, card in zip((-1, 1), parse_cards(hand), strict=True):
        draw_small(canvas, card, Pose(*at(130 + 15 * lean, 103), 58 * scale, -11 * lean))
    for chip, place, height in zip(
        chips, ((60, 100), (202, 94), (188, 112)), (5, 6, 3), strict=False
    ):
        draw_column(canvas, [chip] * height, at(*place), round(26 * scale))
