"""Counts each address's costly requests."""

import math
import time
from ipaddress import IPv6Address, IPv6Network

from fastapi import HTTPException
from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection


class RateLimit:
    def __init__(self, per_minute: int | None) -> None:
        self._allowance = RateLimitItemPerMinute(per_minute) if per_minute else None
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def spend(self, request: HTTPConnection, purpose: str, allowance: RateLimitItem | None = None) -> None:
        """Raise a 429 if the address has used up its allowance. Each purpose has its own."""
        if self._allowance is None:
            return
        allowance = allowance or self._allowance
        caller = caller_of(request)
        if not self._limiter.hit(allowance, purpose, caller):
            reset = self._limiter.get_window_stats(allowance, purpose, caller).reset_time
            wait = max(1, math.ceil(reset - time.time()))
            period = "an hour" if allowance.GRANULARITY.name == "hour" else "a minute"
            raise HTTPException(
                429,
                f"This address has made over {allowance.amount} requests for {purpose} in {period}. "
                f"Try again in {wait} s.",
                {"Retry-After": str(wait)},
            )


def caller_of(request: HTTPConnection) -> str:
    """Who is asking, as far as sharing the server out is concerned."""
    host = request.client.host if request.client else ""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    # One IPv6 subscriber has a whole /64 to pick addresses from.
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
