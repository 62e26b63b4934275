"""The host's name, welcome, notice and pinned sets, and who may frame what."""

import html
import re
import subprocess
import time
from io import BytesIO

import pytest
from PIL import Image

from app.database import clock
from app.server import factory
from tests.server import COMMAND, environment
from tests.sets.clubs import LINK, Club

NAME = 'Ann & Bo\'s <b>"Club"'
FRAMER = "https://club.example"


def test_the_name_stays_text_wherever_it_reaches(open_site):
    site = open_site(site_name=NAME)
    for path in "/", "/nanro/1", "/nanro/print/1", "/nowhere":
        page = site.get(path).text
        assert html.unescape(re.search("<title>(.*)</title>", page)[1]).endswith(f" · {NAME}")
        assert "<b>&" not in page
        assert '<b>"' not in page
    page = site.get("/nanro/1").text
    assert html.unescape(re.search('og:site_name" content="([^"]*)', page)[1]) == NAME
    assert site.get(re.search('href="([^"]*manifest.json)', page)[1]).json()["name"] == NAME
    named, plain = (
        Image.open(BytesIO(each.get("/internal/preview.png").content)) for each in (site, open_site())
    )
    assert (named.info["Title"], named.size) == (NAME, (1200, 630))
    assert named.tobytes() != plain.tobytes()


def test_the_welcome_and_the_notice_are_plain_text_and_absent_by_default(open_site):
    site, plain = open_site(welcome="Hello <i>\r\nall", notice="Ann <a@b.example>\nLeeds"), open_site()
    assert ">Hello &lt;i&gt;\nall<" in site.get("/").text
    assert ">Ann &lt;a@b.example&gt;\nLeeds<" in site.get("/notice").text
    assert all(
        'href="/notice"' in site.get(path).text for path in ("/", "/nanro/1", "/nanro/editor", "/sets")
    )
    assert '"notice"' in site.get("/sw.js").text
    assert plain.get("/notice").status_code == 404
    assert 'href="/notice"' not in plain.get("/").text


def test_each_setting_renews_the_offline_copy(open_site):
    changes = {
        "site_name": "A",
        "welcome": "A",
        "notice": "A",
        "pinned_sets": "a" * 16,
        "embed_origins": FRAMER,
    }
    sites = [open_site(), *(open_site(**{field: value}) for field, value in changes.items())]
    assert len({site.get("/").headers["Atlas-Release"] for site in sites}) == len(sites)


def test_pinned_sets_are_listed_in_order_even_once_the_database_has_gone(open_site, site, tmp_path):
    first, second = Club(site, title="One <b>"), Club(site, title="Two")
    pinning = open_site(pinned_sets=f"{second.id}, {'0' * 16}, https://example.org{first.path}")
    listed = [(second.path, "Two"), (first.path, "One &lt;b&gt;")]
    pinning.get("/")
    time.sleep(2.1)
    assert re.findall(r'href="(/sets/\w+)"><bdi>(.*?)<', pinning.get("/").text) == listed
    (tmp_path / "records.sqlite3").write_bytes(b"no database" * 1000)
    time.sleep(2.1)
    assert re.findall(r'href="(/sets/\w+)"><bdi>(.*?)<', pinning.get("/").text) == listed


@pytest.mark.parametrize("by", ["sweep", "command"])
def test_a_pinned_set_never_expires(open_site, database_url, monkeypatch, by):
    site, long_ago = open_site(database_url=database_url), clock.now() - 400 * clock.DAY
    with monkeypatch.context() as past:
        past.setattr(clock, "now", lambda: long_ago)
        pinned, other = Club(site), Club(site)
    if by == "sweep":
        monkeypatch.setattr(factory, "_FIRST_SWEEP_SECONDS", 0)
        open_site(database_url=database_url, pinned_sets=pinned.id)
        time.sleep(2)
    else:
        env = environment(ATLAS_DATABASE_URL=database_url, ATLAS_PINNED_SETS=pinned.id)
        subprocess.run([COMMAND, "sets", "remove", "--idle", "30"], env=env, check=True)
    assert [site.get(club.path).status_code for club in (pinned, other)] == [200, 404]


def test_only_the_framed_page_may_be_framed(open_site):
    site = open_site(embed_origins=f"{FRAMER}/, http://b.example:81")
    for link, status in ("nanro-001", 200), (LINK, 200), ("nanro-999", 404), ("", 422):
        page = site.get("/embed", params={"link": link})
        again = site.get(page.url, headers={"If-None-Match": page.headers["ETag"]})
        assert page.status_code == status
        assert not re.search(r'<a |id="(settings|records|share)"|data-(sync|records)', page.text)
        for headers in page.headers, again.headers:
            assert headers["Content-Security-Policy"].endswith(f"ancestors {FRAMER} http://b.example:81")
            assert "X-Frame-Options" not in headers
    for path in "/", "/nanro/1", "/play?link=nanro-001", "/embed/x", "/internal/shells/nanro", "/sync":
        headers = site.get(path).headers
        assert headers["Content-Security-Policy"].endswith("frame-ancestors 'none'")
        assert headers["X-Frame-Options"] == "DENY"


def test_embedding_is_off_by_default(site):
    page = site.get("/embed?link=nanro-001")
    assert (page.status_code, page.headers["X-Frame-Options"]) == (404, "DENY")
    assert "share-embed" not in site.get("/nanro/1").text
