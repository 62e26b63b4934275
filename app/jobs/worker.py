"""One process that runs one job at a time, and can be interrupted or killed at any moment."""

import multiprocessing
import os
import resource
import signal
import traceback
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from multiprocessing.connection import Connection
from typing import Any, NoReturn

import anyio

from app.jobs.lifetime import live_and_die_with_parent

MEMORY_BYTES = 256 * 1024 * 1024


class WorkerDied(Exception):
    pass


class Interrupted(BaseException):
    """The job was stopped part of the way through. It is no Exception, so that no job catches it."""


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

    async def begin(self, function: Callable[..., Any], *args: Any) -> None:
        """Returns once the job runs, so that starting a process is not counted against it."""
        async with self._killed_on_failure():
            await self._receive()  # Sending a large job would block until the process reads it.
            self._pipe.send((function, args))
            await self._receive()

    async def outcome(self) -> Any:
        """Return or raise what the job does."""
        async with self._killed_on_failure():
            result, error = await self._receive()
        if error is not None:
            raise error
        return result

    def interrupt(self) -> None:
        """End the job that has begun, and keep the process, which would be slow to replace."""
        if self._process.pid and self.alive:
            os.kill(self._process.pid, signal.SIGUSR1)

    def kill(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()

    async def _receive(self) -> Any:
        await anyio.wait_readable(self._pipe.fileno())
        return self._pipe.recv()

    @asynccontextmanager
    async def _killed_on_failure(self) -> AsyncIterator[None]:
        """A caller that is cancelled takes the process with it."""
        try:
            yield
        except BaseException as failure:
            await self._kill_without_blocking()
            if isinstance(failure, EOFError | OSError):
                raise WorkerDied from None
            raise

    async def _kill_without_blocking(self) -> None:
        # On a busy machine, a process of low priority can take a while to get around to dying.
        self._process.kill()
        try:
            with anyio.CancelScope(shield=True):
                await anyio.wait_readable(self._process.sentinel)
        finally:
            self.kill()


def _serve_jobs(pipe: Connection) -> None:
    live_and_die_with_parent()
    os.nice(10)  # Pages and checks come first.
    with suppress(ValueError, OSError):  # macOS has no such limit, and a stricter one may be in force.
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))

    # The pipe closes when the server ends, however it ends. Out of memory, a fresh process is the cure.
    with suppress(EOFError, OSError, MemoryError):
        while True:
            pipe.send("ready")
            function, args = pipe.recv()
            pipe.send(_outcome_of(function, args, pipe))


def _outcome_of(
    function: Callable[..., Any], args: tuple[Any, ...], pipe: Connection
) -> tuple[Any, BaseException | None]:
    try:
        try:
            signal.signal(signal.SIGUSR1, _raise_interrupted)
            pipe.send("begun")
            return function(*args), None
        finally:
            signal.signal(signal.SIGUSR1, lambda *_: None)
    except Interrupted as interruption:
        return None, interruption.with_traceback(None)  # Its frames would keep the job's memory.
    except MemoryError:
        raise
    except Exception as error:
        error.add_note(traceback.format_exc())  # A traceback does not cross a pipe, but a note does.
        return None, error


def _raise_interrupted(*_: object) -> NoReturn:
    raise Interrupted
