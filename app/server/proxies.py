"""What a proxy says about a request: who sent it, and to what address. A proxy's mistakes are named once."""

import logging
import re
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from starlette.types import ASGIApp, Receive, Scope, Send

from app.settings import Settings
from app.web.addresses import LOOPBACK, host_in

_log = logging.getLogger(__name__)

_FORWARDING = {b"x-forwarded-for", b"x-forwarded-proto", b"x-forwarded-host", b"x-real-ip", b"forwarded"}
_HOST = re.compile(r"([\w.-]{1,253}|\[[0-9a-f:.]{2,45}\])(:[0-9]{1,5})?", re.ASCII | re.IGNORECASE)
_WITH_PORT = re.compile(r"\[(.*)\](?::[0-9]+)?|([^:]*):[0-9]+")
_MOST_HOPS = 8

_UNTRUSTED = (
    "Requests from %s carry a proxy's headers, but that address is not trusted, so all who come through it "
    "share one rate limit and one share of storage. If it is your proxy, add it to ATLAS_TRUSTED_PROXIES."
)
_HOST_REWRITTEN = (
    "A proxy at %s rewrites the Host header, so the previews of links cannot name this site. "
    "Have it pass Host on, or set ATLAS_PUBLIC_URL."
)
_SOCKETS_DROPPED = (
    "A proxy at %s drops WebSockets, so rooms cannot connect. "
    "Have it use HTTP/1.1, and pass on the Upgrade and Connection headers."
)

Headers = dict[bytes, bytes]


class Proxies:
    """Puts the real client and the site's `origin` in the server's own scope, which the access log reads."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._origin = settings.public_origin
        self._trusted = [ip_network(network) for network in settings.trusted_proxies]
        # Players have private addresses too, so a range of those does not show that a hop is a proxy.
        self._relays = [
            network for network in self._trusted if network.num_addresses == 1 or network.is_global
        ]
        self._named: set[str] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            self._read(scope, dict(scope["headers"]))
        await self._app(scope, receive, send)

    def _read(self, scope: Scope, headers: Headers) -> None:
        peer = scope["client"][0] if scope["client"] else ""
        scheme = _scheme_in(headers) or scope["scheme"].replace("ws", "http")
        forwarded = not _FORWARDING.isdisjoint(headers)
        if forwarded and (address := _address(peer)):
            if any(address in network for network in self._trusted):
                scope["client"] = self._client_in(scope) or peer, 0
                scope["scheme"] = scheme if scope["type"] == "http" else scheme.replace("http", "ws")
            else:
                self._name(_UNTRUSTED, peer)
        if scope["type"] == "http" and b"sec-websocket-key" in headers:
            self._name(_SOCKETS_DROPPED, peer)

        # Anybody may state the scheme and the host, since these change only the asker's own answer.
        host = _first(headers.get(b"x-forwarded-host") or headers.get(b"host", b""))
        if not self._origin and _is_rewritten(host, scope, headers, forwarded):
            self._name(_HOST_REWRITTEN, peer)
            host = ""
        scope["origin"] = self._origin or (f"{scheme}://{host}" if _HOST.fullmatch(host) else "")

    def _client_in(self, scope: Scope) -> str:
        """Each proxy adds its own client at the end, and whatever comes before a stranger is made up."""
        lines = (value for name, value in scope["headers"] if name == b"x-forwarded-for")
        client = ""
        for hop in reversed(b",".join(lines).decode("latin-1").rsplit(",", _MOST_HOPS)):
            if (address := _address(hop.strip()[:64])) is None:
                break
            client = str(address)
            if not any(address in network for network in self._relays):
                break
        return client

    def _name(self, mistake: str, peer: str) -> None:
        if mistake not in self._named:
            self._named.add(mistake)
            _log.warning(mistake, peer)


def _is_rewritten(host: str, scope: Scope, headers: Headers, forwarded: bool) -> bool:
    # Other sites link to pages, but only the site's own pages ask for its files.
    own_page = headers.get(b"origin") or (headers.get(b"referer") if "/static/" in scope["path"] else None)
    if host and own_page and own_page.startswith(b"http"):
        return host_in(own_page.decode("latin-1")).lower() != host.lower()
    # Left to itself, nginx speaks HTTP/1.0 and names the address that it passes the request to.
    return (forwarded or scope.get("http_version") == "1.0") and (
        bool(LOOPBACK.fullmatch(host)) and host.endswith(f":{scope['server'][1]}")
    )


def _scheme_in(headers: Headers) -> str:
    stated = _first(headers.get(b"x-forwarded-proto", b"")).lower().replace("ws", "http")
    if not stated and b"proto=https" in headers.get(b"forwarded", b""):
        return "https"
    return stated if stated in ("http", "https") else ""


def _first(header: bytes) -> str:
    return header.decode("latin-1").partition(",")[0].strip()


@lru_cache(1024)
def _address(text: str) -> IPv4Address | IPv6Address | None:
    found = _WITH_PORT.fullmatch(text)
    try:
        return ip_address(found[1] or found[2] or "" if found else text)
    except ValueError:
        return None
