"""Drawing in points. The page is at least 800 by 600 points, whatever the window's pixels."""

from collections.abc import Callable, Hashable
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.ui.graphics import fonts, images, theme
from game.ui.graphics.fonts import drawable, font
from game.ui.graphics.theme import Colour, Type

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
_SHARE_LEFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_HALF_CAPITAL = 0.33
_SMALLEST_FIT = 0.75
_LEADING = 1.3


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
        """Where a full screen's content goes."""
        return self.centred(min(self.width - 2 * theme.MARGIN, 960), theme.PAGE[1])


class Written(NamedTuple):
    text: str
    box: FRect
    cut: bool


class Canvas:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.size = surface.size
        self.page = Page.of(surface.size)
        self.inks: tuple[tuple[Colour, Colour], ...] = ()  # colours of sprites, and their stand-ins
        self._backdrop: Hashable = None
        self.written: list[Written] = []  # what this frame says, and where
        area = max(surface.width * surface.height, 1_000_000)
        self._images = images.ImageCache(7 * area)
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

    def kept(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self._images.kept(key, make)

    def backdrop(self, key: Hashable, make: Callable[[], Surface]) -> None:
        self._backdrop = key
        self.surface.blit(self.kept(key, make))

    def still(self, key: Hashable, box: FRect, draw: Callable[[], None]) -> None:
        """Layers that lie straight on the backdrop are drawn once, and then copied as one piece."""
        place = self.pixels(box).clip(self.surface.get_rect())

        def make() -> Surface:
            draw()
            return self.surface.subsurface(place).copy()

        if place:
            self.surface.blit(self.kept((self._backdrop, key), make), place)

    def blit(self, image: Surface, centre: Point, opacity: float = 1) -> None:
        if opacity < 1:
            image = image.copy()
            image.set_alpha(round(255 * opacity))
        self.surface.blit(image, image.get_rect(center=(self.px(centre[0]), self.px(centre[1]))))

    def sprite(self, name: str, width: float) -> Surface:
        side = self.px(width)
        return self.kept(
            (name, side), lambda: images.rasterise(images.sprite_svg(name), (side, 2 * side))
        )

    def svg(self, body: str, box: FRect) -> None:
        """Draw SVG elements whose origin is the box's corner."""
        place = self.pixels(box)

        def make() -> Surface:
            scaled = f'<g transform="scale({self.page.scale})">{body}</g>'
            return images.rasterise(images.drawing(scaled, *place.size), place.size)

        self.surface.blit(self.kept((body, place.size), make), place)

    def panel(
        self,
        box: FRect,
        fill: Colour | tuple[Colour, Colour],
        border: Colour = "",
        radius: float = theme.RADIUS,
    ) -> None:
        place, corner = self.pixels(box), self.px(radius)

        def make() -> Surface:
            image = images.rounded(place.size, corner, fill if isinstance(fill, str) else "#ffffff")
            if not isinstance(fill, str):
                image.blit(
                    images.vertical_blend(place.size, *fill), special_flags=pygame.BLEND_RGBA_MULT
                )
            if border:
                image.blit(images.rounded(place.size, corner, border, max(1, self.px(0.8))))
            return image

        self.surface.blit(self.kept((place.size, corner, fill, border), make), place)

    def outline(
        self, box: FRect, colour: Colour, width: float = 2, radius: float = theme.RADIUS
    ) -> None:
        place = self.pixels(box)
        shape = (place.size, self.px(radius), colour, max(1, self.px(width)))
        self.surface.blit(self.kept(("outline", shape), lambda: images.rounded(*shape)), place)

    def shadow(self, box: FRect, blur: float = 14) -> None:
        place, spread = self.pixels(box), max(1, self.px(blur))
        image = self.kept(
            ("shadow", place.size, spread), lambda: images.shadow(place.size, spread, 150)
        )
        self.surface.blit(image, place.move(-spread, -spread * 2 // 3))

    def fill(self, box: FRect, colour: Colour) -> None:
        """A plain opaque rectangle, for lines and bars."""
        self.surface.fill(colour, self.pixels(box).clip(self.surface.get_rect()))

    def dim(self) -> None:
        def make() -> Surface:
            return images.rounded(self.size, 0, theme.SHADE)

        self.surface.blit(self.kept("dim", make))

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
        """One line, centred on `at` from top to bottom. It shrinks, then is cut, to fit `room`."""
        text = whole = drawable(text)
        if room and (width := self.width_of(text, kind)) > room:
            smallest = kind.size * _SMALLEST_FIT
            kind = kind._replace(size=max(smallest, kind.size * room / width))
            while self.width_of(text, kind) > room and kind.size > smallest:
                kind = kind._replace(size=kind.size - 0.5)
            while self.width_of(text, kind) > room and len(text) > 1:
                text = text[: min(len(text) - 2, 300)] + "…"
        if not text:
            return FRect(at, (0, 0))
        size = self.px(kind.size)
        face = font(kind.face, size)
        image = self._texts.kept(
            (text, kind.face, size, colour), lambda: face.render(text, True, colour)
        )
        left = self.px(at[0]) - round(image.width * _SHARE_LEFT[align])
        self.surface.blit(
            image, (left, self.px(at[1] + kind.size * _HALF_CAPITAL) - face.get_ascent())
        )
        scale = self.page.scale
        box = FRect(left / scale, at[1] - kind.size / 2, image.width / scale, kind.size)
        self.written.append(Written(text, box, text != whole))
        return box

    def wrap(self, text: str, kind: Type, room: float) -> list[str]:
        lines: list[str] = []
        for word in text.split():
            if lines and self.width_of(f"{lines[-1]} {word}", kind) <= room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def _balanced(self, text: str, kind: Type, room: float) -> list[str]:
        """As few lines as `wrap` gives, but of even length, so that no word is left alone."""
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
        """Wrapped text from the top of the box. Gives the y below its last line."""
        y, leading = box.top, kind.size * _LEADING
        wrap = self._balanced if align == "centre" else self.wrap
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
