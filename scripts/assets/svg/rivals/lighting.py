"""This module adds shading and shadows to a flat drawing."""

import re

from pygame import Color

from assets.svg.courts.encode import UNITS
from assets.svg.courts.faces import Skin
from assets.svg.elements import INK

_LAMP = "#fff0cf"
_SHADE = "#24101c"
_PIECE = re.compile(r'<path d="([^"]+)" fill="(#\w{6})"( stroke="#\w{6}")?([^>]*)/>')


def mixed(colour: str, other: str, share: float) -> str:
    return Color(colour).lerp(other, share).hex[:7]


def _paint(colour: str) -> str:
    tones = {0: mixed(colour, _LAMP, 0.26), 42: colour, 100: mixed(colour, _SHADE, 0.42)}
    stops = "".join(f'<stop offset="{at}%" stop-color="{tone}"/>' for at, tone in tones.items())
    across = 'x1="12%" y1="12%" x2="100%" y2="88%"'
    return f'<linearGradient id="{colour[1:]}" {across}>{stops}</linearGradient>\n'


def lit(figure: str, skin: Skin) -> str:
    """Return the figure with a gradient in each colour and a shadow under each outlined piece."""
    paints: dict[str, str] = {}

    def relight(piece: re.Match[str]) -> str:
        outline, colour, edge, rest = piece.groups()
        if not edge and (colour not in (skin.light, skin.shade) or rest):  # lines, eyes and washes
            return piece[0]
        paints[colour] = _paint(colour)
        if not edge:
            return f'<path d="{outline}" fill="url({colour})"/>'
        cast = "".join(
            f'<path d="{outline}" transform="translate({0.3 * down * UNITS:g} {down * UNITS:g})" '
            f'fill="{_SHADE}" opacity="0.17"/>'
            for down in (1, 2.2)
        )
        edge = edge.replace(INK, mixed(colour, _SHADE, 0.72))
        return f'{cast}<path d="{outline}" fill="url({colour})"{edge}{rest}/>'

    body = _PIECE.sub(relight, figure)
    return f"<defs>{''.join(paints.values())}</defs>\n{body}"
