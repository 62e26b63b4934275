import asyncio

import pytest
from fastapi.testclient import TestClient

from app.server.factory import create_app
from app.server.features import FEATURES
from app.server.middleware import QuietStop
from app.settings import Settings
from tests.records.samples import CHART
from tests.server import running_server


def test_every_kind_of_answer_is_guarded_and_sets_no_cookie(site):
    for path in ["/docs", "/docs/", "/healthz", "/api/nothing", "/static/old/icon.svg", "/no/such/page/here"]:
        headers = site.get(path).headers
        assert "default-src 'self'" in headers["content-security-policy"]
        assert "unsafe" not in headers["content-security-policy"]
        assert headers["x-content-type-options"] == "nosniff"
        assert "set-cookie" not in headers


def test_people_get_a_page_and_programs_get_json(site):
    page, api = site.get("/no/such/page/here"), site.get("/api/nothing")
    assert (page.status_code, page.headers["content-type"]) == (404, "text/html; charset=utf-8")
    assert (api.status_code, api.json()) == (404, {"detail": "There is nothing at this address."})


def test_a_wrong_method_is_told_the_right_one(site):
    answer = site.get("/api/check")
    assert (answer.status_code, answer.headers["allow"]) == (405, "POST")


def test_a_monitor_may_ask_with_head(site):
    assert site.head("/healthz").status_code == 200


@pytest.mark.parametrize("prefix", ["/games/atlas", ""], ids=["passed on", "stripped"])
def test_a_root_path_works_whatever_the_proxy_does_with_it(open_site, prefix):
    site = open_site(root_path="games/atlas/")
    assert site.get(f"{prefix}/api/charts/{CHART.id}").json()["id"] == CHART.id
    assert site.get(f"{prefix}/api/nothing").json()["detail"]
    assert site.get(f"{prefix}/openapi.json").json()["servers"] == [{"url": "/games/atlas"}]
    assert site.get(f"{prefix}/docs/?a=b").headers["location"] == "/games/atlas/docs?a=b"


def test_the_root_path_itself_gains_a_slash(open_site):
    assert open_site(root_path="/atlas").get("/atlas").headers["location"] == "/atlas/"


@pytest.mark.parametrize("path", ["//elsewhere/", "/%5Celsewhere/"])
def test_no_redirect_leads_to_another_host(site, path):
    assert site.get(f"http://testserver{path}").status_code == 404


def test_a_bug_is_answered_with_a_guarded_sentence_that_shows_nothing(monkeypatch):
    monkeypatch.setattr("app.play.routes.check", None)
    site = TestClient(create_app(Settings(records=False), FEATURES), raise_server_exceptions=False)
    answer = site.post("/api/check", json={"puzzle": CHART.id, "marks": CHART.solution})
    assert (answer.status_code, "content-security-policy" in answer.headers) == (500, True)
    assert answer.json() == {"detail": "Something went wrong on the server. Its log has the details."}


def test_a_request_cancelled_by_a_stop_gets_a_503():
    async def outstay(scope, receive, send):
        raise asyncio.CancelledError

    answer = TestClient(QuietStop(outstay)).get("/")
    assert (answer.status_code, answer.json()["detail"]) == (503, "The server is stopping. Try again soon.")


SECRET = "0123456789abcdef" * 2


@pytest.mark.parametrize(
    ("mangled", "meant"),
    [
        (f"/rooms/ab12%23{SECRET}", f"/rooms/ab12#{SECRET}"),
        (f"/rooms/ab12%2523{SECRET}?utm=mail", f"/rooms/ab12?utm=mail#{SECRET}"),
        (f"/rooms/ab12?title=No%231%23{SECRET}.", f"/rooms/ab12?title=No%231#{SECRET}"),
        (f"/sets/ab12/edit/%23{SECRET}", f"/sets/ab12/edit#{SECRET}"),
        ("/sync%2334679-ACDEF", "/sync#34679-ACDEF"),
        ("/nanro/1%23marks=c0d4-1f09be", "/nanro/1#marks=c0d4-1f09be"),
        ("/play?link=nuribou/4/1/1h1%23marks%3Dc0-1f09be", "/play?link=nuribou/4/1/1h1#marks=c0-1f09be"),
    ],
)
def test_a_link_whose_hash_was_escaped_leads_where_it_was_meant_to(site, mangled, meant):
    assert site.get(mangled).headers["location"] == meant


def test_a_hash_in_a_title_stays_there_and_none_leads_to_another_host(site):
    assert "No #1" in site.get("/play?link=nuribou/4/1/1h1&title=No%20%231").text
    assert site.get("http://testserver//elsewhere%23x").status_code == 404


def test_no_such_secret_reaches_the_access_log(tmp_path):
    with running_server(tmp_path, ATLAS_ACCESS_LOG="on") as server:
        for path in (f"/rooms/ab12%23{SECRET}", f"/rooms/ab12?title=A%23{SECRET}", f"/a.b%23{SECRET}"):
            server.client.get(path)
        assert server.log.count("GET /rooms/ab12") == 2
        assert SECRET not in server.log
