"""Uvicorn's HTTP connection, with the time limit on a request's arrival that it lacks."""

import asyncio

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

ARRIVAL_SECONDS = 20.0


class ImpatientProtocol(H11Protocol):
    """Only the request is timed. An answer, an event stream or a WebSocket may last as long as it likes."""

    _arrival: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._time_arrival()

    def handle_events(self) -> None:
        super().handle_events()
        self._time_arrival()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._time_arrival()

    def shutdown(self) -> None:
        if self.conn.their_state is h11.SEND_BODY:
            self.transport.abort()
        else:
            super().shutdown()

    def _time_arrival(self) -> None:
        # A connection leaves the set when it closes, and when it becomes a WebSocket.
        awaited = self in self.connections and self.conn.their_state in (h11.IDLE, h11.SEND_BODY)
        if awaited and not self._arrival:
            self._arrival = self.loop.call_later(ARRIVAL_SECONDS, self.transport.abort)
        elif self._arrival and not awaited:
            self._arrival.cancel()
            self._arrival = None
