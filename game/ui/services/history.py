"""This module lets the screens use the history without holding up a frame."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from game.language import tr
from game.storage.paths import Home
from game.ui.services.charts import Charts, Sheets
from game.ui.services.jobs import Jobs

if TYPE_CHECKING:
    from game.training.recorder import Recorder

Answer = TypeVar("Answer")


class History:
    """This class runs work on the history as jobs. It imports their code after the first frame."""

    def __init__(
        self, home: Home, jobs: Jobs, charts: Charts, sheets: Sheets, say: Callable[[str], None]
    ) -> None:
        self._home = home
        self._jobs = jobs
        self._charts = charts
        self._say = say
        self._sheets = sheets
        self._reported = ""
        self._closing = False
        self._failed_while_closing = False

    def catch_up(self, with_saves: bool = False) -> None:
        self.use(lambda recorder: recorder.catch_up(with_saves))

    def use(
        self,
        work: Callable[["Recorder"], Answer],
        then: Callable[[Answer], object] = lambda answer: None,
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """Run `work` as a job, and pass its answer to `then`, or a problem to `failed`.

        Without `failed`, a problem is shown as a notice, once.
        """
        left_out: list[str] = []

        def attempt() -> Callable[[], object]:
            from game.storage.history.database import HistoryError
            from game.training.recorder import Recorder

            if self._failed_while_closing:  # each try could wait for a lock again
                return lambda: None
            try:
                recorder = Recorder(
                    self._home,
                    self._charts.cache,
                    left_out.append,
                    lambda: self._closing,
                    self._sheets.cache,
                )
                return partial(then, work(recorder))
            except HistoryError as error:
                problem = str(error)
                self._failed_while_closing = self._closing and error.__cause__ is not None
            except Exception as error:  # whatever the file holds, it must not stop play
                problem = tr("The history cannot be used ({cause}).", cause=repr(error)[:80])
            return partial(failed or self._report, problem)

        def answer(follow_up: Callable[[], object]) -> None:
            follow_up()
            for problem in left_out:
                self._report(problem)

        self._jobs.submit("history", attempt, answer)

    def close(self) -> None:
        """Tell the jobs to stop early. Unrecorded rounds wait on disk, so the exit need not wait."""
        self._closing = True

    def _report(self, problem: str) -> None:
        if problem != self._reported:
            self._reported = problem
            self._say(problem)
