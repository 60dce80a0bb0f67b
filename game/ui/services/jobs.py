"""This module does slow work off the frame loop. Answers come back on the loop's own thread."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

# Each lane does its jobs in order, and no lane waits for another.
Lane = Literal["advice", "charts", "counting", "history"]
Answer = TypeVar("Answer")


class Jobs:
    def __init__(self) -> None:
        self._lanes: dict[Lane, ThreadPoolExecutor] = {}
        self._queued: list[tuple[Lane, Callable[[], Any], Callable[[Any], object]]] = []
        self._running: list[tuple[Future[Any], Callable[[Any], object]]] = []
        self.wake: Callable[[], None] = lambda: None  # ends the loop's wait, from any thread

    @property
    def busy(self) -> bool:
        return bool(self._queued or self._running)

    def submit(
        self, lane: Lane, work: Callable[[], Answer], then: Callable[[Answer], object]
    ) -> None:
        self._queued.append((lane, work, then))

    def start(self) -> None:
        """Start the queued jobs. The loop calls this after a frame, so that none delays a key's answer."""
        while self._queued:
            from concurrent.futures import ThreadPoolExecutor

            lane, work, then = self._queued.pop(0)
            if lane not in self._lanes:
                self._lanes[lane] = ThreadPoolExecutor(1, lane)
            future = self._lanes[lane].submit(work)
            self._running.append((future, then))
            future.add_done_callback(lambda done: self.wake())

    def deliver(self) -> bool:
        """Pass on finished jobs' answers, and return whether any came. A job's exception is raised here."""
        done = [job for job in self._running if job[0].done()]
        for job in done:
            self._running.remove(job)
            future, then = job
            then(future.result())
        return bool(done)

    def wait(self) -> None:
        while self.busy:
            self.start()
            self._running[0][0].result()
            self.deliver()

    def close(self) -> None:
        self._queued = [job for job in self._queued if job[0] == "history"]
        self.start()
        for lane, executor in self._lanes.items():
            executor.shutdown(cancel_futures=lane != "history")
