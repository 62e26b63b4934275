"""Every moment that sync, sets and rooms store is in milliseconds since 1970, by the server's clock."""

from time import time_ns

SECOND = 1000
DAY = 86_400 * SECOND


def now() -> int:
    return time_ns() // 1_000_000
