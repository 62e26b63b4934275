from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi import HTTPException, Request

from app.puzzles.formats.marks import write_marks
from app.web.rate_limit import RateLimit
from tests.records.samples import CHART, signing_key, ticket_from

BOARD = {"puzzle": CHART.id, "marks": write_marks(CHART.puzzle, CHART.puzzle.start)}


def test_only_pool_work_and_record_writes_are_limited(open_site):
    site = open_site(rate_limit=2)

    def statuses(path, body):
        return [site.post(path, json=body).status_code for _ in range(3)]

    assert statuses("/api/solve", BOARD) == [200, 200, 429]
    assert statuses("/api/records", {"receipt": "", "name": "Ada"}) == [403, 403, 429]
    assert statuses("/api/check", BOARD) == [200] * 3
    assert statuses("/api/attempts", {"chart": CHART.id}) == [200] * 3
    refusal = site.post("/api/hint", json=BOARD)
    assert 1 <= int(refusal.headers["retry-after"]) <= 60
    assert "in a minute" in refusal.json()["detail"]


def test_a_class_of_thirty_behind_one_address_is_never_refused(site, tmp_path):
    key = signing_key(data_dir=tmp_path)

    def pupil(number):
        answers = [site.get("/nanro/1"), site.post("/api/attempts", json={"chart": CHART.id})]
        answers += [
            site.post("/api/hint", json=BOARD),
            *(site.post("/api/check", json=BOARD) for _ in range(20)),
        ]
        finished = site.post("/api/finishes", json={"ticket": ticket_from(key, 5), "marks": CHART.solution})
        answers.append(site.post("/api/records", json={**finished.json(), "name": f"Pupil {number}"}))
        return {answer.status_code for answer in answers}

    with ThreadPoolExecutor(30) as room:
        assert list(room.map(pupil, range(30))) == [{200}] * 30


@pytest.mark.parametrize(
    ("first", "same", "other"),
    [
        ("192.0.2.1", "::ffff:192.0.2.1", "::ffff:192.0.2.2"),
        ("2001:db8::1", "2001:db8::2:3", "2001:db8:0:1::1"),
    ],
)
def test_one_subscriber_has_one_allowance(first, same, other):
    limit = RateLimit(1)

    def spend(address):
        limit.spend(Request({"type": "http", "client": (address, 1)}), "solving")

    spend(first)
    spend(other)
    with pytest.raises(HTTPException):
        spend(same)
