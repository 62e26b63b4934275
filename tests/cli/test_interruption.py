import signal
import subprocess
import time

import psutil

from benchmarks.server.workload import hard_link
from tests.server import COMMAND, environment


def test_ctrl_c_inside_the_sat_solver_ends_the_command_quietly():
    command = [COMMAND, "solve", "--json", "nanro-001", hard_link()]
    with subprocess.Popen(
        command,
        env=environment(),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # Tests that are run in the background would hand on their deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as solving:
        solving.stdout.readline()
        process = psutil.Process(solving.pid)
        deep_in_the_search = process.cpu_times().user + 1
        while process.cpu_times().user < deep_in_the_search and solving.poll() is None:
            time.sleep(0.05)
        solving.send_signal(signal.SIGINT)
        assert (solving.communicate(timeout=60)[1], solving.returncode) == (b"", 130)
