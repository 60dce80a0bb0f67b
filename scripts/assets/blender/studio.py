"""Lamps, cameras and the taking of pictures."""

from collections.abc import Mapping, Sequence
from math import cos, radians, sin
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import bpy
import numpy as np
import pygame
from PIL import Image
from pygame import Surface
from scipy.ndimage import convolve
from skimage.morphology import disk

from assets.blender import materials, shapes
from assets.blender.shapes import Spot, Thing
from game.ui.graphics import theme
from game.ui.pieces import prop_sprites
from game.ui.pieces.perspective import TILT


def clear(ambience: str = "#9a8f7c", samples: int = 24) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.render.engine, scene.view_settings.view_transform = "CYCLES", "Standard"
    scene.cycles.samples, scene.cycles.max_bounces, scene.cycles.filter_width = samples, 4, 1.2
    scene.cycles.caustics_reflective = scene.cycles.caustics_refractive = False
    scene.cycles.transparent_max_bounces = 32  # for the shells that make outlines
    scene.cycles.denoising_prefilter = "FAST"
    scene.render.film_transparent = True
    scene.world = bpy.data.worlds.new("world")
    scene.world.node_tree.nodes["Background"].inputs[0].default_value = materials.linear(ambience)


def _aimed(data: Any, at: Spot, target: Spot) -> Thing:
    thing = bpy.data.objects.new("aimed", data)
    bpy.context.collection.objects.link(thing)
    thing.location = target
    towards = thing.location.copy()
    thing.location = at
    thing.rotation_euler = (towards - thing.location).to_track_quat("-Z", "Y").to_euler()
    return thing


def lamp(
    at: Spot, target: Spot, size: float, strength: float, colour: str = "#fff3dc", spread: int = 180
) -> Thing:
    """`strength` is as felt at the target."""
    light = bpy.data.lights.new("lamp", "AREA")
    light.shape, light.size, light.color = "DISK", size, materials.linear(colour)[:3]
    light.spread = radians(spread)
    light.energy = 10 * strength * sum((a - b) ** 2 for a, b in zip(at, target, strict=True))
    thing = _aimed(light, at, target)
    thing.visible_camera = False
    return thing


def camera(at: Spot, target: Spot) -> Any:
    lens = bpy.data.cameras.new("camera")
    lens.clip_start, lens.clip_end = 10, 50_000
    bpy.context.scene.camera = _aimed(lens, at, target)
    return lens


def ground(colour: str) -> Thing:
    """It shows only as the shadows that fall on it."""
    floor = shapes.block((-3000, -3000, -1), (3000, 3000, 0), materials.matte(colour))
    floor.is_shadow_catcher = True
    return floor


def take(size: tuple[int, int]) -> Surface:
    render = bpy.context.scene.render
    render.resolution_x, render.resolution_y = size
    with TemporaryDirectory() as folder:
        render.filepath = str(Path(folder) / "picture.png")
        bpy.ops.render.render(write_still=True)
        return pygame.image.load(render.filepath)


