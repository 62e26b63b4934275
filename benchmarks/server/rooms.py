"""200 rooms of four on two workers: how soon a move reaches the others, and whether memory stays flat.

python -m benchmarks.server.rooms [SECONDS] [SECONDS_BETWEEN_MOVES]
"""

import asyncio
import json
import random
import secrets
import sys
import tempfile
import time
from pathlib import Path
from statistics import quantiles

import psutil
from websockets.asyncio.client import ClientConnection, connect

from app.server.launch import allow_many_connections
from tests.server import Server, running_server

ROOMS, PEOPLE, CELLS_EACH = 200, 4, 15
PUZZLE = "nuribou/8/8/zzzi."


class Table:
    """Each person has cells of their own, so every move is news to the other three."""

    def __init__(self, server: Server, delays: list[float]) -> None:
        path = server.client.post("/api/rooms", json={"puzzle": PUZZLE}).json()["path"]
        page, _, self.secret = path.partition("#")
        self.url = f"{server.url.replace('http', 'ws')}/internal{page}/socket"
        self.unseen: list[dict[int, tuple[str, float]]] = [{} for _ in range(PEOPLE)]
        self.delays = delays

    async def play(self, me: int, until: float, pause: float) -> None:
        await asyncio.sleep(random.uniform(0, 3))
        async with connect(self.url, proxy=None, open_timeout=60) as socket:
            await socket.send(json.dumps({"secret": self.secret, "seat": secrets.token_hex(16)}))
            sender = secrets.token_hex(6)
            await socket.send(json.dumps({"name": sender, "sender": sender, "first": 0, "acts": []}))
            watching = asyncio.create_task(self._watch(me, socket))
            await asyncio.sleep(5 + random.uniform(0, pause))
            turn = 0
            while time.monotonic() < until:
                cell, mark = me * CELLS_EACH + turn % CELLS_EACH, "#."[turn // CELLS_EACH % 2]
                for other in set(range(PEOPLE)) - {me}:
                    self.unseen[other][cell] = mark, time.monotonic()
                before = "?" if turn < CELLS_EACH else "#."[mark == "#"]
                move = {"do": "mark", "name": f"m{turn}", "saw": 0, "changes": [[cell, before, mark]]}
                batch = {"name": f"b{turn}", "sender": sender, "first": turn, "cursor": cell, "acts": [move]}
                await socket.send(json.dumps(batch))
                turn += 1
                await asyncio.sleep(pause * random.uniform(0.5, 1.5))
            await asyncio.sleep(2 * pause)
            watching.cancel()

    async def _watch(self, me: int, socket: ClientConnection) -> None:
        async for text in socket:
            marks = json.loads(text)["room"]["marks"]
            for cell, (mark, sent) in list(self.unseen[me].items()):
                if marks[cell] == mark:
                    self.delays.append(time.monotonic() - sent)
                    del self.unseen[me][cell]


def megabytes(server: Server) -> float:
    parent = psutil.Process(server.process.pid)
    return float(sum(process.memory_info().rss for process in [parent, *parent.children()])) / 1e6


async def measure(server: Server, seconds: float, pause: float) -> None:
    delays: list[float] = []
    tables = [Table(server, delays) for _ in range(ROOMS)]
    until = time.monotonic() + 8 + seconds
    playing = asyncio.gather(*(table.play(me, until, pause) for table in tables for me in range(PEOPLE)))
    await asyncio.sleep(8)
    memory = []
    for _ in range(4):
        await asyncio.sleep(seconds / 4)
        memory.append(f"{megabytes(server):.0f}")
    await playing
    cuts = quantiles(delays, n=100)
    missed = sum(len(cells) for table in tables for cells in table.unseen)
    print(f"{len(delays)} arrivals, {missed} missed")
    print(f"Median {cuts[49] * 1000:.0f} ms, 95th percentile {cuts[94] * 1000:.0f} ms")
    print(f"Memory of all the server's processes, each quarter: {', '.join(memory)} MB")


def main(seconds: float = 60, pause: float = 2) -> None:
    allow_many_connections()
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(Path(folder), args=["--workers", "2"], ATLAS_RATE_LIMIT="off") as server,
    ):
        asyncio.run(measure(server, seconds, pause))


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
