import asyncio

import pytest

from app.server import turns
from app.server.turns import BURST_SECONDS, SHARE, Account, Turns
from app.web.connections import IDLE_BYTES, Connections, Load


def loop_share(alone):
    account, now, steps = Account(), 0, 10_000
    for _ in range(steps):
        now += account.rest(now) + 0.01
        account.charge(0.01, now, alone)
    return steps * 0.01 / now


def test_an_address_has_the_whole_loop_alone_and_its_share_in_company():
    assert loop_share(alone=True) == pytest.approx(1)
    assert loop_share(alone=False) == pytest.approx(SHARE, rel=0.02)


def test_a_burst_from_a_quiet_address_is_not_held_back():
    account = Account()
    account.charge(BURST_SECONDS, 100, alone=False)
    assert account.rest(100) == 0


@pytest.mark.anyio
@pytest.mark.parametrize("anyio_backend", ["asyncio"])
async def test_a_request_does_not_wait_behind_another_addresss_crowd(anyio_backend, monkeypatch):
    monkeypatch.setattr(turns, "BURST_SECONDS", 1000)
    answered = []

    async def note(scope, receive, send):
        answered.append(scope["client"][0])

    site = Turns(note)
    await asyncio.gather(
        *(site({"type": "http", "headers": [], "client": (name, 1)}, None, None) for name in "a" * 100 + "b")
    )
    assert (answered.index("b"), len(answered)) == (1, 101)


class Line:
    aborted = False

    def abort(self):
        self.aborted = True


def test_the_address_that_holds_most_gives_up_its_idle_connections_and_then_its_largest():
    everyone, lines = Connections(budget=100 * IDLE_BYTES), []
    for address, size in [("b", 1), ("b", 20), ("a", 1), ("a", 5), ("a", 70), ("a", 5)]:
        lines.append(Line())
        everyone.weigh(lines[-1], Load(address, size * IDLE_BYTES))
    assert [line.aborted for line in lines] == [False, False, True, False, True, False]
