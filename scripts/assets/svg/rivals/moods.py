"""This module changes a portrait's expression to suit its mood."""

from dataclasses import replace
from enum import Enum

from assets.svg.courts.faces import Face


class Mood(Enum):
    """A mood's value is the suffix of its picture's name."""

    CALM = ""
    PLEASED = "-pleased"
    WORRIED = "-worried"

    def on(self, face: Face) -> Face:
        if self is Mood.PLEASED:
            return replace(face, opening=0.75 * face.opening, smile=max(face.smile, 0) + 2)
        if self is Mood.WORRIED:
            return replace(face, brow="M-5.4-9.8Q0-6.6 7-4.6", opening=3, smile=-2.6)
        return face
