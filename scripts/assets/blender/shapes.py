"""The few shapes from which everything is built."""

from collections.abc import Iterable, Sequence
from math import cos, pi, radians, sin
from typing import Any

import bpy

from assets.blender.materials import Material

Thing = Any  # an object of Blender's
Flat = tuple[float, float]
Spot = tuple[float, float, float]


def _added(data: Any, material: Material) -> Thing:
    data.materials.append(material)
    thing = bpy.data.objects.new("thing", data)
    bpy.context.collection.objects.link(thing)
    return thing


def surface(corners: Sequence[Spot], faces: Sequence[Sequence[int]], material: Material) -> Thing:
    mesh = bpy.data.meshes.new("mesh")
    mesh.from_pydata(corners, [], faces)
    mesh.shade_smooth()
    return _added(mesh, material)


def skin(rings: Sequence[Sequence[Spot]], material: Material, bevel: float = 0) -> Thing:
    """A surface over closed rings of equal length, with a lid at each end."""
    count = len(rings[0])
    faces = [
        [at + n, at + (n + 1) % count, at + count + (n + 1) % count, at + count + n]
        for at in range(0, count * (len(rings) - 1), count)
        for n in range(count)
    ]
    lids = [list(range(count))[::-1], [count * (len(rings) - 1) + n for n in range(count)]]
    thing = surface([spot for ring in rings for spot in ring], faces + lids, material)
    thing.data.set_sharp_from_angle(angle=radians(35))
    if bevel:
        edge = thing.modifiers.new("bevel", "BEVEL")
        edge.width, edge.segments, edge.harden_normals = bevel, 4, True
    return thing


def slab(
    outline: Sequence[Flat], foot: float, top: float, material: Material, bevel: float = 0
) -> Thing:
    return skin([[(x, y, z) for x, y in outline] for z in (foot, top)], material, bevel)


def wall(
    profile: Sequence[Flat], near: float, far: float, material: Material, bevel: float = 0
) -> Thing:
    """The profile is in x and z."""
    return skin([[(x, y, z) for x, z in profile] for y in (far, near)], material, bevel)


def block(low: Spot, high: Spot, material: Material, bevel: float = 0) -> Thing:
    (left, near, foot), (right, far, top) = low, high
    return slab(
        [(left, near), (right, near), (right, far), (left, far)], foot, top, material, bevel
    )


def arc(centre: Flat, radius: float, start: float, end: float, steps: int = 8) -> list[Flat]:
    angles = (radians(start + (end - start) * n / steps) for n in range(steps + 1))
    return [(centre[0] + radius * cos(a), centre[1] + radius * sin(a)) for a in angles]


def rounded(half_x: float, half_y: float, radius: float) -> list[Flat]:
    corners = enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1)))
    return [
        point
        for n, (x, y) in corners
        for point in arc(
            (x * (half_x - radius), y * (half_y - radius)), radius, 90 * n, 90 * n + 90
        )
    ]


def turned(profile: Iterable[Flat], material: Material, at: Spot = (0, 0, 0)) -> Thing:
    """As on a lathe. The profile is radii and heights."""
    angles = [2 * pi * n / 48 for n in range(48)]
    thing = skin([[(r * cos(a), r * sin(a), z) for a in angles] for r, z in profile], material)
    thing.location = at
    return thing


def ball(radius: float, material: Material, at: Spot) -> Thing:
    return turned(arc((0, 0), radius, -88, 88, 12), material, at)


def rod(path: Sequence[Spot], radius: float, material: Material, closed: bool = False) -> Thing:
    curve = bpy.data.curves.new("rod", "CURVE")
    curve.dimensions, curve.bevel_depth, curve.use_fill_caps = "3D", radius, True
    line = curve.splines.new("POLY")
    line.points.add(len(path) - 1)
    line.use_cyclic_u = closed
    for point, spot in zip(line.points, path, strict=True):
        point.co = (*spot, 1)
    return _added(curve, material)


def hoop(outline: Sequence[Flat], up: float, radius: float, material: Material) -> Thing:
    return rod([(x, y, up) for x, y in outline], radius, material, closed=True)


def placed(
    things: list[Thing], at: Spot = (0, 0, 0), turn: float = 0, scale: float = 1
) -> list[Thing]:
    """They are moved as one. `turn` is in degrees, anticlockwise."""
    stand = bpy.data.objects.new("stand", None)
    bpy.context.collection.objects.link(stand)
    stand.location, stand.rotation_euler.z, stand.scale = at, radians(turn), (scale,) * 3
    for thing in things:
        while thing.parent:
            thing = thing.parent
        if thing is not stand:
            thing.parent = stand
    return things
