"""The table's name and tally, along the top and to the left of the dealer."""

from game.engine.state import Tally
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page, repeatable
from game.ui.graphics.lettering import sign_type
from game.ui.wording import play_text

_MIDDLE = theme.BAR_HEIGHT / 2
_TITLE_LEFT, _CLEAR_OF_THE_DEALER = 106, 36
_WINDOW = 30  # more room, for small text: the window behind the dealer is bright


def _free_until(page: Page) -> float:
    return page.width / 2 - _CLEAR_OF_THE_DEALER


def draw_title(canvas: Canvas, title: str, room: float = 420) -> float:
    """Gives the x after it."""
    room = min(room, _free_until(canvas.page) - _TITLE_LEFT)
    return canvas.text(
        title, (_TITLE_LEFT, _MIDDLE), sign_type(title, 20), theme.LETTERING, room=room
    ).right


@repeatable
def draw_bar(
    canvas: Canvas, title: str, tally: Tally | None, unsaved: bool, practice: bool
) -> None:
    tag = "Not saved" if unsaved else "Practice" if practice else ""
    room = _free_until(canvas.page) - _TITLE_LEFT
    left = draw_title(canvas, title, room - 70 * bool(tag)) + 8
    if tag:
        kind, ink = (theme.SMALL_BOLD, theme.BAD) if unsaved else (theme.SMALL, theme.MUTED)
        left = canvas.text(tag, (left, _MIDDLE + 1), kind, ink).right + 8
    if not tally:
        return
    counts = play_text.tally_counts(tally)
    text = "  ·  ".join(f"{name} {count:,}" for name, count in counts.items())
    if canvas.width_of(text, theme.SMALL) > room:
        text = "  ·  ".join(f"{count:,}" for count in counts.values())
    fits_beside = left + 12 + canvas.width_of(text, theme.SMALL) < _TITLE_LEFT + room - _WINDOW
    at = (left + 12, _MIDDLE + 1) if fits_beside else (_TITLE_LEFT, _MIDDLE + 19)
    canvas.text(text, at, theme.SMALL, theme.IVORY, room=room)
