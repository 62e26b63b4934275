"""Checks and chart pages a second, against a bare FastAPI site on the same server and machine.

The two take turns in short rounds, and the server's processor time is measured beside the clock, so that
other work on the machine does not decide the ratio.
"""

import asyncio
import socket
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle

import httpx
import psutil

from app.puzzles.games import GAMES
from benchmarks.server.client import Connection, ask_once, connected, get, post
from benchmarks.server.workload import boards, fresh_server

ROUNDS = 10
REQUESTS_A_ROUND = 2000
CONNECTIONS = 16

Asker = Callable[[Connection], Awaitable[object]]


@dataclass
class Contender:
    port: int
    pid: int
    askers: Sequence[Asker]  # Each has a connection, and makes one request when it is called.
    clock_seconds: float = 0
    processor_seconds: float = 0

    async def run_round(self, requests: int) -> None:
        left = iter(range(requests))

        async def drain(ask: Asker) -> None:
            async with connected(self.port) as connection:
                for _ in left:
                    await ask(connection)

        process = psutil.Process(self.pid)
        clock, processor = time.perf_counter(), sum(process.cpu_times()[:2])
        await asyncio.gather(*map(drain, self.askers))
        self.clock_seconds += time.perf_counter() - clock
        self.processor_seconds += sum(process.cpu_times()[:2]) - processor


def repeating(requests: Sequence[bytes], connections: int = CONNECTIONS) -> list[Asker]:
    queue = cycle(requests)
    return [lambda connection: connection.expect_ok(next(queue))] * connections


@contextmanager
def bare_server() -> Iterator[tuple[int, int]]:
    """Its port and its process id."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = [f"--port={port}", "--log-level=warning", "--no-proxy-headers"]
    with subprocess.Popen(
        [sys.executable, "-m", "uvicorn", "benchmarks.server.bare:app", *options]
    ) as process:
        try:
            yield port, process.pid
        finally:
            process.terminate()


async def compare(label: str, ours: Contender, other: Contender, requests: int = REQUESTS_A_ROUND) -> None:
    for _ in range(ROUNDS):
        await ours.run_round(requests)
        await other.run_round(requests)
    total = ROUNDS * requests
    print(
        f"{label:19} {total / ours.clock_seconds:5.0f}/s against {total / other.clock_seconds:5.0f}/s: "
        f"{other.clock_seconds / ours.clock_seconds:.0%} by the clock, "
        f"{other.processor_seconds / ours.processor_seconds:.0%} by processor time "
        f"({ours.processor_seconds / total * 1e6:.0f} µs against {other.processor_seconds / total * 1e6:.0f})"
    )


async def main() -> None:
    with bare_server() as bare, fresh_server() as server:
        ours = server.port, server.process.pid
        page = get(f"/{next(iter(GAMES))}/96")
        with httpx.Client(transport=httpx.HTTPTransport(retries=8)) as client:
            client.post(f"http://127.0.0.1:{bare[0]}/page", content=(await ask_once(server.port, page)).body)
        for game in GAMES:
            checks = repeating([post("/api/check", board) for board in boards(game)])
            await compare(f"check, {game}", Contender(*ours, checks), Contender(*bare, checks))
        pages = Contender(*ours, repeating([page])), Contender(*bare, repeating([get("/page")]))
        await compare("chart page", *pages)


if __name__ == "__main__":
    asyncio.run(main())
