"""Answers that take seconds to work out, and may not hold up a frame."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

from game.ui.services.jobs import Jobs, Lane

Question = TypeVar("Question")
Answer = TypeVar("Answer")


class _Unwanted(Exception):
    pass


class SlowAnswers(Generic[Question, Answer]):
    def __init__(self, jobs: Jobs, lane: Lane) -> None:
        self._jobs, self._lane = jobs, lane
        self._worked_out: dict[Question, Answer] = {}
        self._wanted: Question | None = None
        self.progress: dict[Question, float] = {}

    def _at_once(self, question: Question) -> Answer | None:
        raise NotImplementedError

    def _slowly(self, question: Question, note_progress: Callable[[float], None]) -> Answer:
        raise NotImplementedError

    def ready(self, question: Question) -> Answer | None:
        return self._worked_out.get(question) or self._at_once(question)

    def want(self, questions: Sequence[Question]) -> None:
        """Work these out, one at a time and in this order, and give up on any others."""
        self._wanted = next((each for each in questions if not self.ready(each)), None)
        if (question := self._wanted) and question not in self.progress:
            self.progress[question] = 0
            work = partial(self._work_out, question)
            self._jobs.submit(self._lane, work, partial(self._done, question))

    def _work_out(self, question: Question) -> Answer | None:
        def note(share: float) -> None:
            if question != self._wanted:
                raise _Unwanted
            if self.progress[question] != round(share, 1):
                self.progress[question] = round(share, 1)
                self._jobs.wake()

        with suppress(_Unwanted):
            note(0)
            return self._slowly(question, note)
        return None

    def _done(self, question: Question, answer: Answer | None) -> None:
        del self.progress[question]
        if answer:
            self._worked_out[question] = answer