def save(picture: Surface, path: Path) -> None:
    """With fewer levels than the eye tells apart, and nothing under what is clear, it packs to half."""
    pixels = np.array(Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA")))
    pixels[..., :3] &= 0xFC
    pixels[pixels[..., 3] < 6] = 0
    if path.suffix == ".png":
        Image.fromarray(pixels).save(path, optimize=True)
    else:  # Pillow's BMP has no alpha
        pygame.image.save(pygame.image.frombytes(pixels.tobytes(), picture.size, "RGBA"), path)


def look_down(across: float, tilt: float = TILT) -> None:
    """At the origin, with no perspective."""
    lean = radians(tilt)
    lens = camera((0, -2000 * sin(lean), 2000 * cos(lean)), (0, 0, 0))
    lens.type, lens.ortho_scale = "ORTHO", across


def showing_at(right: float, down: float, up: float = 0, tilt: float = TILT) -> Spot:
    """The spot of that height which `look_down` shows so far down the page."""
    lean = radians(tilt)
    return right, (theme.PAGE[1] / 2 - down - up * sin(lean)) / cos(lean), up


def look_level(eye: Spot, across: float, horizon: float) -> None:
    """So that walls stay upright. `across` is the picture's width over its distance, and
    `horizon` is how far that lies below the picture's middle, in widths.
    """
    lens = camera(eye, (eye[0], 0, eye[2]))
    lens.lens, lens.shift_y = lens.sensor_width / across, horizon


def everything() -> list[Thing]:
    return [thing for thing in bpy.context.scene.objects if thing.type != "LIGHT"]


def show_only(shown: Sequence[Thing], in_the_way: Sequence[Thing] = ()) -> None:
    """Other things still cast their shadows. Those `in_the_way` also hide what is behind them."""
    for thing in everything():
        thing.is_holdout = thing in in_the_way
        thing.visible_camera = thing in shown or thing.is_holdout


def bloomed(taken: Surface) -> Surface:
    """What is brightest spills warm light around it, as in smoky air."""
    bright = pygame.transform.smoothscale(taken, (300, 300 * taken.height // taken.width))
    bright.fill((165, 165, 165), special_flags=pygame.BLEND_RGB_SUB)
    for reach in (3, 9, 22):
        halo = pygame.transform.gaussian_blur(bright, reach)
        halo.fill((255, 200, 130), special_flags=pygame.BLEND_RGB_MULT)
        taken.blit(
            pygame.transform.smoothscale(halo, taken.size), special_flags=pygame.BLEND_RGB_ADD
        )
    return taken


def out_of_focus(taken: Surface, radius: float) -> Surface:
    """As through a lens, which spreads each bright point into a disc."""
    light = (pygame.surfarray.array3d(taken) / 255) ** 2.2
    light *= 1 + 3 * light.mean(axis=2, keepdims=True) ** 4
    lens = disk(round(radius))[..., None]
    spread = convolve(light, lens / lens.sum(), mode="nearest").clip(0, 1)
    return pygame.surfarray.make_surface((255 * spread ** (1 / 2.2)).astype(np.uint8)).convert(
        taken
    )


def enlarged(blurred: Surface, by: float) -> Surface:
    """And smoothed again, or its pixels would show as steps."""
    size = (round(blurred.width * by), round(blurred.height * by))
    larger = pygame.transform.smoothscale(blurred.convert(Surface((1, 1), 0, 32)), size)
    return pygame.transform.gaussian_blur(larger, 3)


def finished(
    taken: Surface, light_down: Mapping[float, float], light_outwards: Mapping[float, float]
) -> Surface:
    """Dimmed by shares of the way down, and of the way from the middle to a side."""
    across, down = np.meshgrid(*(np.linspace(0, 1, side) for side in taken.size), indexing="ij")
    light = np.interp(down, list(light_down), list(light_down.values()))
    light *= np.interp(abs(2 * across - 1), list(light_outwards), list(light_outwards.values()))
    sharp, soft = (
        pygame.surfarray.array3d(picture).astype(float)
        for picture in (taken, pygame.transform.gaussian_blur(taken, 1))
    )
    crisp = (2 * sharp - soft) * light[..., None]  # since denoising and scaling both soften it
    return pygame.surfarray.make_surface(crisp.clip(0, 255).astype(np.uint8))


def from_the_seat(
    size: tuple[int, int],
    shown: Sequence[Thing],
    in_the_way: Sequence[Thing] = (),
) -> Surface:
    """As the table draws its props, with the origin in the middle. `size` is in points."""
    look_down(max(size))
    show_only(shown, in_the_way)
    return _faded_at_the_edges(
        take((size[0] * prop_sprites.FINENESS, size[1] * prop_sprites.FINENESS))
    )


def _faded_at_the_edges(picture: Surface) -> Surface:
    """The faintest shadows reach far, and would show the picture's corners."""
    alpha = pygame.surfarray.pixels_alpha(picture)
    inside = np.outer(*(np.hanning(side) * 9 for side in picture.size)).clip(0, 1)
    alpha[:] = ((alpha * inside - 22) * 255 / 233).clip(0, 255)
    del alpha
    seen, middle = picture.get_bounding_rect(), picture.get_rect().center
    half = [max(middle[n] - seen.topleft[n], seen.bottomright[n] - middle[n]) for n in (0, 1)]
    return picture.subsurface(pygame.Rect(0, 0, 2 * half[0], 2 * half[1]).move_to(center=middle))
