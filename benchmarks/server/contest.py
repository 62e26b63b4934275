"""200 players behind one address wait for Start, on one process with the default settings.

Each asks for what its browser would, at the page's own pace: the set's page and files, its state and table,
and at Start the puzzle's page, any file that it lacks, and the givens. All then go through three puzzles,
while the server is killed and started again. Every time must be on the table as its player was told it.
Give a database's URL to use it instead of SQLite.
"""

import asyncio
import gzip
import json
import random
import re
import secrets
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

from benchmarks.server.client import Reply, ask_once, get, post
from tests.server import running_server

PLAYERS = 200
PUZZLES = ["nanro-040", "nuribou-040", "https://puzz.link/p?nuribou/5/5/1g2l1g4r7"]
STATE_SECONDS, TABLE_SECONDS = 0.6, 2


class Contest:
    def __init__(self, port: int, id: str, solutions: list[list[str]]) -> None:
        self.port, self.id, self.solutions = port, id, solutions
        self.statuses: Counter[int] = Counter()
        self.dropped = 0
        self.shown_at: list[float] = []
        self.told: dict[tuple[str, str], int] = {}  # Each solve's time, by player and tag.

    async def ask(self, request: bytes) -> Reply:
        """Tries until the server is there, as a page does."""
        while True:
            try:
                reply = await ask_once(self.port, request)
            except (OSError, asyncio.IncompleteReadError):
                self.dropped += 1
                await asyncio.sleep(1)
                continue
            self.statuses[reply.status] += 1
            return reply

    async def call(self, route: str, body: object = None) -> Any:
        path = f"/internal/sets/{self.id}/{route}"
        return json.loads((await self.ask(get(path) if body is None else post(path, body))).body)

    async def load(self, path: str, cache: set[bytes]) -> None:
        page = gzip.decompress((await self.ask(get(path))).body)
        for file in set(re.findall(rb'"(/static/[^"]+\.(?:js|css))"', page)) - cache:
            cache.add(file)
            await self.ask(get(file.decode()))

    async def watch_table(self) -> None:
        while True:
            await asyncio.gather(
                self.ask(get(f"/internal/sets/{self.id}/table")), asyncio.sleep(TABLE_SECONDS)
            )

    async def play(self, number: int) -> None:
        chance, secret = random.Random(number), secrets.token_hex(16)
        cache: set[bytes] = set()
        await asyncio.sleep(chance.random() * 10)
        await self.load(f"/sets/{self.id}", cache)
        player = (await self.call("join", {"name": f"Player {number}", "secret": secret}))["id"]
        watching = asyncio.ensure_future(self.watch_table())
        while not (stops := (await self.call("state"))["state"]["stops"]):
            await asyncio.sleep(STATE_SECONDS)
        watching.cancel()
        await self.load(f"/sets/{self.id}/{stops[0]['tag']}", cache)
        for stop, solution in zip(stops, self.solutions, strict=True):
            who = {"secret": secret, "tag": stop["tag"]}
            opened = await self.call("puzzle", who)
            started, who["voucher"] = opened["solves"][stop["tag"]]["started"], opened["voucher"]
            if stop is stops[0]:
                self.shown_at.append(time.monotonic())
            await asyncio.sleep(3 + chance.random() * 4)
            solves = (await self.call("report", who | {"helped": False, "boards": [solution]}))["solves"]
            self.told[player, stop["tag"]] = solves[stop["tag"]]["finished"] - started


async def main() -> None:
    settings: dict[str, Any] = {"ATLAS_DATABASE_URL": sys.argv[1]} if sys.argv[1:] else {}
    with tempfile.TemporaryDirectory() as folder:
        with running_server(Path(folder), **settings) as server:
            site = server.client
            made = site.post("/api/sets", json={"title": "Open", "puzzles": PUZZLES, "contest": True}).json()
            solutions = [
                site.post("/api/solve", json={"puzzle": each}).json()["solution"] for each in PUZZLES
            ]
            contest = Contest(server.port, made["path"].rpartition("/")[2], solutions)
            maker = {"secret": made["edit_path"].partition("#")[2]}
            playing = asyncio.gather(*(contest.play(number) for number in range(PLAYERS)))
            await asyncio.sleep(20)
            start = time.monotonic()
            await contest.call("step", maker | {"step": "start"})
            await asyncio.sleep(7)
            server.kill()
            before, dropped = len(contest.told), contest.dropped
        with running_server(Path(folder), port=server.port, **settings):
            await playing
            rows = (await contest.call("watch", maker))["table"]["rows"]
    waits = [moment - start for moment in contest.shown_at]
    stored = {(row["id"], tag): ms for row in rows for tag, (ms, _) in row["times"].items()}
    print(f"First puzzle after Start: median {statistics.median(waits):.2f} s, slowest {max(waits):.2f} s")
    right = len(stored.items() & contest.told.items())
    print(f"Statuses: {dict(contest.statuses)}, and {dropped} connections dropped before the kill")
    print(f"Killed after {before} finishes. {right} of {len(contest.told)} times are right.")


if __name__ == "__main__":
    asyncio.run(main())
