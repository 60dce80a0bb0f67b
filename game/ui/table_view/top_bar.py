"""The table's name and tally, along the top."""

from game.engine.state import Tally
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.wording import play_text

_MIDDLE = theme.BAR_HEIGHT / 2


def draw_title(canvas: Canvas, title: str) -> float:
    """Gives the x after it."""
    return canvas.text(title, (102, _MIDDLE), theme.HEADING, theme.LETTERING).right


def draw_bar(canvas: Canvas, title: str, tally: Tally, unsaved: bool, practice: bool) -> None:
    after_title = (draw_title(canvas, title) + 8, _MIDDLE + 1)
    if unsaved:
        canvas.text("Not saved", after_title, theme.TINY, theme.BAD)
    elif practice:
        canvas.text("Practice", after_title, theme.TINY, theme.MUTED)
    for place, (name, count) in enumerate(play_text.tally_counts(tally).items()):
        x = canvas.page.width / 2 + 88 * (place - 1) + 12
        canvas.text(name, (x - 3, _MIDDLE), theme.SMALL, theme.MUTED, "right")
        canvas.text(f"{count:,}", (x + 3, _MIDDLE), theme.BOLD, room=38)
