"""This screen shows an export in progress, which the player can cancel."""

from collections.abc import Callable

from pygame import FRect

from game.language import mark, tr
from game.storage import files
from game.storage.history.database import HistoryError
from game.training.recorder import Recorder
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator, Screen
from game.ui.services.container import Services
from game.ui.toolkit import rows
from game.ui.toolkit.dialog import Choice, Dialog
from game.ui.toolkit.panels import draw_dialog, draw_progress
from game.ui.toolkit.widgets import Button

_CANCELLED = mark("The export was cancelled, and no file was written.")


class ExportScreen(Screen):
    overlay = True

    def __init__(self, services: Services, go: Navigator, suffix: str) -> None:
        super().__init__(services, go)
        self._suffix = suffix
        self.percent = 0
        self._is_cancelled = False
        self._outcome = ""
        services.history.use(self._write, self._finish, self._finish)

    def _write(self, recorder: Recorder) -> str:
        try:
            path = recorder.export(self._suffix, self._note_progress)
        except OSError as error:
            return tr("The file could not be written: {cause}.", cause=files.cause(error))
        return tr("Every hand at every table is in {path}", path=str(path))

    def _note_progress(self, share: float) -> None:
        """Take the progress on the export's own thread, and stop the export if it is cancelled."""
        if self._is_cancelled:
            raise HistoryError(tr(_CANCELLED))
        if self.percent != int(100 * share):
            self.percent = int(100 * share)
            self.stack.changed = True
            self.services.jobs.wake()

    def _finish(self, outcome: str) -> None:
        self._outcome = outcome

    def _cancel(self) -> None:
        self._is_cancelled = True

    def update(self) -> None:
        if self._outcome:
            self.close()
            self.stack.say(self._outcome)

    def question_before_leaving(self, leave: Callable[[], None]) -> Dialog | None:
        if self._outcome or self._is_cancelled:
            return None

        def cancel_and_leave() -> None:
            self._cancel()
            leave()

        choices = [
            Choice(tr("Keep exporting"), ("escape", "enter", "n")),
            Choice(tr("Stop it and quit"), ("y",), cancel_and_leave, loses_something=True),
        ]
        text = tr("The export has not finished. If you quit now, no file is written.")
        return Dialog(self.stack, tr("Stop the export?"), text, choices)

    def _box(self, page: Page) -> FRect:
        return page.centred(460, 230)

    def buttons(self, page: Page) -> list[Button]:
        box = self._box(page)
        (cancel,) = rows.centred_row([160], box.centerx, box.bottom - 70)
        return [Button("cancel", cancel, tr("Cancel"), self._cancel, ("escape",))]

    def spoken(self, written: list[str]) -> list[str]:
        return [tr("Exporting"), tr("{percent}% done", percent=self.percent - self.percent % 25)]

    def draw(self, canvas: Canvas) -> None:
        box = self._box(canvas.page)
        draw_dialog(canvas, box, tr("Exporting"))
        text = (
            tr("Stopping…") if self._is_cancelled else tr("{percent}% done", percent=self.percent)
        )
        canvas.text(text, (box.centerx, box.top + 100), theme.LARGE, align="centre")
        bar = FRect(0, 0, 320, 8).move_to(center=(box.centerx, box.top + 128))
        draw_progress(canvas, bar, self.percent / 100)
