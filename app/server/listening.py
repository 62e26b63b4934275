"""Opens the sockets that the server listens on."""

import errno
import os
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from app.console.terminal import Failure

_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # With the address that a browser can open instead.
_UNREAD_ANSWER_MS = 60_000

Address = tuple[socket.AddressFamily, tuple[Any, ...]]


@contextmanager
def listening(host: str, port: int) -> Iterator[list[socket.socket]]:
    """One socket for each address that the host stands for, all on one port."""
    first, *others = _addresses_of(host)
    with ExitStack() as stack:
        try:
            listeners = [stack.enter_context(_listen(first, port))]
            for address in others:
                try:
                    listeners.append(stack.enter_context(_listen(address, listeners[0].getsockname()[1])))
                except OSError as error:  # Many machines have no IPv6, and that stops nothing.
                    if port and error.errno == errno.EADDRINUSE:
                        raise
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise Failure(f"Port {port} is already in use. Choose another with --port.") from None
            raise Failure(f"Cannot listen on {host}, port {port}: {os.strerror(error.errno or 0)}.") from None
        yield listeners


def origin_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = _EVERY_ADDRESS.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _addresses_of(host: str) -> list[Address]:
    # Two sockets, since on one for both families a trusted proxy's IPv4 address would arrive disguised.
    names = [host, *(_EVERY_ADDRESS.keys() - {host})] if host in _EVERY_ADDRESS else [host]
    try:
        found = [
            info for name in names for info in sorted(socket.getaddrinfo(name, 0, type=socket.SOCK_STREAM))
        ]
    except (socket.gaierror, UnicodeError):
        raise Failure(f"There is no address called {host}. Choose another with --host.") from None
    return list(dict.fromkeys((family, address) for family, *_, address in found))


def _listen(address: Address, port: int) -> socket.socket:
    family, (host, _, *scope) = address
    bound = socket.create_server((host, port, *scope), family=family)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # Drops a client that has stopped reading.
        bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_ANSWER_MS)
    # Asyncio switches off Nagle's delay only on a socket that names its protocol.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, bound.detach())
