"""A load generator that costs far less than the server it measures, which an HTTP library would not."""

import asyncio
import json
import re
import statistics
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass

_LENGTH = re.compile(rb"content-length: (\d+)")


def get(path: str, headers: str = "") -> bytes:
    return f"GET {path} HTTP/1.1\r\nHost: atlas.test\r\nAccept-Encoding: gzip\r\n{headers}\r\n".encode()


def post(path: str, body: object, headers: str = "") -> bytes:
    """Bytes are sent as they are."""
    content = body if isinstance(body, bytes) else json.dumps(body, ensure_ascii=False).encode()
    headers += f"Host: atlas.test\r\nContent-Type: application/json\r\nContent-Length: {len(content)}"
    return f"POST {path} HTTP/1.1\r\n{headers}\r\n\r\n".encode() + content


@dataclass
class Reply:
    status: int
    body: bytes
    seconds: float


@dataclass
class Connection:
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    async def send(self, request: bytes) -> Reply:
        started = time.perf_counter()
        self.writer.write(request)
        head = await self.reader.readuntil(b"\r\n\r\n")
        length = _LENGTH.search(head)
        body = await self.reader.readexactly(int(length[1])) if length else b""
        return Reply(int(head.split()[1]), body, time.perf_counter() - started)

    async def expect_ok(self, request: bytes) -> Reply:
        reply = await self.send(request)
        if reply.status != 200:
            raise RuntimeError(f"The server answered {reply.status}: {reply.body!r}")
        return reply


@asynccontextmanager
async def connected(port: int, source: str = "127.0.0.1") -> AsyncIterator[Connection]:
    reader, writer = await asyncio.open_connection("127.0.0.1", port, local_addr=(source, 0))
    with closing(writer):
        yield Connection(reader, writer)


async def ask_once(port: int, request: bytes, source: str = "127.0.0.1") -> Reply:
    async with connected(port, source) as connection:
        return await connection.send(request)


def spread(seconds: Sequence[float]) -> str:
    cuts = statistics.quantiles(seconds, n=100)
    return f"median {cuts[49] * 1000:.1f} ms, 99th percentile {cuts[98] * 1000:.1f} ms"
