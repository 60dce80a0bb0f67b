"""Comparing a frame with its baseline."""

import platform
import sys

import numpy as np
import pygame

MADE_THE_BASELINES = (sys.platform, platform.machine()) == ("linux", "x86_64")
LEVELS_ELSEWHERE = 4
TOLERANCE = 0 if MADE_THE_BASELINES else LEVELS_ELSEWHERE


def save_baseline(surface, path):
    """Packed tightly, since it stays in git for ever."""
    import oxipng

    pygame.image.save(surface, path)
    oxipng.optimize(path, level=4)


def compare(actual, baseline, failures, tolerance=TOLERANCE):
    """Any one pixel that is off by more than `tolerance` fails, and leaves pictures in `failures`."""
    pictures = {"actual": actual}
    if not baseline.exists():
        problem = "there is no baseline; make it with --update-screenshots"
    elif (expected := pygame.image.load(baseline)).size != actual.size:
        pictures["expected"], problem = expected, f"the size is {actual.size}, not {expected.size}"
    else:
        levels = [pygame.surfarray.array3d(picture).astype(int) for picture in (expected, actual)]
        wrong = np.abs(levels[0] - levels[1]).max(axis=2) > tolerance
        if not wrong.any():
            return
        marked = np.where(wrong[..., None], (255, 0, 255), levels[1] // 4)
        pictures |= {"expected": expected, "difference": pygame.surfarray.make_surface(marked)}
        problem = f"{wrong.sum()} pixels differ"
    failures.mkdir(exist_ok=True)
    for kind, picture in pictures.items():
        pygame.image.save(picture, failures / f"{baseline.stem}-{kind}.png")
    raise AssertionError(f"{baseline.name}: {problem}. See {failures}")
