"""This module sets up lamps and cameras, renders pictures and retouches them."""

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
from assets.blender.shapes import Point3, SceneObject
from game.ui.graphics import theme
from game.ui.pieces import prop_sprites
from game.ui.pieces.perspective import TILT


def clear(ambience: str = "#9a8f7c", samples: int = 24) -> None:
    """Start an empty scene whose ambient light has the colour `ambience`."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.view_settings.view_transform = "Standard"
    scene.cycles.samples = samples
    scene.cycles.max_bounces = 4
    scene.cycles.filter_width = 1.2
    scene.cycles.caustics_reflective = scene.cycles.caustics_refractive = False
    scene.cycles.transparent_max_bounces = 32  # for the shells that make outlines
    scene.cycles.denoising_prefilter = "FAST"
    scene.render.film_transparent = True
    scene.world = bpy.data.worlds.new("world")
    scene.world.node_tree.nodes["Background"].inputs[0].default_value = materials.linear(ambience)


def _aimed(data: Any, at: Point3, target: Point3) -> SceneObject:
    thing = bpy.data.objects.new("aimed", data)
    bpy.context.collection.objects.link(thing)
    thing.location = target
    towards = thing.location.copy()
    thing.location = at
    thing.rotation_euler = (towards - thing.location).to_track_quat("-Z", "Y").to_euler()
    return thing


def lamp(
    at: Point3,
    target: Point3,
    size: float,
    strength: float,
    colour: str = "#fff3dc",
    spread: int = 180,
) -> SceneObject:
    """Add a round lamp aimed at a target. `strength` is its brightness at the target."""
    light = bpy.data.lights.new("lamp", "AREA")
    light.shape = "DISK"
    light.size = size
    light.color = materials.linear(colour)[:3]
    light.spread = radians(spread)
    light.energy = 10 * strength * sum((a - b) ** 2 for a, b in zip(at, target, strict=True))
    thing = _aimed(light, at, target)
    thing.visible_camera = False
    return thing


def camera(at: Point3, target: Point3) -> Any:
    lens = bpy.data.cameras.new("camera")
    lens.clip_start, lens.clip_end = 10, 50_000
    bpy.context.scene.camera = _aimed(lens, at, target)
    return lens


def ground(colour: str) -> SceneObject:
    """Add a floor that shows only the shadows which fall on it."""
    floor = shapes.block((-3000, -3000, -1), (3000, 3000, 0), materials.matte(colour))
    floor.is_shadow_catcher = True
    return floor


def render_picture(size: tuple[int, int]) -> Surface:
    render = bpy.context.scene.render
    render.resolution_x, render.resolution_y = size
    with TemporaryDirectory() as folder:
        render.filepath = str(Path(folder) / "picture.png")
        bpy.ops.render.render(write_still=True)
        return pygame.image.load(render.filepath)


def save(picture: Surface, path: Path) -> None:
    """Save a picture without its lowest bits or its hidden pixels, which halves its packed size."""
    pixels = np.array(Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA")))
    pixels[..., :3] &= 0xFC
    pixels[pixels[..., 3] < 6] = 0
    if path.suffix == ".png":
        Image.fromarray(pixels).save(path, optimize=True)
    else:  # Pillow's BMP has no alpha
        pygame.image.save(pygame.image.frombytes(pixels.tobytes(), picture.size, "RGBA"), path)


def look_down(across: float, tilt: float = TILT) -> None:
    """Aim an orthographic camera down at the origin, with a view `across` units wide."""
    lean = radians(tilt)
    lens = camera((0, -2000 * sin(lean), 2000 * cos(lean)), (0, 0, 0))
    lens.type = "ORTHO"
    lens.ortho_scale = across


def page_to_world(right: float, down: float, up: float = 0, tilt: float = TILT) -> Point3:
    """Return the point at the height `up` that `look_down` shows at this place on the page."""
    lean = radians(tilt)
    return right, (theme.PAGE[1] / 2 - down - up * sin(lean)) / cos(lean), up


def look_level(eye: Point3, across: float, horizon: float) -> None:
    """Add a level camera at `eye`, so that walls stay upright.

    `across` is the view's width divided by its distance. `horizon` is how far the horizon lies
    below the picture's middle, in widths.
    """
    lens = camera(eye, (eye[0], 0, eye[2]))
    lens.lens = lens.sensor_width / across
    lens.shift_y = horizon


def everything() -> list[SceneObject]:
    return [thing for thing in bpy.context.scene.objects if thing.type != "LIGHT"]


def show_only(shown: Sequence[SceneObject], in_the_way: Sequence[SceneObject] = ()) -> None:
    """Hide all but `shown`. The rest still cast shadows, and those `in_the_way` still mask it."""
    for thing in everything():
        thing.is_holdout = thing in in_the_way
        thing.visible_camera = thing in shown or thing.is_holdout


def bloomed(taken: Surface) -> Surface:
    """Add a warm glow around the brightest parts of a picture."""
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
    """Blur a picture as a lens does, which spreads each bright point into a disc."""
    light = (pygame.surfarray.array3d(taken) / 255) ** 2.2
    light *= 1 + 3 * light.mean(axis=2, keepdims=True) ** 4
    lens = disk(round(radius))[..., None]
    spread = convolve(light, lens / lens.sum(), mode="nearest").clip(0, 1)
    return pygame.surfarray.make_surface((255 * spread ** (1 / 2.2)).astype(np.uint8)).convert(
        taken
    )


def enlarged(blurred: Surface, by: float) -> Surface:
    """Enlarge a blurred picture, and blur it again so that its pixels do not show."""
    size = (round(blurred.width * by), round(blurred.height * by))
    larger = pygame.transform.smoothscale(blurred.convert(Surface((1, 1), 0, 32)), size)
    return pygame.transform.gaussian_blur(larger, 3)


def retouched(
    taken: Surface, light_down: Mapping[float, float], light_outwards: Mapping[float, float]
) -> Surface:
    """Sharpen a picture and darken its edges.

    `light_down` maps shares of the way down to brightness. `light_outwards` does the same from
    the middle to each side.
    """
    across, down = np.meshgrid(*(np.linspace(0, 1, side) for side in taken.size), indexing="ij")
    light = np.interp(down, list(light_down), list(light_down.values()))
    light *= np.interp(abs(2 * across - 1), list(light_outwards), list(light_outwards.values()))
    sharp, soft = (
        pygame.surfarray.array3d(picture).astype(float)
        for picture in (taken, pygame.transform.gaussian_blur(taken, 1))
    )
    crisp = (2 * sharp - soft) * light[..., None]  # since denoising and scaling both soften it
    return pygame.surfarray.make_surface(crisp.clip(0, 255).astype(np.uint8))


def render_prop(
    size: tuple[int, int],
    shown: Sequence[SceneObject],
    in_the_way: Sequence[SceneObject] = (),
) -> Surface:
    """Render a prop from the player's angle, centred on the origin. `size` is in points."""
    look_down(max(size))
    show_only(shown, in_the_way)
    return _faded_at_the_edges(
        render_picture((size[0] * prop_sprites.FINENESS, size[1] * prop_sprites.FINENESS))
    )


def _faded_at_the_edges(picture: Surface) -> Surface:
    """Fade out the faint shadows that would show the picture's corners, and crop it evenly."""
    alpha = pygame.surfarray.pixels_alpha(picture)
    inside = np.outer(*(np.hanning(side) * 9 for side in picture.size)).clip(0, 1)
    alpha[:] = ((alpha * inside - 22) * 255 / 233).clip(0, 255)
    del alpha
    seen = picture.get_bounding_rect()
    middle = picture.get_rect().center
    half = [max(middle[n] - seen.topleft[n], seen.bottomright[n] - middle[n]) for n in (0, 1)]
    return picture.subsurface(pygame.Rect(0, 0, 2 * half[0], 2 * half[1]).move_to(center=middle))
