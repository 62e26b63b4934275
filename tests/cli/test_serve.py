import signal
import socket

import psutil
import pytest

from tests.cli.command import failure_of
from tests.server import running_server


def test_a_port_in_use_stops_the_start(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in failure_of(
            "serve", "--port", port, ATLAS_DATA_DIR=tmp_path
        )


def test_a_bad_setting_stops_the_start():
    assert failure_of("serve", ATLAS_WORKERS="many").startswith("ATLAS_WORKERS is 'many'")


def test_a_data_folder_that_cannot_be_made_stops_the_start(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot be written" in failure_of("serve", ATLAS_PORT=0, ATLAS_DATA_DIR=tmp_path / "file" / "data")


def test_a_file_that_is_no_database_stops_the_start_and_is_kept(tmp_path):
    file = tmp_path / "records.sqlite3"
    file.write_text("notes " * 100)
    assert "not a database" in failure_of("serve", ATLAS_PORT=0, ATLAS_DATA_DIR=tmp_path)
    assert file.read_text() == "notes " * 100


def test_a_database_that_does_not_exist_stops_the_start(postgres):
    url = postgres.new_database().replace("atlas@", "atlas:secret@") + "_typo"
    line = failure_of("serve", ATLAS_PORT=0, ATLAS_DATABASE_URL=url)
    assert "does not exist" in line
    assert "secret" not in line


@pytest.mark.parametrize(("workers", "stop"), [(1, signal.SIGINT), (1, signal.SIGTERM), (2, signal.SIGTERM)])
def test_a_signal_stops_every_process_quietly(tmp_path, workers, stop):
    with running_server(tmp_path, args=["--workers", str(workers)]) as server:
        server.client.post("/api/solve", json={"puzzle": "nanro-001"}).raise_for_status()
        family = psutil.Process(server.process.pid).children(recursive=True)
        server.process.send_signal(stop)
        assert server.process.wait(60) == 0
        assert server.process.stdout.read() == ""  # The pipe ends only when all who share it have gone.
        assert family
        assert server.log == ""


def test_requests_are_logged_on_request_and_a_misspelt_setting_is_pointed_out(tmp_path):
    with running_server(tmp_path, ATLAS_ACCESS_LOG="on", ATLAS_RATELIMIT="off") as server:
        assert "GET /healthz" in server.log
        assert "Did you mean ATLAS_RATE_LIMIT?" in server.log
