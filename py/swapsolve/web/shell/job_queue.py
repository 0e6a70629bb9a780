"""Feeds the worker one job at a time, and carries on if it dies or never starts."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from swapsolve.web.device import Cancel, Device, Worker
from swapsolve.web.shell import jobs

#: Longer than a slow laptop takes to start the worker and run the longest job.
PATIENCE_SECONDS = 40
WORKERS_TRIED = 2


@dataclass(eq=False)
class Job:
    request: bytes
    deliver: Callable[[bytes], None]
    dropped: bool = False


class JobQueue:
    def __init__(self, device: Device, on_giving_up: Callable[[], None]) -> None:
        self._device = device
        self._on_giving_up = on_giving_up
        self._waiting: deque[Job] = deque()
        self._running: Job | None = None
        self._worker: Worker | None = None
        self._failures = 0
        self._cancel_watch: Cancel = lambda: None

    @property
    def busy(self) -> bool:
        return any(job and not job.dropped for job in (self._running, *self._waiting))

    def start_worker(self) -> None:
        if self._worker is None and self._failures < WORKERS_TRIED:
            attempt = self._failures

            # A worker that was given up on may still speak.
            def on_reply(reply: bytes) -> None:
                if attempt == self._failures:
                    self._finish(reply)

            def on_failure(_reason: str) -> None:
                if attempt == self._failures:
                    self._replace_worker()

            self._worker = self._device.start_worker(on_reply, on_failure)

    def add(self, job: Job) -> None:
        self._waiting.append(job)
        # After the redraw, so that starting the worker never holds up the screen.
        self._device.after(0, self._run_next)

    def _run_next(self) -> None:
        while self._waiting and self._waiting[0].dropped:
            self._waiting.popleft()
        if self._running or not self._waiting:
            return
        job = self._running = self._waiting.popleft()
        self.start_worker()
        if self._worker is None:
            self._device.after(0.05, lambda: self._finish(jobs.answer(job.request)))
        else:
            self._cancel_watch = self._device.after(PATIENCE_SECONDS, self._replace_worker)
            self._worker.send(job.request)

    def _finish(self, reply: bytes) -> None:
        self._cancel_watch()
        job, self._running = self._running, None
        if job and not job.dropped:
            job.deliver(reply)
        self._run_next()

    def _replace_worker(self) -> None:
        self._cancel_watch()
        self._failures += 1
        if self._worker:
            self._worker.close()
            self._worker = None
        if self._running:
            self._waiting.appendleft(self._running)
            self._running = None
        if self._failures == WORKERS_TRIED:
            self._on_giving_up()
        self._run_next()
