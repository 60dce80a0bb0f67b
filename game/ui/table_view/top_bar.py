"""The table's name and tally, along the top."""

from pygame import FRect

from game.engine.state import Tally
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, repeatable
from game.ui.wording import play_text

_MIDDLE = theme.BAR_HEIGHT / 2
_TITLE_LEFT, _TALLY_ROOM = 106, 204


def draw_title(canvas: Canvas, title: str, room: float = 420) -> float:
    """Gives the x after it."""
    return canvas.text(
        title, (_TITLE_LEFT, _MIDDLE), theme.HEADING, theme.LETTERING, room=room
    ).right


@repeatable
def draw_bar(
    canvas: Canvas, title: str, tally: Tally | None, unsaved: bool, practice: bool, room_ends: float
) -> None:
    def draw() -> None:
        middle = min(canvas.page.width / 2, room_ends - _TALLY_ROOM / 2 - 10)
        room = middle - _TALLY_ROOM / 2 - _TITLE_LEFT - 60 * (unsaved or practice)
        after_title = (draw_title(canvas, title, max(room, 84)) + 8, _MIDDLE + 1)
        if unsaved:
            canvas.text("Not saved", after_title, theme.SMALL_BOLD, theme.BAD)
        elif practice:
            canvas.text("Practice", after_title, theme.SMALL, theme.MUTED)

        if not tally:
            return
        counts = play_text.tally_counts(tally)
        text = "  ·  ".join(f"{name} {count:,}" for name, count in counts.items())
        if canvas.width_of(text, theme.SMALL_BOLD) > _TALLY_ROOM:
            text = "  ·  ".join(f"{count:,}" for count in counts.values())
        canvas.text(text, (middle, _MIDDLE - 1), theme.BOLD, theme.IVORY, "centre", _TALLY_ROOM)

    bar = FRect(_TITLE_LEFT, 0, canvas.page.width / 2 + 20, theme.BAR_HEIGHT)
    canvas.layer((title, tally, unsaved, practice, room_ends), bar, draw)
