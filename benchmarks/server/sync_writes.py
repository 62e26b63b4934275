"""Sync writes a second, against the checks that the same process answers. The target is 40%.

python -m benchmarks.server.sync_writes [POSTGRESQL_URL]

Each player has a connection, and writes again as soon as they are answered. Checks get as many connections.
"""

import asyncio
import sys
from dataclasses import dataclass
from functools import partial

from app.puzzles.games import GAMES
from benchmarks.server.client import Connection, post
from benchmarks.server.syncing import exchange, new_player
from benchmarks.server.throughput import CONNECTIONS, Contender, compare, repeating
from benchmarks.server.workload import boards, fresh_server

OPENING, MOVE, ENDING = '{"version":2,"journal":[{"entries":"', "#10@k ", '"}]}'
FIRST_MOVES, LAST_MOVES = 50, 250
WRITES_A_ROUND = 800


@dataclass
class Player:
    secret: str
    chart: int = 0
    base: int = 0
    cursor: int = 0
    moves: int = 0

    async def start_chart(self, connection: Connection) -> None:
        self.chart, self.base = self.chart + 1, 0
        await self.send_whole(connection)

    async def send_whole(self, connection: Connection) -> None:
        self.moves = FIRST_MOVES
        await self._write(connection, text=OPENING + MOVE * self.moves + ENDING)

    async def move(self, connection: Connection) -> None:
        """As a browser does, it leaves out the moves that the server has."""
        if not self.base or self.moves == LAST_MOVES:
            await self.start_chart(connection)
            return
        start, end = len(OPENING), len(OPENING + MOVE * self.moves)
        self.moves += 1
        reuse = {"start": start, "end": end, "at": start}
        await self._write(connection, text=OPENING + MOVE + ENDING, reuse=reuse)

    async def start_chart_with_news(self, connection: Connection) -> None:
        """The reply brings the chart before, as if another device had written that."""
        self.cursor = max(0, self.cursor - 1)
        await self.start_chart(connection)

    async def _write(self, connection: Connection, **content: object) -> None:
        name = f"chart:{self.chart}"
        write = {"name": name, "base": self.base, **content}
        reply = await exchange(connection, self.secret, self.cursor, [write])
        self.base, self.cursor = reply["accepted"][name], reply["cursor"]


LOADS = {
    "moves": (Player.move, CONNECTIONS),
    "moves, 100 players": (Player.move, 100),
    "moves, 1 player": (Player.move, 1),
    "whole charts": (Player.send_whole, CONNECTIONS),
    "new charts": (Player.start_chart, CONNECTIONS),
    "new charts and news": (Player.start_chart_with_news, CONNECTIONS),
}


async def main(database_url: str = "") -> None:
    checks = [post("/api/check", board) for game in GAMES for board in boards(game)]
    with fresh_server(ATLAS_RATE_LIMIT="off", ATLAS_DATABASE_URL=database_url) as server:
        ours = server.port, server.process.pid
        for label, (act, count) in LOADS.items():
            writers = [partial(act, Player(new_player(server))) for _ in range(count)]
            contenders = Contender(*ours, writers), Contender(*ours, repeating(checks, count))
            await compare(label, *contenders, requests=WRITES_A_ROUND)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
