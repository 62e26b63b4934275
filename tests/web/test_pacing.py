import heapq
import time

import pytest

from app.web import pacing
from app.web.pacing import LONGEST_WAIT_SECONDS, SHARE_OF_THE_LOOP, TRIFLING_SECONDS, Pacer
from tests.records.samples import CHART


@pytest.mark.parametrize("cost", [0.001, 0.03])
def test_six_callers_who_ask_without_pause_get_only_their_share_of_the_loop(cost):
    pacer, now, turns, asking_at = Pacer(), 0, 2000, [0] * 6
    for _ in range(turns):
        now = max(now, heapq.heappop(asking_at)) + cost
        heapq.heappush(asking_at, now + pacer.wait_after(cost, now))
    assert turns * cost / now == pytest.approx(SHARE_OF_THE_LOOP, rel=0.05)


def test_a_lone_player_of_a_large_board_never_waits():
    pacer = Pacer()
    assert {pacer.wait_after(0.01, now=move / 5) for move in range(20)} == {0}


def test_a_flood_holds_nobody_back_for_long_and_a_small_board_hardly_at_all():
    pacer = Pacer()
    assert max(pacer.wait_after(0.1, now=0) for _ in range(1000)) == LONGEST_WAIT_SECONDS
    assert pacer.wait_after(TRIFLING_SECONDS, now=0) == 0
    assert pacer.wait_after(0.0005, now=0) == pytest.approx(0.05)


@pytest.mark.parametrize(("marks", "status"), [(CHART.solution, 200), ([], 422)])
def test_a_costly_check_is_held_back_whether_it_is_answered_or_refused(site, monkeypatch, marks, status):
    """Here any work is so costly that whatever follows it waits as long as is allowed."""
    wait = 0.25
    limits = {"TRIFLING_SECONDS": 0, "SHARE_OF_THE_LOOP": 1e-9, "LONGEST_WAIT_PER_COST": 1e9}
    for name, value in (limits | {"LONGEST_WAIT_SECONDS": wait}).items():
        monkeypatch.setattr(pacing, name, value)
    site.post("/api/check", json={"puzzle": CHART.id, "marks": marks})

    began = time.monotonic()
    assert site.post("/api/check", json={"puzzle": CHART.id, "marks": marks}).status_code == status
    assert time.monotonic() - began >= 2 * wait  # for reading the body, and for judging the board
