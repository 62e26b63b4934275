"""Real Chromium against the real server."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import Player
from tests.server import running_server

DESKTOP = (1366, 768)
# A name other than localhost, where plain HTTP lacks what it lacks on a home network.
PLAIN_HOST = "atlas.test"

expect.set_options(timeout=20_000)


def launch(playwright, *programs, **options):
    """Starts the first of these programs that is installed, or else Playwright's own download."""
    paths = [os.environ.get("ATLAS_TEST_CHROMIUM"), *map(shutil.which, programs)]
    rules = f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"
    # Imitating a graphics card costs processor time, and no page needs one.
    args = [rules, "--disable-gpu", "--disable-software-rasterizer"]
    return playwright.chromium.launch(executable_path=next(filter(None, paths), None), args=args, **options)


@pytest.fixture(scope="module")
def data_dir(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def server(data_dir):
    with running_server(data_dir, ATLAS_RATE_LIMIT="off") as server:
        yield server


# Not for the whole session: Playwright keeps an event loop running, which other tests need for themselves.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    """The headless shell is the same engine without the browser's own interface, and much the quicker."""
    with launch(playwright, "chromium-headless-shell", "chromium") as browser:
        yield browser


@pytest.fixture(scope="module")
def whole_browser(playwright):
    """For what the shell lacks: the back-forward cache, and installing a site."""
    options = {"channel": "chromium", "ignore_default_args": ["--disable-back-forward-cache"]}
    with launch(playwright, "chromium", **options) as browser:
        yield browser


@pytest.fixture
def new_player(browser, server):
    """Makes a player with a profile of their own. A script error or a broken policy fails the test."""
    contexts, errors = [], []

    def new_player(size=DESKTOP, url=None, browser=browser, **options):
        touch = min(size) < 500
        defaults = {"has_touch": touch, "is_mobile": touch, "service_workers": "block"}
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **defaults | options)
        context.on("weberror", lambda error: errors.append(error.error.stack))
        context.on(
            "console", lambda line: "Content Security Policy" in line.text and errors.append(line.text)
        )
        contexts.append(context)
        return Player(context.new_page(), url or server.url)

    yield new_player
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def phone(new_player):
    return new_player((390, 844))
