"""1,000 players, each moving every two seconds. For the second half, hard puzzles keep the pool full."""

import asyncio
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Annotated

import psutil
import typer

from app.jobs.pool import QUEUE_LENGTH
from app.puzzles.games import GAMES
from app.server.launch import allow_many_connections
from benchmarks.server.client import ask_once, connected, post, spread
from benchmarks.server.workload import MEGABYTE, boards, fresh_server, hard_link

PLAYERS = 1000
SECONDS_A_MOVE = 2


@dataclass
class Soak:
    port: int
    seconds: float
    start: float = field(default_factory=time.perf_counter)
    halves: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))
    checks: Counter[int] = field(default_factory=Counter)
    solves: Counter[int] = field(default_factory=Counter)

    async def until(self, moment: float) -> None:
        await asyncio.sleep(self.start + moment - time.perf_counter())

    async def play(self, number: int, moves: Sequence[bytes]) -> None:
        offset = number / PLAYERS * SECONDS_A_MOVE
        await self.until(offset)
        async with connected(self.port) as connection:
            for move in count():
                due = offset + move * SECONDS_A_MOVE
                if due >= self.seconds:
                    return
                await self.until(due)
                self.checks[(await connection.send(moves[(number + move) % len(moves)])).status] += 1
                # From when the move was due, so that a slow answer cannot hide the wait of the next.
                self.halves[due >= self.seconds / 2].append(time.perf_counter() - self.start - due)

    async def crowd_the_pool(self, request: bytes) -> None:
        await self.until(self.seconds / 2)
        while time.perf_counter() < self.start + self.seconds:
            self.solves[(await ask_once(self.port, request)).status] += 1
            await asyncio.sleep(1)

    async def memory(self, pid: int) -> list[int]:
        """The server's size in megabytes, ten times in the run."""
        sizes = []
        for tenth in range(1, 11):
            await self.until(self.seconds * tenth / 10)
            sizes.append(psutil.Process(pid).memory_info().rss // MEGABYTE)
        return sizes


async def run(seconds: float) -> None:
    moves = [post("/api/check", board) for game in GAMES for board in boards(game)]
    hard = post("/api/solve", {"puzzle": hard_link()})
    with fresh_server(ATLAS_RATE_LIMIT="off") as server:
        soak = Soak(server.port, seconds)
        async with asyncio.TaskGroup() as tasks:
            memory = tasks.create_task(soak.memory(server.process.pid))
            for number in range(PLAYERS):
                tasks.create_task(soak.play(number, moves))
            for _ in range(QUEUE_LENGTH + 16):
                tasks.create_task(soak.crowd_the_pool(hard))
    print(f"Checks by status: {dict(soak.checks)}")
    print(f"Pool idle: {spread(soak.halves[0])}")
    print(f"Pool full: {spread(soak.halves[1])}")
    print(f"Hard puzzles by status: {dict(soak.solves)}")
    print(f"Server memory in MB: {memory.result()}")


def main(seconds: Annotated[float, typer.Option(min=10, max=3600)] = 300) -> None:
    allow_many_connections()
    asyncio.run(run(seconds))


if __name__ == "__main__":
    typer.run(main)
