"""This module models soft shapes, for people, as signed distance fields.

A form is a function that gives each point's distance from a surface, and is negative inside it.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import pairwise
from typing import Any

import numpy as np
from skimage.measure import marching_cubes

from assets.blender import materials, shapes
from assets.blender.materials import Material
from assets.blender.shapes import Point3, SceneObject

Field = Any  # an array, with a value for each point
Form = Callable[[Field, Field, Field], Field]
_INK = 0.8  # the width of an outline


def ellipsoid(centre: Point3, radii: Point3) -> Form:
    def distance(*point: Field) -> Field:
        shares = [(p - c) / r for p, c, r in zip(point, centre, radii, strict=True)]
        out = np.sqrt(sum(share**2 for share in shares))
        slope = np.sqrt(sum((share / r) ** 2 for share, r in zip(shares, radii, strict=True)))
        return out * (out - 1) / (slope + 1e-9)

    return distance


def _bone(start: Point3, end: Point3, first: float, last: float) -> Form:
    run = np.subtract(end, start)

    def distance(*point: Field) -> Field:
        offset = [p - s for p, s in zip(point, start, strict=True)]
        along = (sum(o * r for o, r in zip(offset, run, strict=True)) / (run @ run)).clip(0, 1)
        away = np.sqrt(sum((o - along * r) ** 2 for o, r in zip(offset, run, strict=True)))
        return away - first - (last - first) * along

    return distance


def limb(joints: Sequence[Point3], radii: Sequence[float]) -> Form:
    """Return a chain of tapered capsules, with the given radius at each joint."""
    bones = zip(pairwise(joints), pairwise(radii), strict=True)
    return joined(0.01, *(_bone(*ends, *thickness) for ends, thickness in bones))


def _smooth_minimum(first: Field, second: Field, softness: float) -> Field:
    near = (softness - abs(first - second)).clip(0) / softness
    return np.minimum(first, second) - near**2 * softness / 4


def joined(softness: float, *forms: Form) -> Form:
    """Return the union of the forms, blended over a distance of `softness`."""
    return lambda *point: reduce(
        lambda a, b: _smooth_minimum(a, b, softness), (form(*point) for form in forms)
    )


def carved(softness: float, form: Form, *hollows: Form) -> Form:
    """Return the form with the hollows cut out, blended over a distance of `softness`."""

    def outside(*point: Field) -> Field:
        return -form(*point)

    return lambda *point: -joined(softness, outside, *hollows)(*point)


def mirrored(form: Form) -> Form:
    """Return the form's right half together with its mirror image."""
    return lambda x, y, z: form(abs(x), y, z)


def inflated(form: Form, by: float | Form) -> Form:
    """Return the form with its surface moved outwards."""
    return lambda *point: form(*point) - (by(*point) if callable(by) else by)


def meshed(
    form: Form, low: Point3, high: Point3, material: Material, grain: float = 0.6
) -> SceneObject:
    """Add a mesh of the part of the form between two corners, with an ink outline."""
    axes = (np.arange(a, b, grain, dtype=np.float32) for a, b in zip(low, high, strict=True))
    distances = form(*np.meshgrid(*axes, indexing="ij", sparse=True))
    (corners, faces, *_), (outer, shell, *_) = (
        marching_cubes(distances, level) for level in (0, _INK)
    )
    thing = shapes.surface(
        (np.vstack([corners, outer]) * grain + low).tolist(),
        np.vstack([faces, shell + len(corners)]).tolist(),
        materials.cel_shaded(material),
    )
    thing.data.materials.append(materials.ink())
    thing.data.polygons.foreach_set("material_index", [0] * len(faces) + [1] * len(shell))
    return thing
