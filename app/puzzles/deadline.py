"""A time limit that long computations look at as they go."""

import math
import time

from app.puzzles.errors import OutOfTime


class Deadline:
    def __init__(self, seconds: float | None = None) -> None:
        self._end = math.inf if seconds is None else time.monotonic() + seconds

    def or_in(self, seconds: float) -> "Deadline":
        """Whichever comes first."""
        return Deadline(min(seconds, self._end - time.monotonic()))

    def check(self) -> None:
        if time.monotonic() > self._end:
            raise OutOfTime
