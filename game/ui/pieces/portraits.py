"""This module draws the rivals' portraits."""

from typing import Literal

from pygame import FRect, Surface

from game.ui.graphics import images
from game.ui.graphics.canvas import Canvas, Point

Mood = Literal["calm", "pleased", "worried"]
MOOD_OF_SIGN: dict[int, Mood] = {1: "pleased", 0: "calm", -1: "worried"}
SITTER = "<!-- sitter -->\n"  # before and after the person in a portrait
_BUST_SIZE = 120


def _sprite_of(name: str, mood: Mood) -> str:
    return f"rivals/{name}" if mood == "calm" else f"rivals/{name}-{mood}"


def draw_bust(canvas: Canvas, name: str, foot: Point, mood: Mood = "calm") -> None:
    """Draw a portrait without its wall and frame, cut off at `foot` to stand behind a table."""

    def make() -> Surface:
        top, sitter, _ = images.sprite_svg(_sprite_of(name, mood)).split(SITTER)
        paints = "".join(top.splitlines()[:2])
        whole = images.rasterise(f"{paints}{sitter}</svg>", (canvas.px(_BUST_SIZE),) * 2)
        return whole.subsurface((0, 0, whole.width, round(0.86 * whole.height)))

    image = canvas.lasting_cache.cached(("bust", name, mood), make)
    canvas.put(image, image.get_rect(midbottom=(canvas.px(foot[0]), canvas.px(foot[1]))).topleft)


def draw_portrait(
    canvas: Canvas, name: str, centre: Point, width: float, mood: Mood = "calm"
) -> None:
    canvas.shadow(FRect(0, 0, 0.7 * width, 0.7 * width).move_to(center=centre), width / 6)
    canvas.blit(canvas.sprite(_sprite_of(name, mood), width), centre)
