"""Every door that takes a puzzle reads it alike, and says what is true of it."""

import asyncio
import html
import json
import re

import pytest

from app.catalog import load_catalog
from app.jobs.pool import Pool
from app.play import opening
from app.puzzles.formats.finding import MAX_FILE
from tests.atlas.test_pages import chart_in

FILE = "pzprv3\nnuribou\n1\n4\n1 . . 1 \n. . . . \n"
LINK = "https://puzz.link/p?nuribou/4/1/1h1"
STRAY_BORDER = "nanro/2/2/g022h"
ENDS_EARLY = "nuribou/5/6/n6m6p1"


@pytest.fixture
def patient(monkeypatch):
    """A slow machine must not pass for a busy solver."""
    monkeypatch.setattr(opening, "LONGEST_WAIT_SECONDS", 120)
    monkeypatch.setattr(opening, "SOLVER_SECONDS", 60)


@pytest.fixture
def busy(monkeypatch):
    monkeypatch.setattr(Pool, "run", lambda *_, **__: asyncio.Event().wait())
    monkeypatch.setattr(opening, "LONGEST_WAIT_SECONDS", 0.01)


def play(site, text):
    return site.get("/play", params={"link": text})


def read(site, text):
    return site.post("/internal/read", json={"text": text})


def opened_in_editor(site, text):
    page = site.get("/nanro/editor", params={"link": text})
    return json.loads(html.unescape(re.search(r'data-opened="([^"]+)"', page.text)[1]))


def test_every_route_reads_a_file(site):
    board = {"puzzle": FILE, "marks": [".##."]}
    assert chart_in(play(site, FILE))["link"] == LINK
    assert site.post("/api/solve", json={"puzzle": FILE}).json()["link"] == LINK
    assert site.post("/api/check", json=board).json()["complete"]
    assert site.post("/api/hint", json=board).json()["kind"] == "done"
    assert read(site, FILE).json() == {"path": "play?link=nuribou/4/1/1h1", **opened_in_editor(site, FILE)}
    assert opened_in_editor(site, FILE)["layout"]["givens"] == [1, None, None, 1]


@pytest.mark.usefixtures("busy")
@pytest.mark.parametrize(
    ("id", "path"), [("nanro-007", "nanro/7"), ("nuribou-2026-12-24", "nuribou/daily?date=2026-12-24")]
)
def test_a_chart_opens_as_itself_without_the_solver(site, id, path):
    link = load_catalog().chart(id).link
    for text in (id, link, f"https://example.org/atlas/{path}"):
        assert chart_in(play(site, text)) == chart_in(site.get(f"/{path}"))
        assert read(site, text).json()["path"] == path
    draft = read(site, id).json()["layout"]
    assert site.post("/internal/link", json=draft).json().items() >= {("link", link), ("path", path)}


def test_a_file_may_have_a_long_history(site):
    history = FILE + "history:{\n" + '  [\n   "CA,1,1,0,1"\n  ],\n' * 40_000
    assert read(site, history.ljust(MAX_FILE)).json() == read(site, FILE).json()
    assert "1 MB" in read(site, history.ljust(MAX_FILE + 1)).json()["detail"]
    assert read(site, " " * 2 * MAX_FILE).status_code == 413


@pytest.mark.usefixtures("patient")
@pytest.mark.parametrize(
    ("text", "status", "cause"),
    [
        (FILE.replace("1 . .", "1 ."), 422, "line 5"),
        ("nanro/97", 404, "from 1 to 96"),
        ("nuribou/6/6/i6s4m", 422, "cut short"),
    ],
)
def test_bad_text_is_refused_with_its_cause_and_the_page_stays(site, text, status, cause):
    answer, page, editor = (
        read(site, text),
        play(site, text),
        site.get("/nanro/editor", params={"link": text}),
    )
    assert (answer.status_code, page.status_code, editor.status_code) == (status, status, 422)
    assert cause in answer.json()["detail"]
    assert cause in page.text
    assert text in html.unescape(page.text)
    assert "editor/editor-page.js" in editor.text


@pytest.mark.usefixtures("patient")
def test_the_notice_gives_the_count_of_solutions_and_what_was_dropped(site):
    assert chart_in(play(site, LINK))["notice"] == ""
    assert chart_in(play(site, "nuribou/3/3/11m"))["notice"] == "This puzzle has no solution."
    assert re.match(
        "This puzzle has several .* A border inside", chart_in(play(site, "nanro/2/2/g0j"))["notice"]
    )
    assert "dropped" in chart_in(play(site, STRAY_BORDER))["notice"]
    assert "dropped" in opened_in_editor(site, STRAY_BORDER)["notice"]


@pytest.mark.usefixtures("patient")
def test_a_puzzle_is_called_hard_when_the_solver_had_its_time(open_site):
    site = open_site(solve_seconds=1e-9)
    assert "too hard to prove quickly" in chart_in(play(site, LINK))["notice"]
    assert "too hard to tell" in read(site, ENDS_EARLY).json()["detail"]


@pytest.mark.usefixtures("busy")
def test_a_busy_solver_is_not_waited_for_nor_blamed_on_the_puzzle(site):
    chart = chart_in(play(site, LINK))
    assert (chart["solutions"], "too busy" in chart["notice"]) == (None, True)
    assert "solution" not in chart["notice"]
    page = play(site, ENDS_EARLY)
    assert (page.status_code, "too busy" in page.text, "retry-after" in page.headers) == (503, True, True)


def test_a_chart_made_here_opens_graded_however_busy_the_solver_is(site, request):
    order = {"game": "nuribou", "width": 6, "height": 6, "grade": "medium"}
    link = site.post("/internal/generate", json=order).json()["link"]
    request.getfixturevalue("busy")
    chart = chart_in(play(site, link))
    assert (chart["notice"], chart["solutions"], chart["grade"]) == ("", 1, "medium")
