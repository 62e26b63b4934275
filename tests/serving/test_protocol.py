import asyncio
import socket
from contextlib import asynccontextmanager

import pytest
import uvicorn
from websockets.exceptions import ConnectionClosedError
from websockets.sync.client import connect

from app.server import protocol
from app.web.connections import Connections
from tests.server import running_server

pytestmark = pytest.mark.anyio

GET = b"GET / HTTP/1.1\r\nHost: x\r\n"
UPLOAD = GET + b"Content-Length: 999999\r\n\r\n"
CHUNKED = GET + b"Transfer-Encoding: chunked\r\n\r\n"


@pytest.fixture
def anyio_backend():
    return "asyncio"


class Clock:
    """Stands in for the event loop's timers, and rings those of the time limit on demand."""

    def __init__(self, monkeypatch):
        loop = asyncio.get_running_loop()
        call_later, self._alarms = loop.call_later, []

        def note(delay, callback, *args, **options):
            if delay != protocol.ARRIVAL_SECONDS:
                return call_later(delay, callback, *args, **options)
            self._alarms.append((call_later(3600, callback), callback))
            return self._alarms[-1][0]

        monkeypatch.setattr(loop, "call_later", note)

    def ring(self):
        for handle, callback in self._alarms:
            if not handle.cancelled():
                callback()


class Upgraded(asyncio.Protocol):
    def __init__(self, **_):
        pass


async def endless_answer(scope, receive, send):
    while (await receive()).get("more_body"):
        pass
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body", "more_body": scope["path"] != "/short"})
    await receive()


@asynccontextmanager
async def connection_after(*pieces):
    config = uvicorn.Config(endless_answer, ws=Upgraded, log_config=None, timeout_keep_alive=3600)
    state = uvicorn.server.ServerState()
    ours, theirs = socket.socketpair()
    transport, connection = await asyncio.get_running_loop().connect_accepted_socket(
        lambda: protocol.GuardedHttp(config, state, {}), ours
    )
    with theirs:
        for piece in pieces:
            connection.data_received(piece)
            await asyncio.sleep(0)
        yield transport
        transport.abort()
        await asyncio.gather(asyncio.sleep(0), *state.tasks)


@pytest.mark.parametrize(
    ("pieces", "closed"),
    [
        ([], True),
        ([GET], True),
        ([GET + b"Content-Length: 9\r\n\r\n", b"{"], True),
        ([GET.replace(b"/ ", b"/short ") + b"\r\n", b"GE"], True),
        ([GET, b"\r\n"], False),
        ([GET.replace(b"/ ", b"/short ") + b"\r\n"], False),
        ([UPLOAD, b" " * protocol.SLOWEST_BYTES_A_SECOND], False),
        ([GET + b"Connection: upgrade\r\nUpgrade: websocket\r\n\r\n"], False),
    ],
    ids=[
        "nothing",
        "half a head",
        "half a body",
        "half a second request",
        "event stream",
        "kept alive",
        "steady upload",
        "WebSocket",
    ],
)
async def test_only_a_request_that_has_not_arrived_runs_out_of_time(monkeypatch, pieces, closed):
    clock = Clock(monkeypatch)
    async with connection_after(*pieces) as transport:
        assert not transport.is_closing()
        clock.ring()
        assert transport.is_closing() == closed


@pytest.mark.parametrize(
    ("pieces", "closed"),
    [
        ([b"GET / HTTP/1.1\r\n", b"\r\n"], False),
        ([GET + b"A: b\r\n" * 90 + b"\r\n"], False),
        ([GET + b"A: b\r\n" * 200 + b"\r\n"], True),
        ([GET + b"A: " + b"b" * protocol.LARGEST_HEAD + b"\r\n\r\n"], True),
        ([CHUNKED, *[b"400\r\n" + b" " * 0x400 + b"\r\n"] * 1000], False),
        ([CHUNKED, b"1\r\n \r\n" * 1000], True),
    ],
    ids=["no Host", "some headers", "many headers", "long header", "chunks", "tiny chunks"],
)
async def test_only_a_request_that_is_costly_to_parse_is_cut_off(pieces, closed):
    async with connection_after(*pieces) as transport:
        assert transport.is_closing() == closed


async def test_bodies_that_are_still_arriving_count_against_the_budget(monkeypatch):
    monkeypatch.setattr(protocol.GuardedHttp, "everyone", Connections(budget=500_000))
    async with (
        connection_after(UPLOAD, b" " * 1000) as small,
        connection_after(UPLOAD, b" " * 300_000) as large,
    ):
        assert (small.is_closing(), large.is_closing()) == (False, True)


def test_a_socket_that_floods_with_pings_is_cut_off(tmp_path):
    with (
        running_server(tmp_path) as server,
        connect(f"ws://127.0.0.1:{server.port}/internal/rooms/a/socket", proxy=None) as flooder,
    ):
        assert flooder.ping().wait(60)
        flooder.socket.sendall(b"\x89\x80\0\0\0\0" * 2 * protocol.SPARE_PIECES)
        with pytest.raises(ConnectionClosedError, match="no close frame"):
            flooder.recv(60)
