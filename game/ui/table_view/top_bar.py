"""The table's name and tally, along the top."""

from game.engine.state import Tally
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, repeatable
from game.ui.graphics.lettering import sign_type
from game.ui.wording import play_text

_MIDDLE = theme.BAR_HEIGHT / 2
_TITLE_LEFT, _TALLY_ROOM, _SHORT_TALLY = 106, 204, 110


def draw_title(canvas: Canvas, title: str, room: float = 420) -> float:
    """Gives the x after it."""
    return canvas.text(
        title, (_TITLE_LEFT, _MIDDLE), sign_type(title, 20), theme.LETTERING, room=room
    ).right


@repeatable
def draw_bar(
    canvas: Canvas, title: str, tally: Tally | None, unsaved: bool, practice: bool, room_ends: float
) -> None:
    tag = "Not saved" if unsaved else "Practice" if practice else ""
    room = room_ends - _TITLE_LEFT - 70 * bool(tag) - _SHORT_TALLY * bool(tally) - 16
    left = draw_title(canvas, title, min(room, 300)) + 8
    if tag:
        kind, ink = (theme.SMALL_BOLD, theme.BAD) if unsaved else (theme.SMALL, theme.MUTED)
        left = canvas.text(tag, (left, _MIDDLE + 1), kind, ink).right + 8
    if not tally:
        return
    counts, right = play_text.tally_counts(tally), room_ends - 14
    room, kind = min(_TALLY_ROOM, right - left), theme.HEADING._replace(size=15)
    text = "  ·  ".join(f"{name} {count:,}" for name, count in counts.items())
    if canvas.width_of(text, theme.FELT_SMALL) > room:
        text = "  ·  ".join(f"{count:,}" for count in counts.values())
    middle = max(left + room / 2, min(canvas.page.width / 2, right - room / 2))
    canvas.text(text, (middle, _MIDDLE - 1), kind, theme.LETTERING, "centre", room)
