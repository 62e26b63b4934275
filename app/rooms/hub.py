"""One process's share of the rooms: it writes what its guests send, and tells them what any process wrote."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from app.database.batches import Batches
from app.database.errors import Unavailable
from app.database.gateway import Gateway
from app.messages import Say, Words
from app.rooms.crowds import Crowds
from app.rooms.messages import Batch, Hello
from app.rooms.room import MOST_SEATS, Refused
from app.rooms.store import Outcome, Snapshot, Visit, news, receive

_MOST_GUESTS = 4 * MOST_SEATS  # in one room, counting every tab
_BETWEEN_READS_SECONDS = 0.01
# In case the watch has failed without knowing it. Nothing announces a room's removal either.
_READ_ANYWAY_SECONDS = 3
_CLOSING_SECONDS = 2


@dataclass(eq=False)
class Guest:
    """One connection. It is only ever sent the latest board, so a slow reader costs no memory."""

    room: str
    hello: Hello
    seat: int | None = None
    answered: str = ""  # the name of the last batch that has been applied
    problem: Words | None = None
    snapshot: Snapshot | None = None  # None after the room has gone
    has_left: bool = False
    stirred: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass
class _Channel:
    guests: set[Guest] = field(default_factory=set)
    revision: int = 0


class Hub:
    def __init__(self, gateway: Gateway) -> None:
        self.crowds = Crowds()
        self._gateway = gateway
        self._channels: dict[str, _Channel] = {}
        self._batches: Batches[tuple[Guest, Batch | None], None] = Batches(self._write)
        self._reader: asyncio.Task[None] | None = None
        self._watcher: threading.Thread | None = None
        self._changed = asyncio.Event()

    @contextmanager
    def hosting(self, guest: Guest) -> Iterator[None]:
        try:
            yield
        finally:
            guest.has_left = True
            if channel := self._channels.get(guest.room):
                channel.guests.discard(guest)
                if not any(other.seat == guest.seat for other in channel.guests) and guest.seat is not None:
                    # Nobody waits for this, and the seat runs out by itself if it fails.
                    self.submit(guest, None).cancel()
                if not channel.guests:
                    del self._channels[guest.room]
                    self._changed.set()

    def listeners_in(self, room: str) -> int:
        return len(channel.guests) if (channel := self._channels.get(room)) else 0

    def submit(self, guest: Guest, batch: Batch | None) -> asyncio.Future[None]:
        """It is done once the batch is on disk. It may raise `Refused` or `Unavailable`."""
        return self._batches.submit(guest.room, (guest, batch))

    async def close(self) -> None:
        """The guests have gone by now, so this waits only for work that still has the database open."""
        if tasks := [task for task in (self._batches.writer, self._reader) if task]:
            await asyncio.wait(tasks, timeout=_CLOSING_SECONDS)
        if self._watcher:
            await asyncio.to_thread(self._watcher.join, _CLOSING_SECONDS)

    async def _write(self, sent: list[tuple[Guest, Batch | None]]) -> list[Refused | None]:
        visits = [Visit(guest.room, guest.hello, batch) for guest, batch in sent]
        outcomes, snapshots = await self._gateway.write(receive, visits)
        for room, snapshot in snapshots.items():
            self._publish(room, snapshot)
        return [
            self._answer(guest, batch, outcome, snapshots) if batch and not guest.has_left else None
            for (guest, batch), outcome in zip(sent, outcomes, strict=True)
        ]

    def _answer(
        self, guest: Guest, batch: Batch, outcome: Outcome | Refused, snapshots: dict[str, Snapshot]
    ) -> Refused | None:
        if isinstance(outcome, Refused):
            return outcome
        snapshot = snapshots[guest.room]
        channel = self._channels.setdefault(guest.room, _Channel(revision=snapshot.revision))
        if guest not in channel.guests:
            if len(channel.guests) >= _MOST_GUESTS:
                return Refused(Say("This room is open in too many tabs."))
            channel.guests.add(guest)
            # The reader may have overtaken the write.
            known = [other.snapshot for other in channel.guests if other.snapshot]
            guest.snapshot = max([snapshot, *known])
        guest.seat, guest.problem, guest.answered = *outcome, batch.name
        guest.stirred.set()
        if not self._reader or self._reader.done():
            self._reader = asyncio.create_task(self._read())
        return None

    def _publish(self, room: str, snapshot: Snapshot | None) -> None:
        channel = self._channels.get(room)
        if channel and (snapshot is None or snapshot.revision > channel.revision):
            channel.revision = snapshot.revision if snapshot else channel.revision
            for guest in channel.guests:
                guest.snapshot = snapshot
                guest.stirred.set()

    async def _read(self) -> None:
        """Runs, with its one watch, for as long as this process has any guest."""
        loop, changed, stop = asyncio.get_running_loop(), self._changed, threading.Event()

        def on_change() -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(changed.set)

        self._watcher = threading.Thread(target=self._gateway.watch, args=(stop, on_change), daemon=True)
        self._watcher.start()
        try:
            while self._channels:
                changed.clear()
                known = {room: channel.revision for room, channel in self._channels.items()}
                with suppress(Unavailable):
                    for room, snapshot in (await self._gateway.read(news, known)).items():
                        self._publish(room, snapshot)
                await asyncio.sleep(_BETWEEN_READS_SECONDS)
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _READ_ANYWAY_SECONDS)
        finally:
            stop.set()
