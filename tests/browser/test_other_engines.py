"""Short journeys in Firefox, and in WebKit, the engine of the browsers on an iPhone."""

import os
import subprocess
from contextlib import closing, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

import pytest
from selenium import webdriver

from tests.browser.player import free_cells
from tests.browser.visitor import Visitor
from tests.programs import require_program
from tests.rooms.guests import make_room
from tests.sets.clubs import Club

# Selenium's own WebKitGTK class makes this deprecated call.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

LISTENER = b"""
sessionStorage.errors ??= "";
for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(type, (event) => {
    const what = event.message ?? event.reason ?? event.violatedDirective ?? event.target.outerHTML;
    sessionStorage.errors += `${location.pathname}: ${type}: ${what}; `;
  }, true);
"""


@pytest.fixture(scope="module")
def display():
    """A virtual screen, since WebKitGTK has no headless mode."""
    command = [require_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1366x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@pytest.fixture(scope="module")
def watched_site(server):
    """The site, with the listener put before each page's first script. The driver cannot read the console."""

    class Relay(BaseHTTPRequestHandler):
        def relay(self):
            sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            with closing(HTTPConnection(urlsplit(server.url).netloc)) as site:
                del self.headers["Accept-Encoding"]
                site.request(self.command, self.path, sent or None, dict(self.headers))
                answer = site.getresponse()
                body = answer.read().replace(b"<head>", b'<head><script src="/listener.js"></script>')
            # The browser drops requests when it leaves a page.
            with suppress(ConnectionError):
                self.send_response_only(answer.status)
                for name, value in answer.getheaders():
                    if name.lower() not in {"content-length", "transfer-encoding"}:
                        self.send_header(name, value)
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

        def do_GET(self):
            if self.path != "/listener.js":
                return self.relay()
            self.send_response_only(200)
            self.send_header("Content-Type", "text/javascript")
            self.end_headers()
            return self.wfile.write(LISTENER)

        do_POST = relay  # noqa: N815

    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as relay:
        Thread(target=relay.serve_forever).start()
        yield f"http://127.0.0.1:{relay.server_port}"
        relay.shutdown()


@pytest.fixture
def firefox(server):
    options = webdriver.FirefoxOptions()
    options.binary_location = require_program("firefox-esr")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(require_program("geckodriver"))) as driver:
        yield Visitor(driver, server.url)


@pytest.fixture
def webkit(server, display):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = require_program(
        "MiniBrowser", "/usr/lib/*/webkit2gtk-*", "/usr/libexec/webkit2gtk-*"
    )
    options.add_argument("--automation")
    environment = {**os.environ, "DISPLAY": display, "GDK_BACKEND": "x11"}
    service = webdriver.WebKitGTKService(require_program("WebKitWebDriver"), env=environment)
    with webdriver.WebKitGTK(options, service) as driver:
        yield Visitor(driver, server.url)


@pytest.fixture
def visitor(webkit, watched_site):
    """In WebKit, where a script error or a broken policy fails the test."""
    yield Visitor(webkit.driver, watched_site)
    assert webkit.driver.execute_script("return sessionStorage.errors") == ""


def test_a_first_solve_of_nanro_shows_in_the_atlas(visitor):
    visitor.visit("/")
    visitor.open("/nanro/1")
    first, *rest = free_cells("nanro-001", "#")
    visitor.click(first)
    visitor.type("z ")
    visitor.click(*rest)
    visitor.expect_finish("first")
    visitor.visit("/nanro")
    visitor.see("[data-progress=finished]")


def test_a_hint_in_nuribou_outlasts_a_reload(visitor):
    visitor.open("/nuribou/1")
    untouched = visitor.marks()
    for name in ["Hint", "Take a hint", "Why", "Mark"]:
        visitor.choose(name)
    visitor.until(lambda: visitor.marks() != untouched)
    marks = visitor.marks()
    visitor.driver.refresh()
    visitor.see("[role=grid][data-attempt=assisted]")
    assert visitor.marks() == marks
    visitor.click(*(cell for cell in free_cells("nuribou-001", "#") if marks[cell] != "filled"))
    visitor.choose("Fill the rest White")
    visitor.expect_finish("assisted")


def test_the_editor_judges_an_edit_and_leads_to_play(visitor):
    visitor.visit("/nuribou/editor?link=nuribou/3/1/i")
    visitor.until(lambda: len(visitor.marks()) == 3)
    visitor.click(0)
    visitor.type("2")
    visitor.read("#verdict", "One solution")
    visitor.choose("Play")
    visitor.until(lambda: "/play" in visitor.driver.current_url)
    visitor.see("[role=grid][data-state=playing]")


@pytest.mark.thorough
def test_firefox_and_webkit_run_a_contest_sync_and_share_a_room(firefox, webkit, server):
    both = {"Fay": firefox, "Wim": webkit}
    club = Club(server.client, ["nanro-003"], contest=True)
    for name, visitor in both.items():
        visitor.visit(club.path)
        visitor.see("input[name=name]").send_keys(name)
        visitor.choose("Join")
        visitor.read("#door", "You are in")
    club.step("start")
    for visitor in both.values():
        visitor.see("[role=grid][data-state]")
        visitor.click(*free_cells("nanro-003", "#"))
        visitor.see("[role=grid][data-state=complete]")
        visitor.read("#finish", "on the table")
    assert {row["name"] for row in club.rows() if row["ms"] > 0} == {"Fay", "Wim"}

    room, cells = make_room(server.client, "nanro-002"), free_cells("nanro-002", "#")
    for visitor, share in ((firefox, cells[:2]), (webkit, cells[2:])):
        visitor.visit(room)
        visitor.choose("Join")
        visitor.see("[role=grid][data-state]")
        visitor.click(*share)
    for visitor in both.values():
        visitor.see("[role=grid][data-state=complete]")

    first, *rest = free_cells("nanro-001", "#")
    firefox.open("/nanro/1")
    firefox.click(first)
    firefox.type("z ")
    firefox.click(*rest)
    firefox.expect_finish("first")
    firefox.visit("/sync")
    firefox.choose("Turn on sync")
    code = firefox.until(lambda: firefox.see("dialog[open] output").text)
    webkit.visit(f"/sync#{code.replace(' ', '')}")
    webkit.see("dialog[open]")
    webkit.choose("Join")
    webkit.see("#devices li:nth-child(2)")
    webkit.open("/nanro/1")
    webkit.see("[role=grid][data-state=complete]")
