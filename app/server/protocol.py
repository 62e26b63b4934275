"""Uvicorn's connections, with the limits on time, size and count that they lack."""

import asyncio
import re
from collections.abc import Callable
from typing import Any, Literal

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from app.web.connections import BUSY_BYTES, IDLE_BYTES, Connections, Load, current_connection
from app.web.rate_limit import subscriber_at

ARRIVAL_SECONDS = 20.0
SLOWEST_BYTES_A_SECOND = 8000  # A request that keeps up this pace has longer.
# Longer than a proxy keeps an idle connection (nginx 60 s, Caddy 120 s), or it might use one as it closes.
KEEP_ALIVE_SECONDS = 130
LARGEST_HEAD = 64 * 1024
MOST_HEADERS = 100
# A refused body is still read, so that its sender can read the refusal, but only this far.
LARGEST_REQUEST = 16 * 1024 * 1024
# Each chunk of a body, and each frame of a socket, takes as long to parse as many kilobytes of content.
SPARE_PIECES = 200
_BYTES_PER_CHUNK = 1024

_END_OF_HEAD = re.compile(rb"\n\r?\n")


class _Parser(h11.Connection):
    pieces = size = 0

    def next_event(self) -> Any:
        event = super().next_event()
        if isinstance(event, h11.Request):
            self.pieces = self.size = 0
        elif isinstance(event, h11.Data):
            self.pieces += event.chunk_start
            self.size += len(event.data)
            if self.pieces > SPARE_PIECES + self.size // _BYTES_PER_CHUNK:
                raise h11.RemoteProtocolError("The body comes in too many chunks.")
        return event


class GuardedHttp(H11Protocol):
    """Only the request is timed. An answer, an event stream or a WebSocket may last as long as it likes."""

    everyone = Connections()

    _waiting_for: Literal["a request", "the rest", None] = None
    _timer: asyncio.TimerHandle | None = None
    _received = _credited = _held = 0
    on_loss: Callable[[], object] | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.conn = _Parser(h11.SERVER, LARGEST_HEAD)
        self._address = subscriber_at(self.client[0] if self.client else "")
        self._take_stock()

    def data_received(self, data: bytes) -> None:
        self._received += len(data)
        if self._received > LARGEST_REQUEST:
            self.transport.abort()
        else:
            super().data_received(data)

    def hold(self, size: int) -> None:
        self._held += size
        self._take_stock()

    def handle_events(self) -> None:
        current_connection.set(self)  # A request's task inherits it.
        if self.conn.their_state is not h11.IDLE or self._admit_head():
            super().handle_events()
        self._take_stock()

    def send_400_response(self, msg: str) -> None:
        if self.conn.our_state in (h11.IDLE, h11.SEND_RESPONSE):
            super().send_400_response(msg)
        self.transport.close()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._take_stock()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._take_stock()
        # Cycles keep this object until the next collection, but need not keep what it has read.
        self.conn = _Parser(h11.SERVER)
        if self.cycle:
            self.cycle.body = bytearray()
        if self.on_loss:
            self.on_loss()

    def shutdown(self) -> None:
        if self.conn.their_state is h11.SEND_BODY:
            self.transport.abort()
        else:
            super().shutdown()

    def _admit_head(self) -> bool:
        pending = self.conn.trailing_data[0]
        end = _END_OF_HEAD.search(pending)
        head = pending[: end.start()] if end else pending
        if len(head) > LARGEST_HEAD or head.count(b"\n") > MOST_HEADERS:
            self.send_400_response("The request's address and headers are too long.")
            return False
        if end and b"\nhost:" not in head.lower():
            # nginx leaves out a header that is empty, as $http_host is over HTTP/3. The site needs none.
            self.conn = _Parser(h11.SERVER, LARGEST_HEAD)
            self.conn.receive_data(pending.replace(b"\n", b"\nHost:\r\n", 1))
        return True

    def _take_stock(self) -> None:
        # A connection leaves the set when it closes, and when it becomes a WebSocket.
        if self not in self.connections or self.transport.is_closing():
            self._wait_for(None)
            if self not in self.connections:
                self.everyone.forget(self.transport)
            return
        state = self.conn.their_state
        if state is h11.IDLE:
            self._received, self._credited, self._held = len(self.conn.trailing_data[0]), 0, 0
        is_idle = state is h11.IDLE and not self._received
        if is_idle and self.cycle:
            self._wait_for("a request")
        else:
            self._wait_for("the rest" if state in (h11.IDLE, h11.SEND_BODY) else None)
        # A body is held as bytes and as what they say, and its growing buffer leaves as much again in gaps.
        size = IDLE_BYTES if is_idle else BUSY_BYTES + 4 * self._received + self._held
        size += self.transport.get_write_buffer_size()
        self.everyone.weigh(self.transport, Load(self._address, size))

    def _wait_for(self, what: Literal["a request", "the rest", None]) -> None:
        if what != self._waiting_for:
            self._waiting_for = what
            if self._timer:
                self._timer.cancel()
            seconds = ARRIVAL_SECONDS if what == "the rest" else KEEP_ALIVE_SECONDS
            self._timer = self.loop.call_later(seconds, self._run_out) if what else None

    def _run_out(self) -> None:
        earned = (self._received - self._credited) // SLOWEST_BYTES_A_SECOND
        if earned and self.conn.their_state is h11.SEND_BODY:
            self._credited += earned * SLOWEST_BYTES_A_SECOND
            self._timer = self.loop.call_later(earned, self._run_out)
        else:
            self.transport.abort()


class GuardedSocket(WebSocketsSansIOProtocol):
    """The site paces messages, but never sees pings, pongs or the fragments of a message."""

    _spare, _counted_at = float(SPARE_PIECES), 0.0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        current_connection.set(None)
        # All the frames of one read are parsed at once.
        transport.max_size = 4096  # type: ignore[attr-defined]

    def handle_ping(self) -> None:
        if self._may_go_on():
            super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        if self._may_go_on():
            super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        if self._may_go_on():
            super().handle_cont(event)

    def _may_go_on(self) -> bool:
        """One more is allowed each second."""
        now = self.loop.time()
        self._spare, self._counted_at = min(self._spare + now - self._counted_at, SPARE_PIECES) - 1, now
        if self._spare < 0:
            self.transport.abort()
        return self._spare >= 0
