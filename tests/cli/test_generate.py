import json
import os
import pty
import subprocess
from contextlib import suppress
from itertools import chain, repeat

import pytest

from app.cli.generate import _without_repeats
from app.console.terminal import Failure
from app.puzzles.deduction.examination import examine
from app.puzzles.formats.links import read_link
from tests.cli.command import failure_of, run
from tests.server import COMMAND, environment

ORDER = ["generate", "nanro", "--size", "6x5", "--grade", "easy", "--count", "3", "--seed", "7"]


@pytest.fixture(scope="module")
def links():
    return run(*ORDER).stdout.split()


def test_charts_are_different_and_as_ordered(links):
    assert len(set(links)) == 3
    for puzzle in map(read_link, links):
        found = examine(puzzle)
        assert (puzzle.width, puzzle.height, found.solutions, found.grade.label) == (6, 5, 1, "easy")


def test_another_seed_gives_other_charts(links):
    assert not set(run(*ORDER, "--seed", "8").stdout.split()) & set(links)


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="cores cannot be withheld here")
def test_one_core_gives_the_same_charts_as_all(links):
    core = {min(os.sched_getaffinity(0))}
    output = subprocess.check_output(
        [COMMAND, *ORDER, "--json"], preexec_fn=lambda: os.sched_setaffinity(0, core)
    )
    assert list(map(json.loads, output.splitlines())) == [{"link": link, "grade": "easy"} for link in links]


def test_a_terminal_gets_a_progress_bar_and_a_pipe_only_links(links):
    screen, terminal = pty.openpty()
    options = {"stdout": subprocess.PIPE, "stderr": terminal, "text": True, "env": environment(TERM="xterm")}
    with (
        subprocess.Popen([COMMAND, *ORDER], **options) as process,
        os.fdopen(screen, "rb", buffering=0) as drawn,
    ):
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # How Linux says that the terminal has closed.
            while chunk := drawn.read(4096):
                shown += chunk
        assert process.stdout.read().split() == links
    assert b"Generating" in shown


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (["--size", "big"], "such as 7x7"),
        (["--size", "30x30"], "sizes from"),
        (["--grade", "evil"], "grade must be"),
        (["--style", "wild"], "classic or open"),
        (["--style", "open"], "in the open style is made in sizes from 6×6"),
    ],
)
def test_what_cannot_be_made_is_refused(change, cause):
    assert cause in failure_of(*ORDER, *change)


def test_killing_the_command_leaves_no_worker_behind():
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([COMMAND, *ORDER, "--count", "1000"], **options) as process:
        assert process.stdout.readline()
        process.kill()
        process.communicate(timeout=120)  # The pipe ends only when all who share it have gone.


def test_asking_for_more_charts_than_exist_ends():
    distinct = _without_repeats(chain("aab", repeat("a")))
    assert [next(distinct), next(distinct)] == ["a", "b"]
    with pytest.raises(Failure, match="Only 2 different charts"):
        next(distinct)
