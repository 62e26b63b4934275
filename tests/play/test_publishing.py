"""A link's title and author, and its preview in chat apps."""

import html
import re
from io import BytesIO

import pytest
from PIL import Image

from app.catalog import load_catalog
from app.puzzles.formats.credit import Credit
from tests.atlas.test_pages import chart_in
from tests.play.test_opening import opened_in_editor, play, read

KEY = "nuribou/4/1/1h1"
CREDIT = Credit('</title><b>"Tide" & time', "Zoë")
PATH = f"play?link={KEY}{CREDIT.query}"


def preview_in(page):
    tags = re.findall(r'<meta (?:property|name)="(?:og|twitter):(\w+)" content="([^"]*)">', page.text)
    return {name: html.unescape(content) for name, content in tags}


def test_a_credit_is_text_and_changes_only_the_charts_names_and_address(site):
    page, plain = site.get(f"/{PATH}"), chart_in(play(site, KEY))
    names = {"title": CREDIT.title, "subtitle": f"by Zoë · Nuribou · {plain['subtitle']}", "path": PATH}
    assert chart_in(page) == plain | names == chart_in(play(site, f"https://example.org/{PATH}"))
    assert '<b>"Tide' not in page.text.replace("&#34;", '"')
    assert preview_in(page)["title"] == CREDIT.title
    assert chart_in(site.get("/play?link=nanro-007&author=A/B"))["title"] == "Nanro 7 by A/B"
    assert (
        site.post("/api/solve", json={"puzzle": f"https://example.org/{PATH}"}).json()["link"]
        == plain["link"]
    )


def test_the_editors_address_carries_a_credit(site):
    page = html.unescape(site.get(f"/nuribou/editor?link={KEY}&title=Tide&author=Ada").text)
    assert '"title":"Tide","author":"Ada"' in page
    assert opened_in_editor(site, KEY)["title"] == ""


def test_the_paste_box_keeps_a_credit(site):
    opened = read(site, f"Try https://example.org/{PATH} today").json()
    assert (opened["path"], opened["title"], opened["author"]) == (PATH, CREDIT.title, CREDIT.author)


def test_a_linked_puzzle_previews_with_its_own_picture(open_site):
    site = open_site(root_path="/atlas")
    preview = preview_in(site.get(f"https://example.org:8443/atlas/{PATH}"))
    assert (preview["url"], preview["card"]) == (
        f"https://example.org:8443/atlas/{PATH}",
        "summary_large_image",
    )
    picture = site.get(preview["image"]).content
    assert Image.open(BytesIO(picture)).size == (1200, 630)
    assert picture != site.get(preview["image"].replace("1h1", "2i")).content


@pytest.mark.parametrize("id", ["nanro-007", "nuribou-2026-12-24"])
def test_a_timed_chart_previews_sealed_however_it_is_reached(site, id):
    key = load_catalog().chart(id).link.partition("?")[2]
    own = chart_in(play(site, id))["path"]
    for path in (own, f"play?link={key}", f"play?link={key}&title=Mine"):
        preview = preview_in(site.get(f"/{path}"))
        assert preview["url"] == f"http://testserver/{own}"
        assert preview["image"] == "http://testserver/internal/preview.png"
    assert site.get(preview["image"], params={"link": key}).content == site.get(preview["image"]).content


@pytest.mark.parametrize("path", ["/nanro/1", "/nanro/daily"])
def test_a_cached_page_never_keeps_one_visitors_host_for_another(site, path):
    for host in ("one.example", "two.example:8000", "[::1]", "one.example"):
        assert preview_in(site.get(path, headers={"Host": host}))["url"] == f"http://{host}{path}"
    assert preview_in(site.get(path, headers={"Host": "a/b?"}))["url"] == path
