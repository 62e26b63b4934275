"""A thousand players whose pages each sync every three seconds.

python -m benchmarks.server.syncing
"""

import asyncio
import json
import time
from collections.abc import Sequence
from typing import Any

import psutil

from app.server.launch import allow_many_connections
from app.sync.cookies import SECRET
from benchmarks.server.client import Connection, connected, post, spread
from benchmarks.server.workload import MEGABYTE, fresh_server
from tests.server import Server

PLAYERS = 1000
SECONDS_APART = 3
EXCHANGES = 10
NAME = "chart:nuribou/8/8/9zzzi"


def new_player(server: Server) -> str:
    """The secret of their one device."""
    server.client.cookies.clear()
    return server.client.post("/internal/sync/start", json={"device": "Phone"}).cookies[SECRET]


async def exchange(connection: Connection, secret: str, since: int, writes: Sequence[object]) -> Any:
    body, cookie = {"since": since, "writes": writes}, f"Cookie: {SECRET}={secret}\r\n"
    return json.loads((await connection.expect_ok(post("/internal/sync/exchange", body, cookie))).body)


async def play(port: int, secret: str, start: float, moves: range) -> list[float]:
    """Each wait runs from when the exchange was due."""
    waits, revision = [], 0
    await asyncio.sleep(start - time.perf_counter())
    async with connected(port) as connection:
        for move in range(EXCHANGES):
            due = start + move * SECONDS_APART
            await asyncio.sleep(due - time.perf_counter())
            text = json.dumps({"version": 2, "journal": [{"entries": "#10@k " * (50 + move)}]})
            writes = [{"name": NAME, "base": revision, "text": text}] if move in moves else []
            revision = (await exchange(connection, secret, revision, writes))["cursor"]
            waits.append(time.perf_counter() - due)
    return waits


async def run(every: int) -> None:
    """One exchange in `every` carries a move."""
    with fresh_server(ATLAS_RATE_LIMIT="off") as server:
        secrets = [new_player(server) for _ in range(PLAYERS)]
        start, gap = time.perf_counter(), SECONDS_APART / PLAYERS
        players = asyncio.gather(
            *(
                play(server.port, secret, start + number * gap, range(number % every, EXCHANGES, every))
                for number, secret in enumerate(secrets)
            )
        )
        peak = 0
        while not players.done():
            peak = max(peak, psutil.Process(server.process.pid).memory_info().rss)
            await asyncio.sleep(0.5)
    waits = [wait for player in players.result() for wait in player]
    print(f"A move in 1 of {every} exchanges: {spread(waits)}; peak memory {peak // MEGABYTE} MB")


if __name__ == "__main__":
    allow_many_connections()
    for every in (3, 1):
        asyncio.run(run(every))
