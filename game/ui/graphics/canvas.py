"""This module draws in points, on a page of at least 800 by 600 whatever the window's pixels."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Concatenate, Literal, NamedTuple, ParamSpec
from weakref import WeakKeyDictionary

import pygame
from pygame import FRect, Rect, Surface

from game import language
from game.ui.graphics import fonts, images, theme
from game.ui.graphics.fonts import drawable, font
from game.ui.graphics.repaint import OPAQUE, Stroke, paint, repaint
from game.ui.graphics.theme import Colour, Type

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
Arguments = ParamSpec("Arguments")
_SHARE_LEFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_HALF_CAPITAL = 0.33
_SMALLEST_FIT = 0.75
_LEADING = 1.3
# In square points: room for the whole deck and all else that a table uses.
_LASTING_CACHE_POINTS = 4_800_000


class Page(NamedTuple):
    width: float
    height: float
    scale: float  # pixels to a point

    @classmethod
    def of(cls, pixels: tuple[int, int]) -> "Page":
        scale = max(0.1, min(pixels[0] / theme.PAGE[0], pixels[1] / theme.PAGE[1]))
        return cls(
            max(pixels[0] / scale, theme.PAGE[0]), max(pixels[1] / scale, theme.PAGE[1]), scale
        )

    def centred(self, width: float, height: float) -> FRect:
        return FRect((self.width - width) / 2, (self.height - height) / 2, width, height)

    @property
    def frame(self) -> FRect:
        """The rectangle that holds a full screen's content."""
        return self.centred(min(self.width - 2 * theme.MARGIN, 960), theme.PAGE[1])


class Written(NamedTuple):
    text: str
    box: FRect
    cut: bool
    size: float
    heard: str  # what speech says for it
    on_request: bool = False  # it is too long to be said unasked


Drawn = dict[Hashable, tuple[list[Stroke], list[Written]]]


