"""Soft shapes, for people. A form gives each point's distance from its surface: less than 0 inside."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import pairwise
from typing import Any

import numpy as np
from skimage.measure import marching_cubes

from assets.blender import materials, shapes
from assets.blender.materials import Material
from assets.blender.shapes import Spot, Thing

Field = Any  # an array, with a value for each point
Form = Callable[[Field, Field, Field], Field]
_INK = 0.8  # the width of an outline


def egg(centre: Spot, radii: Spot) -> Form:
    def distance(*point: Field) -> Field:
        shares = [(p - c) / r for p, c, r in zip(point, centre, radii, strict=True)]
        out = np.sqrt(sum(share**2 for share in shares))
        slope = np.sqrt(sum((share / r) ** 2 for share, r in zip(shares, radii, strict=True)))
        return out * (out - 1) / (slope + 1e-9)

    return distance


def _bone(start: Spot, end: Spot, first: float, last: float) -> Form:
    run = np.subtract(end, start)

    def distance(*point: Field) -> Field:
        offset = [p - s for p, s in zip(point, start, strict=True)]
        along = (sum(o * r for o, r in zip(offset, run, strict=True)) / (run @ run)).clip(0, 1)
        away = np.sqrt(sum((o - along * r) ** 2 for o, r in zip(offset, run, strict=True)))
        return away - first - (last - first) * along

    return distance


def limb(joints: Sequence[Spot], radii: Sequence[float]) -> Form:
    bones = zip(pairwise(joints), pairwise(radii), strict=True)
    return joined(0.01, *(_bone(*ends, *thickness) for ends, thickness in bones))


def _lesser(first: Field, second: Field, softness: float) -> Field:
    near = (softness - abs(first - second)).clip(0) / softness
    return np.minimum(first, second) - near**2 * softness / 4


def joined(softness: float, *forms: Form) -> Form:
    return lambda *point: reduce(
        lambda a, b: _lesser(a, b, softness), (form(*point) for form in forms)
    )


def carved(softness: float, form: Form, *hollows: Form) -> Form:
    def outside(*point: Field) -> Field:
        return -form(*point)

    return lambda *point: -joined(softness, outside, *hollows)(*point)


def paired(form: Form) -> Form:
    """On the left as on the right."""
    return lambda x, y, z: form(abs(x), y, z)


def swollen(form: Form, by: float | Form) -> Form:
    return lambda *point: form(*point) - (by(*point) if callable(by) else by)


def sculpted(form: Form, low: Spot, high: Spot, material: Material, grain: float = 0.6) -> Thing:
    """What there is of the form between two corners, outlined in ink as the drawn people are."""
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
