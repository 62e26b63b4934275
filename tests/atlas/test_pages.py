"""What the pages' addresses answer."""

import html
import json
import re
from pathlib import Path

import pytest

from app.catalog import load_catalog
from app.play.payloads import digest
from app.puzzles.games import GAMES

LINK_FORMS = (Path(__file__).parents[1] / "corpus" / "link-forms.jsonl").read_text().splitlines()
PAGES = ["/", "/play"] + [
    f"/{game}{page}"
    for game in GAMES
    for page in (
        "",
        "/1",
        "/96",
        "/daily",
        "/daily?date=2027-01-31",
        "/daily?date=2027-01-31).",
        "/days",
        "/help",
        "/new",
        "/editor",
        "/print/4",
    )
]


def chart_in(page):
    return json.loads(html.unescape(re.search(r'data-chart="([^"]+)"', page.text)[1]))


@pytest.mark.parametrize("game", GAMES)
def test_each_chart_page_holds_its_puzzle_and_not_its_solution(site, game):
    for chart in load_catalog().charts(game):
        page = site.get(f"/{game}/{chart.number}")
        assert (chart_in(page)["id"], chart_in(page)["link"]) == (chart.id, chart.link)
        assert not re.search(r"[#.]{4}", json.dumps(chart_in(page)))


def test_pages_have_no_inline_code_and_keep_to_the_root_path(open_site):
    site = open_site(root_path="/atlas")
    addresses = set()
    for path in PAGES:
        page = site.get(f"/atlas{path}")
        assert page.status_code == 200, path
        assert not re.search(r"<script(?![^>]* src=)|<style| style=| on\w+=", page.text), path
        addresses |= set(re.findall(r' (?:href|src|action)="([^"#]+)', page.text))
    for address in addresses:
        assert address.startswith("/atlas/")
        assert site.get(address).status_code == 200, address


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/sudoku", "nothing at this address"),
        ("/sudoku/1", "nothing at this address"),
        ("/nanro/one", "nothing at this address"),
        ("/nanro/٣", "nothing at this address"),
        ("/nanro/0", "from 1 to 96"),
        ("/nanro/97", "from 1 to 96"),
        ("/nanro/" + "9" * 5000, "from 1 to 96"),
        ("/nanro/print/5", "from 1 to 4"),
        ("/nanro/daily?date=2027-02-30", "no such date"),
        ("/nanro/daily?date=1999-01-01", "no daily chart before"),
        ("/play?link=nanro-097", "from 1 to 96"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_address_gets_a_page_that_names_the_cause(site, path, cause):
    page = site.get(path)
    assert (page.status_code, page.headers["content-type"]) == (404, "text/html; charset=utf-8")
    assert cause in page.text


def test_play_opens_every_form_of_link(site):
    for case in map(json.loads, LINK_FORMS):
        page = site.get("/play", params={"link": case["input"]})
        assert (chart_in(page)["link"] if page.status_code == 200 else "error") == case["expect"]
        assert page.status_code in (200, 422)


def test_a_link_put_into_the_address_unescaped_opens_too(site):
    link = "https://puzz.link/p?nuribou/17/17/+121zzzzzzzzzzzzzzn"
    assert chart_in(site.get(f"/play?link={link}"))["link"] == link


def test_an_atlas_charts_link_opens_that_chart(site):
    chart = load_catalog().chart("nanro-007")
    assert chart_in(site.get("/play", params={"link": chart.link})) == chart_in(site.get("/nanro/7"))


def test_pasted_text_stays_text(site):
    assert (
        "<script>alert" not in site.get("/play", params={"link": "</textarea><script>alert(1)</script>"}).text
    )


def test_an_unchanged_page_is_not_sent_again(site):
    tag = site.get("/nanro/1").headers["etag"]
    assert site.get("/nanro/1", headers={"If-None-Match": tag}).status_code == 304
    assert site.get("/nanro/2", headers={"If-None-Match": tag}).status_code == 200


def test_the_digest_is_fnv_1a():
    assert digest("foobar") == "85944171f73967e8"
