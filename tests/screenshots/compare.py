"""Comparing a frame with its baseline."""

import platform
import struct
import sys
import zlib

import numpy as np
import pygame

MADE_THE_BASELINES = (sys.platform, platform.machine()) == ("linux", "x86_64")
LEVELS_ELSEWHERE = 4
TOLERANCE = 0 if MADE_THE_BASELINES else LEVELS_ELSEWHERE


def filtered_rows(png):
    at, packed = 8, b""
    while at < len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        packed += png[at + 8 : at + 8 + length] if kind == b"IDAT" else b""
        at += length + 12
    return zlib.decompress(packed)


def save_png(surface, path):
    """Packed as tightly as zlib can. Unfiltered rows suit flat colours, and pygame's filters the rest."""

    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    pixels, row = pygame.image.tobytes(surface, "RGB"), 3 * surface.width
    rows = b"".join(b"\0" + pixels[at : at + row] for at in range(0, len(pixels), row))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", *surface.size, 8, 2, 0, 0, 0))
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(surface, path)
    packed = min(
        (zlib.compress(each, 9) for each in (rows, filtered_rows(path.read_bytes()))), key=len
    )
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", packed) + chunk(b"IEND", b""))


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
    for kind, picture in pictures.items():
        save_png(picture, failures / f"{baseline.stem}-{kind}.png")
    raise AssertionError(f"{baseline.name}: {problem}. See {failures}")
