"""A site with its host's own name, and a chart in a frame of a real second site."""

import json
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PLAIN_HOST
from tests.browser.player import free_cells
from tests.server import running_server

NAME = "Ann & Bo’s <Club>"


class Blog(BaseHTTPRequestHandler):
    html = ""

    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(f"<!doctype html>{self.html}".encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def blog_port():
    with ThreadingHTTPServer(("127.0.0.1", 0), Blog) as blog:
        threading.Thread(target=blog.serve_forever, daemon=True).start()
        yield blog.server_port
        blog.shutdown()


@pytest.fixture(scope="module")
def server(tmp_path_factory, blog_port):
    own = {"ATLAS_SITE_NAME": NAME, "ATLAS_EMBED_ORIGINS": f"http://{PLAIN_HOST}:{blog_port}"}
    with running_server(tmp_path_factory.mktemp("data"), ATLAS_RATE_LIMIT="off", **own) as server:
        yield server


@pytest.fixture
def snippet(player):
    player.open("nanro-001").choose("Share")
    field = player.page.get_by_role("textbox", name="Embed")
    expect(field).not_to_have_value("")
    return field.input_value()


def solve_in_frame(page):
    frame = page.frame_locator("iframe")
    expect(frame.locator("[role=grid]")).to_have_attribute("data-state", "playing")
    for cell in free_cells("nanro-001", "#"):
        frame.locator("[role=gridcell]").nth(cell).click()
    expect(frame.locator("[role=grid]")).to_have_attribute("data-state", "complete")
    expect(frame.locator("#finish")).to_contain_text("Finished")
    expect(frame.locator("#finish")).not_to_contain_text("saved")
    expect(frame.locator("#notice")).to_be_empty()
    expect(frame.locator("a, #settings, #records")).to_have_count(0)
    return frame


def test_the_snippet_plays_on_an_allowed_site_and_keeps_its_marks(player, snippet, blog_port, monkeypatch):
    monkeypatch.setattr(Blog, "html", snippet)
    player.page.goto(f"http://{PLAIN_HOST}:{blog_port}/")
    frame = solve_in_frame(player.page)
    player.page.reload()
    frame.get_by_role("button", name="Replay").click()
    expect(frame.locator("[role=grid]")).to_have_attribute("data-state", "playing")


def test_it_plays_with_third_party_storage_blocked(playwright, snippet, blog_port, monkeypatch, tmp_path):
    monkeypatch.setattr(Blog, "html", snippet)
    (tmp_path / "Default").mkdir()
    blocking = {"cookie_controls_mode": 1}
    (tmp_path / "Default/Preferences").write_text(json.dumps({"profile": blocking}))
    with playwright.chromium.launch_persistent_context(
        tmp_path,
        channel="chromium",
        executable_path=shutil.which("chromium"),
        args=[f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"],
    ) as context:
        errors = []
        context.on("weberror", lambda error: errors.append(error.error.stack))
        page = context.new_page()
        page.goto(f"http://{PLAIN_HOST}:{blog_port}/")
        frame = solve_in_frame(page)
        refusal = "() => { try { sessionStorage.length } catch (error) { return error.name } }"
        assert frame.locator("body").evaluate(refusal) == "SecurityError"
        assert errors == []


@pytest.mark.parametrize(("host", "path"), [("localhost", "/embed?link=nanro-001"), (PLAIN_HOST, "/nanro/1")])
def test_no_other_site_or_page_gets_a_frame(browser, server, blog_port, monkeypatch, host, path):
    monkeypatch.setattr(Blog, "html", f'<iframe src="{server.url}{path}"></iframe>')
    with browser.new_context() as context:
        page = context.new_page()
        with page.expect_event("requestfailed") as failed:
            page.goto(f"http://{host}:{blog_port}/")
        assert "BLOCKED_BY_RESPONSE" in failed.value.failure


def test_the_offline_copies_may_not_be_framed(new_player, tmp_path):
    own = {
        "ATLAS_EMBED_ORIGINS": "https://club.example",
        "ATLAS_NOTICE": "Ann",
        "ATLAS_PINNED_SETS": "a" * 16,
    }
    with running_server(tmp_path, **own) as server:
        player = new_player(url=server.url, service_workers="allow").open("nanro-001")
        player.page.wait_for_function("() => navigator.serviceWorker.controller")
        kept = player.page.evaluate("JSON.parse(document.querySelector('main').dataset.chart).key")
        server.kill()
        for path in "/", "/notice", "/nanro/2", f"/play?link={kept}":
            headers = player.page.goto(server.url + path).headers
            assert "This needs the server" not in player.page.title()
            assert headers["content-security-policy"].endswith("frame-ancestors 'none'")
            assert headers["x-frame-options"] == "DENY"


@pytest.mark.parametrize("game", ["nanro", "nuribou"])
def test_the_name_fits_on_every_sheet_of_a_booklet(player, game):
    player.visit(f"/{game}/print/1").dialog.locator(".primary").click()
    sheets = player.page.locator(".sheet")
    expect(sheets.last).to_contain_text(NAME)
    player.page.emulate_media(media="print")
    assert all(NAME in text for text in sheets.all_inner_texts())
    assert sheets.evaluate_all("all => all.every((sheet) => sheet.scrollHeight <= sheet.clientHeight + 1)")


def test_the_name_reaches_a_title_set_by_script_and_a_shared_result(player):
    player.open("nanro-001").solve()
    assert player.page.title().endswith(f" · {NAME}")
    player.settle().page.locator("#finish").get_by_role("button", name="Share").click()
    expect(player.dialog).to_be_visible()
    assert NAME in player.dialog.get_by_label("Your result", exact=True).input_value().splitlines()
