"""The real server and a real browser, for the client's benchmarks."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.server import running_server


@contextmanager
def site_and_browser() -> Iterator[tuple[str, Browser]]:
    chromium = os.environ.get("ATLAS_TEST_CHROMIUM") or shutil.which("chromium")
    with (
        tempfile.TemporaryDirectory() as data,
        running_server(Path(data)) as server,
        sync_playwright() as driver,
    ):
        yield server.url, driver.chromium.launch(executable_path=chromium)
