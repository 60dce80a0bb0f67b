"""The settings, which take effect at once."""

from functools import partial

from pygame import FRect

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator, Screen
from game.ui.services.bundle import Services
from game.ui.table_view.timeline import PACE
from game.ui.toolkit import rows
from game.ui.toolkit.form import Form, Row, cycled
from game.ui.toolkit.widgets import Button, draw_sheet

_SETTINGS: dict[str, tuple[str, dict[object, str], str]] = {
    "speed": ("Speed", {speed: speed.title() for speed in PACE}, "Instant has no motion at all."),
    "volume": ("Volume", {}, "How loud the cards and chips are."),
    "muted": ("Sound", {False: "On", True: "Off"}, "M does this at any time."),
    "four_colour": (
        "Deck",
        {False: "Two colours", True: "Four colours"},
        "Four makes diamonds blue and clubs green.",
    ),
    "full_screen": ("Full screen", {False: "Off", True: "On"}, "F11 does this at any time."),
    "coach": ("Coach", {False: "Off", True: "On"}, "C does this at the table."),
    "quiet_coach": (
        "The coach speaks",
        {False: "Always", True: "On mistakes"},
        "Before each move, or only after a wrong one.",
    ),
}


class SettingsScreen(Screen):
    overlay = True

    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        self.form = Form(self.stack, self._rows)

    def key(self, name: str) -> bool:
        return self.form.key(name)

    def _box(self, page: Page) -> FRect:
        return page.centred(440, 456)

    def _rows(self, page: Page) -> list[Row]:
        box, lines = self._box(page), []
        for place, (name, (label, choices, _)) in enumerate(_SETTINGS.items()):
            value = getattr(self.settings, name)
            line = FRect(box.left + 28, box.top + 80 + 38 * place, box.w - 56, 36)
            lines.append(
                Row(name, line, label, choices.get(value, f"{value}%"), partial(self._change, name))
            )
        return lines

    def _change(self, name: str, step: int) -> None:
        value, choices = getattr(self.settings, name), list(_SETTINGS[name][1])
        changed = cycled(choices, value, step) if choices else min(100, max(0, value + 10 * step))
        self.services.preferences.change(**{name: changed})
        if name in ("volume", "muted"):
            self.services.audio.play("chip")

    def buttons(self, page: Page) -> list[Button]:
        (done,) = rows.centred_row([180], page.width / 2, self._box(page).bottom - 66)
        return [
            *self.form.buttons(page),
            Button("done", done, "Done", self.close, ("escape", "enter"), "primary"),
        ]

    def draw(self, canvas: Canvas) -> None:
        box = self._box(canvas.page)
        draw_sheet(canvas, box, "Settings")
        self.form.draw(canvas)
        note = list(_SETTINGS.values())[self.form.chosen][2]
        canvas.text(note, (box.centerx, box.bottom - 88), theme.SMALL, theme.MUTED, "centre")
