"""This module works out answers that take seconds, without holding up a frame."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import Generic, TypeVar

from game.ui.services.jobs import Jobs, Lane

Question = TypeVar("Question")
Answer = TypeVar("Answer")
Cache = TypeVar("Cache")


class _Unwanted(Exception):
    pass


class SlowAnswers(Generic[Question, Answer, Cache]):
    """This class gets answers from a cache, and has a job work out those that are missing.

    `at_once` looks an answer up without waiting. `slowly` works it out, and reports its progress.
    """

    def __init__(
        self,
        jobs: Jobs,
        lane: Lane,
        make_cache: Callable[[], Cache],
        at_once: Callable[[Cache, Question], Answer | None],
        slowly: Callable[[Cache, Question, Callable[[float], None]], Answer],
    ) -> None:
        self._jobs = jobs
        self._lane = lane
        self._make_cache = make_cache
        self._at_once = at_once
        self._slowly = slowly
        self._worked_out: dict[Question, Answer] = {}
        self._wanted: Question | None = None
        self.progress: dict[Question, float] = {}

    @cached_property
    def cache(self) -> Cache:
        """The cache behind the answers, which is made on first use to keep the launch fast."""
        return self._make_cache()

    def ready(self, question: Question) -> Answer | None:
        """Return the answer if it is known already, or else None."""
        return self._worked_out.get(question) or self._at_once(self.cache, question)

    def want(self, questions: Sequence[Question]) -> None:
        """Work these out, one at a time and in this order, and give up on any others."""
        self._wanted = next((each for each in questions if not self.ready(each)), None)
        if (question := self._wanted) and question not in self.progress:
            self.progress[question] = 0
            work = partial(self._work_out, question)
            self._jobs.submit(self._lane, work, partial(self._done, question))

    def _work_out(self, question: Question) -> Answer | None:
        def note_progress(share: float) -> None:
            if question != self._wanted:
                raise _Unwanted
            if self.progress[question] != round(share, 1):
                self.progress[question] = round(share, 1)
                self._jobs.wake()

        with suppress(_Unwanted):
            note_progress(0)
            return self._slowly(self.cache, question, note_progress)
        return None

    def _done(self, question: Question, answer: Answer | None) -> None:
        del self.progress[question]
        if answer:
            self._worked_out[question] = answer
