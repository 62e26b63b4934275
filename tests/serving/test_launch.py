import signal
import socket

import httpx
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


def test_no_process_outlives_a_supervisor_that_is_killed(tmp_path):
    with running_server(tmp_path, args=["--workers", "2"]) as server:
        server.client.post("/api/solve", json={"puzzle": "nanro-001"}).raise_for_status()
        server.process.kill()
        server.process.communicate(timeout=60)  # The pipe ends only when all who share it have gone.
        socket.create_server(("127.0.0.1", server.port)).close()


def test_half_a_request_does_not_trouble_a_stop(tmp_path):
    with running_server(tmp_path) as server, socket.create_connection(("127.0.0.1", server.port)) as stalled:
        stalled.sendall(
            b"POST /api/check HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: 9\r\n\r\n"
        )
        assert b"100 Continue" in stalled.recv(100)
        server.process.terminate()
        assert (server.process.wait(60), server.log) == (0, "")


@pytest.mark.parametrize("host", ["0.0.0.0", "::"])
def test_every_address_means_both_ipv4_and_ipv6(tmp_path, host):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("This machine has no IPv6.")
    with running_server(tmp_path, ATLAS_HOST=host, ATLAS_ACCESS_LOG="on") as server:
        for address in ["127.0.0.1", "[::1]"]:
            httpx.get(
                f"http://{address}:{server.port}/healthz", timeout=120, trust_env=False
            ).raise_for_status()
        assert "::ffff:" not in server.log


def test_requests_are_logged_on_request_and_a_misspelt_setting_is_pointed_out(tmp_path):
    with running_server(tmp_path, ATLAS_ACCESS_LOG="on", ATLAS_RATELIMIT="off") as server:
        assert "GET /healthz" in server.log
        assert "Did you mean ATLAS_RATE_LIMIT?" in server.log
