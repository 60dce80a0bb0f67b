"""This module draws the small brass icons on buttons and doors."""

from pygame import FRect

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point
from game.ui.toolkit.panels import draw_plate

# Each icon is two SVG paths, 24 by 24: its shape and its engraving.
_ICONS = {
    "tables": (
        "M0.5 4H23.5C23.5 25 0.5 25 0.5 4Z",
        "M3 6.5C4.5 20.5 19.5 20.5 21 6.5M8.3 7H11.3V11.5H8.3ZM12.7 7H15.7V11.5H12.7Z",
    ),
    "learn": (
        "M1 5C5 3 9 3 12 5.5C15 3 19 3 23 5V20C19 18 15 18 12 20.5C9 18 5 18 1 20Z",
        "M12 6V20M4 8.5Q7 7.5 9.5 9M4 12.5Q7 11.5 9.5 13M20 8.5Q17 7.5 14.5 9M20 12.5Q17 11.5 14.5 13",
    ),
    "tour": (
        "M6 2H18V4H23C23 10 20 12 16.5 12.5Q15.5 15 13.5 15.5V19H17V22H7V19H10.5V15.5"
        "Q8.5 15 7.5 12.5C4 12 1 10 1 4H6Z",
        "M6 5Q6 10 7.5 12M18 5Q18 10 16.5 12M12 5L14 8L12 11L10 8Z",
    ),
    "record": ("M1 14H7V22H1ZM9 8.5H15V22H9ZM17 2H23V22H17Z", ""),
    "daily": (
        "M2 4H6V1.5H8.5V4H15.5V1.5H18V4H22V22H2Z",
        "M2 8.5H22M12 11L13.2 14H16.3L13.8 16L14.7 19.2L12 17.3L9.3 19.2L10.2 16L7.7 14H10.8Z",
    ),
    "practice": (
        "M12 1A11 11 0 1 0 12.01 1Z",
        "M12 5A7 7 0 1 0 12.01 5M12 9A3 3 0 1 0 12.01 9M12 1V7M12 17V23M1 12H7M17 12H23",
    ),
    "settings": (
        "M10 1H14L14.7 4.2L16.6 5.1L19.4 3.4L22 7.6L19.6 9.8V14.2L22 16.4L19.4 20.6L16.6 18.9L14.7 19.8L14 23"
        "H10L9.3 19.8L7.4 18.9L4.6 20.6L2 16.4L4.4 14.2V9.8L2 7.6L4.6 3.4L7.4 5.1L9.3 4.2Z"
        "M12 8.4A3.6 3.6 0 1 0 12.01 8.4Z",
        "",
    ),
    "lobby": (
        "M12 1L23 8V10H20.5V19.5H23V22.5H1V19.5H3.5V10H1V8ZM7 10V19.5H10.2V10ZM13.8 10V19.5H17V10Z",
        "M12 4.5L13.5 6.3L12 8L10.5 6.3Z",
    ),
    "quit": (
        "M3 1.5H15V7H12V4.5H6V19.5H12V17H15V22.5H3ZM9.5 10H17V6.5L23.5 12L17 17.5V14H9.5Z",
        "",
    ),
    "cards": ("M1 5.5L8 3.6V21.6H5.5ZM9.5 2H22.5V22H9.5Z", "M16 8L19 12L16 16L13 12Z"),
    "shield": ("M12 1L22 4.5C22 14 18.5 20 12 23C5.5 20 2 14 2 4.5Z", "M7.5 11.5L11 15L16.5 8"),
    "chips": (
        "M2 7C2 0.5 22 0.5 22 7V17C22 23.5 2 23.5 2 17Z",
        "M2.5 7.5C4 13 20 13 21.5 7.5M2.5 12.5C4 18 20 18 21.5 12.5",
    ),
    "clock": ("M9 0.5H15V3H13.2V3.6A10 10 0 1 1 10.8 3.6V3H9Z", "M12 7V13.5L16 16"),
    "speaker": (
        "M1 8.5H6L13 2.5V21.5L6 15.5H1ZM16 7.5Q20 12 16 16.5L14.8 15.2Q17.4 12 14.8 8.8Z"
        "M19.4 4Q26.6 12 19.4 20L18.1 18.7Q24 12 18.1 5.3Z",
        "M6 9V15",
    ),
    "speech": (
        "M4 2H20Q23 2 23 5V14Q23 17 20 17H12L5.5 23V17H4Q1 17 1 14V5Q1 2 4 2Z",
        "M6 7H18M6 12H14",
    ),
    "screen": ("M1 2.5H23V18H14V20H18V22.5H6V20H10V18H1Z", "M4.5 9V6H8.5M19.5 11.5V14.5H15.5"),
    "menu": ("M2 3.5H22V7H2ZM2 10.25H22V13.75H2ZM2 17H22V20.5H2Z", ""),
    "back": ("M1.5 12L11 3V8.5H22V15.5H11V21Z", ""),
    "bulb": (
        "M8.3 17C8.3 14 4.5 12.5 4.5 8.3A7.5 7.5 0 0 1 19.5 8.3C19.5 12.5 15.7 14 15.7 17Z"
        "M8.5 18.5H15.5V21L13.5 23H10.5L8.5 21Z",
        "M12 16V10M9.5 8L12 10L14.5 8",
    ),
    "grid": ("M2 2H22V22H2Z", "M2 8.7H22M2 15.3H22M8.7 2V22M15.3 2V22"),
    "question": (
        "M5 8C5 -1 19.5 -1 19.5 7.5C19.5 12.5 14.3 12 14.3 16H9.7C9.7 10 14.8 10.5 14.8 7.5"
        "C14.8 4.3 9.6 4.3 9.6 8ZM12 17.8A2.7 2.7 0 1 0 12.01 17.8Z",
        "",
    ),
    "locked": (
        "M7 10V7A5 5 0 0 1 17 7V10H20V22H4V10ZM9.5 10H14.5V7A2.5 2.5 0 0 0 9.5 7Z",
        "M12 14V18",
    ),
}


def draw_icon(canvas: Canvas, name: str, centre: Point, side: float, opacity: float = 1) -> None:
    shape, engraving = _ICONS[name]
    canvas.svg(
        f'<g transform="scale({side / 24})" stroke="{theme.ENGRAVING}" stroke-linejoin="round">'
        f"{images.gradient('brass', theme.GOLD[:3])}"
        f'<path d="{shape}" fill="url(#brass)" fill-rule="evenodd" stroke-width="0.6"/>'
        f'<path d="{engraving}" fill="none" stroke-width="1.2" stroke-linecap="round"/></g>',
        FRect(0, 0, side, side).move_to(center=centre),
        opacity,
    )


def draw_icon_disc(canvas: Canvas, name: str, centre: Point, side: float) -> None:
    """Draw an icon on a disc of black enamel."""
    draw_plate(canvas, FRect(0, 0, side, side).move_to(center=centre), side / 2)
    draw_icon(canvas, name, centre, round(0.58 * side))
