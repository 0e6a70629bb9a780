"""Feeds the worker one job at a time, and carries on if it dies or never starts.

A worker first answers a greeting, so a later failure is known to be its job's doing. That job is
refused and never tried again. Jobs run in the page only where no worker will start.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.web.device import Cancel, Device, Worker
from swapsolve.web.shell import jobs

#: Longer than a slow laptop takes to start the worker, or to run the longest job.
PATIENCE_SECONDS = 40
WORKERS_TRIED = 2

_TOO_MUCH = Refusal(_("That was too much for this device to work out, so I don’t know."))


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
        self._greeting = Job(jobs.request_for(bool, ()), lambda _reply: None, dropped=True)
        self._running: Job | None = None
        self._worker: Worker | None = None
        self._failed_starts = 0
        self._cancel_watch: Cancel = lambda: None

    @property
    def busy(self) -> bool:
        return any(job and not job.dropped for job in (self._running, *self._waiting))

    @property
    def has_worker(self) -> bool:
        return self._failed_starts < WORKERS_TRIED

    def start_worker(self) -> None:
        if self._worker is not None or not self.has_worker:
            return

        # A worker that was given up on may still speak.
        def on_reply(reply: bytes) -> None:
            if worker is self._worker:
                self._finish(reply)

        def on_failure(_reason: str) -> None:
            if worker is self._worker:
                self._lose_worker()

        worker = self._worker = self._device.start_worker(on_reply, on_failure)
        self._send(worker, self._greeting)

    def add(self, job: Job) -> None:
        self._waiting.append(job)
        # After the redraw, so that starting the worker never holds up the screen.
        self._device.after(0, self._run_next)

    def _run_next(self) -> None:
        while self._waiting and self._waiting[0].dropped:
            self._waiting.popleft()
        if self._waiting:
            self.start_worker()
        if self._running or not self._waiting:
            return
        job = self._waiting.popleft()
        if self._worker:
            self._send(self._worker, job)
        else:
            self._running = job
            self._device.after(0.05, lambda: self._finish(jobs.answer(job.request)))

    def _send(self, worker: Worker, job: Job) -> None:
        self._running = job
        self._cancel_watch = self._device.after(PATIENCE_SECONDS, self._lose_worker)
        worker.send(job.request)

    def _finish(self, reply: bytes) -> None:
        self._cancel_watch()
        job, self._running = self._running, None
        if job and not job.dropped:
            job.deliver(reply)
        self._run_next()

    def _lose_worker(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = None
        if self._running is self._greeting:
            self._failed_starts += 1
            if self._failed_starts == WORKERS_TRIED:
                self._on_giving_up()
        self._finish(jobs.refusal_reply(_TOO_MUCH))
