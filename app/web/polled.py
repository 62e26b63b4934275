"""An answer that is wanted often and quickly, from something that may be slow or hang."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Polled(Generic[T]):
    """One question is out at a time, however many callers there are, and its answer serves for a while."""

    def __init__(self, ask: Callable[[], Coroutine[Any, Any, T]], *, lasts: float, patience: float) -> None:
        self._ask, self._lasts, self._patience = ask, lasts, patience
        self._question: asyncio.Task[T] | None = None
        self._asked_at = self._answered_at = 0.0
        self.last: T | None = None

    async def answer(self) -> T | None:
        """None once the question has been out for longer than `patience`. It is left to finish."""
        now = time.monotonic()
        if self._question is None or (self._question.done() and now - self._answered_at > self._lasts):
            self._question, self._asked_at = asyncio.create_task(self._note_answer()), now
        question = self._question
        if not question.done():
            await asyncio.wait([question], timeout=max(0, self._asked_at + self._patience - now))
        return question.result() if question.done() else None

    def close(self) -> None:
        if self._question:
            self._question.cancel()

    async def _note_answer(self) -> T:
        self.last = answer = await self._ask()
        self._answered_at = time.monotonic()
        return answer
