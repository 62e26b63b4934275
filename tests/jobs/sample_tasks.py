"""Jobs for the pool's tests. They are here so that a worker can import them by name."""

import os
import signal
import time

from app.puzzles.errors import PuzzleError


def process_id(seconds):
    return os.getpid()


def time_allowed(seconds):
    return seconds


def refuse(seconds):
    raise PuzzleError("Not this one.")


def die(seconds):
    os.kill(os.getpid(), signal.SIGKILL)


def hoard(seconds):
    return len(bytearray(300_000_000))


def stall_the_first_time(pid_file, seconds):
    return seconds if pid_file.exists() else ignore_the_deadline(pid_file, seconds)


def ignore_interruptions(pid_file, seconds):
    signal.signal(signal.SIGUSR1, signal.SIG_IGN)
    return stall_the_first_time(pid_file, seconds)


def blocked_signals(seconds):
    return signal.pthread_sigmask(signal.SIG_BLOCK, [])


def ignore_the_deadline(pid_file, seconds):
    pid_file.with_suffix(".part").write_text(str(os.getpid()))
    pid_file.with_suffix(".part").rename(pid_file)
    time.sleep(600)
