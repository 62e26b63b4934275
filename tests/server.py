"""Runs the real `puzzle-atlas` command, for tests and benchmarks."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import httpx

COMMAND = str(Path(sys.executable).with_name("puzzle-atlas"))


@dataclass
class Server:
    url: str  # With the root path, if there is one, and no final slash.
    port: int
    process: subprocess.Popen[str]
    log_file: Path
    client: httpx.Client  # Patient, so that a busy machine fails no test.

    @property
    def log(self) -> str:
        return self.log_file.read_text()

    def kill(self) -> None:
        """`kill -9` for the server and every process that it started."""
        _kill_group(self.process)


def environment(**settings: object) -> dict[str, str]:
    """This process's environment, with these variables in place of the developer's own settings."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("ATLAS_")}
    return inherited | {name: str(value) for name, value in settings.items()}


@contextmanager
def running_server(
    data_dir: Path, *, port: int | None = None, args: Sequence[str] = (), **env: object
) -> Iterator[Server]:
    """Serve on loopback until the block ends. Keywords are variables, such as `ATLAS_RECORDS="off"`."""
    with (
        tempfile.NamedTemporaryFile("w") as log,
        subprocess.Popen(
            [COMMAND, "serve", "--port", str(port or 0), *args],
            env=environment(ATLAS_DATA_DIR=data_dir, **env),
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
            start_new_session=True,
        ) as process,
    ):
        try:
            assert process.stdout
            url = process.stdout.readline().rpartition(" ")[2].rstrip("/\n")
            # A connection that is kept open may be closed for idleness just as a test uses it.
            no_reuse = httpx.Limits(max_keepalive_connections=0)
            with httpx.Client(base_url=url, timeout=120, limits=no_reuse, trust_env=False) as client:
                try:
                    client.get("/healthz").raise_for_status()
                except httpx.HTTPError:
                    raise RuntimeError(f"The server did not start:\n{Path(log.name).read_text()}") from None
                yield Server(url, urlsplit(url).port or 80, process, Path(log.name), client)
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(10)
            _kill_group(process)


def _kill_group(process: subprocess.Popen[str]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
