"""One process that runs one job at a time, and can be killed at any moment."""

import multiprocessing
import os
import resource
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar, cast

import anyio

T = TypeVar("T")

MEMORY_BYTES = 256 * 1024 * 1024


class WorkerDied(Exception):
    pass


class Worker:
    def __init__(self) -> None:
        # A forked child would share the server's sockets and the locks of its threads.
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve_jobs, args=(far_end,), daemon=True)
        with far_end:
            self._process.start()

    @property
    def alive(self) -> bool:
        return not self._pipe.closed and self._process.is_alive()

    async def call(self, function: Callable[..., T], *args: Any) -> T:
        """Return or raise what the function does. Cancelling the call kills the process."""
        try:
            self._pipe.send((function, args))
            await anyio.wait_readable(self._pipe.fileno())
            result, error = self._pipe.recv()
        except BaseException as interruption:
            await self._kill_without_blocking()
            if isinstance(interruption, EOFError | OSError):
                raise WorkerDied from None
            raise
        if error is not None:
            raise error
        return cast(T, result)

    def kill(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()

    async def _kill_without_blocking(self) -> None:
        # On a busy machine, a process of low priority can take a while to get around to dying.
        self._process.kill()
        try:
            with anyio.CancelScope(shield=True):
                await anyio.wait_readable(self._process.sentinel)
        finally:
            self.kill()


def _serve_jobs(pipe: Connection) -> None:
    # Ctrl+C reaches us too, but the server decides when we stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.nice(10)  # Pages and checks come first.
    with suppress(ValueError, OSError):  # macOS has no such limit, and a stricter one may be in force.
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))

    # The pipe closes when the server ends, however it ends. Out of memory, a fresh process is the cure.
    with suppress(EOFError, OSError, MemoryError):
        while True:
            function, args = pipe.recv()
            pipe.send(_outcome_of(function, args))


def _outcome_of(function: Callable[..., Any], args: tuple[Any, ...]) -> tuple[Any, Exception | None]:
    try:
        return function(*args), None
    except MemoryError:
        raise
    except Exception as error:
        error.add_note(traceback.format_exc())  # A traceback does not cross a pipe, but a note does.
        return None, error
