import pytest

from app.catalog import load_catalog
from app.records.store import Selection
from tests.records.samples import (
    CHART,
    OTHER_CHART,
    entry,
    opened_store,
    receipt_for,
    signing_key,
    ticket_from,
)


@pytest.fixture
def key(tmp_path):
    return signing_key(data_dir=tmp_path)


def finish(site, ticket, marks=CHART.solution):
    return site.post("/api/finishes", json={"ticket": ticket, "marks": marks})


def claim(site, receipt, name="Ada"):
    return site.post("/api/records", json={"receipt": receipt, "name": name})


def records(site, chart=CHART):
    return site.get(f"/api/records/{chart.id}").json()["records"]


def test_a_finish_stands_under_its_name_on_its_own_chart(site, key):
    finished = finish(site, ticket_from(key, seconds_ago=600)).json()
    assert finished["ms"] >= 600_000
    assert claim(site, finished["receipt"], " Zoe\u0308 ").json() == {"rank": 1}
    assert records(site) == [{"name": "Zoë", "ms": finished["ms"]}]
    assert records(site, OTHER_CHART) == []


def test_retrying_the_finish_and_the_claim_makes_one_entry(site, key):
    ticket = ticket_from(key, 5)
    receipts = [finish(site, ticket).json()["receipt"] for _ in range(2)]
    assert [claim(site, receipt).json() for receipt in receipts * 2] == [{"rank": 1}] * 4
    assert len(records(site)) == 1


@pytest.mark.parametrize(
    "marks", [OTHER_CHART.solution, [], ["#" * CHART.puzzle.width] * CHART.puzzle.height]
)
def test_other_marks_are_refused_and_the_ticket_stays_good(site, key, marks):
    ticket = ticket_from(key, 5)
    assert finish(site, ticket, marks).status_code == 422
    assert finish(site, ticket).status_code == 200


def test_a_finish_too_soon_is_refused(site, key):
    answer = finish(site, ticket_from(key, seconds_ago=-600))
    assert answer.status_code == 422
    assert "under one second" in answer.json()["detail"]


def test_forged_expired_and_swapped_tokens_are_refused(site, key):
    answers = [
        finish(site, ticket_from("guess", 5)),
        finish(site, ticket_from(key, 25 * 60 * 60)),
        finish(site, receipt_for(key, 5)),
        claim(site, ticket_from(key, 5)),
        claim(site, receipt_for("guess", 5)),
        claim(site, ""),
    ]
    assert [answer.status_code for answer in answers] == [403] * 6
    assert records(site) == []


def test_a_bad_name_is_refused_and_the_receipt_stays_good(site, key):
    receipt = receipt_for(key, 5)
    assert "U+202E" in claim(site, receipt, "a\u202eb").json()["detail"]
    assert claim(site, receipt).status_code == 200


def test_only_the_ten_fastest_are_listed(site, key, tmp_path):
    with opened_store(data_dir=tmp_path) as store:
        store.add_all(entry(ms=1000 * seconds) for seconds in range(12, 0, -1))
    assert claim(site, receipt_for(key, 600)).json() == {"rank": 13}
    assert [record["ms"] for record in records(site)] == list(range(1000, 11_000, 1000))


def test_a_removed_entry_cannot_be_claimed_again(site, key, tmp_path):
    receipt = receipt_for(key, 5)
    claim(site, receipt)
    with opened_store(data_dir=tmp_path) as store:
        store.remove(Selection(name="Ada"))
    assert claim(site, receipt, "Ada again").status_code == 410


def test_standings_give_each_times_present_rank(site, tmp_path):
    daily = load_catalog().chart("nuribou-2027-01-31")
    with opened_store(data_dir=tmp_path) as store:
        store.add_all([entry(ms=2000), entry(ms=3000), entry(ms=3000, chart=daily)])
    asked = [(CHART.id, 3000), (daily.id, 3000), (CHART.id, 2500), ("nanro-097", 2000)]
    times = [{"chart": chart, "ms": ms} for chart, ms in asked]
    assert site.post("/internal/standings", json={"times": times * 125}).json() == {
        "ranks": [2, 1, 0, 0] * 125
    }
    assert site.post("/internal/standings", json={"times": times[:1] * 501}).status_code == 422


def test_dailies_have_records_and_links_do_not(site):
    assert site.post("/api/attempts", json={"chart": "nuribou-2026-11-30"}).json().keys() == {"ticket"}
    assert site.post("/api/attempts", json={"chart": CHART.link}).status_code == 404
    assert site.get("/api/records/nanro-097").status_code == 404


def test_with_records_off_there_is_no_trace_of_them(open_site, tmp_path):
    site = open_site(records=False)
    for path in ["/api/attempts", "/api/finishes", "/api/records"]:
        assert site.post(path, json={"chart": CHART.id}).status_code == 404
        assert path not in site.get("/docs").text + site.get("/openapi.json").text
    assert site.get(f"/api/records/{CHART.id}").status_code == 404
    assert site.post("/internal/standings", json={"times": []}).is_client_error
    assert list(tmp_path.iterdir()) == []


def test_a_weekly_is_served_and_timed_by_its_id(site):
    weekly = load_catalog().chart("nanro-2026-W53")
    assert site.get(f"/api/charts/{weekly.id}").json()["link"] == weekly.link
    assert site.post("/api/check", json={"puzzle": weekly.id, "marks": weekly.solution}).json()["complete"]
    assert site.post("/api/attempts", json={"chart": weekly.id}).json()["ticket"]
    assert records(site, weekly) == []
    missing = site.get("/api/charts/nanro-2027-W53")
    assert (missing.status_code, missing.json()["detail"]) == (404, "There is no such week as 2027-W53.")


def test_only_its_own_receipt_withdraws_a_time_and_for_good(site, key):
    mine, other = (finish(site, ticket_from(key, seconds)).json()["receipt"] for seconds in (5, 9))
    claim(site, mine), claim(site, other, "Bo")
    assert site.post("/internal/withdrawals", json={"receipt": other[:-1]}).status_code == 403
    for removed in (1, 0):
        assert site.post("/internal/withdrawals", json={"receipt": mine}).json() == {"removed": removed}
    assert claim(site, mine).status_code == 410
    assert [record["name"] for record in records(site)] == ["Bo"]
