"""This module compares two frames, as lists of pictures, and repaints only where they differ."""

from pygame import Rect, Surface

Stroke = tuple[Surface, tuple[int, int], int]  # a picture, its corner, and its opacity up to 255
OPAQUE = 255
_COST_OF_AN_AREA = 4000  # in pixels painted


def paint(surface: Surface, stroke: Stroke) -> None:
    image, corner, opacity = stroke
    if opacity == OPAQUE:
        surface.blit(image, corner)
    else:
        image.set_alpha(opacity)
        surface.blit(image, corner)
        # A picture with no alpha must stop blending, which is far slower than copying.
        image.set_alpha(OPAQUE if image.get_masks()[3] else None)


def repaint(surface: Surface, old: list[Stroke], new: list[Stroke]) -> list[Rect]:
    """Update a surface that shows `old` to show `new`, and return the areas that were painted.

    The first stroke of each list must cover the whole surface.
    """
    changed = [Rect(corner, image.size) for image, corner, _ in _changed(old, new)]
    areas = _without_overlaps(_joined(changed))
    places = [Rect(corner, image.size) for image, corner, _ in new]
    for area in areas:
        surface.set_clip(area)
        for number in area.collidelistall(places):
            paint(surface, new[number])
    surface.set_clip(None)
    return areas


def _changed(old: list[Stroke], new: list[Stroke]) -> set[Stroke]:
    """Return the strokes that came, went, or changed their place in the order."""
    changed = set(old).symmetric_difference(new)
    before, after = ([stroke for stroke in each if stroke not in changed] for each in (old, new))
    if before != after:
        from difflib import SequenceMatcher  # the launch does without it

        for kind, a, b, x, y in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
            if kind != "equal":
                changed.update(before[a:b], after[x:y])
    return changed


def _joined(areas: list[Rect]) -> list[Rect]:
    """Merge areas that mostly overlap, since each area has a cost of its own."""
    joined: list[Rect] = []
    for area in sorted(areas, key=_pixels, reverse=True):
        for met in area.collidelistall(joined):
            other = joined[met]
            both = other.union(area)
            apart = _pixels(other) + _pixels(area) - _pixels(other.clip(area))
            if _pixels(both) <= apart + _COST_OF_AN_AREA:
                joined[met] = both
                break
        else:
            joined.append(area)
    return joined


def _pixels(area: Rect) -> int:
    return area.w * area.h


def _without_overlaps(areas: list[Rect]) -> list[Rect]:
    """Return areas that cover the same pixels without overlapping, so that none is painted twice."""
    apart: list[Rect] = []
    waiting = sorted(areas, key=_pixels)
    while waiting:
        area = waiting.pop()
        if (met := area.collidelist(apart)) < 0:
            apart.append(area)
            continue
        both = area.clip(apart[met])
        around = (
            Rect(area.left, area.top, area.w, both.top - area.top),
            Rect(area.left, both.bottom, area.w, area.bottom - both.bottom),
            Rect(area.left, both.top, both.left - area.left, both.h),
            Rect(both.right, both.top, area.right - both.right, both.h),
        )
        waiting += filter(None, around)
    return apart
