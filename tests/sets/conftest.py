import pytest

from app.database import clock


@pytest.fixture
def wait(monkeypatch):
    """Stops the server's clock, and returns a function that moves it on by some seconds."""
    moments = [clock.now()]
    monkeypatch.setattr(clock, "now", lambda: moments[-1])
    return lambda seconds: moments.append(moments[-1] + round(seconds * clock.SECOND))
