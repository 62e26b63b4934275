import time

import pytest

from tests.sync.devices import Device


@pytest.fixture
def site(open_site, database_url):
    """Each test that uses this runs on SQLite and on PostgreSQL."""
    return open_site(database_url=database_url, rate_limit=None)


@pytest.fixture
def phone(site):
    return Device(site).start()


@pytest.fixture
def wait(monkeypatch):
    """Stops the clock of sync at noon, and returns a function that moves it on by some seconds."""
    now = (int(time.time()) // 86_400 * 86_400 + 43_200) * 10**9

    def wait(seconds):
        nonlocal now
        now += seconds * 10**9

    monkeypatch.setattr("app.database.clock.time_ns", lambda: now)
    return wait
