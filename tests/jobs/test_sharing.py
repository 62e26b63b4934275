import socket
from contextlib import ExitStack

from benchmarks.server.client import post
from benchmarks.server.workload import hard_link
from tests.records.samples import CHART
from tests.server import running_server


def test_the_running_site_gives_hints_beside_puzzles_that_never_end(tmp_path):
    with running_server(tmp_path, ATLAS_SOLVE_SECONDS=600) as server, ExitStack() as stack:
        for _ in range(4):
            connection = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            connection.sendall(post("/api/solve", {"puzzle": hard_link()}))
        for _ in range(3):
            answer = server.client.post("/api/hint", json={"puzzle": CHART.id, "marks": CHART.solution})
            assert answer.status_code == 200
        assert server.log == ""
