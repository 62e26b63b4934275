"""Ties a child process to the process that started it."""

import multiprocessing
import os
import signal
import threading


def live_and_die_with_parent() -> None:
    """For a process that only computes. Ctrl+C reaches it too, but its parent decides when it stops."""
    # Ignoring the signal would not do, because the SAT solver installs a handler of its own.
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    signal_when_orphaned(signal.SIGKILL)


def signal_when_orphaned(stop: signal.Signals) -> None:
    """A parent that is killed outright cannot stop its children, so each of them keeps watch."""
    if parent := multiprocessing.parent_process():

        def watch() -> None:
            parent.join()
            os.kill(os.getpid(), stop)

        threading.Thread(target=watch, daemon=True).start()
