"""This module adds the basic shapes from which every model is built."""

from collections.abc import Iterable, Sequence
from math import cos, pi, radians, sin
from typing import Any

import bpy

from assets.blender.materials import Material

SceneObject = Any  # a Blender object
Point2 = tuple[float, float]
Point3 = tuple[float, float, float]


def _added(data: Any, material: Material) -> SceneObject:
    data.materials.append(material)
    thing = bpy.data.objects.new("thing", data)
    bpy.context.collection.objects.link(thing)
    return thing


def surface(
    corners: Sequence[Point3], faces: Sequence[Sequence[int]], material: Material
) -> SceneObject:
    mesh = bpy.data.meshes.new("mesh")
    mesh.from_pydata(corners, [], faces)
    mesh.shade_smooth()
    return _added(mesh, material)


def skin(rings: Sequence[Sequence[Point3]], material: Material, bevel: float = 0) -> SceneObject:
    """Add a surface through closed rings with equal numbers of points, and cap both ends."""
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
        edge.width = bevel
        edge.segments = 4
        edge.harden_normals = True
    return thing


def slab(
    outline: Sequence[Point2], foot: float, top: float, material: Material, bevel: float = 0
) -> SceneObject:
    """Add an outline in x and y, extruded from the height `foot` to `top`."""
    return skin([[(x, y, z) for x, y in outline] for z in (foot, top)], material, bevel)


def wall(
    profile: Sequence[Point2], near: float, far: float, material: Material, bevel: float = 0
) -> SceneObject:
    """Add a profile in x and z, extruded along y from `near` to `far`."""
    return skin([[(x, y, z) for x, z in profile] for y in (far, near)], material, bevel)


def block(low: Point3, high: Point3, material: Material, bevel: float = 0) -> SceneObject:
    left, near, foot = low
    right, far, top = high
    return slab(
        [(left, near), (right, near), (right, far), (left, far)], foot, top, material, bevel
    )


def arc(centre: Point2, radius: float, start: float, end: float, steps: int = 8) -> list[Point2]:
    angles = (radians(start + (end - start) * n / steps) for n in range(steps + 1))
    return [(centre[0] + radius * cos(a), centre[1] + radius * sin(a)) for a in angles]


def rounded(half_x: float, half_y: float, radius: float) -> list[Point2]:
    """Return the outline of a rounded rectangle, centred on the origin."""
    corners = enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1)))
    return [
        point
        for n, (x, y) in corners
        for point in arc(
            (x * (half_x - radius), y * (half_y - radius)), radius, 90 * n, 90 * n + 90
        )
    ]


def lathed(profile: Iterable[Point2], material: Material, at: Point3 = (0, 0, 0)) -> SceneObject:
    """Add a solid made by turning a profile of (radius, height) points about the z axis."""
    angles = [2 * pi * n / 48 for n in range(48)]
    thing = skin([[(r * cos(a), r * sin(a), z) for a in angles] for r, z in profile], material)
    thing.location = at
    return thing


def ball(radius: float, material: Material, at: Point3) -> SceneObject:
    return lathed(arc((0, 0), radius, -88, 88, 12), material, at)


def rod(
    path: Sequence[Point3], radius: float, material: Material, closed: bool = False
) -> SceneObject:
    curve = bpy.data.curves.new("rod", "CURVE")
    curve.dimensions = "3D"
    curve.bevel_depth = radius
    curve.use_fill_caps = True
    line = curve.splines.new("POLY")
    line.points.add(len(path) - 1)
    line.use_cyclic_u = closed
    for point, spot in zip(line.points, path, strict=True):
        point.co = (*spot, 1)
    return _added(curve, material)


def hoop(outline: Sequence[Point2], up: float, radius: float, material: Material) -> SceneObject:
    """Add a closed rod that follows an outline at the height `up`."""
    return rod([(x, y, up) for x, y in outline], radius, material, closed=True)


def placed(
    things: list[SceneObject], at: Point3 = (0, 0, 0), turn: float = 0, scale: float = 1
) -> list[SceneObject]:
    """Move, turn and scale the things as one, and return them. `turn` is in degrees anticlockwise."""
    stand = bpy.data.objects.new("stand", None)
    bpy.context.collection.objects.link(stand)
    stand.location = at
    stand.rotation_euler.z = radians(turn)
    stand.scale = (scale,) * 3
    for thing in things:
        while thing.parent:
            thing = thing.parent
        if thing is not stand:
            thing.parent = stand
    return things
