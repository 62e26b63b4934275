"""The API against its own description."""

import re
import subprocess
import sys
from pathlib import Path

from tests.server import running_server

# A puzzle that is over its own limit is over the body's too, so 413 is one more way to refuse it.
CONFIGURATION = """
[checks.negative_data_rejection]
expected-statuses = [400, 401, 403, 404, 405, 406, 409, 413, 415, 422, 428, 429, "5xx"]
"""


def test_schemathesis_finds_no_departure_from_the_schema(tmp_path):
    (tmp_path / "schemathesis.toml").write_text(CONFIGURATION)
    with running_server(tmp_path, ATLAS_RATE_LIMIT="off") as server:
        command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"]
        # A string can fit the schema and still be no puzzle or ticket, so a refusal is no fault.
        options = ["--seed=1", "--max-examples=25", "--exclude-checks=positive_data_acceptance", "--no-color"]
        phases = "--phases=examples,coverage,fuzzing"
        run = subprocess.run([*command, *options, phases], cwd=tmp_path, capture_output=True, text=True)
        assert run.returncode == 0, run.stdout + run.stderr
        assert "ERROR" not in server.log


def test_the_docs_page_describes_every_public_route_and_loads_nothing_foreign(site):
    page, paths = site.get("/docs").text, site.get("/openapi.json").json()["paths"]
    assert all(path.startswith(("/api/", "/healthz", "/readyz")) for path in paths)
    assert all(f" {path}</code></h2>" in page for path in paths)
    assert "<code>warnings[].cells</code>" in page
    assert not re.search(r"""(src|href)=["'](https?:)?//""", page)
