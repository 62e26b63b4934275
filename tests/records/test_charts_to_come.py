"""A daily or a weekly takes no time before its day has begun somewhere."""

from datetime import UTC, datetime, timedelta

import pytest

from app.catalog import load_catalog
from app.catalog.weeks import week_of
from tests.sets.clubs import Club

EARLIEST_TODAY = (datetime.now(UTC) + timedelta(hours=14)).date()


@pytest.mark.parametrize(
    ("when", "status"),
    [
        (EARLIEST_TODAY, 200),
        (EARLIEST_TODAY + timedelta(2), 422),
        (week_of(EARLIEST_TODAY), 200),
        (week_of(EARLIEST_TODAY + timedelta(14)), 422),
    ],
    ids=["today", "a later day", "this week", "a later week"],
)
def test_a_ticket_waits_for_the_charts_day_on_the_records_and_in_a_set(site, when, status):
    chart = load_catalog().chart(f"nanro-{when}")
    assert site.post("/api/attempts", json={"chart": chart.id}).status_code == status
    assert Club(site, [chart.id]).join("Ada").open(chart.id).status_code == {200: 200, 422: 409}[status]


def test_a_link_or_a_title_does_not_bring_a_daily_forward(site):
    link = load_catalog().dailies("nanro")[-1].link
    for text in (link, f"/play?link={link.partition('?')[2]}&title=Early"):
        assert "not out until" in Club(site, [text]).join("Ada").open(link).json()["detail"]
