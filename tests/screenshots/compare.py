"""Compares a frame with its baseline, which is a hash of its pixels and a small preview."""

import platform
import sys
from hashlib import sha256
from io import BytesIO

import numpy as np
import pygame
from PIL import Image

MADE_THE_BASELINES = (sys.platform, platform.machine()) == ("linux", "x86_64")
# JPEG can turn a change of a few levels into a larger one, so a lone pixel may stray further.
MOST_LEVELS_IN_A_PIXEL, MOST_LEVELS_ON_AVERAGE = 48, 3


def picture_of(surface):
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def hash_of(picture):
    return sha256(b"%d %d " % picture.size + picture.tobytes()).hexdigest()


def preview_of(picture):
    """Return the picture at half size, as the bytes of a JPEG."""
    data = BytesIO()
    picture.reduce(2).save(data, "JPEG", quality=70, optimize=True)
    return data.getvalue()


def opened(data):
    return Image.open(BytesIO(data)).convert("RGB")


def levels_apart(first, second):
    return np.abs(np.asarray(first, int) - np.asarray(second, int)).max(axis=2)


class Baseline:
    """One shot's committed hash and preview, with the ignored folders of full-size pictures."""

    def __init__(self, folder, name):
        self.name = name
        self.hash_file = folder / "baselines" / f"{name}.sha256"
        self.preview_file = folder / "baselines" / f"{name}.jpg"
        self.passed = folder / "passed"
        self.failures = folder / "failures"

    @property
    def hash(self):
        return self.hash_file.read_text().strip() if self.hash_file.exists() else None

    def update(self, surface):
        """Rewrite the files only if the pixels have changed, since each version stays in git."""
        picture = picture_of(surface)
        if hash_of(picture) != self.hash or not self.preview_file.exists():
            self.hash_file.parent.mkdir(exist_ok=True)
            self.hash_file.write_text(f"{hash_of(picture)}\n", newline="\n")
            self.preview_file.write_bytes(preview_of(picture))

    def check(self, surface, exact=MADE_THE_BASELINES):
        """Raise AssertionError, and leave pictures in `failures`, unless the frame is as expected."""
        actual = picture_of(surface)
        if not self.hash:
            self._fail("there is no baseline; make it with --update-screenshots", actual=actual)
        full_size = self.passed / f"{self.hash}.png"
        if hash_of(actual) == self.hash:
            if not full_size.exists():
                self.passed.mkdir(exist_ok=True)
                actual.save(full_size, compress_level=1)
            return
        if exact and full_size.exists():
            expected, compared = opened(full_size.read_bytes()), actual
        else:
            expected, compared = opened(self.preview_file.read_bytes()), opened(preview_of(actual))
        if compared.size != expected.size:
            self._fail(f"its size has changed to {actual.size}", actual=actual, expected=expected)
        levels = levels_apart(expected, compared)
        is_near = levels.max() <= MOST_LEVELS_IN_A_PIXEL and levels.mean() <= MOST_LEVELS_ON_AVERAGE
        if exact or not is_near:
            marked = np.where(levels[..., None] > 0, (255, 0, 255), np.asarray(compared) // 4)
            where = "pixels" if compared is actual else "pixels of its preview"
            self._fail(
                f"it has changed: {np.count_nonzero(levels)} {where} differ, "
                f"by up to {levels.max()} levels",
                actual=actual,
                expected=expected,
                difference=Image.fromarray(marked.astype(np.uint8)),
            )

    def _fail(self, problem, **pictures):
        self.failures.mkdir(exist_ok=True)
        for kind, picture in pictures.items():
            picture.save(self.failures / f"{self.name}-{kind}.png")
        raise AssertionError(f"{self.name}: {problem}. See {self.failures}")
