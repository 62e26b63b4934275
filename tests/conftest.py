"""Fixtures for more than one folder of tests."""

import gc
import json
import os
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings

from app.puzzles.games import GAMES
from app.settings import Settings, variable_for

# Property tests repeat exactly, and never fail for being slow. `--hypothesis-profile long` fuzzes in earnest.
settings.register_profile(
    "brief", max_examples=50, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.register_profile("long", settings.get_profile("brief"), max_examples=100_000)
settings.load_profile("brief")

for field in Settings.model_fields:  # The developer's own site is not the one under test.
    os.environ.pop(variable_for(field), None)


def pytest_addoption(parser):
    parser.addoption("--published", type=Path, help="Also test on this file of other people's puzzles.")


def pytest_collection_modifyitems(config, items):
    """Those puzzles cannot be kept in the project, so their tests run only when asked for."""
    if not config.option.published:
        items[:] = [item for item in items if "published" not in item.fixturenames]


def pytest_collection_finish():
    gc.freeze()  # Or each full collection would walk every library and test.


@pytest.fixture
def published(pytestconfig):
    cases = [json.loads(line) for line in pytestconfig.option.published.read_text("utf-8").splitlines()]
    return {game: [case for case in cases if case["game"] == game] for game in GAMES}


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _without_skipping((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _without_skipping((yield))


def _without_skipping(report):
    """A developer's machine may lack a program or a file, but in CI nothing may go untested."""
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"No test may skip in CI. {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session")
def shared_assets():
    """Hundreds of sites are opened, and each would bundle and compress the same files."""
    from app.web import services

    with patch.object(services, "Assets", cache(services.Assets)):
        yield


@pytest.fixture
def open_site(tmp_path, shared_assets):
    """Opens the site in this process, with settings as keywords, and returns a client of it."""
    from fastapi.testclient import TestClient

    from app.server.factory import create_app
    from app.server.features import FEATURES

    with ExitStack() as stack:

        def open_site(**settings):
            app = create_app(Settings(**{"data_dir": tmp_path} | settings), FEATURES)
            return stack.enter_context(TestClient(app, follow_redirects=False))

        yield open_site


@pytest.fixture
def site(open_site):
    return open_site()


@pytest.fixture(scope="session")
def postgres():
    from tests.postgres import running_postgres

    with running_postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/chosen.sqlite3"
    return request.getfixturevalue("postgres").new_database()
