"""Spreads work over every core, and shows how far it has come."""

import multiprocessing
import os
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from app.console.terminal import Failure
from app.jobs.lifetime import live_and_die_with_parent

Item = TypeVar("Item")
Result = TypeVar("Result")

_AHEAD_PER_CORE = 8  # Enough that one slow item does not leave the other cores idle.


def on_all_cores(function: Callable[[Item], Result], items: Iterable[Item]) -> Generator[Result, None, None]:
    """Like `map`, so the results keep their order however many cores there are. Items may be endless."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if cores == 1:
        yield from map(function, items)
        return

    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(cores, multiprocessing.get_context("spawn"), live_and_die_with_parent)
    pending: deque[Future[Result]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) == cores * _AHEAD_PER_CORE:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenExecutor:
        raise Failure("A worker process was killed, perhaps for lack of memory.") from None
    finally:
        # Work begun ahead is no longer wanted.
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown()


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[], None]]:
    """Yields the function that counts one more done. The bar shows only on a terminal."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        disable=not sys.stderr.isatty(),
        redirect_stdout=sys.stdout.isatty(),
    ) as progress:
        task = progress.add_task(label, total=total)
        yield lambda: progress.advance(task)
