"""Counts each address's costly requests."""

import math
import time
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network

from fastapi import HTTPException
from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection

from app.messages import Say, Sentences


class RateLimit:
    def __init__(self, per_minute: int | None) -> None:
        self._allowance = RateLimitItemPerMinute(per_minute) if per_minute else None
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def spend(
        self, request: HTTPConnection, purpose: str, allowance: RateLimitItem | None = None, cost: int = 1
    ) -> None:
        """Raise a 429 if the address has used up its allowance. Each purpose has its own."""
        if self._allowance:
            allowance, caller = allowance or self._allowance, caller_of(request)
            if not self._limiter.hit(allowance, purpose, caller, cost=cost):
                raise self._refusal(allowance, purpose, caller)

    def check(self, request: HTTPConnection, purpose: str, allowance: RateLimitItem) -> None:
        """Raise the same 429, but spend nothing."""
        if self._allowance and not self._limiter.test(allowance, purpose, caller := caller_of(request)):
            raise self._refusal(allowance, purpose, caller)

    def _refusal(self, allowance: RateLimitItem, purpose: str, caller: str) -> HTTPException:
        reset = self._limiter.get_window_stats(allowance, purpose, caller).reset_time
        wait = max(1, math.ceil(reset - time.time()))
        if allowance.GRANULARITY.name == "hour":
            cause = Say("This address has made over {most} such requests in an hour.", most=allowance.amount)
        else:
            cause = Say("This address has made over {most} such requests in a minute.", most=allowance.amount)
        detail = Sentences(cause, Say("Try again in {seconds} s.", seconds=wait))
        return HTTPException(429, detail, {"Retry-After": str(wait)})


def caller_of(request: HTTPConnection) -> str:
    """Who is asking, as far as sharing the server out is concerned."""
    return subscriber_at(request.client.host if request.client else "")


@lru_cache(1024)
def subscriber_at(host: str) -> str:
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    # One IPv6 subscriber has a whole /64 to pick addresses from.
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