class Canvas:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.size = surface.size
        self.page = Page.of(surface.size)
        # Colours of sprites, each with the colour that replaces it.
        self.inks: tuple[tuple[Colour, Colour], ...] = ()
        # While a pad is in use, these are the keys that it stands for, each with the pad's sign.
        self.pad_signs: tuple[tuple[str, str], ...] | None = None
        self._origin = (0, 0)  # of the layer that is being drawn
        self._frame: list[Stroke] | None = None  # outside a frame, drawing is done at once
        self._last_frame: tuple[Surface | None, list[Stroke]] = (None, [])
        self.repainted: list[Rect] = []  # by the last frame
        self._painter: tuple[Hashable, images.Painter] | None = None
        self._drawn: Drawn = {}  # by `repeatable` functions, in this frame
        self._drawn_before: Drawn = {}
        self.written: list[Written] = []  # what this frame says, and where
        area = max(surface.width * surface.height, 1_000_000)
        self._images = images.ImageCache(6 * area)
        # These pictures are slow to make, so the others may not push them out.
        self.lasting_cache = images.ImageCache(
            round(_LASTING_CACHE_POINTS * max(self.page.scale, 1.25) ** 2)
        )
        self._written_on_layer: WeakKeyDictionary[Surface, list[Written]] = WeakKeyDictionary()
        self._texts = images.ImageCache(area)

    def px(self, points: float) -> int:
        return round(points * self.page.scale)

    def pixels(self, box: FRect) -> Rect:
        scale = self.page.scale
        x, y, width, height = box
        return Rect(
            round(x * scale),
            round(y * scale),
            round(width * scale) or 1,
            round(height * scale) or 1,
        )

    def cached(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self._images.cached(key, make)

    @contextmanager
    def frame(self) -> Iterator[None]:
        """Collect all that is drawn inside, backdrop first, and paint what has changed at the end."""
        self._frame = strokes = list[Stroke]()
        self._drawn_before, self._drawn = self._drawn, {}
        try:
            yield
            self._await_backdrop()
        finally:
            self._frame = None
        surface, old = self._last_frame
        self.repainted = repaint(self.surface, old if surface is self.surface else [], strokes)
        self._last_frame = (self.surface, strokes)

    def forget_the_last_frame(self) -> None:
        self._last_frame = (None, [])

    def repeat(self, key: Hashable, draw: Callable[[], object]) -> None:
        """Reuse the strokes that the last frame drew for `key`, or call `draw` if it drew none."""
        frame = self._frame
        written = self.written
        key = (key, self.inks, self.pad_signs, language.current())
        if frame is None:
            draw()
        elif found := self._drawn_before.get(key):
            frame += found[0]
            written += found[1]
            self._drawn[key] = found
        else:
            strokes, words = len(frame), len(written)
            draw()
            self._drawn[key] = frame[strokes:], written[words:]

    def fill_caches(self, draw: Callable[[], object]) -> None:
        """Call `draw` without showing anything, so that a busier frame finds its pictures ready."""
        shown = self._frame, self.written
        self._frame = []
        self.written = []
        try:
            draw()
        finally:
            self._frame, self.written = shown

    def backdrop(self, key: Hashable, make: Callable[[], Surface]) -> None:
        """Draw the background. In a frame, a new one is made on a thread while the rest is drawn."""
        if self._frame is None or key in self._images:
            self.put(self.cached(key, make), (0, 0))
        else:
            self._painter = key, images.Painter(make)

    def _await_backdrop(self) -> None:
        if self._painter and self._frame is not None:
            (key, painter) = self._painter
            self._painter = None
            self._frame.insert(0, (self.cached(key, painter.picture), (0, 0), OPAQUE))

    def put(self, image: Surface, corner: tuple[int, int], opacity: float = 1) -> None:
        """Add a picture to the frame, at a position in pixels. All drawing comes through here."""
        if opacity <= 0:
            return
        level = OPAQUE if opacity >= 1 else round(OPAQUE * opacity)
        if self._frame is None:
            paint(
                self.surface,
                (image, (corner[0] - self._origin[0], corner[1] - self._origin[1]), level),
            )
        else:
            self._frame.append((image, corner, level))

    def layer(
        self, key: Hashable, box: FRect, draw: Callable[[], object], opacity: float = 1
    ) -> None:
        """Draw the contents of a box once into a cached picture, and add that to the frame."""
        place = self.pixels(box)

        def make() -> Surface:
            before = self.surface, self._origin, self._frame, self.written
            image = images.blank(place.size)
            self.surface = image
            self._origin = place.topleft
            self._frame = None
            self.written = []
            try:
                draw()
                self._written_on_layer[image] = self.written
            finally:
                self.surface, self._origin, self._frame, self.written = before
            return image

        key = (key, tuple(place), self.inks, self.pad_signs, language.current())
        image = self.cached(key, make)
        self.put(image, place.topleft, opacity)
        self.written += self._written_on_layer[image]

    def blit(self, image: Surface, centre: Point, opacity: float = 1) -> None:
        self.put(
            image, image.get_rect(center=(self.px(centre[0]), self.px(centre[1]))).topleft, opacity
        )

    def sprite(self, name: str, width: float) -> Surface:
        side = self.px(width)
        return self.lasting_cache.cached(
            (name, side), lambda: images.rasterise(images.sprite_svg(name), (side, 4 * side))
        )

    def photograph(self, name: str, width: float) -> Surface:
        """Return a PNG sprite at a width in points, as `sprite` does for an SVG one."""
        return self.lasting_cache.cached(
            (name, width), lambda: images.photograph(name, self.px(width))
        )

    def svg(self, body: str, box: FRect, opacity: float = 1) -> None:
        """Draw SVG elements whose origin is the box's corner."""
        place = self.pixels(box)

        def make() -> Surface:
            scaled = f'<g transform="scale({self.page.scale})">{body}</g>'
            return images.rasterise(images.drawing(scaled, *place.size), place.size)

        self.put(self.cached((body, place.size), make), place.topleft, opacity)

    def panel(
        self,
        box: FRect,
        fill: Colour | tuple[Colour, ...],
        border: Colour = "",
        radius: float = theme.RADIUS,
    ) -> None:
        place = self.pixels(box)
        corner = self.px(radius)

        def make() -> Surface:
            image = images.rounded(
                place.size, corner, fill if isinstance(fill, str) else theme.WHITE
            )
            if not isinstance(fill, str):
                image.blit(
                    images.vertical_blend(place.size, *fill), special_flags=pygame.BLEND_RGBA_MULT
                )
            if border:
                image.blit(images.rounded(place.size, corner, border, max(1, self.px(0.9))))
            return image

        self.put(self.cached((place.size, corner, fill, border), make), place.topleft)

    def outline(
        self, box: FRect, colour: Colour, width: float = 2, radius: float = theme.RADIUS
    ) -> None:
        place = self.pixels(box)
        shape = (place.size, self.px(radius), colour, max(1, self.px(width)))
        self.put(self.cached(("outline", shape), lambda: images.rounded(*shape)), place.topleft)

    def shadow(self, box: FRect, blur: float = 14, opacity: float = 1) -> None:
        self.glow(box.move(0, blur / 3), theme.SHADOW, blur, opacity)

    def glow(self, box: FRect, colour: Colour, blur: float, opacity: float = 1) -> None:
        place = self.pixels(box)
        spread = max(1, self.px(blur))
        shape = (place.size, spread, colour)
        image = self.cached(("glow", shape), lambda: images.shadow(*shape))
        self.put(image, (place.x - spread, place.y - spread), opacity)

    def fill(self, box: FRect, colour: Colour) -> None:
        """Draw a plain rectangle, such as a line or a bar."""
        self.panel(box, colour, radius=0)

    def blur(self) -> None:
        """Darken and blur all that the frame holds so far."""
        assert self._frame is not None
        self._await_backdrop()
        strokes = tuple(self._frame)

        def make() -> Surface:
            image = Surface(self.size, 0, 32)
            for stroke in strokes:
                paint(image, stroke)
            small = pygame.transform.smoothscale(
                image, (max(8, round(self.page.width / 3)), max(8, round(self.page.height / 3)))
            )
            return pygame.transform.smoothscale(
                images.shaded(pygame.transform.gaussian_blur(small, 2), theme.DUSK), self.size
            )

        self._frame[:] = [(self.cached(strokes, make), (0, 0), OPAQUE)]

    def width_of(self, text: str, kind: Type) -> float:
        return fonts.width(text, kind.face, self.px(kind.size)) / self.page.scale

    def text(
        self,
        text: str,
        at: Point,
        kind: Type,
        colour: Colour = theme.IVORY,
        align: Align = "left",
        room: float = 0,
    ) -> FRect:
        """Draw one line of text, centred vertically on `at`, and return its box.

        To fit `room`, the text is first shrunk and then cut short.
        """
        text = whole = drawable(text)
        if text and room and (width := self.width_of(text, kind)) > room:
            smallest = max(kind.size * _SMALLEST_FIT, theme.SMALLEST)
            kind = kind._replace(size=max(smallest, kind.size * room / width))
            while self.width_of(text, kind) > room and kind.size > smallest:
                kind = kind._replace(size=max(smallest, kind.size - 0.5))
            text = self.shortened(text, kind, room)
        if not text:
            return FRect(at, (0, 0))
        size = self.px(kind.size)
        face = font(kind.face, size)
        image = self._texts.cached(
            (text, kind.face, size, colour), lambda: fonts.render(text, kind.face, size, colour)
        )
        left = self.px(at[0]) - round(image.width * _SHARE_LEFT[align])
        self.put(image, (left, self.px(at[1] + kind.size * _HALF_CAPITAL) - face.get_ascent()))
        scale = self.page.scale
        box = FRect(left / scale, at[1] - kind.size / 2, image.width / scale, kind.size)
        self.written.append(Written(text, box, text != whole, kind.size, whole))
        return box

    def describe(self, words: str, at: Point, on_request: bool = False) -> None:
        """Add words that are spoken but not drawn, such as the description of a picture."""
        self.written.append(
            Written("", FRect(at, (0, 0)), False, theme.SMALLEST, words, on_request)
        )

    @contextmanager
    def heard_as(
        self, words: str = "", at: Point = (0, 0), on_request: bool = False
    ) -> Iterator[None]:
        """Make speech say these words, in place of all the text that is drawn inside."""
        start = len(self.written)
        yield
        self.written[start:] = [each._replace(heard="") for each in self.written[start:]]
        if words:
            self.describe(words, at, on_request)

    def shortened(self, text: str, kind: Type, room: float) -> str:
        while self.width_of(text, kind) > room and len(text) > 1:
            text = text[: min(len(text) - 2, 300)] + "…"
        return text

    def wrap(self, text: str, kind: Type, room: float) -> list[str]:
        lines: list[str] = []
        for word in text.split():
            if lines and self.width_of(f"{lines[-1]} {word}", kind) <= room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def height_of(self, text: str, kind: Type, room: float) -> float:
        """Return the height of the text when it is wrapped as a paragraph."""
        return _LEADING * kind.size * len(self.wrap(text, kind, room))

    def balanced(self, text: str, kind: Type, room: float) -> list[str]:
        """Wrap text into as few lines as `wrap` does, but evenly, so that no word is left alone."""
        lines = self.wrap(text, kind, room)
        while len(lines) > 1:
            widest = max(self.width_of(line, kind) for line in lines)
            narrower = self.wrap(text, kind, widest - 1)
            if len(narrower) > len(lines) or narrower == lines:
                break
            lines = narrower
        return lines

    def paragraph(
        self, text: str, box: FRect, kind: Type, colour: Colour = theme.IVORY, align: Align = "left"
    ) -> float:
        """Draw wrapped text from the top of the box, and return the y below its last line."""
        y = box.top
        leading = kind.size * _LEADING
        wrap = self.balanced if align == "centre" else self.wrap
        with self.heard_as(text, (box.centerx, box.top)):
            for line in wrap(text, kind, box.w):
                self.text(
                    line,
                    (box.x + box.w * _SHARE_LEFT[align], y + leading / 2),
                    kind,
                    colour,
                    align,
                    box.w,
                )
                y += leading
        return y

    def paragraph_in_the_middle(
        self, text: str, box: FRect, kind: Type, colour: Colour = theme.IVORY, align: Align = "left"
    ) -> None:
        """Draw wrapped text, centred vertically in the box."""
        top = box.centery - self.height_of(text, kind, box.w) / 2
        self.paragraph(text, box.move_to(top=top), kind, colour, align)


def repeatable(
    draw: Callable[Concatenate[Canvas, Arguments], None],
) -> Callable[Concatenate[Canvas, Arguments], None]:
    """Make a drawing function reuse the last frame's strokes while its arguments stay the same.

    What it draws must depend on its arguments and the language alone.
    """

    @wraps(draw)
    def repeating(canvas: Canvas, /, *values: Arguments.args, **named: Arguments.kwargs) -> None:
        canvas.repeat((draw, values, *named.items()), lambda: draw(canvas, *values, **named))

    return repeating
