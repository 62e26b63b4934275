"""How long one party's heavy work holds up another's: hints beside hard puzzles, claims beside an import.

It sends from several loopback addresses, which only Linux has.
"""

import asyncio
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from app.catalog import load_catalog
from app.database.sqlite import SQLite
from app.puzzles.formats.links import puzzle_key
from app.puzzles.formats.marks import write_marks
from app.records.entry import Entry, new_id
from app.records.sheet import write_sheet
from app.records.tickets import Attempt, Notary, stored_key
from benchmarks.server.client import Reply, ask_once, post
from benchmarks.server.workload import fresh_server, hard_link
from tests.server import COMMAND, environment

CHART = load_catalog().chart("nanro-001")
HINTS = 50
IMPORTED = 200_000


def summary(replies: list[Reply]) -> str:
    times = sorted(reply.seconds * 1000 for reply in replies)
    statuses = dict(Counter(reply.status for reply in replies))
    return f"median {times[len(times) // 2]:.0f} ms, slowest {times[-1]:.0f} ms, statuses {statuses}"


async def hints_beside_hard_puzzles(senders: int) -> None:
    hard = post("/api/solve", {"puzzle": hard_link()})
    hint = post("/api/hint", {"puzzle": CHART.id, "marks": write_marks(CHART.puzzle, CHART.puzzle.start)})
    addresses = [f"127.0.0.{2 + number}" for number in range(senders)]
    hints: dict[str, list[Reply]] = {"127.0.0.1": [], addresses[0]: []}

    with fresh_server() as server:

        async def keep_sending(address: str) -> None:
            while True:
                await ask_once(server.port, hard, address)

        load = [asyncio.create_task(keep_sending(address)) for address in addresses * 4]
        await asyncio.sleep(1)
        for _ in range(HINTS):
            for address, replies in hints.items():
                replies.append(await ask_once(server.port, hint, address))
                await asyncio.sleep(0.15)
        for task in load:
            task.cancel()
    for whose, replies in zip(["another address", "one of them"], hints.values(), strict=True):
        print(f"{senders} sending hard puzzles, hints for {whose}: {summary(replies)}")


async def claims_beside_an_import(folder: Path) -> None:
    backup, file = folder / "records.csv", folder / "records.sqlite3"
    url, puzzle, now = f"sqlite:///{file}", puzzle_key(CHART.puzzle), int(time.time())
    entries = (Entry(new_id(), puzzle, CHART.id, "Bo", 1_000_000 + row, now) for row in range(IMPORTED))
    with backup.open("w", encoding="utf-8", newline="") as output:
        write_sheet(entries, output)
    with fresh_server(ATLAS_DATABASE_URL=url, ATLAS_RATE_LIMIT="off") as server:
        with closing(SQLite(file)) as database:
            notary, claims = Notary(stored_key(database)), []
        command = [COMMAND, "records", "import", str(backup)]
        importing = await asyncio.create_subprocess_exec(*command, env=environment(ATLAS_DATABASE_URL=url))
        while importing.returncode is None:
            receipt, _ = notary.issue_receipt(Attempt(new_id(), puzzle, CHART.id, (now - 5) * 1000))
            claim = post("/api/records", {"receipt": receipt, "name": "Ada"})
            claims.append(await ask_once(server.port, claim))
            await asyncio.sleep(0.05)
    print(f"Claims during the import: {summary(claims)}")


async def main() -> None:
    for senders in (1, 3):
        await hints_beside_hard_puzzles(senders)
    with tempfile.TemporaryDirectory() as folder:
        await claims_beside_an_import(Path(folder))


if __name__ == "__main__":
    asyncio.run(main())
