"""Checks and chart pages a second, against a bare FastAPI site on the same server and machine.

The two take turns in short rounds, and the server's processor time is measured beside the clock, so that
other work on the machine does not decide the ratio.
"""

import asyncio
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle, islice

import httpx
import psutil

from app.puzzles.games import GAMES
from benchmarks.server.client import ask_once, connected, get, post
from benchmarks.server.workload import boards, fresh_server

ROUNDS = 10
REQUESTS_A_ROUND = 2000
CONNECTIONS = 16


@dataclass
class Contender:
    port: int
    pid: int
    requests: Sequence[bytes]
    clock_seconds: float = 0
    processor_seconds: float = 0

    async def run_round(self) -> None:
        queue = islice(cycle(self.requests), REQUESTS_A_ROUND)

        async def drain() -> None:
            async with connected(self.port) as connection:
                for request in queue:
                    await connection.expect_ok(request)

        process = psutil.Process(self.pid)
        clock, processor = time.perf_counter(), sum(process.cpu_times()[:2])
        await asyncio.gather(*(drain() for _ in range(CONNECTIONS)))
        self.clock_seconds += time.perf_counter() - clock
        self.processor_seconds += sum(process.cpu_times()[:2]) - processor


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


async def compare(label: str, ours: Contender, bare: Contender) -> None:
    for _ in range(ROUNDS):
        await ours.run_round()
        await bare.run_round()
    total = ROUNDS * REQUESTS_A_ROUND
    print(
        f"{label:18} {total / ours.clock_seconds:5.0f}/s against {total / bare.clock_seconds:5.0f}/s: "
        f"{bare.clock_seconds / ours.clock_seconds:.0%} by the clock, "
        f"{bare.processor_seconds / ours.processor_seconds:.0%} by processor time"
    )


async def main() -> None:
    with bare_server() as bare, fresh_server() as server:
        ours = server.port, server.process.pid
        page = get(f"/{next(iter(GAMES))}/96")
        with httpx.Client(transport=httpx.HTTPTransport(retries=8)) as client:
            client.post(f"http://127.0.0.1:{bare[0]}/page", content=(await ask_once(server.port, page)).body)
        for game in GAMES:
            checks = [post("/api/check", board) for board in boards(game)]
            await compare(f"check, {game}", Contender(*ours, checks), Contender(*bare, checks))
        await compare("chart page", Contender(*ours, [page]), Contender(*bare, [get("/page")]))


if __name__ == "__main__":
    asyncio.run(main())
