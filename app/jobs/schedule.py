"""Decides whose job runs. It knows no processes and no clock.

Nobody can tell a slow job from a quick one without running it. So every job gets a short trial soon, and a
job that has outlasted its trial gives way when its seat is needed, and starts over later.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Literal

Phase = Literal["waiting", "running", "giving way", "refused"]


@dataclass(eq=False)
class Job:
    asker: str
    latest_start: float = 0
    on_change: Callable[[], None] = lambda: None
    phase: Phase = "waiting"
    slow: bool = False
    turn: int = 0  # Grows with each start of any job.

    def enter(self, phase: Phase) -> None:
        self.phase = phase
        self.on_change()


class Schedule:
    def __init__(self, seats: int, queue_length: int) -> None:
        self._seats = seats
        self._places = seats + queue_length
        self._jobs: list[Job] = []  # In order of arrival.
        self._turns = count(1)
        self._last_turn: Counter[str] = Counter()

    def add(self, job: Job) -> None:
        """When the queue overflows, the asker with the most jobs loses one."""
        self._jobs.append(job)
        if len(self._jobs) > self._places:
            asked = _per_asker(self._jobs)
            loser = max(reversed(self._waiting()), key=lambda job: (asked[job.asker], job.slow))
            loser.enter("refused")
            self.remove(loser)
        self._settle()

    def end_trial(self, job: Job) -> None:
        job.slow = True
        self._settle()

    def put_back(self, job: Job) -> None:
        job.enter("waiting")
        self._settle()

    def remove(self, job: Job) -> None:
        self._jobs = [other for other in self._jobs if other is not job]
        if job.asker not in _per_asker(self._jobs):
            del self._last_turn[job.asker]
        self._settle()

    def _settle(self) -> None:
        while job := self._next_in_line():
            if len(self._seated()) == self._seats:
                self._make_room_for(job)
                return
            job.turn = self._last_turn[job.asker] = next(self._turns)
            job.enter("running")

    def _next_in_line(self) -> Job | None:
        """Trials come first, and askers take turns. Of one asker's slow jobs, the least patient leads."""
        waiting, held = self._waiting(), _per_asker(self._seated())
        # The newest first, or a hint would wait for every slow job that its own address has just sent.
        if untried := [job for job in reversed(waiting) if not job.slow]:
            return min(untried, key=lambda job: self._last_turn[job.asker])
        return min(
            waiting,
            key=lambda job: (held[job.asker], self._last_turn[job.asker], job.latest_start),
            default=None,
        )

    def _make_room_for(self, job: Job) -> None:
        seated = self._seated()
        if self._seats == 1:
            return  # If the only seat had to be given up, no slow job might ever finish.
        if not all(other.slow and other.phase == "running" for other in seated):
            return  # A seat may be free in a moment.
        held, asked = _per_asker(seated), _per_asker(self._jobs)
        # Of the greediest asker's jobs, the one that started last has the least work to lose.
        loser = max(seated, key=lambda other: (held[other.asker], asked[other.asker], other.turn))
        if not job.slow or held[loser.asker] > held[job.asker] + 1:
            loser.enter("giving way")

    def _waiting(self) -> list[Job]:
        return [job for job in self._jobs if job.phase == "waiting"]

    def _seated(self) -> list[Job]:
        return [job for job in self._jobs if job.phase != "waiting"]


def _per_asker(jobs: list[Job]) -> Counter[str]:
    return Counter(job.asker for job in jobs)
